"""Forming teams and stables, and who joins and leaves them."""

import datetime as dt
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from turnbuckle.errors import BadInput
from turnbuckle.league import Draft, Wrestler, name_key
from turnbuckle.league.stored.teams import Membership, Team, TeamKind
from turnbuckle.office.league import League


def form_team(league: League, name: str, members: Sequence[str], date: dt.date, kind: TeamKind = "team") -> Team:
    team = Team.of(name=name, kind=kind, memberships=[Membership.of(wrestler=who, joined=date) for who in members])
    if len(members) < 2:
        raise BadInput(f"members: a {kind} starts with at least two.")
    with league.change(f"Formed {team.name}") as draft:
        return _put(draft, team)


def update_team(league: League, team_id: str, why: str = "", **changes: Any) -> Team:
    """Change its name, kind, note or memberships."""
    with league.change(f"Edited {league.facts.get(Team, team_id).name}", why) as draft:
        return _put(draft, draft.get(Team, team_id).but(**changes | {"id": team_id}))


def join(league: League, team_id: str, wrestler_id: str, date: dt.date, until: dt.date | None = None) -> Team:
    membership = Membership.of(wrestler=wrestler_id, joined=date, left=until)
    with league.change(f"{league.facts.name(wrestler_id)} joined {league.facts.get(Team, team_id).name}") as draft:
        team = draft.get(Team, team_id)
        return _put(draft, team.but(memberships=(*team.memberships, membership)))


def leave(league: League, team_id: str, wrestler_id: str, date: dt.date) -> Team:
    name = league.facts.name(wrestler_id)
    with league.change(f"{name} left {league.facts.get(Team, team_id).name}") as draft:
        team = draft.get(Team, team_id)
        spells = [each for each in team.memberships if each.wrestler == wrestler_id]
        spell = next((each for each in spells if each.covers(date)), None)
        if spell is None:
            joined = next((each.joined for each in spells if each.joined > date), None)
            why = f"joined {team.name} on {joined}, which is after" if joined else f"was not in {team.name} on"
            raise BadInput(f"date: {name} {why} {date}.")
        memberships = [each.but(left=date) if each is spell else each for each in team.memberships]
        return draft.put(team.but(memberships=memberships))


def disband(league: League, team_id: str, date: dt.date) -> Team:
    """Everyone leaves. Its history stays, and anyone who joins it later reforms it."""
    with league.change(f"Disbanded {league.facts.get(Team, team_id).name}") as draft:
        team = draft.get(Team, team_id)
        members = dict.fromkeys(each.wrestler for each in team.memberships if each.left is None or each.covers(date))
        if not members:
            raise BadInput(f"date: {team.name} had already broken up by {date}.")
        if late := next((each for each in team.memberships if each.joined > date), None):
            raise BadInput(f"date: {draft.name(late.wrestler)} joined {team.name} on {late.joined}, after {date}.")
        for who in members:
            team = leave(league, team_id, who, date)
        return team


def remove_team(league: League, team_id: str, why: str = "") -> None:
    """For one formed by mistake."""
    with league.change(f"Removed {league.facts.get(Team, team_id).name}", why) as draft:
        draft.remove(Team, team_id)


def _put(draft: Draft, team: Team) -> Team:
    for other in draft.teams.values():
        if other.id != team.id and name_key(other.name) == name_key(team.name):
            raise BadInput(f"name: there is already a {other.kind} called {other.name}.")
    for one, another in combinations(team.memberships, 2):
        if one.overlaps(another):
            name, day = draft.get(Wrestler, one.wrestler).name, max(one.joined, another.joined)
            raise BadInput(f"members: {name} would be in {team.name} twice over on {day}.")
    return draft.put(team)
