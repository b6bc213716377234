import pytest

from tests.support.books import Unsaved, jan, signed
from turnbuckle.errors import BadInput
from turnbuckle.league.team_records import team_results
from turnbuckle.office import results, teams


@pytest.fixture
def league():
    return signed(Unsaved(), "Ava", "Bea", "Cora", "Dot")


@pytest.fixture
def team(league):
    return teams.form_team(league, "The Foundry", ["ava", "bea"], jan(5), "stable").id


def test_membership_is_dated_and_a_member_may_come_back(league, team):
    teams.join(league, team, "cora", jan(8))
    teams.leave(league, team, "bea", jan(10))
    teams.join(league, team, "bea", jan(15))
    stable = teams.disband(league, team, jan(20))
    sizes = {day: len(stable.members_on(jan(day))) for day in (4, 5, 8, 10, 15, 20)}
    assert sizes == {4: 0, 5: 2, 8: 3, 10: 2, 15: 3, 20: 0}
    assert stable.as_of(jan(4)) is None
    assert [each.left for each in stable.as_of(jan(9)).memberships] == [None] * 3


def test_a_record_counts_only_matches_fought_as_members(league, team):
    for day in (4, 6, 10, 11):
        results.record_result(league, jan(day), [["ava", "bea"], ["cora", "dot"]], winner=int(day == 10))
    record = team_results(league.facts, teams.leave(league, team, "bea", jan(10)))
    assert [(result.date.day, verdict) for result, verdict in record] == [(6, "win"), (10, "loss")]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (lambda league, team: teams.leave(league, team, "ava", jan(4)), "joined The Foundry on 2026-01-05"),
        (lambda league, team: teams.leave(league, team, "dot", jan(6)), "Dot was not in The Foundry"),
        (lambda league, team: teams.join(league, team, "ava", jan(1)), "Ava would be in The Foundry twice"),
        (lambda league, team: teams.join(league, team, "dot", jan(9), jan(8)), "before the start"),
        (lambda league, team: teams.disband(league, team, jan(1)), "after 2026-01-01"),
        (lambda league, team: teams.form_team(league, "the foundry", ["cora", "dot"], jan(1)), "already a stable"),
        (lambda league, team: teams.form_team(league, "Alone", ["cora"], jan(1)), "at least two"),
    ],
)
def test_an_impossible_membership_is_refused(league, team, action, reason):
    with pytest.raises(BadInput, match=reason):
        action(league, team)
