"""What an event changed, and the recap to post about it."""

import datetime as dt
from dataclasses import dataclass

from turnbuckle.league.cards import CardLine, card, line_billing, stakes
from turnbuckle.league.disclosure import announced
from turnbuckle.league.facts import Facts
from turnbuckle.league.favor import favor_ledger
from turnbuckle.league.progression import levels
from turnbuckle.league.record import side_name
from turnbuckle.league.reigns import Reign, title_history
from turnbuckle.league.stored.happenings import Event, FavorReset


@dataclass(frozen=True, slots=True)
class LevelEarned:
    wrestler: str
    level: int
    picks_owed: bool


def title_news(facts: Facts, event: Event) -> list[str]:
    """Each change and defense on the card, and each decree of that day."""
    decrees = {decree.id for decree in facts.decrees.values() if decree.date == event.date}
    return title_news_from(facts, {line.id for line in card(facts, event.id)} | decrees, event.date)


def title_news_from(facts: Facts, sources: set[str], day: dt.date) -> list[str]:
    """What these results and decrees of one day did to the titles."""
    news = []
    for lineage in title_history(facts).lineages.values():
        for reign in (each for each in lineage.reigns if each.start <= day <= (each.end or dt.date.max)):
            holders = side_name(facts, reign.champions, day)
            news += [f"{lineage.title.name}: {told}" for told in _reign_news(reign, holders, sources)]
    return news


def _reign_news(reign: Reign, holders: str, sources: set[str]) -> list[str]:
    news = []
    if reign.source in sources:
        news.append(f"new {'champions' if len(reign.champions) > 1 else 'champion'}, {holders}.")
    news += [f"retained by {holders} (defense {n})." for n, each in enumerate(reign.defended_in, 1) if each in sources]
    endings = {"vacate": f"vacated by {holders}.", "strip": f"stripped from {holders}.", "retire": "retired."}
    if reign.end_source in sources and reign.ended_by in endings:
        news.append(endings[reign.ended_by])
    return news


def levels_earned(facts: Facts, event: Event) -> list[LevelEarned]:
    """Since the pay-per-view before it, highest first."""
    earlier = (each.date for each in facts.events.values() if each.pay_per_view and each.date < event.date)
    since, now = max(earlier, default=dt.date.min), levels(facts).progress
    earned = [
        LevelEarned(who, then.level, (now[who].sheet_level or then.level) < then.level)
        for who, then in levels(facts, event.date).progress.items()
        if any(step.levels_gained and step.date > since for step in then.steps)
    ]
    return sorted(earned, key=lambda each: (-each.level, facts.name(each.wrestler)))


def favor_at_the_close(facts: Facts, event: Event) -> dict[str, int]:
    """All who hold Favor as its day ends, before any reset, most first."""
    held = favor_ledger(facts, event.date, before_reset=True).held
    holders = sorted((who for who in held if held[who]), key=lambda who: (-held[who], facts.name(who)))
    return {who: held[who] for who in holders}


def recap_sections(facts: Facts, event: Event) -> dict[str, list[str]]:
    """For the players, by heading. It is folded afresh, so a late match or a retcon shows in it."""
    lines = announced(facts, event.id)
    closing = facts.closings.get(event.id)
    return {
        "The card": [f"{number}. {_told(facts, line)}" for number, line in enumerate(lines, 1)],
        "Titles": title_news(facts, event),
        "Levels earned": [
            f"{facts.name(each.wrestler, event.date)} reached level {each.level}."
            for each in (levels_earned(facts, event) if event.pay_per_view else ())
        ],
        "Favor": _favor_news(facts, event),
        "From the commissioner": [closing.note] if closing and closing.note else [],
    }


def _told(facts: Facts, line: CardLine) -> str:
    notes = [*stakes(facts, line), *([] if line.done else ["Still to be decided"])]
    return " · ".join([line_billing(facts, line), *notes])


def _favor_news(facts: Facts, event: Event) -> list[str]:
    resets, held = facts.on(event.date, FavorReset), favor_at_the_close(facts, event)
    if not resets:
        return []
    kept = [f"{facts.name(who, event.date)} keeps {held[who]}." for who in held if who in resets[0].keep]
    return [*kept, "Everyone else goes back to 0." if kept else "Everyone goes back to 0."]
