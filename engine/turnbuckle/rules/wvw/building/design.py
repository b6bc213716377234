"""Whether a maneuver is one that its user may have."""

from collections import Counter

from turnbuckle.rules.ruleset import Problem
from turnbuckle.rules.wvw.maneuver import MODIFIERS, Maneuver, Modifier
from turnbuckle.rules.wvw.profile import Profile
from turnbuckle.rules.wvw.vocabulary import MoveType, in_words

EITHER_OR: tuple[tuple[Modifier, Modifier], ...] = (
    ("illegal", "illegal_dq"),
    ("reduce_half", "reduce_all"),
    ("stun_self", "stun_self_on_miss"),
)


def most_dice(profile: Profile, move_type: MoveType) -> int:
    return 1 + profile.most_further_dice(move_type)


def shape_problems(maneuver: Maneuver) -> list[Problem]:
    """What is wrong with it whoever uses it."""
    return [Problem("move.design", f"{maneuver.name} {fault}.") for fault in _modifier_faults(maneuver)]


def design_problems(profile: Profile, maneuver: Maneuver) -> list[Problem]:
    problems = shape_problems(maneuver)
    count, most = maneuver.dice[0], most_dice(profile, maneuver.type)
    if count > most:
        remedy = f"more {in_words(maneuver.key_attribute)} or {in_words(maneuver.type)} Knowledge"
        problems.append(Problem("move.dice", f"{maneuver.name} has {count} dice; more than {most} takes {remedy}."))
    return problems


def _modifier_faults(maneuver: Maneuver) -> list[str]:
    rows = Counter(maneuver.modifiers)
    faults = [f"takes {_quoted(row)} more than once" for row, times in rows.items() if times > 1]
    faults += [f"cannot be both {_quoted(one)} and {_quoted(two)}" for one, two in EITHER_OR if rows[one] and rows[two]]
    if rows["immediate_pin"] and not maneuver.puts_down:
        faults.append(f"needs {_quoted('knockdown')} or {_quoted('requires_lifting')} for its immediate pin")
    return faults


def _quoted(row: Modifier) -> str:
    return f"“{MODIFIERS[row].label}”"
