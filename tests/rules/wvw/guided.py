from datetime import UTC, datetime

from tests.rules.wvw.scenes import WVW
from turnbuckle.table.saved import SavedMatch, Seat
from turnbuckle.table.steps import GuidedMatch

NOON = datetime(2026, 1, 10, 12, tzinfo=UTC)


def resumed(saved):
    return GuidedMatch(saved, WVW.ring(saved.setup).bout, lambda: NOON)


def guided(setup, seed="seed", **seat):
    match = resumed(SavedMatch(setup=setup, seed=seed, seats={each.id: Seat(**seat) for each in setup.entrants}))
    match.ring_bell()
    return match
