"""How a team or stable has fared together, and which one a side is."""

import datetime as dt
from collections.abc import Sequence

from turnbuckle.league.facts import Facts
from turnbuckle.league.record import career, in_order
from turnbuckle.league.stored.happenings import Result
from turnbuckle.league.stored.teams import Team
from turnbuckle.rules import Verdict


def team_of(facts: Facts, side: Sequence[str], day: dt.date) -> Team | None:
    """The smallest team or stable that all of a side belonged to that day."""
    teams = [team for team in facts.teams.values() if _fields(team, side, day)]
    return min(teams, key=lambda team: (len(team.members_on(day)), team.name), default=None)


def team_results(facts: Facts, team: Team) -> list[tuple[Result, Verdict]]:
    """(house) The matches in which a whole side was two or more of its members, oldest first."""
    results = {result.id: result for each in team.memberships for result in career(facts, each.wrestler)}
    return [
        (result, dict(result.verdicts())[side[0]])
        for result in in_order(results.values())
        for side in result.sides
        if _fields(team, side, result.date)
    ]


def _fields(team: Team, side: Sequence[str], day: dt.date) -> bool:
    # Whoever walks out on a day was still a member for that night's match.
    spells = (each for each in team.memberships if each.covers(day) or each.left == day)
    return len(side) > 1 and set(side) <= {each.wrestler for each in spells}
