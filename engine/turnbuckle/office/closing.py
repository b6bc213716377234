"""Closing a pay-per-view's books, and opening them again."""

import datetime as dt
from collections.abc import Iterable

from turnbuckle.errors import BadInput
from turnbuckle.league import Event, Facts, FavorReset
from turnbuckle.league.cards import calendar
from turnbuckle.league.stored.slots import Closing
from turnbuckle.office.favor import reset_favor
from turnbuckle.office.league import League


def close_pay_per_view(league: League, event_id: str, keep: Iterable[str] = (), note: str = "") -> Closing:
    """Reset Favor as its day ends, for all but `keep`. A match still open lands in the old cycle when it ends."""
    with league.change(f"Closed {league.facts.get(Event, event_id).name}") as draft:
        event = draft.get(Event, event_id)
        if not event.pay_per_view:
            raise BadInput(f"{event.name} is a weekly show. Only a pay-per-view is closed.")
        if event_id in draft.closings:
            raise BadInput(f"{event.name} is already closed. Reopen it to close it differently.")
        closing = Closing.of(id=event_id, date=event.date, note=note)
        if draft.rules.has_favor:
            reset_favor(league, event.date, keep, f"{event.name} closed")
        return draft.put(closing)


def reopen_pay_per_view(league: League, event_id: str, why: str = "") -> None:
    """Take back the closing and its reset, unless another pay-per-view closed that day shares it."""
    with league.change(f"Reopened {league.facts.get(Event, event_id).name}", why) as draft:
        if event_id not in draft.closings:
            raise BadInput(f"{draft.events[event_id].name} is not closed.")
        day = draft.remove(Closing, event_id).date
        if not draft.on(day, Closing):
            for reset in draft.on(day, FavorReset):
                draft.remove(FavorReset, reset.id)


def awaiting_closing(facts: Facts, today: dt.date) -> list[Event]:
    """The pay-per-views that have been held since the last closing or Favor reset, oldest first."""
    last = max((each.date for each in (*facts.closings.values(), *facts.favor_resets.values())), default=dt.date.min)
    return [event for event in calendar(facts) if event.pay_per_view and last < event.date <= today]
