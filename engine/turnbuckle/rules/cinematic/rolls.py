"""What goes onto the d10, and what a total is worth."""

from collections.abc import Collection

from turnbuckle.rules.cinematic.maneuvers import DEX, Maneuver, Roll, Score, roll
from turnbuckle.rules.cinematic.options import Options
from turnbuckle.rules.cinematic.sheet import SCORE_NAMES, Sheet
from turnbuckle.table import Term

SUCCESS = 9
# Skills that a fighter has to have, since they replace another on better terms.
WILD_CARDS: tuple[Score, ...] = ("whip", "fast_draw", "fitting_skill")
OTHER_KICKS = roll(DEX, "sports", at=-1) | roll(DEX, "dance", at=-1)


def success_levels(total: int) -> int:
    """
    >>> [success_levels(total) for total in (8, 9, 11, 16, 17, 20, 21, 23, 24)]
    [0, 1, 2, 4, 5, 5, 6, 6, 7]
    """
    if total <= 16:
        return max(0, (total - 7) // 2)
    return 5 if total <= 20 else 6 + (total - 21) // 3


def chance_of_success(bonus: int) -> float:
    return min(1.0, max(0.0, (11 - SUCCESS + bonus) / 10))


def total_of(terms: Collection[Term]) -> int:
    return int(sum([term.value for term in terms]))


def best_way(sheet: Sheet, roll: Roll, label: str, rule: str, without: Score | None = None) -> tuple[Term, ...]:
    """The terms of the best way that this sheet has to make a roll."""
    ways = [
        (scores, modifier)
        for scores, modifier in roll.ways
        if not any(score == without or (score in WILD_CARDS and not sheet.score(score)) for score in scores)
    ]
    scores, modifier = max(ways, key=lambda way: sum(map(sheet.score, way[0])) + way[1])
    terms = tuple(Term(SCORE_NAMES[score], sheet.score(score), rule) for score in scores)
    return (*terms, Term(label, modifier, rule)) if modifier else terms


def maneuver_terms(sheet: Sheet, maneuver: Maneuver, options: Options, *, armed: bool) -> tuple[Term, ...]:
    """What a fresh fighter adds to a maneuver."""
    if (roll := maneuver.roll) is None:
        return ()
    if maneuver.id == "kick" and options.kick_with_sports_or_dance:
        roll |= OTHER_KICKS
    needs_a_weapon = maneuver.id == "parry" or (maneuver.id == "dodge" and not options.dodge_with_medieval_unarmed)
    without: Score | None = "getting_medieval" if needs_a_weapon and not armed else None
    return best_way(sheet, roll, maneuver.name, maneuver.rule, without)
