"""A wrestler in a bout, and the attacks that they may declare."""

from dataclasses import dataclass, replace
from typing import Literal

from turnbuckle.rules.grapple.charts import Chart, Move
from turnbuckle.rules.grapple.sheet import Blow, Sheet, Weapon
from turnbuckle.rules.kit import Fighter
from turnbuckle.table import Entrant, Gauge, Sum, Term

Kind = Literal[Chart, "substitute", "weapon", "disarm", "keep", "release"]

DISARM_PENALTY = -4
BARE_HANDS_EXPOSURE = 2
IMPACT_BASE = 50


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    called: bool = False
    pulled: bool = False

    @property
    def id(self) -> str:
        return "pulled_" * self.pulled + "called_" * (self.called and self.kind != "disarm") + self.kind


_ATTACKS = (
    *(Action(chart, called) for called in (False, True) for chart in ("strike", "hold", "impact")),
    Action("substitute"),
    Action("weapon"),
)
ACTIONS = {
    action.id: action
    for action in (
        *_ATTACKS,
        Action("disarm", called=True),
        Action("keep"),
        Action("release"),
        *(replace(attack, pulled=True) for attack in _ATTACKS),
    )
}


@dataclass(slots=True)
class Hold:
    move: Move
    pulled: bool
    rounds: int = 0


class Wrestler(Fighter[Sheet]):
    def __init__(self, entrant: Entrant, sheet: Sheet) -> None:
        super().__init__(entrant, sheet)
        self.hit_points = float(sheet.hit_points)
        self.armor_class = sheet.armor_class
        self.strength = sheet.strength_bonus
        self.thac0 = sheet.thac0
        self.landed_strike = self.landed_hold = False
        self.armed = sheet.weapon is not None
        self.disarmed_in = 0
        # Going for a weapon bare-handed this round.
        self.exposed = False
        self.held_in: Hold | None = None

    def blow(self, kind: Kind) -> Blow:
        """One whom the commissioner arms, or allows a blow, has the plainest."""
        return self.sheet.weapon or Weapon() if kind == "weapon" else self.sheet.substitute or Blow()

    def modifiers(self, action: Action) -> list[Term]:
        """grapple.attack: being held, or holding, gives none."""
        terms = [Term("Strength", self.strength.to_hit, "grapple.strength")]
        if action.kind != "weapon":
            terms.append(Term("armor", self.sheet.armor_penalty, "grapple.armor"))
            terms.append(Term("slots", self.sheet.slots, "grapple.specialist"))
        if action.called:
            terms.append(Term("called", -8 if action.kind == "impact" else -4, "grapple.called"))
        if action.kind == "disarm":
            terms.append(Term("disarm", DISARM_PENALTY, "grapple.disarm"))
        return [term for term in terms if term.value]

    def needs(self, target: "Wrestler") -> int:
        return self.thac0 - target.armor_class - BARE_HANDS_EXPOSURE * target.exposed

    def chance_to_hit(self, action: Action, target: "Wrestler") -> float:
        least_face = self.needs(target) - sum(term.value for term in self.modifiers(action))
        return min(max(21 - least_face, 1), 19) / 20

    def impact_target(self, target: "Wrestler", round: int) -> Sum:
        """grapple.impact"""
        return Sum(
            (
                Term("base", IMPACT_BASE, "grapple.impact"),
                Term("Dexterity", self.sheet.dexterity, "grapple.impact"),
                Term("their Dexterity", -target.sheet.dexterity, "grapple.impact"),
                Term("rounds wrestled", round - 1, "grapple.impact"),
            )
        )

    def gauges(self) -> tuple[Gauge, ...]:
        hold = self.held_in
        held = f"In the {hold.move.name}, round" if hold else "Held"
        return (
            Gauge("hit_points", "Hit points", self.hit_points, self.sheet.hit_points, "grapple.end", "bar", True),
            Gauge("thac0", "THAC0", self.thac0, rule="grapple.attack"),
            Gauge("armor_class", "AC", self.armor_class, rule="grapple.attack"),
            Gauge("landed_strike", "Strike landed", int(self.landed_strike), 1, "grapple.ladder", "badge"),
            Gauge("landed_hold", "Hold landed", int(self.landed_hold), 1, "grapple.ladder", "badge"),
            Gauge("held", held, hold.rounds if hold else 0, None, "grapple.hold", "badge", adjustable=bool(hold)),
            Gauge("armed", "Armed", int(self.armed), 1, "grapple.weapon", "badge"),
            Gauge("exposed", "AC 2 worse", int(self.exposed), 1, "grapple.disarm", "badge", adjustable=False),
        )

    def adjust(self, gauge: str, value: float) -> None:
        if gauge == "held":
            self.held_in = replace(self.held_in, rounds=int(value)) if self.held_in and value >= 1 else None
        else:
            super().adjust(gauge, value)
