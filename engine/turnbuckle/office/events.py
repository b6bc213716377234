"""Shows and pay-per-views."""

import datetime as dt
from typing import Any

from turnbuckle.errors import BadInput
from turnbuckle.league import Event, Facts, name_key
from turnbuckle.league.fact import OnTheCard
from turnbuckle.league.record import in_order
from turnbuckle.office.league import League


def ensure_event(league: League, name: str, date: dt.date, pay_per_view: bool | None = None) -> Event:
    """The event of that name on that day, made if it is new. A weekly show is a new event each week."""
    try:
        event = Event.of(name=name, date=date, pay_per_view=bool(pay_per_view))
    except BadInput as error:
        raise BadInput(f"event {error}") from None
    with league.change(f"Scheduled {event.name}") as draft:
        if known := _namesake(draft, event):
            return known if pay_per_view is None else draft.put(known.but(pay_per_view=pay_per_view))
        return draft.put(event)


def update_event(league: League, event_id: str, why: str = "", **changes: Any) -> Event:
    """Change its name, date or pay_per_view. Its card moves with it, in order, after whatever the new day has."""
    with league.change(f"Edited {league.facts.get(Event, event_id).name}", why) as draft:
        old = draft.get(Event, event_id)
        event = old.but(**changes | {"id": event_id})
        if _namesake(draft, event):
            raise BadInput(f"name: there is already an event called {event.name} on {event.date}.")
        if event.date != old.date:
            card = in_order(fact for fact in draft.on(old.date, OnTheCard) if fact.event == event_id)
            for place, fact in enumerate(card, start=draft.next_place(event.date)):
                draft.put(fact.but(date=event.date, place=place))
        return draft.put(event)


def remove_event(league: League, event_id: str, why: str = "") -> None:
    """Refused while anything is on its card."""
    with league.change(f"Removed {league.facts.get(Event, event_id).name}", why) as draft:
        draft.remove(Event, event_id)


def _namesake(facts: Facts, event: Event) -> Event | None:
    others = (other for other in facts.on(event.date, Event) if other.id != event.id)
    return next((other for other in others if name_key(other.name) == name_key(event.name)), None)
