"""Sheets from the ways that a notebook names them."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from turnbuckle.errors import BadInput
from turnbuckle.league import name_key, sheet_of
from turnbuckle.odds import HouseRules
from turnbuckle.office import League
from turnbuckle.rules import DEFAULT_RULES, AnyRuleSet, rule_set
from turnbuckle.table import Setup

# A sheet, the fields of one, or a name: on the roster if there is a league, and else a ready-made character's.
Who = BaseModel | Mapping[str, Any] | str
Side = Who | Sequence[Who]


def build_sheet(name: str, like: Who | None = None, *, league: League | None = None, **fields: Any) -> Any:
    """A sheet from its fields, or one `like` another but for them. It is read, and need not be legal.

    >>> build_sheet("Ava Steel", weight_lb=140, attributes={"power": 3}).attributes.power
    3
    """
    rules = league.rules if league else rule_set(fields.get("rules") or _game_of(like) or DEFAULT_RULES)
    data = {} if like is None else _sheet(like, rules, league).model_dump(mode="json")
    for field, value in fields.items():
        both_scores = isinstance(value, Mapping) and isinstance(data.get(field), dict)
        data[field] = {**data[field], **value} if both_scores else value
    return rules.read_sheet(data | {"name": name})


def match_between(
    sides: Sequence[Side], league: League | None, options: Mapping[str, Any] | None, terms: Mapping[str, Any] | None
) -> Setup:
    teams = [_members(side) for side in sides]
    if len(teams) < 2 or not all(teams):
        raise BadInput("sides: a match needs at least two sides, with someone on each")
    game = next(filter(None, (_game_of(who) for team in teams for who in team)), DEFAULT_RULES)
    house = (HouseRules.of(league.facts) if league else HouseRules.by_the_book(rule_set(game))).but(options or {})
    return house.match([[_sheet(who, house.rules, league) for who in team] for team in teams], terms)


def _members(side: Side) -> Sequence[Who]:
    return side if isinstance(side, Sequence) and not isinstance(side, str) else [side]


def _game_of(who: Who | None) -> str | None:
    return who.get("rules") if isinstance(who, Mapping) else getattr(who, "rules", None)


def _sheet(who: Who, rules: AnyRuleSet, league: League | None) -> Any:
    if isinstance(who, str):
        return _on_the_roster(who, league) if league else _ready_made(who, rules)
    if isinstance(who, Mapping):
        return rules.read_sheet(dict(who))
    if isinstance(who, BaseModel) and _game_of(who):
        return rules.read_sheet(who.model_dump(mode="json"))
    raise BadInput(f"sides: give a sheet, a dict or a name, not {who!r:.40}.")


def _on_the_roster(name: str, league: League) -> Any:
    wrestler = league.facts.named(name)
    if sheet := sheet_of(league.facts, wrestler.id, league.today):
        return sheet
    raise BadInput(f"name: {wrestler.name} has no sheet yet.")


def _ready_made(name: str, rules: AnyRuleSet) -> Any:
    sheets = {name_key(sheet.name): sheet for sheet in rules.ready_made()}
    if name_key(name) not in sheets:
        names = ", ".join(sheet.name for sheet in sheets.values())
        raise BadInput(f"name: no ready-made character is called “{name}”. Give league=, or choose from {names}.")
    return sheets[name_key(name)]
