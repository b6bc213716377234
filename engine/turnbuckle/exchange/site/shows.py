"""Every card that the site has a page for: each event, and each day that has results outside any event."""

import datetime as dt
from dataclasses import dataclass

from turnbuckle.exchange.site.press import address
from turnbuckle.league import Event, Facts
from turnbuckle.league.cards import CardLine, calendar
from turnbuckle.league.disclosure import announced
from turnbuckle.league.storylines.beats import Encounter, encounters

NO_EVENT = "House show"


@dataclass(frozen=True, slots=True)
class Show:
    date: dt.date
    event: Event | None
    lines: list[CardLine]

    @property
    def name(self) -> str:
        return self.event.name if self.event else NO_EVENT

    @property
    def address(self) -> str:
        return address("cards", self.event.id if self.event else (self.date.isoformat(),))

    @property
    def pay_per_view(self) -> bool:
        return bool(self.event and self.event.pay_per_view)

    @property
    def begun(self) -> bool:
        return any(line.done for line in self.lines)

    @property
    def matches(self) -> list[CardLine]:
        return [line for line in self.lines if line.kind == "match"]


def shows(facts: Facts) -> list[Show]:
    """Oldest first."""
    loose: dict[dt.date, list[Encounter]] = {}
    for each in encounters(facts):
        if not each.event:
            loose.setdefault(each.date, []).append(each)
    days = (Show(day, None, [CardLine(None, each, each) for each in held]) for day, held in loose.items())
    events = (Show(event.date, event, announced(facts, event.id)) for event in calendar(facts))
    return sorted([*days, *events], key=lambda show: show.date)
