import datetime as dt

from turnbuckle.league import conflicts, favor_ledger, history, levels
from turnbuckle.office import new_league
from turnbuckle.office.demo import fill_with_demo
from turnbuckle.office.matches import Matches


def test_the_demo_is_a_season_really_played_with_work_left_to_do():
    league = new_league(demo=True)
    facts, matches = league.facts, Matches(league)
    assert len(facts.wrestlers) >= 12
    assert all(each.player and each.gimmick for each in facts.wrestlers.values())
    assert [cycle.reset is not None for cycle in favor_ledger(facts).cycles] == [True, True, True, False]
    assert any(result.favor for result in history(facts))
    assert levels(facts).owed
    assert not conflicts(facts)
    (under_way,) = matches.open()
    assert under_way.round > 1 and under_way.waiting_on
    for result in history(facts)[::6]:
        record = matches.record(result.id)
        again = record.guided()
        again.reopen(record.match.seed)
        again.play_out()
        assert (again.saved.outcome.winners, again.saved.outcome.finish) == (result.winners, result.finish)


def test_the_demo_is_the_same_every_time():
    one, two = new_league(name="One"), new_league(name="Two")
    for league in (one, two):
        fill_with_demo(league, dt.date(2024, 5, 3))
    assert history(one.facts) == history(two.facts)
