"""The demo league: a season that the engine really plays, from a seed, up to today."""

import datetime as dt
import json
from collections.abc import Iterator
from itertools import cycle
from random import Random

from pydantic import BaseModel

from turnbuckle.errors import BadInput
from turnbuckle.league import Draft, Event, FavorReset, Player, Revision, Wrestler
from turnbuckle.office.league import League
from turnbuckle.office.matches.booking import Booking, at_the_bell
from turnbuckle.office.matches.record import MatchRecord
from turnbuckle.seeds import SEEDS
from turnbuckle.table.saved import Seat
from turnbuckle.table.steps import Pace

WEEK = dt.timedelta(weeks=1)
OPEN_MATCH_ROUND = 3


class Season(BaseModel):
    format: int
    seed: str
    players: list[str]
    weekly_show: str
    weekly_shows_per_cycle: int
    matches_per_card: int
    pay_per_views: list[str]

    def events(self, today: dt.date) -> list[Event]:
        """A show a week. The last is today's, the first of a new cycle."""
        names = [name for finale in self.pay_per_views for name in [None] * self.weekly_shows_per_cycle + [finale]]
        names.append(None)
        return [
            Event.of(
                id=f"show-{week}",
                name=name or f"{self.weekly_show} {names[:week].count(None)}",
                date=today - (len(names) - week) * WEEK,
                pay_per_view=name is not None,
            )
            for week, name in enumerate(names, 1)
        ]


def fill_with_demo(league: League, today: dt.date | None = None) -> None:
    """Give a new league its rule set's ready-made roster, three pay-per-view cycles, and a match under way."""
    season = Season.model_validate_json((SEEDS / "demo.json").read_bytes())
    files = league.match_files
    with league.change("Played the demo season") as draft:
        pairs = _pairings(_sign(draft, season), Random(season.seed))
        *held, tonight = season.events(today or dt.date.today())
        for event in held:
            draft.put(event)
            for place in range(1, season.matches_per_card + 1):
                record = _play(draft, season, event, place, next(pairs))
                files.create(record.id, record.document())
            if event.pay_per_view and draft.rules.has_favor:
                draft.put(FavorReset.of(id=f"reset-{event.id}", date=event.date))
        record = _play(draft, season, draft.put(tonight), 1, next(pairs), until_round=OPEN_MATCH_ROUND)
        files.create(record.id, record.document())


def _sign(draft: Draft, season: Season) -> list[str]:
    """Put the roster together, and return the ids of those who wrestle."""
    players = [draft.put(Player.of(id=f"player-{n}", handle=handle)) for n, handle in enumerate(season.players, 1)]
    wrestlers = []
    colour = _colour(draft.rules.id)
    for number, (sheet, player) in enumerate(zip(draft.rules.ready_made(), cycle(players), strict=False), 1):
        wrestler = Wrestler.of(
            id=f"wrestler-{number}",
            name=sheet.name,
            revisions=(Revision(sheet=sheet.model_dump(mode="json")),),
            opening_level=draft.rules.level(sheet),
            player=player.id,
            **colour.get(sheet.name, {}),
        )
        draft.put(wrestler)
        if getattr(sheet, "role", "wrestler") == "wrestler":
            wrestlers.append(wrestler.id)
    if len(wrestlers) < 2:
        raise BadInput(f"rules: {draft.rules.title} has too few ready-made wrestlers for a demo")
    return wrestlers


def _colour(rules_id: str) -> dict[str, dict[str, str]]:
    """The gimmick and theme music of each ready-made character, where the seeds give them."""
    seeds = SEEDS / rules_id / "wrestlers.json"
    entries = json.loads(seeds.read_bytes()) if seeds.is_file() else []
    return {each["sheet"]["name"]: {"gimmick": each["gimmick"], "theme_music": each["theme"]} for each in entries}


def _pairings(wrestlers: list[str], random: Random) -> Iterator[tuple[str, str]]:
    """Everyone gets a match before anyone gets another."""
    while True:
        drawn = random.sample(wrestlers, len(wrestlers))
        yield from zip(drawn[::2], drawn[1::2], strict=False)


def _play(
    draft: Draft, season: Season, event: Event, place: int, pair: tuple[str, str], until_round: int | None = None
) -> MatchRecord:
    def showtime() -> dt.datetime:
        return min(dt.datetime.combine(event.date, dt.time(), dt.UTC), dt.datetime.now(dt.UTC))

    match_id = f"{event.id}-match-{place}"
    booking = Booking(sides=tuple((who,) for who in pair), event=event.id, place=place, automatic=pair)
    seed = f"{season.seed}/{match_id}"
    pace: Pace = "next" if until_round else "finish"
    record = at_the_bell(draft, booking, match_id=match_id, seed=seed, clock=showtime, pace=pace)
    if until_round:
        match = record.guided(showtime)
        while match.saved.round < until_round and match.saved.waiting:
            match.answer()
        if match.saved.outcome:
            match.reopen()
        match.saved.seats = dict.fromkeys(pair, Seat())
        match.resume()
        record.match = match.saved
    if result := record.unposted_result(draft):
        draft.put(result)
    return record
