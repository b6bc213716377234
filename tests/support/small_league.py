"""A league with a short history, for the pages that read one."""

import datetime as dt

from turnbuckle.office import events, favor, new_league, results, roster

AWKWARD = "<b>**Big**</b>, $how$ :smile: -> 100%"
OPENER, BIG_SHOW, AFTERWARDS = dt.date(2024, 1, 8), dt.date(2024, 1, 28), dt.date(2024, 2, 5)


def small_league():
    """Ava beats Bea twice and earns level 2. Favor is reset. Then the one with the awkward name beats Cal."""
    league = new_league(name="Iron Coast")
    with league.change("A short history"):
        ava, bea, cal, big = (roster.add_wrestler(league, sheet={"name": n}).id for n in ("Ava", "Bea", "Cal", AWKWARD))
        results.record_result(league, OPENER, [[ava], [bea]], favor=results.favor_totals(ava, 3, 1))
        show = events.ensure_event(league, "Winter War", BIG_SHOW, True)
        results.record_result(league, BIG_SHOW, [[ava], [bea]], "submission", event=show.id)
        favor.reset_favor(league, BIG_SHOW)
        results.record_result(league, AFTERWARDS, [[big], [cal]], favor=results.favor_totals(big, 6))
    return league
