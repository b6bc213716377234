"""Seeded properties of the guided table, under every real rule set."""

from dataclasses import replace
from random import Random

import pytest

from tests.table.toy import NOON
from turnbuckle.rules import RULE_SET_IDS, rule_set
from turnbuckle.table import DECLINE, Entrant, Setup
from turnbuckle.table.automatic import AutomaticTable
from turnbuckle.table.inputs import Answer, Throw
from turnbuckle.table.saved import SavedMatch, Seat
from turnbuckle.table.steps import GuidedMatch

pytestmark = pytest.mark.parametrize("rules_id", RULE_SET_IDS)


def random_match(rules_id, seed, **seat):
    rules = rule_set(rules_id)
    sheets = [sheet for sheet in rules.ready_made() if getattr(sheet, "role", "wrestler") == "wrestler"]
    entrants = tuple(
        Entrant(id=f"side{side}", name=sheet.name, side=side, sheet=sheet.model_dump(mode="json"), favor=seed % 3)
        for side, sheet in enumerate(Random(seed).sample(sheets, 2))
    )
    setup = Setup(rules=rules.id, rules_version=rules.version, entrants=entrants)
    saved = SavedMatch(setup=setup, seed=str(seed), seats={each.id: Seat(**seat) for each in entrants})
    ring = rules.ring(setup)
    match = GuidedMatch(saved, ring.bout, lambda: NOON)
    match.ring_bell()
    return match, ring


def played(saved):
    return [entry.line for entry in saved.transcript], saved.snapshots, saved.statuses, saved.outcome


class Rerun(AutomaticTable):
    """The automatic table, given a guided match's dice and choices."""

    def __init__(self, inputs):
        super().__init__(Random(0))
        self.faces = iter([face for each in inputs if isinstance(each, Throw) for face in each.faces])
        self.options = iter([each.option for each in inputs if isinstance(each, Answer)])

    def roll(self, who, kind, sides, purpose=""):
        return next(self.faces)

    def roll_many(self, who, kind, count, sides, purpose=""):
        return [next(self.faces) for _ in range(count)]

    def choose(self, choice):
        return DECLINE if choice.is_reaction and not choice.matters else next(self.options)

    def declare(self, choices):
        return {choice.who: self.choose(choice) for choice in choices()}


@pytest.mark.parametrize("seed", range(3))
def test_stopping_and_resuming_at_every_step_changes_nothing(rules_id, seed):
    at_once, ring = random_match(rules_id, seed)
    at_once.play_out()

    match, _ = random_match(rules_id, seed, dice="typed")
    while waiting := match.saved.waiting:
        match = GuidedMatch(SavedMatch.model_validate_json(match.saved.model_dump_json()), ring.bout, lambda: NOON)
        if waiting.choices:
            last = [each for each in waiting.choices if each.sealed is None][-1]
            match.answer({last.who: last.advice})
        else:
            match.answer(faces={waiting.id.who: None})

    assert played(match.saved) == played(at_once.saved)
    assert match.saved.notes == []


@pytest.mark.parametrize("seed", range(20))
def test_the_automatic_table_plays_the_same_match_from_the_same_dice_and_choices(rules_id, seed):
    guided, ring = random_match(rules_id, seed)
    guided.play_out()
    table = Rerun(guided.saved.inputs)
    bout = ring.bout(table)
    # A table that nobody reads is not told the aftermath.
    assert replace(bout.play(), aftermath={}) == replace(guided.saved.outcome, aftermath={})
    assert bout.status() == guided.saved.statuses
    assert (list(table.faces), list(table.options)) == ([], [])


@pytest.mark.parametrize("seed", range(3))
def test_any_legal_answer_can_be_undone_exactly(rules_id, seed):
    random = Random(seed)
    match, _ = random_match(rules_id, seed, dice="beside_picks")
    for _ in range(12):
        before = match.saved
        picks = {each.who: random.choice(each.options) for each in before.waiting.choices}
        faces = {each.who: [random.randint(1, each.sides) for _ in range(each.count)] for each in before.waiting.dice}
        match.answer(picks, faces)
        if match.saved.outcome:
            break
        match.undo()
        assert (played(match.saved), match.saved.waiting) == (played(before), before.waiting)
        match.answer(picks, faces)
