"""Dodging, parrying, catching and resisting."""

from dataclasses import dataclass

from turnbuckle.rules.cinematic.fight.action import Action
from turnbuckle.rules.cinematic.fight.floor import Floor
from turnbuckle.rules.cinematic.maneuvers import KF, MANEUVERS, Maneuver
from turnbuckle.rules.cinematic.rolls import total_of
from turnbuckle.table import DECLINE, Choice, Offer, Prompt, Sum, Term

NOTES = {"catch_weapon": "keeps the weapon; a failure adds 5 damage"}


@dataclass(frozen=True, slots=True)
class Defense:
    maneuver: Maneuver
    terms: tuple[Term, ...]
    # It takes none of the turn's actions.
    free: bool
    barred: str

    def chance(self, against: int) -> float:
        return min(1.0, max(0.0, (11 - against + total_of(self.terms)) / 10))


def defend(floor: Floor, attack: Action, total: int) -> tuple[str, bool]:
    """The defense that the target tries, if any, and whether it works. Ties go to the defender."""
    who = attack.target
    defenses = {id: _defense(attack, MANEUVERS[id]) for id in _thinkable(attack)}
    legal = [each for each in defenses.values() if not each.barred]
    if not legal:
        if attack.maneuver.defenses:
            floor.say(who, "has no defense left.", "cinematic.actions")
        return DECLINE, False
    best = max(legal, key=lambda each: (each.chance(total), each.free))
    # A fair chance of keeping the weapon is worth more than a better one of only avoiding it.
    best = next((each for each in legal if each.maneuver.id == "catch_weapon" and each.chance(total) >= 0.3), best)
    advice = best.maneuver.id if best.chance(total) else DECLINE

    def describe() -> Prompt:
        offers = (*(_offer(each, total) for each in defenses.values()), Offer(DECLINE, "Take it"))
        return Prompt(f"{who.name} faces {attack.who.name}’s {attack.name} of {total}", "cinematic.defense", offers)

    options = (*(each.maneuver.id for each in legal), DECLINE)
    routine = not floor.terms.ask_defenses
    picked = floor.table.choose(Choice(who.id, "defense", options, lambda _: advice, describe, routine=routine))
    if picked == DECLINE:
        floor.say(who, "makes no defense." if advice != DECLINE else "cannot match that.", "cinematic.defense")
        return DECLINE, False
    defense = defenses[picked]
    if not defense.free and who.next_action("defense") is not None:
        who.spend("defense")
    elif picked == "dodge":
        who.free_dodge = False
    what = f"to {defense.maneuver.name.lower()}"
    return picked, floor.roll(who, "defense", what, defense.terms, defense.maneuver.rule, total) >= total


def best_defense_bonus(attack: Action) -> int | None:
    defenses = [_defense(attack, MANEUVERS[id]) for id in attack.maneuver.defenses]
    return max((total_of(each.terms) for each in defenses if not each.barred), default=None)


def _thinkable(attack: Action) -> tuple[str, ...]:
    """Those allowed, and the usual ones that are not, so that the player is told why."""
    allowed = attack.maneuver.defenses
    return tuple(dict.fromkeys((*allowed, "dodge", "parry"))) if allowed else ()


def _defense(attack: Action, maneuver: Maneuver) -> Defense:
    who, incoming = attack.target, attack.maneuver
    whirled = maneuver.id == "parry" and who.whirling and not incoming.is_missile
    free = whirled or (maneuver.id == "dodge" and who.free_dodge and _is_kung_fu(incoming))
    extra = 0 if free else who.next_action("defense")
    terms = [*who.fresh_terms(maneuver), *who.hindrances(maneuver.limb, extra or 0)]
    if incoming.is_missile and maneuver.id in ("dodge", "parry"):
        shot_parried = maneuver.id == "parry" and incoming.reach == "range"
        terms.append(Term("against a missile", -6 if shot_parried else -2, maneuver.rule))
    if whirled and who.turns_whirled:
        terms.append(Term("kept up", -2 * who.turns_whirled, "cinematic.whirling_sword"))
    if who.flip_guard:
        terms.append(Term("Wall Flip", 3, "cinematic.wall_flip"))
    barred = ""
    if maneuver.id not in incoming.defenses:
        barred = f"it is no defense against {incoming.name}"
    elif extra is None:
        barred = "no action is left this turn"
    elif who.crippled(maneuver.limb) >= 2:
        barred = f"both {maneuver.limb}s are crippled"
    return Defense(maneuver, tuple(terms), free, barred)


def _is_kung_fu(maneuver: Maneuver) -> bool:
    return maneuver.roll is not None and KF in maneuver.roll.ways[0][0]


def _offer(defense: Defense, total: int) -> Offer:
    maneuver = defense.maneuver
    detail = NOTES.get(maneuver.id, "free" if defense.free else "takes an action")
    odds = (("works", defense.chance(total)),)
    return Offer(maneuver.id, maneuver.name, detail, maneuver.rule, Sum(defense.terms), defense.barred, odds)
