"""A wrestler's sheet, and the figures that the parent game derives from it."""

import re
from bisect import bisect_left
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from turnbuckle.rules.grapple.charts import Chart, Move, names_on
from turnbuckle.rules.kit import BaseSheet, Name, Part
from turnbuckle.rules.spelling import AS_ID, Whole, as_id

ClassGroup = Literal["warrior", "priest", "rogue", "wizard"]
Armor = Literal[
    "none",
    "padded",
    "leather",
    "hide",
    "studded_leather",
    "chain_mail",
    "ring_mail",
    "scale_mail",
    "banded_mail",
    "splint_mail",
    "plate_mail",
    "field_plate",
    "full_plate",
]
# The names come from the charts, which a type checker cannot follow.
if TYPE_CHECKING:
    StrikeName = str
    HoldName = str
    ImpactName = str
else:
    StrikeName, HoldName, ImpactName = (Literal[names_on(chart)] for chart in ("strike", "hold", "impact"))

ARMOR_PENALTY: dict[Armor, int] = {
    "studded_leather": -1,
    "chain_mail": -2,
    "ring_mail": -2,
    "scale_mail": -2,
    "banded_mail": -5,
    "splint_mail": -5,
    "plate_mail": -5,
    "field_plate": -8,
    "full_plate": -10,
}
EXCEPTIONAL = 18
MOST_DICE, MOST_SIDES, MOST_BONUS = 10, 100, 99


class StrengthBonus(NamedTuple):
    to_hit: int
    damage: int


# Each band's highest score, and its bonuses to hit and to damage.
_BY_SCORE = {1: (-5, -4), 2: (-3, -2), 3: (-3, -1), 5: (-2, -1), 7: (-1, 0), 15: (0, 0), 16: (0, 1), 17: (1, 1)}
_BY_SCORE |= {18: (1, 2), 19: (3, 7), 20: (3, 8), 21: (4, 9), 22: (4, 10), 23: (5, 11), 24: (6, 12), 25: (7, 14)}
_BY_PERCENTILE = {50: (1, 3), 75: (2, 3), 90: (2, 4), 99: (2, 5), 100: (3, 6)}
_DAMAGE_LINE = re.compile(r"(?:(?P<count>[0-9]{0,3})d(?P<sides>[0-9]{1,3}))?(?P<bonus>(?:^|[+-])[0-9]{1,3})?")


class Damage(NamedTuple):
    dice: int
    sides: int
    bonus: int

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.bonus


def read_damage(line: str) -> Damage:
    """
    >>> read_damage("d3 + 1"), read_damage("2")
    (Damage(dice=1, sides=3, bonus=1), Damage(dice=0, sides=0, bonus=2))
    """
    found = _DAMAGE_LINE.fullmatch("".join(line.lower().replace("−", "-").split()))
    if not found or not found[0]:
        raise ValueError(f"write it like 2, 1d3 or 1d4+1, not {line[:20]!r}")
    if not found["sides"]:
        damage = Damage(0, 0, int(found["bonus"]))
    else:
        damage = Damage(int(found["count"] or 1), int(found["sides"]), int(found["bonus"] or 0))
        if not (1 <= damage.dice <= MOST_DICE and 2 <= damage.sides <= MOST_SIDES):
            raise ValueError(f"throw 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
    if abs(damage.bonus) > MOST_BONUS:
        raise ValueError(f"add or take at most {MOST_BONUS}")
    return damage


def _readable(line: str) -> str:
    read_damage(line)
    return line.strip()


def _as_charted(chart: Chart) -> BeforeValidator:
    names = {as_id(name): name for name in names_on(chart)}
    return BeforeValidator(lambda typed: names.get(as_id(typed), typed) if isinstance(typed, str) else typed)


DamageLine = Annotated[
    str, AfterValidator(_readable), BeforeValidator(lambda typed: str(typed) if type(typed) is int else typed)
]


class Blow(Part):
    """An attack that is on no chart."""

    name: Name = "Punch"
    damage: DamageLine = Field("1d2", description="Such as 2, 1d3 or 1d4+1.")
    adds_strength: bool = Field(True, title="Adds the Strength bonus")


class Weapon(Blow):
    name: Name = "Club"
    damage: DamageLine = Field("1d6", description="Such as 1d6 or 2d4+1.")


class Sheet(BaseSheet):
    rules: Literal["grapple"] = "grapple"
    class_group: Annotated[ClassGroup, AS_ID] = "warrior"
    level: Whole = Field(1, ge=1, le=40)
    hit_points: Whole = Field(10, ge=1, le=999)
    dexterity: Whole = Field(10, ge=1, le=25)
    strength: Whole = Field(10, ge=1, le=25)
    percentile: Annotated[Whole | None, BeforeValidator(lambda typed: 100 if typed == "00" else typed)] = Field(
        None, ge=1, le=100, title="Strength percentile", description="Only with Strength 18. Write 18/00 as 100."
    )
    armor_class: Whole = Field(10, ge=-10, le=10, title="Armor Class", description="With armor and Dexterity counted.")
    armor: Annotated[Armor, AS_ID] = Field("none", title="Armor worn", description="It costs the wearer's attacks.")
    slots: Whole = Field(0, ge=0, le=20, title="Wrestling slots", description="One or more makes a specialist.")
    personal_strike: Annotated[StrikeName | None, _as_charted("strike")] = None
    personal_hold: Annotated[HoldName | None, _as_charted("hold")] = None
    personal_impact: Annotated[ImpactName | None, _as_charted("impact")] = Field(
        None, title="Personal high-impact move"
    )
    substitute: Blow | None = Field(
        None,
        title="Has a punch or martial-arts blow",
        description="It may stand in for a strike. House ruling: its damage is typed here.",
    )
    weapon: Weapon | None = Field(
        None, title="Carries a weapon", description="House ruling: they start each bout with it in hand."
    )

    @property
    def thac0(self) -> int:
        """grapple.attack"""
        gained = self.level - 1
        better_by = {"warrior": gained, "priest": 2 * (gained // 3), "rogue": gained // 2, "wizard": gained // 3}
        return 20 - better_by[self.class_group]

    @property
    def strength_bonus(self) -> StrengthBonus:
        bands, score = _BY_SCORE, self.strength
        if self.strength == EXCEPTIONAL and self.percentile:
            bands, score = _BY_PERCENTILE, self.percentile
        return StrengthBonus(*list(bands.values())[bisect_left(list(bands), score)])

    @property
    def strength_written(self) -> str:
        exceptional = self.strength == EXCEPTIONAL and self.percentile
        return f"18/{(self.percentile or 0) % 100:02}" if exceptional else str(self.strength)

    @property
    def armor_penalty(self) -> int:
        return ARMOR_PENALTY.get(self.armor, 0)

    @property
    def personal_moves(self) -> dict[Chart, str | None]:
        return {"strike": self.personal_strike, "hold": self.personal_hold, "impact": self.personal_impact}

    def is_personal(self, move: Move) -> bool:
        return self.slots > 0 and self.personal_moves[move.chart] == move.name
