import pytest

from tests.support.books import beats, jan, level, signed
from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.league import levels, sheet_of
from turnbuckle.office import charter, progression, results, roster


def play(league, run, who="ava", day=1):
    return [beats(league, *((who, "bea") if letter == "W" else ("bea", who)), day) for letter in run]


def test_level_credit_a_win_is_worth_one_and_a_loss_a_half(league):
    beats(league, "ava", "bea")
    assert (level(league, "ava"), level(league, "bea")) == ((1, 1), (1, 0.5))


@pytest.mark.parametrize("finish", ["draw", "no_contest", "forfeit"])
def test_level_credit_these_are_worth_nothing(league, finish):
    beats(league, "ava", "bea", finish=finish)
    assert level(league, "ava") == level(league, "bea") == (1, 0)


def test_level_credit_in_a_match_of_many_all_who_did_not_win_lost(league):
    results.record_result(league, jan(1), [["ava"], ["bea"], ["cora"]], winner=1)
    assert [level(league, who)[1] for who in ("ava", "bea", "cora")] == [0.5, 1, 0.5]


@pytest.mark.parametrize("run", ["WW", "LLLL", "WLL"])
def test_level_cost_level_two_takes_two_credits(league, run):
    play(league, run[:-1])
    assert level(league, "ava")[0] == 1
    play(league, run[-1])
    assert level(league, "ava") == (2, 0)


def test_level_cost_each_level_is_paid_afresh_and_the_rest_carries_on(league):
    play(league, "LWW")
    assert level(league, "ava") == (2, 0.5)
    play(league, "WWW")
    assert level(league, "ava") == (3, 0.5)


def test_level_cost_over_a_career_counts_on_from_the_starting_level(league):
    charter.set_options(league, {"level_cost": "career"})
    signed(league, "Dot", level=3)
    play(league, "WWW")
    play(league, "WL", "dot")
    assert (level(league, "ava"), level(league, "dot")) == ((3, 0), (4, 0.5))


def test_level_story_credits_can_buy_several_levels(league):
    progression.award(league, "ava", jan(1), "The turn", credits=5.5)
    assert level(league, "ava") == (3, 0.5)


def test_level_story_a_level_leaves_the_credits_held(league):
    play(league, "W")
    story = progression.award(league, "ava", jan(2), "The turn", levels=1)
    assert (level(league, "ava", jan(1)), level(league, "ava")) == ((1, 1), (2, 1))
    progression.withdraw_award(league, story.id)
    assert level(league, "ava") == (1, 1)


@pytest.mark.parametrize("credits", [0, 0.3, -1, float("nan"), float("inf")])
def test_level_story_credits_come_in_halves(league, credits):
    with pytest.raises(BadInput, match="credits"):
        progression.award(league, "ava", jan(1), "Why", credits=credits)


def test_a_dated_opening_level_is_not_paid_twice(league):
    roster.add_wrestler(league, "Dot", id="dot", opening_level=3, opening_date=jan(5))
    for day in (4, 5, 6):
        beats(league, "dot", "bea", day)
    assert level(league, "dot") == (3, 1)


def test_the_steps_tell_each_credit_and_level(league):
    play(league, "WLW")
    steps = levels(league.facts).progress["ava"].steps
    assert [(step.cause, step.level, step.half_credits) for step in steps] == [
        ("Win", 1, 2),
        ("Loss", 1, 3),
        ("Win", 2, 1),
    ]


def test_level_gain_is_owed_until_the_picks_are_made(league):
    play(league, "WW")
    assert [each.wrestler for each in levels(league.facts).owed] == ["ava"]
    progression.level_up(league, "ava", {"level": 2}, jan(2))
    assert levels(league.facts).owed == []
    assert [sheet_of(league.facts, "ava", jan(day)).level for day in (1, 2)] == [1, 2]
    with pytest.raises(BadInput, match="already at level 2"):
        progression.level_up(league, "ava", {"level": 2})


def test_level_gain_must_be_earned(league):
    with pytest.raises(RuleBroken, match=r"level\.cost"):
        progression.level_up(league, "ava", {"level": 2})


def test_picks_for_a_level_that_a_retcon_takes_away_stay_and_are_flagged(league):
    first, _ = play(league, "WW")
    progression.level_up(league, "ava", {"level": 2}, jan(2))
    results.void_result(league, first.id, "Loaded dice")
    (conflict,) = levels(league.facts).conflicts
    assert (conflict.wrestler, level(league, "ava"), sheet_of(league.facts, "ava").level) == ("ava", (1, 1), 2)
    play(league, "W", day=3)
    assert (levels(league.facts).conflicts, levels(league.facts).owed) == ((), [])
