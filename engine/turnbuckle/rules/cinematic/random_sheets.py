"""A fighter by chance."""

from random import Random

from turnbuckle.rules.cinematic.sheet import Attributes, Qualities, Sheet, Skills
from turnbuckle.rules.cinematic.weapons import WeaponId
from turnbuckle.rules.kit import ring_name

# A fighting style is its best skill and what it carries.
STYLES: tuple[tuple[str, tuple[WeaponId, ...]], ...] = (
    ("kung_fu", ()),
    ("kung_fu", ("stake",)),
    ("getting_medieval", ("sword",)),
    ("getting_medieval", ("bow", "knife")),
    ("gun_fu", ("small_pistol",)),
    ("whip", ("whip", "knife")),
)


def random_sheet(random: Random) -> Sheet:
    best, weapons = random.choice(STYLES)
    skills = {name: random.randint(1, 3) for name in ("kung_fu", "getting_medieval", "acrobatics", "sports")}
    return Sheet(
        name=ring_name(random),
        attributes=Attributes(**{name: random.randint(2, 5) for name in Attributes.model_fields}),
        skills=Skills(**{**skills, best: random.randint(4, 5)}),
        qualities=Qualities(vampire=not weapons and random.random() < 0.5, hard_to_kill=random.randint(1, 4)),
        armor=random.randint(0, 3),
        weight_lb=random.randrange(120, 250, 10),
        groin_shot=random.choice(("male", "female")),
        weapons=weapons,
    )
