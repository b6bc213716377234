"""A fighter's sheet, and the numbers that follow from it."""

from typing import Annotated, Literal

from pydantic import Field

from turnbuckle.rules.cinematic.maneuvers import Score
from turnbuckle.rules.cinematic.weapons import WeaponId
from turnbuckle.rules.kit import BaseSheet, Part
from turnbuckle.rules.spelling import AS_ID, Whole

FITTING = "Such as Brawling or Wrestling. It may replace Kung Fu in a Head Butt or a Wrestling Hold."


class Attributes(Part):
    strength: Whole = Field(2, ge=1, le=20, title="Strength")
    dexterity: Whole = Field(2, ge=1, le=20, title="Dexterity")
    constitution: Whole = Field(2, ge=1, le=20, title="Constitution")
    intelligence: Whole = Field(2, ge=1, le=20, title="Intelligence")
    perception: Whole = Field(2, ge=1, le=20, title="Perception")
    willpower: Whole = Field(2, ge=1, le=20, title="Willpower")


class Skills(Part):
    kung_fu: Whole = Field(0, ge=0, le=20, title="Kung Fu")
    getting_medieval: Whole = Field(0, ge=0, le=20, title="Getting Medieval")
    gun_fu: Whole = Field(0, ge=0, le=20, title="Gun Fu")
    acrobatics: Whole = Field(0, ge=0, le=20, title="Acrobatics")
    sports: Whole = Field(0, ge=0, le=20, title="Sports")
    dance: Whole = Field(0, ge=0, le=20, title="Art (Dance)")
    whip: Whole = Field(0, ge=0, le=20, title="Wild Card (Whip)")
    fast_draw: Whole = Field(0, ge=0, le=20, title="Wild Card (Fast-Draw)")
    fitting_skill: Whole = Field(0, ge=0, le=20, title="Fitting skill", description=FITTING)


class Qualities(Part):
    vampire: bool = False
    fangs: bool = False
    natural_claws: bool = False
    fast_reaction_time: bool = Field(False, title="Fast Reaction Time")
    hard_to_kill: Whole = Field(0, ge=0, le=20, title="Hard to Kill", description="3 Life Points a level.")


class Sheet(BaseSheet):
    rules: Literal["cinematic"] = "cinematic"
    attributes: Attributes = Attributes()
    skills: Skills = Skills()
    qualities: Qualities = Qualities()
    armor: Whole = Field(0, ge=0, le=100, description="Taken off damage before it is multiplied.")
    weight_lb: Whole = Field(160, ge=1, le=5000, title="Weight (lb)", description="What a Wall Smash has to lift.")
    groin_shot: Annotated[Literal["male", "female", "unaffected"], AS_ID] = Field("male", title="Groin shot as")
    weapons: tuple[Annotated[WeaponId, AS_ID], ...] = Field((), max_length=20)

    def score(self, score: Score) -> int:
        return int(getattr(self.attributes if score in ATTRIBUTES else self.skills, score))

    @property
    def life_points(self) -> int:
        return 4 * (self.attributes.strength + self.attributes.constitution) + 10 + 3 * self.qualities.hard_to_kill

    @property
    def extra_actions(self) -> int:
        return max(0, (self.attributes.dexterity - 3) // 2)

    @property
    def lifts_lb(self) -> int:
        """cinematic.wall_smash (house)"""
        strength = self.attributes.strength
        return 50 * min(strength, 5) + 200 * max(0, strength - 5)

    @property
    def speed(self) -> int:
        """cinematic.move (house)"""
        return self.attributes.dexterity + self.attributes.constitution


ATTRIBUTES = frozenset(Attributes.model_fields)
SCORE_NAMES = {name: str(field.title) for part in (Attributes, Skills) for name, field in part.model_fields.items()}
