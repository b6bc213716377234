"""Matches written like the rulebook's examples.

    match = Scene(ava(power=3), bea())
    match.round(ava=does("Haymaker", 15, damage=[7]))
    assert (match.bea.fatigue, match.ava.favor) == (10, 1)

Unless the bell says otherwise, initiative goes in the order listed, so Ava has +2 in round 1. Whoever is not mentioned
in a round throws a Jab with a 2 (among three or more, with a 1). A reaction that is not listed is declined. A die or a
reaction that is listed and not called for fails the test, and so does a die that is called for and not listed.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from types import SimpleNamespace

import pytest

from turnbuckle.rules import rule_set
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES, SKILLS
from turnbuckle.table import DECLINE, Entrant, Setup

WVW = rule_set("wvw")
PIN = "Pin Attempt (flair)"
FLAWS_KNOWN = {"scouting": "open"}


def maneuver(name, type, damage, *modifiers, **fields):
    return {"name": name, "type": type, "damage": damage, "modifiers": modifiers, **fields}


# Everyone knows these. Each comment is the move's modifier.
MOVES = [
    maneuver("Jab", "brawling", "1d4"),  # 0
    maneuver("Kick", "athletic", "1d4"),  # 0
    maneuver("Slap", "flair", "attribute"),  # +1
    maneuver("Taunt", "flair", "none"),  # +2
    maneuver("Flurry", "flair", "1d4", exertion=2),  # +2
    maneuver("Trip", "athletic", "none", "knockdown"),  # +1
    maneuver("Haymaker", "power", "1d10"),  # −3
    maneuver("Slam", "power", "1d6", "requires_lifting"),  # 0
    maneuver("Lariat", "power", "1d6", "knockdown"),  # −2
    maneuver("Knee", "power", "1d10", "stunning"),  # −5
    maneuver("Suplex", "power", "1d10", "knockdown", "reduce_half"),  # −3
    maneuver("Boot", "power", "1d10", "knockdown", "reduce_all"),  # −2
    maneuver("Splash", "power", "1d4", "add_weight"),  # −1
    maneuver("Headbutt", "power", "1d10", "stun_self"),  # −1
    maneuver("Spear", "power", "1d10", "stun_self_on_miss"),  # −2
    maneuver("Dive", "brawling", "1d4", "prone_self"),  # +1
    maneuver("Stomp", "brawling", "1d4", "requires_prone"),  # +1
    maneuver("Armbar", "technical", "2d10", "submission"),  # −6
    maneuver("Roll-Up", "technical", "none", "knockdown", "immediate_pin"),  # 0
    maneuver("Low Blow", "flair", "1d10", "illegal"),  # −2
    maneuver("Chair Shot", "brawling", "1d4", "illegal_dq", weapon=True),  # +2
]


def character(name, side, *, role="wrestler", favor=0, carried=None, player=None, moves=(), **fields):
    """Attributes and plain skills are keywords, as are the sheet's own fields."""
    sheet = {
        "name": name,
        "role": "manager" if role == "manager" else "wrestler",
        "attributes": {key: fields.pop(key) for key in ATTRIBUTES if key in fields},
        "skills": {key: fields.pop(key) for key in SKILLS if key in fields},
        "maneuvers": [*MOVES, *moves],
        **fields,
    }
    return Entrant(
        id=name.lower(), name=name, side=side, role=role, sheet=sheet, favor=favor, carried=carried or {}, player=player
    )


def ava(**fields):
    return character("Ava", 0, **fields)


def bea(**fields):
    return character("Bea", 1, **fields)


def cat(side=2, **fields):
    return character("Cat", side, **fields)


def dot(side=3, **fields):
    return character("Dot", side, **fields)


def mo(side=0, **fields):
    return character("Mo", side, role="manager", **fields)


def referee(**fields):
    return character("Ref", -1, role="referee", **fields)


def finisher(move, **fields):
    return {"feat": "finisher", "maneuver": move, **fields}


def signature(move):
    return {"feat": "signature_move", "maneuver": move}


def setup(*entrants, options=None, segment=None, **terms):
    kind, terms = ("match", terms) if segment is None else ("segment", segment)
    return Setup(rules="wvw", rules_version=1, entrants=entrants, options=options or {}, terms=terms, kind=kind)


@dataclass
class Turn:
    move: str | None = None
    at: str | None = None
    # A kind of choice to accept. "kind=answer" picks an answer, and "kind@dice" waits for that kind of roll.
    uses: list[str] = field(default_factory=list)
    dice: dict[str, list[int]] = field(default_factory=dict)


def does(move, die=None, *uses, at=None, **dice):
    dice = dice if die is None else {"maneuver": die, **dice}
    return Turn(
        move, at, list(uses), {kind: [*faces] if isinstance(faces, list) else [faces] for kind, faces in dice.items()}
    )


def reacts(*uses, **dice):
    """The usual losing Jab, or no action for someone who has none, with these reactions and dice."""
    return does(None, None, *uses, **dice)


class Paused(Exception):
    pass


class SceneTable:
    narrating = True

    def __init__(self, rounds, *, strict, insists, peek_at=None):
        self.rounds = [{who: deepcopy(turn) for who, turn in turns.items()} for turns in rounds]
        self.strict, self.insists, self.peek_at = strict, insists, peek_at
        self.number = 0
        self.crowded = False
        self.lines, self.prompts, self.thrown = [], [], Counter()
        self.initiative_dice = cycle((19, 15, 11, 7, 3))

    def start_round(self, number):
        if number == len(self.rounds):
            raise Paused
        self.number = number
        self.lines, self.prompts, self.thrown = [], [], Counter()

    def turn(self, who):
        return self.rounds[self.number].setdefault(who, Turn())

    def roll(self, who, kind, sides, purpose=""):
        self.thrown[who, kind] += 1
        if faces := self.turn(who).dice.get(kind):
            assert 1 <= faces[0] <= sides or not self.strict, f"{who}'s {kind} die is a d{sides}"
            return min(faces.pop(0), sides)
        if kind == "initiative":
            return next(self.initiative_dice)
        usual = kind == "maneuver" and self.thrown[who, kind] == 1
        assert usual or not self.strict, f"round {self.number}: {who} needs a {kind} die"
        return 1 if usual and self.crowded else 2

    def roll_many(self, who, kind, count, sides, purpose=""):
        return [self.roll(who, kind, sides) for _ in range(count)]

    def declare(self, choices):
        asked = choices()
        self.crowded = len(asked) > 2
        return {choice.who: self.choose(choice) for choice in asked}

    def choose(self, choice):
        turn = self.turn(choice.who)
        if choice.kind == "move":
            if (self.number, choice.who) == (len(self.rounds) - 1, self.peek_at):
                raise Paused(choice.describe())
            return self._move(choice, turn)
        if not (choice.matters or self.insists):
            return DECLINE
        self.prompts.append((choice.who, choice.kind, choice.describe()))
        if choice.kind in ("entrance", "scouting") and turn.dice.get(choice.kind):
            turn.uses.append(choice.kind)
        for use in turn.uses:
            when, _, answer = use.partition("=")
            if when in (choice.kind, f"{choice.kind}@{choice.about}"):
                turn.uses.remove(use)
                answer = answer or next(option for option in choice.options if option != DECLINE)
                assert answer in choice.options, f"{answer} is not among {list(choice.options)}"
                return answer
        if choice.kind == "initiative":
            return "instinct"
        return DECLINE if choice.is_reaction else choice.options[0]

    def _move(self, choice, turn):
        name, turn.move = turn.move or "Jab", None
        for option in choice.options:
            target = option.split(":")[1] if option.startswith("at:") else None
            if (option == name or option.endswith(f"move:{name}")) and turn.at in (None, target):
                return option
        assert not self.strict, f"round {self.number}: {choice.who} may not use {name}"
        return choice.options[0]

    def emit(self, line):
        self.lines.append(line)

    def left_over(self):
        return [
            (number, who, left)
            for number, turns in enumerate(self.rounds)
            for who, turn in turns.items()
            for left in (turn.move, *turn.uses, *(kind for kind, faces in turn.dice.items() if faces))
            if left
        ]


class Scene:
    """`strict=False` lets a scene play on without the Feat or Flaw that it was written for.

    `insists=True` takes a reaction even where it could change nothing.
    """

    def __init__(self, *entrants, bell=None, strict=True, insists=False, **booking):
        self._ring = WVW.ring(setup(*entrants, **booking))
        self._manner = {"strict": strict, "insists": insists}
        self._rounds = []
        self.round(**(bell or {}))

    def round(self, **turns):
        """Play one more round. Every round so far is played again, as a saved match is."""
        self._rounds.append(turns)
        self._table = table = SceneTable(self._rounds, **self._manner)
        self.bout = self._ring.bout(table)
        try:
            self.outcome = self.bout.play()
        except Paused:
            self.outcome = None
        assert not (table.strict and table.left_over()), f"not called for: {table.left_over()}"
        return self

    def menu(self, who, **turns):
        """The offers that the next round would open with, or None for someone with no action."""
        table = SceneTable([*self._rounds, turns], strict=False, insists=False, peek_at=who)
        try:
            self._ring.bout(table).play()
        except Paused as paused:
            return {offer.id: offer for offer in paused.args[0].offers} if paused.args else None
        return None

    def bar(self, who, move, **turns):
        """The rule that would bar this move next round, or None if it is legal."""
        offer = next(offer for offer in self.menu(who, **turns).values() if offer.label == move)
        return offer.rule if offer.barred else None

    def __getattr__(self, who):
        status = {status.who: status for status in self.bout.status()}[who]
        gauges = {gauge.id: gauge.value for gauge in status.gauges}
        most = {gauge.id: gauge.most for gauge in status.gauges}
        uses = {uses.id: uses.left for uses in status.uses}
        return SimpleNamespace(
            **gauges, most=most, uses=uses, status=status, in_ring=status.in_ring, place=status.place
        )

    @property
    def result(self):
        return self.outcome and (self.outcome.finish, *self.outcome.winners)

    @property
    def lines(self):
        """Like all that follows, of the last round played."""
        return self._table.lines

    def said(self, words):
        return [line for line in self.lines if words in line.text]

    @property
    def winner(self):
        return next((line.who for line in self.said("wins the round")), None)

    def totals(self, who, rule):
        return [line.sum.total for line in self.lines if line.sum and (line.who, line.rule) == (who, rule)]

    def action_count(self, who):
        return (self.totals(who, "round.roll") or self.totals(who, "round.stunned"))[-1]

    def offered(self, who):
        return [kind for asked, kind, _ in self._table.prompts if asked == who]

    @property
    def asked(self):
        return [(who, kind) for who, kind, _ in self._table.prompts]

    def prompt(self, kind):
        return next(prompt for _, asked, prompt in self._table.prompts if asked == kind)

    def floor(self):
        """A round in which Ava leaves Bea prone and unhurt."""
        return self.round(ava=does("Trip", 15))

    def daze(self, *, stun=2, **dice):
        """A round in which Ava's Knee deals 9 and stuns Bea: for 1 round, unless her dice are worse."""
        return self.round(ava=does("Knee", 15, damage=9), bea=reacts(stun=stun, **dice))


def with_and_without(*taken, then, otherwise):
    """Run a test on a sheet with these Feats or Flaws and on one with none, and expect a different result of each."""
    assert then != otherwise
    runs = [(Scene, list(taken), then), (partial(Scene, strict=False), [], otherwise)]
    return pytest.mark.parametrize(("scene", "taken", "expected"), runs, ids=["with", "without"])
