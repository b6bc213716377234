"""A short demo: the ready-made roster, a few shows that the engine really plays, and a match at the bell."""

import datetime as dt
from random import Random

from turnbuckle.league import Draft, Event, Player, Revision, Wrestler
from turnbuckle.office.league import League
from turnbuckle.office.matches.booking import Booking, at_the_bell
from turnbuckle.office.matches.record import MatchRecord
from turnbuckle.rules.kit import SimpleRuleSet

SHOWS = ("Opening Night", "Market Day Melee", "Lantern Night", "The Long Count")
TONIGHT = "The Morning After"
PLAYERS = ("mothlight", "Fennick", "oldboots", "Tamsin_K")


def fill_with_small_demo(league: League, today: dt.date | None = None) -> None:
    today = today or dt.date.today()
    random = Random(league.rules.id)
    with league.change("Played the demo shows") as draft:
        roster = _sign(draft)
        for number, name in enumerate(SHOWS, 1):
            date = today - dt.timedelta(weeks=len(SHOWS) + 1 - number)
            event = draft.put(Event.of(id=f"show-{number}", name=name, date=date, pay_per_view=name == SHOWS[-1]))
            drawn = random.sample(roster, len(roster))
            for place, pair in enumerate(zip(drawn[::2], drawn[1::2], strict=False), 1):
                record = _ring_the_bell(draft, event, place, pair, played=True)
                league.match_files.create(record.id, record.document())
                if result := record.unposted_result(draft):
                    draft.put(result)
        event = draft.put(Event.of(id="show-tonight", name=TONIGHT, date=today))
        record = _ring_the_bell(draft, event, 1, (roster[0], roster[1]), played=False)
        league.match_files.create(record.id, record.document())


def _sign(draft: Draft) -> list[str]:
    assert isinstance(draft.rules, SimpleRuleSet)
    players = [draft.put(Player.of(id=f"player-{n}", handle=handle)) for n, handle in enumerate(PLAYERS, 1)]
    return [
        draft.put(
            Wrestler.of(
                id=f"wrestler-{number}",
                name=starter.sheet.name,
                revisions=(Revision(sheet=starter.sheet.model_dump(mode="json")),),
                opening_level=draft.rules.level(starter.sheet),
                player=players[number % len(players)].id,
                gimmick=starter.gimmick,
                theme_music=starter.theme,
            )
        ).id
        for number, starter in enumerate(draft.rules.starters, 1)
    ]


def _ring_the_bell(draft: Draft, event: Event, place: int, pair: tuple[str, str], *, played: bool) -> MatchRecord:
    def showtime() -> dt.datetime:
        return min(dt.datetime.combine(event.date, dt.time(), dt.UTC), dt.datetime.now(dt.UTC))

    match_id = f"{event.id}-match-{place}"
    sides = tuple((who,) for who in pair)
    booking = Booking(sides=sides, event=event.id, place=place, automatic=pair if played else ())
    seed = f"{draft.rules.id}/{match_id}"
    return at_the_bell(
        draft, booking, match_id=match_id, seed=seed, clock=showtime, pace="finish" if played else "next"
    )
