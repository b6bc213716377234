"""The commissioner's say over Favor: grants, strips and the reset."""

import datetime as dt
from collections.abc import Iterable

from turnbuckle.errors import BadInput
from turnbuckle.league import Facts, FavorReset, FavorRuling
from turnbuckle.office.league import League


def grant_favor(league: League, wrestler_id: str, amount: int, date: dt.date, reason: str) -> FavorRuling:
    """Next on that day's card. What goes over the cap is lost."""
    with league.change(f"Granted {league.facts.name(wrestler_id)} {amount} Favor", reason):
        return _rule(league, kind="grant", wrestler=wrestler_id, amount=amount, date=date, reason=reason)


def strip_favor(league: League, wrestler_id: str, amount: int | None, date: dt.date, reason: str) -> FavorRuling:
    """Take some Favor away, or with no amount, all that is held by then."""
    with league.change(f"Stripped {league.facts.name(wrestler_id)} of Favor", reason):
        return _rule(league, kind="strip", wrestler=wrestler_id, amount=amount, date=date, reason=reason)


def reset_favor(league: League, date: dt.date, keep: Iterable[str] = (), reason: str = "") -> FavorReset:
    """favor.reset: end the cycle as that day ends. A day has one reset, so a second replaces the first."""
    reset = FavorReset.of(date=date, keep=sorted(set(keep)), reason=reason)
    with league.change(f"Reset Favor on {reset.date}", reason) as draft:
        _refuse_without_favor(draft)
        earlier = draft.on(reset.date, FavorReset)
        return draft.put(reset.but(id=earlier[0].id) if earlier else reset)


def withdraw(league: League, fact_id: str, why: str = "") -> None:
    """Take back a grant, a strip or a reset."""
    is_reset = fact_id in league.facts.favor_resets
    with league.change("Took back a Favor reset" if is_reset else "Took back a Favor ruling", why) as draft:
        draft.remove(FavorReset if is_reset else FavorRuling, fact_id)


def _rule(league: League, **fields: object) -> FavorRuling:
    ruling = FavorRuling.of(place=1, **fields)
    with league.change("Ruled on Favor") as draft:
        _refuse_without_favor(draft)
        return draft.put(ruling.but(place=draft.next_place(ruling.date)))


def _refuse_without_favor(facts: Facts) -> None:
    if not facts.rules.has_favor:
        raise BadInput(f"This league plays {facts.rules.title}, which has no Favor.")
