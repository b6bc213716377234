"""Changing a sheet that has a history: a new level, a turn, a redesigned maneuver."""

from collections import Counter
from collections.abc import Iterator

from turnbuckle.rules.ruleset import Problem
from turnbuckle.rules.wvw.building.budget import budgets
from turnbuckle.rules.wvw.building.legality import overspent, problems
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.maneuver import Maneuver
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet, Take
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES, in_words, signed


def carried_over(before: Sheet, after: Sheet) -> Sheet:
    """sheet.prerequisites: a Feat that was rightly taken stays on the sheet when its needs are lost."""
    earned = Counter(_awake(take) for take in before.feats if take.dormant or not _unmet(before, take))
    feats = []
    for take in map(_awake, after.feats):
        dormant = earned[take] > 0 and _unmet(after, take)
        earned[take] -= 1
        feats.append(take.model_copy(update={"dormant": True}) if dormant else take)
    return after.but(feats=tuple(feats))


def with_maneuver(sheet: Sheet, maneuver: Maneuver, replacing: str | None = None) -> Sheet:
    """Add a maneuver, or put it in another's place. The Feats taken for the old name follow it."""
    if all(known.name != replacing for known in sheet.maneuvers):
        return sheet.but(maneuvers=(*sheet.maneuvers, maneuver))

    def follow(take: Take) -> Take:
        one = maneuver.name if take.maneuver == replacing else take.maneuver
        many = tuple(maneuver.name if name == replacing else name for name in take.maneuvers)
        return take.model_copy(update={"maneuver": one, "maneuvers": many})

    return sheet.but(
        maneuvers=tuple(maneuver if known.name == replacing else known for known in sheet.maneuvers),
        feats=tuple(map(follow, sheet.feats)),
    )


def locking_feat(sheet: Sheet, maneuver_name: str) -> str | None:
    """The name of the Feat that locks this maneuver's design, if one does."""
    locks = (take for take in sheet.feats if maneuver_name in take.maneuver_names and FEATS[take.feat].locks_design)
    return next((FEATS[take.feat].name for take in locks), None)


def redesign_problems(before: Sheet, after: Sheet) -> Iterator[Problem]:
    """What the Feats already taken for a maneuver forbid. Takes pair up in order, so a rename hides nothing."""
    was, now = ({maneuver.name: maneuver for maneuver in sheet.maneuvers} for sheet in (before, after))
    for feat_id in dict.fromkeys(take.feat for take in before.feats):
        feat = FEATS[feat_id]
        names_before, names_after = (
            [name for take in sheet.takes(feat_id) for name in take.maneuver_names] for sheet in (before, after)
        )
        renamed = [name for name in names_after if name not in was]
        for name in names_before:
            old, new = was.get(name), now.get(name) or (now.get(renamed.pop(0)) if renamed else None)
            if old is None or new is None:
                continue
            if feat.locks_design and not old.same_design(new):
                yield Problem(feat_id, f"{name} is a {feat.name}, so its design is locked.")
            elif feat.most_redesign is not None and abs(new.modifier - old.modifier) > feat.most_redesign:
                shift = f"{signed(old.modifier)} to {signed(new.modifier)}"
                limit = f"its modifier may shift by {feat.most_redesign} at most"
                yield Problem(feat_id, f"{name} is in a {feat.name}, so {limit}, not from {shift}.")


def next_level(sheet: Sheet) -> Sheet:
    """level.gain: the sheet one level on, with its picks still to make."""
    return sheet.but(level=sheet.level + 1)


def level_up_problems(before: Sheet, after: Sheet, options: Options) -> list[Problem]:
    """What is wrong with a level's picks. A fault that the sheet had already is not held against them."""
    inherited = set(problems(before, options))
    for old, new in zip(budgets(before), budgets(after), strict=True):
        if new.left >= old.left:
            inherited.add(overspent(new))
    found = [problem for problem in problems(carried_over(before, after), options) if problem not in inherited]
    found += [Problem("level.gain", fault) for fault in _more_than_a_level_brings(before, after)]
    return found + list(redesign_problems(before, after))


def _more_than_a_level_brings(before: Sheet, after: Sheet) -> Iterator[str]:
    if after.level != before.level + 1:
        yield f"Levels are taken one at a time: the next is level {before.level + 1}."
    if len(after.flaws) > len(before.flaws) + 1:
        yield "A level allows one more Flaw."
    if Counter(before.flaws) - Counter(after.flaws):
        yield "A Flaw stays on the sheet."
    for feat_id in Counter(take.feat for take in before.feats) - Counter(take.feat for take in after.feats):
        yield f"{FEATS[feat_id].name} stays on the sheet."
    for attribute in ATTRIBUTES:
        if after.attributes[attribute] < before.attributes[attribute]:
            yield f"{in_words(attribute)} cannot go down."
    ranks_now = _ranks(after)
    for skill, ranks in _ranks(before).items():
        if ranks_now.get(skill, 0) < ranks:
            yield f"Ranks in {skill} cannot be taken back."


def _ranks(sheet: Sheet) -> dict[str, int]:
    return {
        **{f"the Special Talent {talent}": ranks for talent, ranks in sheet.talents.items()},
        **{in_words(skill): ranks for skill, ranks in sheet.skills.items()},
        **{f"{in_words(subject)} Knowledge": ranks for subject, ranks in sheet.knowledge.items()},
    }


def _awake(take: Take) -> Take:
    return take.model_copy(update={"dormant": False})


def _unmet(sheet: Sheet, take: Take) -> bool:
    return bool(FEATS[take.feat].unmet_needs(sheet, take))
