"""roll.steps: the one path that every d20 takes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.match import support
from turnbuckle.rules.wvw.match.wrestler import WIDEST_RANGE
from turnbuckle.rules.wvw.vocabulary import Attribute, Skill, in_words, signed
from turnbuckle.table import Line, Sum, Term

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.wrestler import Wrestler
    from turnbuckle.rules.wvw.move import Move, Part


CRITICAL_FAILURE, AUTOMATIC_FAILURE, ORDINARY, AUTOMATIC, CRITICAL = range(-2, 3)
GRADES = {
    CRITICAL_FAILURE: "a critical failure",
    AUTOMATIC_FAILURE: "an automatic failure",
    ORDINARY: "an ordinary roll",
    AUTOMATIC: "an automatic success",
    CRITICAL: "a critical success",
}
ROLL_NAMES = {"dq": "roll against disqualification", "no_sell": "No-Sell roll"}


def sum_of(parts: tuple[Part, ...]) -> Sum:
    """The first part always shows; the others only where they are not 0."""
    return Sum(tuple(Term(*part) for index, part in enumerate(parts) if part[1] or not index))


@dataclass(slots=True, eq=False)
class Roll:
    who: Wrestler
    kind: str
    attribute: Attribute | None
    rule: str
    # What is added beside the attribute and the penalty.
    bonus: int = 0
    parts: tuple[Part, ...] = ()
    # Fatigue to pay once it is graded.
    owed: int = 0
    move: Move | None = None
    is_action: bool = False
    # roll.critical: which automatic results are confirmed.
    confirms: tuple[int, ...] = ()
    # round.stunned: the die counts half.
    halved: bool = False
    # A total that stands with no die, such as the referee's 10.
    fixed: bool = False

    # What it is up against: a difficulty or, until it is thrown, a rival's roll, by a lead for a move that puts down.
    difficulty: int | None = None
    rival: Roll | None = None
    lead_needed: int = 0
    defending: bool = False
    beats: str = ""
    # For advice: whether it bears on a fall, and whether the fall hangs on it.
    important: bool = False
    decisive: bool = False
    # reckless_abandon: taken off this roll, for the damage.
    wagered: int = 0

    die: int = 0
    total: int = 0
    grade: int = ORDINARY

    @property
    def name(self) -> str:
        return ROLL_NAMES.get(self.kind) or f"{self.kind.replace('_', ' ')} roll"

    @property
    def modifier(self) -> int:
        who = self.who
        return self.bonus - who.hindrance + (who.scores[self.attribute] if self.attribute else 0)

    def add(self, label: str, value: int, rule: str) -> None:
        if value:
            self.bonus += value
            self.parts += ((label, value, rule),)

    def additions(self) -> tuple[Part, ...]:
        attribute = [(in_words(self.attribute), self.who.scores[self.attribute], self.rule)] if self.attribute else []
        return (*attribute, *self.parts, ("penalty", -self.who.hindrance, "fatigue.penalty"))

    def throw(self) -> None:
        who = self.who
        match = who.match
        self.die = die = match.table.roll(who.id, self.kind, 20, self._purpose() if match.narrating else "")
        score = who.scores[self.attribute] if self.attribute else 0
        self.total = (die // 2 if self.halved else die) + score + self.bonus - who.hindrance
        if match.narrating:
            self._tell_sum()

    def _tell_sum(self) -> None:
        who, die = self.who, self.die
        first = (f"half of d20 ({die})", die // 2, "round.stunned") if self.halved else ("d20", die, "roll.steps")
        text = f"{who.name}'s {self.move.name if self.move else self.name}: {self.total}"
        against = "" if self.difficulty is None else f" against {self.difficulty}"
        who.match.table.emit(Line(f"{text}{against}.", self.rule, who.id, sum_of((first, *self.additions())), "roll"))

    def _purpose(self) -> str:
        if self.beats:
            beats = self.beats
        elif self.rival:
            beats = f"the higher total wins, against {self.rival.who.name}"
        else:
            beats = "the higher the better" if self.difficulty is None else f"{self.difficulty} or more succeeds"
        what = self.move.name if self.move else self.name
        return f"{self.who.name}'s {what}, {'half a ' if self.halved else ''}d20 {signed(self.modifier)}: {beats}."

    def natural_grade(self) -> int:
        """roll.automatic, by the Favor held now."""
        who, die = self.who, self.die
        if die + who.favor + who.lucky >= 20:
            return AUTOMATIC if die >= who.automatic_from else ORDINARY
        return AUTOMATIC_FAILURE if 0 < die <= 1 + who.jinxed else ORDINARY

    def rank(self) -> tuple[int, int, int]:
        return self._rank(self.total, self.grade) if self.grade else (0, 0, self.total)

    def beats_outright(self, other: Roll) -> bool:
        return self.rank() > other.rank() if self.grade or other.grade else self.total > other.total

    def _rank(self, total: int, grade: int) -> tuple[int, int, int]:
        """roll.opposed: automatic results first, more Favor between two successes, then the total."""
        if grade > ORDINARY:
            return (1, self.who.favor, total)
        return (-1 if grade else 0, 0, total)

    @property
    def succeeded(self) -> bool:
        return self.stakes(self.total, self.grade)[0]

    def is_enough(self) -> bool:
        """Whether the die just thrown does all that its owner wants, before anyone meddles."""
        rival = self.rival
        wins, _, floors = self.stakes(self.total, self.natural_grade(), rival.natural_grade() if rival else None)
        return wins and floors

    def stakes(self, total: int, grade: int, rival_grade: int | None = None) -> tuple[bool, bool, bool]:
        """With this total and grade: whether it wins, whether a critical result counts, whether a lead is enough."""
        rival = self.rival
        if rival is None:
            wins = grade > ORDINARY or (grade == ORDINARY and total >= (self.difficulty or 0))
            return wins, self._tells(grade, wins), True
        rival_grade = rival.grade if rival_grade is None else rival_grade
        mine, theirs = self._rank(total, grade), rival._rank(rival.total, rival_grade)
        wins = mine > theirs or (mine == theirs and self.who.match.goes_before(self.who, rival.who))
        if wins:
            floors = grade > ORDINARY or total - rival.total >= self.lead_needed
        else:
            floors = rival_grade > ORDINARY or rival.total - total >= rival.lead_needed
        return wins, self._tells(grade, wins), floors

    def _tells(self, grade: int, wins: bool) -> bool:
        return grade == CRITICAL if wins else grade == CRITICAL_FAILURE and AUTOMATIC_FAILURE in self.confirms

    def turnabout(self, total: int, grade: int) -> str:
        """What a worse total or grade would change, as the end of a sentence."""
        (wins, _, floors), (would_win, _, would_floor) = self.stakes(self.total, self.grade), self.stakes(total, grade)
        if wins and not would_win:
            return f", and {self.rival.who.name} wins it" if self.rival else ", and it fails"
        if floors != would_floor:
            return ", and the target keeps their feet" if floors else f", and {self.who.name} is put down"
        return ""


def skill_roll(
    who: Wrestler, kind: str, attribute: Attribute, skill: Skill, rule: str, is_action: bool = False
) -> Roll:
    part = who.profile.skills[skill]
    return Roll(who, kind, attribute, rule, part[1], (part,), 0, None, is_action)


def test(roll: Roll, difficulty: int) -> bool:
    """roll.difficulty"""
    roll.difficulty = difficulty
    throw([roll])
    return roll.grade > ORDINARY if roll.grade else roll.total >= difficulty


def oppose(first: Roll, second: Roll) -> Roll:
    """roll.opposed: the winner's roll. `second` is that of whoever wins a tie."""
    first.rival, second.rival = second, first
    throw([first, second])
    return first if first.beats_outright(second) else second


def throw(rolls: Sequence[Roll]) -> None:
    """Every roll finishes a step before any begins the next. They come in the order in which their owners act."""
    crowded = meddled_with = rolls[0].who.match.crowded
    for roll in rolls:
        if crowded:
            support.rally_round(roll)
        at = roll.who.at
        for trait in at.before_roll:
            trait.before_roll(roll)
        if at.any_after_a_die:
            meddled_with = True
    for roll in rolls:
        roll.throw()
    if meddled_with:
        for roll in rolls:
            for trait in roll.who.at.die_thrown:
                trait.die_thrown(roll)
            if crowded:
                _seen_by_the_others(roll)
    for roll in rolls:
        # Most dice are nowhere near either range, and only someone at ringside can widen one further.
        if (crowded or not 1 < roll.die < WIDEST_RANGE) and (grade := roll.natural_grade()):
            _grade(roll, grade)
    if meddled_with:
        for roll in rolls:
            for trait in roll.who.at.roll_graded:
                trait.roll_graded(roll)
    for roll in rolls:
        # Two rolls that hold each other would wait for the cycle collector.
        roll.rival = None
        if roll.owed:
            roll.who.tire(roll.owed, "the effort", "roll.steps")


def _seen_by_the_others(roll: Roll) -> None:
    for other in roll.who.match.present():
        if other is not roll.who:
            for trait in other.at.anothers_die_thrown:
                trait.anothers_die_thrown(other, roll)


def _grade(roll: Roll, grade: int) -> None:
    who, match = roll.who, roll.who.match
    roll.grade = grade
    if match.narrating:
        who.say(f"has {GRADES[grade]}.", "roll.automatic", "highlight")
    if grade not in roll.confirms:
        return
    if match.options.confirm == "flat":
        need = "11 or more" if grade == AUTOMATIC else "10 or less"
        die = match.table.roll(who.id, "confirm", 20, f"{who.name}'s bare d20: {need} makes it {GRADES[2 * grade]}.")
        if (die > 10) != (grade == AUTOMATIC):
            who.say(f"throws {die} to confirm: not critical.", "roll.critical")
            return
        who.say(f"throws {die} to confirm.", "roll.critical")
    roll.grade = 2 * grade
    who.say(f"has {GRADES[roll.grade]}!", "roll.critical", "highlight")
