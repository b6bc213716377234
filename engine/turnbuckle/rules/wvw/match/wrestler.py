"""Someone present at a match, and what the match has done to them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from turnbuckle.rules.wvw.vocabulary import Attribute
from turnbuckle.table import Line
from turnbuckle.table.lines import Tone

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.actions import Action
    from turnbuckle.rules.wvw.match.match import Match


if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.ring import Corner

Place = Literal["ring", "apron", "ringside", "waiting", "out"]


class Wrestler:
    """A wrestler, a manager or the referee."""

    # Most of a match leaves most of these alone, so they start as the class's.
    penalty = 0
    # The penalty as it comes off rolls, which a Feat may suspend.
    hindrance = 0
    ignoring_penalty = False
    # All the Fatigue taken in this match.
    worn = 0
    prone = False
    stunned = False
    # The rounds to come that they will sit out.
    stun_left = 0
    warnings = 0
    steps = 0
    # False for a partner who has run in: they can neither score a fall nor lose one.
    legal = True
    action: Action | None = None
    last_type = ""
    repeats = 0
    # The rounds in which a finisher last landed on them, they last tagged in, and they were last distracted.
    finished_in = tagged_in = distracted_in = -9
    ambushed = False
    aid_ready = False
    # How far the automatic ranges are widened this round.
    lucky = jinxed = 0
    # The only attributes that their maneuvers and skills may run on; empty for any.
    confined_to: tuple[Attribute, ...] = ()
    signature_tries = 1
    # The ids of those who know their Flaws, and of those whom they have scouted in this match.
    known_to: frozenset[str] = frozenset()
    scouted: frozenset[str] = frozenset()

    def __init__(self, corner: Corner, match: Match) -> None:
        self.corner = corner
        self.match = match
        self.id = corner.id
        self.name = corner.name
        self.side = corner.side
        self.player = corner.player
        self.profile = corner.profile
        self.at = corner.profile.at
        self.scores = corner.profile.scores
        self.place: Place = corner.place
        self.known_to = corner.known_to
        self.favor = corner.favor
        self.fatigue = corner.carried.fatigue
        self.penalty = self.hindrance = corner.carried.penalty
        self.uses = corner.uses.copy()
        # Whom they face now.
        self.foe = self
        self.signatures_tried: dict[str, int] = {}
        # Where traits keep things, by their ids: rounds left, for the whole match, and for this round.
        self.timers: dict[str, int] = {}
        self.marks: dict[str, int] = {}
        self.this_round: dict[str, int] = {}

    @property
    def in_ring(self) -> bool:
        return self.place == "ring"

    @property
    def automatic_from(self) -> int:
        """favor.range"""
        return (20 - self.favor if self.favor < 4 else 16) - self.lucky

    def take(self, amount: int) -> None:
        """fatigue.penalty"""
        self.worn += amount
        self.fatigue += amount
        if self.fatigue >= self.profile.fatigue_threshold:
            thresholds, self.fatigue = divmod(self.fatigue, self.profile.fatigue_threshold)
            self.set_penalty(self.penalty + thresholds)
            self.say(
                f"passes the Fatigue threshold: the penalty is now {self.penalty}.", "fatigue.penalty", "highlight"
            )

    def tire(self, amount: int, cause: str, rule: str) -> None:
        if amount > 0:
            if self.match.narrating:
                self.say(f"takes {amount} Fatigue for {cause}.", rule)
            self.take(amount)

    def set_penalty(self, penalty: int) -> None:
        self.penalty = penalty
        self.hindrance = 0 if self.ignoring_penalty else penalty

    def shrug_off_penalty(self, ignoring: bool) -> None:
        self.ignoring_penalty = ignoring
        self.set_penalty(self.penalty)

    def stun(self, rounds: int) -> None:
        """stun.length: it takes hold at once, and the longer of two stands."""
        self.stunned = True
        self.stun_left = max(self.stun_left, rounds)
        self.say(f"is stunned for {self.stun_left} round{'s' * (self.stun_left > 1)}.", "stun.length", "highlight")

    def recover(self) -> None:
        self.prone = self.stunned = False
        self.stun_left = self.steps = 0

    def declare(self, action: Action) -> None:
        self.action = action
        action.commit(self)

    def change_action(self, action: Action) -> None:
        if self.action:
            self.action.withdraw(self)
        self.declare(action)
        action.show(self)

    def overrule(self, action: Action) -> None:
        for trait in self.at.overruled:
            trait.overruled(self)
        self.change_action(action)

    def say(self, predicate: str, rule: str, tone: Tone = "detail") -> None:
        """A line of play-by-play that begins with their name."""
        if self.match.narrating:
            self.match.table.emit(Line(f"{self.name} {predicate}", rule, self.id, tone=tone))

    def announce(self, predicate: str, change: Callable[[], str], rule: str) -> None:
        if self.match.narrating:
            self.say(f"{predicate}: {change()}.", rule, "highlight")
