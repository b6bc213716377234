"""Overrides, refusals and secrets, as the match page meets them."""

import pytest

from tests.rules.wvw.guided import guided
from tests.rules.wvw.scenes import FLAWS_KNOWN, PIN, Scene, ava, bea, does, finisher, setup
from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.table.views import Audience, view_of

NO_SCOUTING = {"scouting": "never"}


def at_round_one(*entrants, **booking):
    return guided(setup(*(entrants or (ava(), bea())), **booking), orders=NO_SCOUTING, dice="beside_picks")


def gauge(match, who, id):
    return next(each.value for each in view_of(match.saved).corner(who).status.gauges if each.id == id)


@pytest.mark.parametrize(
    ("id", "value", "shown"),
    [
        ("fatigue", 7, 7),
        ("penalty", 2, 2),
        ("favor", 9, 4),
        ("favor", -1, 0),
        ("prone", 1, 1),
        ("stunned", 3, 3),
        ("distracted", 1, 1),
        ("warnings", 2, 2),
        ("steps", 2, 2),
        ("falls", 1, 1),
    ],
)
def test_an_override_sets_the_gauge(id, value, shown):
    match = at_round_one(format="best_of", structure="cage")
    match.adjust("bea", id, value, "as agreed in the thread")
    assert gauge(match, "bea", id) == shown


def test_an_override_of_no_such_gauge_is_refused():
    with pytest.raises(BadInput, match="luck"):
        Scene(ava(), bea()).bout.adjust("ava", "luck", 1)


def test_an_override_changes_what_is_legal_at_once():
    match = at_round_one()
    match.adjust("bea", "prone", 1, "she tripped")
    assert f"move:{PIN}" in match.saved.waiting.choices[0].options


def test_an_override_that_stuns_takes_the_action_away_and_one_that_revives_gives_it_back():
    match = at_round_one()
    match.adjust("bea", "stunned", 1, "a run-in")
    assert match.saved.waiting.on == ("ava",)
    match.adjust("bea", "stunned", 0, "the wrong wrestler")
    assert match.saved.waiting.on == ("ava", "bea")


def test_a_stun_shows_the_round_being_sat_out():
    match = at_round_one()
    match.adjust("bea", "stunned", 2, "a run-in")
    shown = []
    for _ in range(3):
        shown.append(gauge(match, "bea", "stunned"))
        match.answer(dict.fromkeys(match.saved.waiting.on, "move:Taunt"))
    assert shown == [2, 1, 0]


def test_an_override_of_favor_reaches_the_ledger():
    match = at_round_one()
    match.adjust("ava", "favor", 3, "a great promo")
    match.end("no_contest", (), "the lights went out")
    assert [(change.who, change.amount) for change in match.saved.outcome.favor] == [("ava", 3)]


@pytest.mark.parametrize(
    ("option", "rule"), [("move:Stomp", "requires_prone"), ("move:Jab", "finisher"), ("move:Nothing", "round.declare")]
)
def test_an_illegal_choice_is_refused_with_its_rule_and_changes_nothing(option, rule):
    match = at_round_one(ava(feats=[finisher("Jab")]), bea())
    before = match.saved.model_dump_json()
    with pytest.raises(RuleBroken) as refusal:
        match.answer({"bea": "move:Kick", "ava": option})
    assert (refusal.value.rule, match.saved.model_dump_json()) == (rule, before)


def test_the_commissioner_may_allow_a_finisher_with_no_favor_and_none_is_owed():
    match = at_round_one(ava(feats=[finisher("Jab")]), bea())
    match.answer({"ava": "move:Jab", "bea": "move:Taunt"}, {"ava": [2], "bea": [15]}, reason="for the story")
    assert (match.saved.round, gauge(match, "ava", "favor")) == (2, 0)


def test_a_sealed_finisher_shows_nowhere_until_all_are_in():
    match = at_round_one(ava(feats=[finisher("Jab")], favor=1), bea())
    before = view_of(match.saved, "bea")
    match.answer({"ava": "move:Jab"})
    after = view_of(match.saved, "bea")
    assert (after.corners, after.story, after.choices) == (before.corners, before.story, before.choices)


def test_a_stunned_wrestlers_hardcore_and_the_opponents_move_are_each_chosen_blind():
    match = at_round_one(ava(feats=[finisher("Jab")], favor=1), bea(feats=["hardcore"]))
    match.adjust("bea", "stunned", 1, "a run-in")
    picks = {"ava": "move:Jab", "bea": "use"}
    (first,) = match.saved.waiting.on
    (second,) = set(picks) - {first}
    before = view_of(match.saved, second)
    match.answer({first: picks[first]})
    after = view_of(match.saved, second)
    assert (after.waiting_on, after.corners, after.story) == ((second,), before.corners, before.story)


def test_the_public_sees_nothing_of_a_flaw_that_is_being_offered():
    match = at_round_one(ava(), bea(flaws=["old_injury"]), options=FLAWS_KNOWN)
    match.answer({"ava": "move:Jab", "bea": "move:Jab"}, {"ava": [15], "bea": [2]})
    assert match.saved.waiting.id.kind == "old_injury"
    assert "injury" not in repr(view_of(match.saved, Audience.PUBLIC)).lower()
    assert view_of(match.saved, Audience.PUBLIC).waiting_on == ()


def test_an_unscouted_flaw_changes_nothing_that_the_opponent_sees():
    def seen(flaws):
        match = Scene(ava(), bea(flaws=flaws)).round(ava=does("Jab", 15, damage=4))
        return match.lines, match.asked, [uses for uses in match.bea.status.uses if "ava" in (uses.secret_to or "ava")]

    assert seen(["old_injury", "bump_machine", "crazy"]) == seen([])
