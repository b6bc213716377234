"""The demo's feuds, declared between those who really met most in its season."""

import datetime as dt

from turnbuckle.league import Draft
from turnbuckle.league.stored.feuds import Feud
from turnbuckle.league.storylines.beats import Beat, beats_between, corners, encounters
from turnbuckle.league.storylines.intensity import intensity
from turnbuckle.league.storylines.rivalries import suggested_rivalries

Pairing = tuple[tuple[str, ...], ...]

NAMES = ("Bad Blood at the Foundry", "The Long Grudge", "No Quarter")
RUNNING = 7
MOST_FEUDS_EACH = 3


def declare_feuds(draft: Draft, today: dt.date) -> None:
    """Some that run, one that is going cold and one that is over. One more is left for the record to suggest."""
    pairings = {tuple(sorted(tuple(sorted(side)) for side in corners(each))) for each in encounters(draft, today)}
    stories: dict[Pairing, list[Beat]] = {
        sides: beats_between(draft, sides, dt.date.min, today) for sides in pairings if len(sides) == 2 and all(sides)
    }
    left_out = [each.feud.sides for each in suggested_rivalries(draft, today)[-1:]]
    by_intensity = sorted(stories, key=lambda sides: (-intensity(stories[sides], today), sides))
    # The sort is stable, so those who met equally often stay in order of intensity.
    by_meetings = sorted(by_intensity, key=lambda sides: -len(stories[sides]))
    chosen: list[Pairing] = []
    for sides in by_meetings:
        if len(chosen) < RUNNING and sides not in left_out and _is_fresh(sides, chosen):
            chosen.append(sides)
    for sides, name in zip(chosen, (*NAMES, *[""] * RUNNING), strict=False):
        _declare(draft, sides, stories[sides], name=name)
    faded = [sides for sides in reversed(by_intensity) if sides not in left_out and _is_fresh(sides, chosen)]
    for sides, is_over in zip(faded, (True, False), strict=False):
        _declare(draft, sides, stories[sides], end=stories[sides][-1].date if is_over else None)


def _is_fresh(sides: Pairing, chosen: list[Pairing]) -> bool:
    """Nobody is in too many feuds, and no two wrestlers share more than one."""
    wrestlers = {who for side in sides for who in side}
    shared = [wrestlers.intersection(who for side in other for who in side) for other in chosen]
    is_busy = any(sum(who in each for each in shared) >= MOST_FEUDS_EACH for who in wrestlers)
    return not is_busy and all(len(each) < 2 for each in shared)


def _declare(draft: Draft, sides: Pairing, beats: list[Beat], **details: object) -> None:
    draft.put(Feud.of(id=f"feud-{len(draft.feuds) + 1}", date=beats[0].date, sides=sides, **details))
