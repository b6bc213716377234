"""Random legal rosters through every kind of match, played by someone who will try anything."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, cycle
from random import Random

import pytest

from tests.rules.wvw.guided import guided, resumed
from tests.rules.wvw.scenes import WVW, maneuver, setup
from turnbuckle.errors import RuleBroken
from turnbuckle.rules.rulebook import rulebook
from turnbuckle.rules.wvw.building import random_sheet
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS
from turnbuckle.table import DECLINE, Entrant
from turnbuckle.table.automatic import AutomaticTable
from turnbuckle.table.saved import SavedMatch

# Each side's size, and the terms.
MATCH_TYPES = {
    "singles": ((1, 1), {}),
    "ambush": ((1, 1), {"ambusher": "w1", "winner_takes_all": True}),
    "count-out": ((1, 1), {"count_out": True, "picks_reduction": True}),
    "no disqualification": ((1, 1), {"no_dq": True}),
    "submission": ((1, 1), {"submission_only": True}),
    "best of three": ((1, 1), {"format": "best_of", "count_out": True}),
    "most falls": ((1, 1, 1), {"format": "most_falls", "rounds": 8}),
    "cage": ((2, 2), {"structure": "cage"}),
    "ladder": ((1, 1, 1), {"structure": "ladder"}),
    "tag": ((2, 2), {"tag_finishers": {0: maneuver("Doomsday", "power", "1d8", "knockdown")}}),
    "handicap": ((1, 2), {"tags": False}),
    "triple threat": ((1, 1, 1), {"count_out": True}),
    "elimination": ((2, 2, 2), {"format": "elimination", "count_out": True}),
    "gauntlet": ((1, 2, 1), {"format": "gauntlet", "ambusher": "w2"}),
    "battle royal": ((1,) * 7, {"format": "battle_royal"}),
    "staggered battle royal": ((1,) * 8, {"format": "battle_royal", "entry_every": 2}),
}
MATCHES_OF_EACH = 4
MOST_EXTRA_MATCHES = 400
FINISHES = {"pinfall", "submission", "disqualification", "count_out", "stipulation", "draw"}
OPTIONS = {
    "scouting": ("open", "open", "match"),
    "fall_counts": (False, True),
    "confirm": ("flat", "none"),
    "initiative_bonus": ("first_round", "every_round"),
    "penalty_on_damage": (True, False),
    "round_limit": (12, 30),
}
# These change a sheet's numbers and are never heard of again. Their own tests show what they do.
SILENT_FEATS = {
    "attribute_improvement",
    "close_call",
    "expertise",
    "heat_machine",
    "high_pain_threshold",
    "indefatigable",
    "opportunist",
    "spectacular_entrance",
}


def traits(sheet):
    return {*(take["feat"] for take in sheet["feats"]), *sheet["flaws"]}


@cache
def roster(role):
    """Thirty random legal sheets, and more until they have every Feat and Flaw open to them."""
    rng, sheets = Random(role), []
    lacking = {*FLAWS, *(id for id, feat in FEATS.items() if role == "manager" or not feat.needs_manager)}
    while len(sheets) < 30 or lacking:
        sheets.append(random_sheet(rng, rng.randint(3, 9), role=role).model_dump(mode="json"))
        lacking -= traits(sheets[-1])
    return sheets


def cast(role, rng, wanted):
    sheets = roster("wrestler" if role == "wrestler" else "manager")
    return rng.choice([sheet for sheet in sheets if traits(sheet) & wanted] or sheets)


def booking(match_type, rng, wanted=frozenset()):
    sizes, terms = MATCH_TYPES[match_type]
    places = [(side, "wrestler") for side, size in enumerate(sizes) for _ in range(size)]
    places += [(side, "manager") for side in (0, 1) if rng.random() < 0.5]
    places += [(-1, "referee")] * (rng.random() < 0.3)
    entrants = [
        Entrant(
            id=f"w{number}",
            name=f"Number {number}",
            side=side,
            role=role,
            sheet=cast(role, rng, wanted),
            favor=rng.randint(0, 4),
        )
        for number, (side, role) in enumerate(places)
    ]
    return setup(*entrants, options={name: rng.choice(values) for name, values in OPTIONS.items()}, **terms)


class WildTable(AutomaticTable):
    """It checks every question, then follows the advice or picks anything legal."""

    narrating = True

    def __init__(self, booked, rng):
        super().__init__(rng)
        self.heard = set()
        self.bout = WVW.ring(booked).bout(self)

    def start_round(self, number):
        assert number <= 300
        self.check_gauges()

    def check_gauges(self):
        for status in self.bout.status():
            for gauge in status.gauges:
                assert gauge.value >= 0, gauge
                assert gauge.most is None or gauge.value <= gauge.most, gauge
            assert all(uses.left >= 0 for uses in status.uses), status

    def choose(self, choice):
        advice = choice.advise(self.rng)
        assert advice in choice.options, choice.kind
        if self.rng.random() < 0.02:
            prompt = choice.describe()
            assert {offer.id for offer in prompt.offers if not offer.barred} == set(choice.options)
            assert prompt.secret or choice.kind not in FLAWS
        if not choice.matters:
            return DECLINE
        return advice if self.rng.random() < 0.6 else self.rng.choice(self.tempting(choice))

    def tempting(self, choice):
        """A hundred listed moves would crowd out the rarer actions, so each sort of answer is as likely."""
        sorts = {}
        for option in choice.options:
            sorts.setdefault("referee" in option or option.partition(":")[0], []).append(option)
        return self.rng.choice(list(sorts.values()))

    def emit(self, line):
        self.heard |= {line.rule, *(term.rule for term in line.sum.terms)} if line.sum else {line.rule}


def play(match_type, seed, wanted=frozenset()):
    rng = Random(f"{match_type} {seed}")
    booked = booking(match_type, rng, wanted)
    table = WildTable(booked, rng)
    return booked, table, table.bout.play()


@cache
def played(match_type):
    return [play(match_type, seed) for seed in range(MATCHES_OF_EACH)]


@pytest.mark.parametrize("match_type", MATCH_TYPES)
def test_every_match_ends_with_one_side_winning_or_a_draw(match_type):
    for booked, _, outcome in played(match_type):
        sides = {entrant.id: entrant.side for entrant in booked.entrants if entrant.role == "wrestler"}
        if outcome.finish == "draw":
            assert outcome.winners == outcome.losers == ()
        else:
            assert sorted((*outcome.winners, *outcome.losers)) == sorted(sides)
            assert len({sides[who] for who in outcome.winners}) == 1


@pytest.mark.parametrize("match_type", MATCH_TYPES)
def test_favor_stays_within_zero_and_the_cap_and_the_ledger_adds_up(match_type):
    for booked, table, outcome in played(match_type):
        table.check_gauges()
        final = {status.who: gauge for status in table.bout.status() for gauge in status.gauges if gauge.id == "favor"}
        held = Counter({entrant.id: entrant.favor for entrant in booked.entrants})
        for change in outcome.favor:
            held[change.who] += change.amount
            assert change.who not in final or 0 <= held[change.who] <= final[change.who].most
        assert {who: held[who] for who in final} == {who: gauge.value for who, gauge in final.items()}


def test_every_feat_flaw_and_finish_occurs_and_every_rule_cited_is_in_the_rulebook():
    """Further matches are booked, with whoever has what is yet to be seen, until everything has been."""
    unseen, cited = {*FEATS, *FLAWS, *FINISHES}, set()
    usual = (match for match_type in MATCH_TYPES for match in played(match_type))
    small = cycle(("count-out", "submission", "singles"))
    extra = (play(next(small), f"extra {seed}", unseen) for seed in range(MOST_EXTRA_MATCHES) if unseen)
    for booked, table, outcome in chain(usual, extra):
        present = {trait for entrant in booked.entrants for trait in traits(entrant.sheet)}
        unseen -= {outcome.finish, *table.heard, *(present & SILENT_FEATS)}
        cited |= table.heard
    assert unseen == set()
    assert {rule for rule in cited if not rulebook("wvw").find(rule)} == set()


@pytest.mark.parametrize("match_type", ["singles", "tag", "ladder", "gauntlet"])
def test_with_no_round_limit_the_apps_own_player_finishes_and_one_seed_gives_one_match(match_type):
    booked = booking(match_type, Random(1)).model_copy(update={"options": {"round_limit": None}})
    ring = WVW.ring(booked)
    first, second = (ring.bout(AutomaticTable(Random(2))).play() for _ in range(2))
    assert first == second


class WatchedTable(AutomaticTable):
    """The rules take their short cuts only at a plain automatic table."""

    narrating = True


@pytest.mark.parametrize("match_type", MATCH_TYPES)
def test_a_match_is_the_same_watched_or_not(match_type):
    ring = WVW.ring(booking(match_type, Random(match_type)))
    unwatched, watched = (ring.bout(table(Random(3))).play() for table in (AutomaticTable, WatchedTable))
    assert unwatched == replace(watched, aftermath={})


@pytest.mark.parametrize("match_type", MATCH_TYPES)
def test_resuming_at_any_step_changes_nothing_and_neither_does_an_illegal_choice(match_type):
    rng = Random(f"{match_type} resumed")
    booked = booking(match_type, rng)
    match = guided(booked.model_copy(update={"options": {**booked.options, "round_limit": 8}}))
    while waiting := match.saved.waiting:
        stored = match.saved.model_dump_json()
        again = resumed(SavedMatch.model_validate_json(stored))
        again.resume()
        assert again.saved.model_copy(update={"revision": match.saved.revision}).model_dump_json() == stored

        question, before = rng.choice(waiting.choices), match.saved
        illegal = rng.choice(question.barred) if question.barred else None
        with pytest.raises(RuleBroken) as refusal:
            match.answer({question.who: illegal.id if illegal else "no such answer"})
        assert refusal.value.rule == (illegal.rule if illegal else question.prompt.rule)
        assert match.saved is before
        assert match.saved.model_dump_json() == stored

        match.answer({each.who: rng.choice((each.advice, rng.choice(each.options))) for each in waiting.choices})
    assert match.saved.outcome
