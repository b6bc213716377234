"""The demo league, which the engine really plays, from a seed, each time that one is made."""

import datetime as dt

from turnbuckle.office.demo.few_shows import play_a_few_shows
from turnbuckle.office.demo.season import play_a_season
from turnbuckle.office.league import League


def fill_with_demo(league: League, today: dt.date | None = None) -> None:
    play = play_a_few_shows if league.rules.small_demo else play_a_season
    play(league, today or dt.date.today())
