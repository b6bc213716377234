"""What a wrestler is asked, what the rules bar, and what the automatic player would do."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from turnbuckle.rules.grapple.charts import CHART_NAMES, CHARTS, Move
from turnbuckle.rules.grapple.sheet import read_damage
from turnbuckle.rules.grapple.wrestler import ACTIONS, Action, Kind, Wrestler
from turnbuckle.table import Choice, Offer, Prompt, Sum

RULE_OF: dict[Kind, str] = {
    "strike": "grapple.strike",
    "hold": "grapple.hold",
    "impact": "grapple.impact",
    "substitute": "grapple.substitute",
    "weapon": "grapple.weapon",
    "disarm": "grapple.disarm",
    "keep": "grapple.holding",
    "release": "grapple.holding",
}
# The automatic player's rough guesses: a hold lasts two rounds, and an opponent's weapon has three blows in it.
HOLD_WORTH = 3
BLOWS_SAVED = 3
RUNG_WORTH = 2
MEAN_D6 = 3.5

MOST_UNGROUPED, MOST_AT_HAND = 9, 6
REST = "The rest of the chart"


def name_of(action: Action, who: Wrestler) -> str:
    match action.kind:
        case "strike" | "hold" | "impact":
            name = "called " * action.called + CHART_NAMES[action.kind]
        case "substitute" | "weapon":
            name = who.blow(action.kind).name
        case _:
            name = {"disarm": "disarm", "keep": "only keep the hold on", "release": "let the hold go"}[action.kind]
    return "pulled " * action.pulled + name


def action_choice(who: Wrestler, target: Wrestler, round: int) -> Choice:
    apt = [action for action in ACTIONS.values() if _is_apt(action, who, target)]
    legal = [action for action in apt if not _bar(action, who)]

    def advise(random: Random) -> str:
        # Mostly the best, and now and then a good second, so that bouts differ.
        return random.choices(legal, [_worth(action, who, target, round) ** 3 for action in legal])[0].id

    def describe() -> Prompt:
        text = f"{who.name} attacks only after breaking free" if who.held_in else f"{who.name} declares an attack"
        return Prompt(text, "grapple.ladder", tuple(_offer(action, who, target, round) for action in apt))

    return Choice(who.id, "action", [action.id for action in legal], advise, describe)


def move_choice(who: Wrestler, kind: str, moves: Sequence[Move], question: str, rule: str) -> Choice:
    """One of some moves, by its row."""

    def hardest_first() -> list[Move]:
        return sorted(moves, key=lambda move: (not who.sheet.is_personal(move), -_damage(move, who)))

    def advise(random: Random) -> str:
        at_hand = hardest_first()[:MOST_AT_HAND]
        best = max(_damage(move, who) for move in at_hand)
        return str(random.choice([move for move in at_hand if _damage(move, who) == best]).row)

    def describe() -> Prompt:
        groups = dict.fromkeys(moves, "")
        if len(moves) > MOST_UNGROUPED:
            groups = dict.fromkeys(hardest_first()[:MOST_AT_HAND], "The hardest")
        offers = (
            Offer(str(move.row), move.name, _detail(move, who), RULE_OF[move.chart], group=groups.get(move, REST))
            for move in moves
        )
        return Prompt(f"{who.name} {question}", rule, tuple(offers))

    return Choice(who.id, kind, [str(move.row) for move in moves], advise, describe)


def _is_apt(action: Action, who: Wrestler, target: Wrestler) -> bool:
    match action.kind:
        case "substitute":
            return who.sheet.substitute is not None
        case "weapon":
            return who.armed or who.sheet.weapon is not None
        case "disarm":
            return target.armed
        case "keep" | "release":
            return target.held_in is not None
    return True


def _bar(action: Action, who: Wrestler) -> tuple[str, str] | None:
    """Why the action is forbidden just now, and by which rule."""
    if action.kind == "hold" and not who.landed_strike:
        return "needs a strike landed in an earlier round", "grapple.ladder"
    if action.kind == "impact" and not who.landed_hold:
        return "needs a hold landed in an earlier round", "grapple.ladder"
    if action.kind == "weapon" and not who.armed:
        return "was lost to a disarm", "grapple.disarm"
    if action.kind == "disarm" and who.armed:
        return "needs bare hands", "grapple.disarm"
    return None


def _offer(action: Action, who: Wrestler, target: Wrestler, round: int) -> Offer:
    name = name_of(replace(action, pulled=False), who)
    label, rule = name[0].upper() + name[1:], RULE_OF[action.kind]
    group = "Pulled, for no damage" if action.pulled else "In earnest"
    if action.kind in ("keep", "release"):
        return Offer(action.id, label, "no attack", rule, group=group)
    barred, rule = _bar(action, who) or ("", "grapple.called" if action.called and action.kind in CHARTS else rule)
    odds = [("hits", who.chance_to_hit(action, target))]
    if action.kind == "impact":
        odds.append(("then comes off", _chance_of_impact(who, target, round)))
    details = (
        f"needs {who.needs(target)}".replace("-", "−"),
        "+1 on initiative" * action.called,
        "own AC 2 worse" * (action.kind == "disarm"),
        "ends the present hold" * (action.kind in ("hold", "impact") and target.held_in is not None),
    )
    detail = " · ".join(filter(None, details))
    return Offer(action.id, label, detail, rule, Sum(tuple(who.modifiers(action))), barred, tuple(odds), group)


def _chance_of_impact(who: Wrestler, target: Wrestler, round: int) -> float:
    return min(who.impact_target(target, round).total, 100) / 100


def _worth(action: Action, who: Wrestler, target: Wrestler, round: int) -> float:
    """Roughly the damage to expect."""
    if action.pulled or (target.held_in and action.kind in ("hold", "impact")):
        return 0
    match action.kind:
        case "strike" | "hold" | "impact":
            damages = [_damage(move, who) for move in CHARTS[action.kind]]
            worth = max(damages) if action.called else sum(damages) / len(damages)
            worth *= _chance_of_impact(who, target, round) if action.kind == "impact" else 1
        case "substitute" | "weapon":
            worth = _mean_damage(who, action.kind)
        case "disarm":
            worth = BLOWS_SAVED * _mean_damage(target, "weapon")
        case _:
            return 0
    opens_holds = action.kind in ("strike", "substitute") and not who.landed_strike
    climbs = opens_holds or (action.kind == "hold" and not who.landed_hold)
    return (worth + RUNG_WORTH * climbs) * who.chance_to_hit(action, target)


def _mean_damage(who: Wrestler, kind: Kind) -> float:
    blow = who.blow(kind)
    return max(1, read_damage(blow.damage).mean + who.strength.damage * blow.adds_strength)


def _damage(move: Move, who: Wrestler) -> float:
    base = {"strike": move.damage, "hold": HOLD_WORTH * move.damage, "impact": MEAN_D6 + who.sheet.slots}[move.chart]
    return max(1, base + who.strength.damage * move.adds_strength) * (2 if who.sheet.is_personal(move) else 1)


def _detail(move: Move, who: Wrestler) -> str:
    damage = {"strike": f"{move.damage:g}", "hold": f"{move.damage:g} × its round", "impact": "1d6"}[move.chart]
    personal = " · personal, so doubled" * who.sheet.is_personal(move)
    return f"row {move.row} · deals {damage}{' + Strength' * move.adds_strength}{personal}"
