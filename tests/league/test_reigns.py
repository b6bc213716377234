import datetime as dt
from random import Random

import pytest

from tests.support.books import Unsaved, beats, jan, signed
from turnbuckle.errors import BadInput
from turnbuckle.league import conflicts
from turnbuckle.league.reigns import title_history
from turnbuckle.office import results, titles


@pytest.fixture
def league():
    league = signed(Unsaved(), "Ava", "Bea", "Cora", "Dot", "Eve")
    titles.add_title(league, "World", id="world")
    titles.add_title(league, "Tag", id="tag", tag=True)
    return league


def for_the_belt(league, winner, loser, day, finish="pinfall", **details):
    return beats(league, winner, loser, day, finish, titles=["world"], **details)


def for_the_tag_belts(league, winners, losers, day):
    return results.record_result(league, jan(day), [winners.split(), losers.split()], titles=["tag"])


def lineage(league, title="world", as_of=None):
    reigns = title_history(league.facts, as_of).lineages[title].reigns
    return [(" ".join(each.champions), each.start.day, each.end and each.end.day, each.defenses) for each in reigns]


def test_a_belt_changes_hands_on_a_win(league):
    for_the_belt(league, "ava", "bea", 1)
    for_the_belt(league, "ava", "cora", 5)
    for_the_belt(league, "bea", "ava", 11, "submission")
    assert lineage(league) == [("ava", 1, 11, 1), ("bea", 11, None, 0)]
    assert [reign.days(jan(31)) for reign in title_history(league.facts).reigns] == [10, 20]
    assert lineage(league, as_of=jan(10)) == [("ava", 1, None, 1)]


@pytest.mark.parametrize("finish", ["disqualification", "count_out", "draw", "no_contest"])
def test_a_title_match_in_which_the_belt_is_not_lost_is_a_defense(league, finish):
    for_the_belt(league, "ava", "bea", 1)
    for_the_belt(league, "bea", "ava", 2, finish)
    assert lineage(league) == [("ava", 1, None, 1)]


def test_the_title_or_the_booking_may_let_any_win_take_it(league):
    for_the_belt(league, "ava", "bea", 1)
    for_the_belt(league, "bea", "ava", 2, "count_out", any_win_takes_titles=True)
    for_the_belt(league, "cora", "bea", 3, "disqualification")
    assert lineage(league)[-1] == ("bea", 2, None, 1)
    titles.update_title(league, "world", changes_on_disqualification=True)
    assert lineage(league)[-1] == ("cora", 3, None, 0)


def test_a_vacant_title_goes_to_any_winner_and_stays_vacant_on_a_draw(league):
    for_the_belt(league, "ava", "bea", 1, "draw")
    for_the_belt(league, "bea", "ava", 2, "disqualification")
    assert lineage(league) == [("bea", 2, None, 0)]


def test_a_champion_loses_a_many_way_match_without_being_pinned(league):
    for_the_belt(league, "ava", "bea", 1)
    results.record_result(league, jan(2), [["ava"], ["bea"], ["cora"]], winner=2, titles=["world"])
    assert lineage(league)[-1] == ("cora", 2, None, 0)


def test_a_match_without_the_champion_moves_nothing_and_is_flagged(league):
    for_the_belt(league, "ava", "bea", 1)
    upset = for_the_belt(league, "bea", "ava", 2)
    later = for_the_belt(league, "cora", "bea", 3)
    results.void_result(league, upset.id, "Wrong thread")
    assert lineage(league) == [("ava", 1, None, 0)]
    (conflict,) = [each for each in conflicts(league.facts) if each.kind == "title"]
    assert conflict.source == later.id and "Ava held it" in conflict.message


def test_decrees_end_and_begin_reigns(league):
    titles.decree(league, "world", "award", jan(1), ["ava"])
    titles.decree(league, "world", "strip", jan(3), reason="No-show")
    for_the_belt(league, "bea", "cora", 3)
    titles.decree(league, "world", "vacate", jan(5))
    titles.decree(league, "world", "retire", jan(6))
    for_the_belt(league, "dot", "cora", 7)
    assert lineage(league) == [("ava", 1, 3, 0), ("bea", 3, 5, 0)]
    assert "retired on 2026-01-06" in title_history(league.facts).conflicts[0].message
    titles.decree(league, "world", "award", jan(9), ["eve"])
    assert title_history(league.facts).lineages["world"].retired is None


def test_tag_champions_defend_in_any_order_or_with_a_stand_in_and_one_can_be_replaced(league):
    for_the_tag_belts(league, "ava bea", "cora dot", 1)
    for_the_tag_belts(league, "bea ava", "cora dot", 2)
    for_the_tag_belts(league, "ava eve", "cora dot", 3)
    titles.decree(league, "tag", "replace", jan(4), ["eve"], leaving="bea")
    for_the_tag_belts(league, "cora dot", "ava eve", 5)
    assert lineage(league, "tag") == [("ava bea", 1, 4, 2), ("ava eve", 4, 5, 0), ("cora dot", 5, None, 0)]


@pytest.mark.parametrize(
    ("title", "kind", "details", "reason"),
    [
        ("world", "vacate", {}, "nobody held it"),
        ("world", "award", {"champions": ["ava", "bea"]}, "singles title"),
        ("tag", "award", {"champions": ["ava"]}, "tag title"),
        ("tag", "award", {"champions": ["ava", "ava"]}, "twice"),
        ("tag", "replace", {"champions": ["ava"], "leaving": "bea"}, "did not hold it"),
    ],
)
def test_an_impossible_decree_is_refused(league, title, kind, details, reason):
    with pytest.raises(BadInput, match=reason):
        titles.decree(league, title, kind, jan(1), **details)
    assert not league.facts.decrees


def test_a_title_name_is_taken_once_however_it_is_spelt(league):
    assert titles.ensure_title(league, " wórld ").id == "world"
    with pytest.raises(BadInput, match="already a title called World"):
        titles.update_title(league, "tag", name="WORLD")


@pytest.mark.parametrize("seed", range(5))
def test_a_lineage_follows_the_dates_and_not_the_order_of_entry(seed):
    random, names = Random(seed), ["Ava", "Bea", "Cora"]
    matches = [
        (*random.sample(["ava", "bea", "cora"], 2), 1 + n // 2, random.choice(["pinfall", "count_out", "draw"]), n + 1)
        for n in range(30)
    ]
    told = []
    for order in (matches, random.sample(matches, len(matches))):
        league = signed(Unsaved(), *names)
        for *match, place in order:
            beats(league, *match, place=place, title_names=["World"])
        reigns = title_history(league.facts, dt.date.max).reigns
        told.append([(reign.champions, reign.start, reign.end, reign.defenses) for reign in reigns])
    assert told[0] == told[1]
    assert sum(defenses for *_, defenses in told[0]) > 5
