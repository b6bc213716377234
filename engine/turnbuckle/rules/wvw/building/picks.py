"""Taking Feats: which are open to a sheet, and why the others are not."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from turnbuckle.prose import counted
from turnbuckle.rules.ruleset import Problem
from turnbuckle.rules.wvw.building.legality import feat_problems
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import MOVES_IN_A_SET, Sheet, Take
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES, MOVE_TYPES

LEVELS_LOOKED_AHEAD = 13


def possible_takes(sheet: Sheet, feat_id: str) -> Iterator[Take]:
    """Everything that this Feat could be taken for, allowed or not."""
    names = list(dict.fromkeys(maneuver.name for maneuver in sheet.maneuvers))
    match FEATS[feat_id].taken_for:
        case "attribute":
            yield from (Take(feat=feat_id, attribute=attribute) for attribute in ATTRIBUTES)
        case "type":
            yield from (Take(feat=feat_id, type=move_type) for move_type in MOVE_TYPES)
        case "maneuver":
            yield from (Take(feat=feat_id, maneuver=name) for name in names)
        case "maneuvers":
            free = [name for name in names if not any(name in take.maneuvers for take in sheet.takes(feat_id))]
            yield from (Take(feat=feat_id, maneuvers=chosen) for chosen in combinations(free, MOVES_IN_A_SET))
        case None:
            yield Take(feat=feat_id)


def objections(sheet: Sheet, options: Options, take: Take) -> list[Problem]:
    """Why the sheet may not add this take, whether or not it has a Feat left to spend."""
    if unmet := FEATS[take.feat].unmet_needs(sheet, take):
        return [Problem("sheet.prerequisites", f"Needs {', '.join(unmet)}.")]
    if limit := _limit_reached(sheet, options, take.feat):
        return [limit]
    already = _feat_problems(sheet, options)
    return [problem for problem in _feat_problems(with_take(sheet, take), options) if problem not in already]


def why_unavailable(sheet: Sheet, options: Options, feat_id: str) -> Problem | None:
    """The nearest obstacle to another take of this Feat, or None if there is a way to take it."""
    limit = _limit_reached(sheet, options, feat_id)
    obstacles = []
    for take in possible_takes(sheet, feat_id):
        found = objections(sheet, options, take)
        if not found:
            return None
        if found == [limit]:
            return limit
        obstacles.append(found[0])
    if len(set(obstacles)) > 1 and all(obstacle.rule == "sheet.prerequisites" for obstacle in obstacles):
        # A need that several takes share only says that they are the wrong choice, so the others are the ways in.
        times = Counter(obstacle.message.removeprefix("Needs ").rstrip(".") for obstacle in obstacles)
        needs = [need for need in times if times[need] == min(times.values())]
        return Problem("sheet.prerequisites", f"Needs {' or '.join(needs)}.")
    return next(iter(obstacles), limit or Problem("sheet.feats", "Needs more maneuvers on the sheet to choose from."))


def with_take(sheet: Sheet, take: Take) -> Sheet:
    """Add a take. One that brings attribute points raises its attribute, as a sheet's scores include them."""
    return _raised(sheet, take, +1).but(feats=(*sheet.feats, take))


def without_take(sheet: Sheet, place: int) -> Sheet:
    return _raised(sheet, sheet.feats[place], -1).but(feats=sheet.feats[:place] + sheet.feats[place + 1 :])


def _raised(sheet: Sheet, take: Take, direction: int) -> Sheet:
    points = FEATS[take.feat].attribute_points
    if not (points and take.attribute):
        return sheet
    return sheet.with_score(take.attribute, sheet.attributes[take.attribute] + direction * points)


def _limit_reached(sheet: Sheet, options: Options, feat_id: str) -> Problem | None:
    most = FEATS[feat_id].most_takes(sheet, options)
    if most is None or len(sheet.takes(feat_id)) < most:
        return None
    for level in range(sheet.level + 1, sheet.level + LEVELS_LOOKED_AHEAD):
        if FEATS[feat_id].most_takes(sheet.but(level=level), options) != most:
            return Problem("sheet.limit", f"The {'next' if most else 'first'} take comes at level {level}.")
    return Problem("sheet.limit", f"No more than {counted(most, 'take')}.")


def _feat_problems(sheet: Sheet, options: Options) -> list[Problem]:
    taken = dict.fromkeys(take.feat for take in sheet.feats)
    return [problem for feat_id in taken for problem in feat_problems(sheet, options, feat_id)]
