"""Hand weapons, the whip and the flame."""

from dataclasses import replace

from turnbuckle.rules.cinematic.fight.action import Action
from turnbuckle.rules.cinematic.fight.attack import attack_roll, attempt, meet, strike
from turnbuckle.rules.cinematic.fight.combatant import CLOSE, Combatant
from turnbuckle.rules.cinematic.fight.floor import Floor
from turnbuckle.rules.cinematic.fight.harm import wound
from turnbuckle.rules.cinematic.maneuvers import DEX, WILL, roll
from turnbuckle.rules.cinematic.rolls import SUCCESS
from turnbuckle.table import Term


def disarm(floor: Floor, action: Action) -> None:
    """Disarm knocks a weapon to the floor, and a whip brings it to its wielder."""
    target, weapon = action.target, action.weapon
    if attempt(floor, action) and weapon and weapon in target.weapons:
        target.give_up(weapon)
        (action.who.weapons if action.maneuver.weapon else target.dropped).append(weapon)
        floor.say(target, f"loses the {weapon.name}.", action.maneuver.rule, "action")


def whirling_sword(floor: Floor, action: Action) -> None:
    who = action.who
    who.whirling = True
    floor.say(who, "whirls the sword at all who come close.", action.maneuver.rule, "action")
    for foe in floor.opponents(who):
        if who.yards_to(foe) <= CLOSE:
            strike(floor, replace(action, target=foe))


def dragon_breath(floor: Floor, action: Action) -> None:
    who, rule = action.who, action.maneuver.rule
    total = attack_roll(floor, action)
    if hit := meet(floor, action, total):
        wound(floor, hit)
        _set_alight(floor, action.target, rule)
    elif total < SUCCESS and not floor.resists(who, "to keep clear of the flame", roll(DEX, DEX), rule):
        _set_alight(floor, who, rule)


def whip(floor: Floor, action: Action) -> None:
    target, rule = action.target, action.maneuver.rule
    if not strike(floor, action) or target.out:
        return
    sting = Term("half the attacker's Strength", -action.who.strength // 2, rule)
    if floor.resists(target, "to bear the lash", roll(WILL, WILL), rule, sting):
        target.actions_lost = 1
    elif target.has_had_turn:
        target.loses_next_turn = True
        floor.say(target, "will lose the next turn to the pain.", rule, "action")
    else:
        target.lose_turn()
        floor.say(target, "loses the turn to the pain.", rule, "action")


def haul(floor: Floor, action: Action) -> None:
    """Drag or floor someone caught in the whip."""
    who, target, rule = action.who, action.target, action.maneuver.rule
    grip = who.grip_on(target)
    by_the_legs = [Term("caught by the legs", -4, rule)] if grip and grip.part == "leg" else []
    if not meet(floor, action, attack_roll(floor, action), *by_the_legs):
        return
    if action.maneuver.id == "floor":
        floor.knock_down(target, rule)
    else:
        target.stand_off(who, CLOSE)
        floor.say(target, f"is dragged up to {who.name}.", rule, "action")


def _set_alight(floor: Floor, who: Combatant, rule: str) -> None:
    if not who.out:
        who.burning = True
        floor.say(who, "is on fire.", rule, "highlight")
