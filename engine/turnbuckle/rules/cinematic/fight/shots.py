"""Guns, bows and thrown weapons."""

from dataclasses import replace

from turnbuckle.rules.cinematic.fight.action import Action
from turnbuckle.rules.cinematic.fight.attack import side_roll, strike
from turnbuckle.rules.cinematic.fight.floor import Floor
from turnbuckle.rules.cinematic.maneuvers import AIMING, GF, GM, MANEUVERS, roll
from turnbuckle.rules.cinematic.rolls import success_levels


def take_aim(floor: Floor, action: Action) -> None:
    skill = GF if action.maneuver.weapon == "gun" else GM
    total = side_roll(floor, action, f"for Aiming at {action.target.name}", roll("perception", skill), AIMING.rule)
    floor.aimed.append(replace(action, aimed=False, aim=success_levels(total)))
    action.who.forgo_extras()


def crossbow_shot(floor: Floor, action: Action) -> None:
    action.who.unloaded = True
    strike(floor, action)


def throw_weapon(floor: Floor, action: Action) -> None:
    assert action.weapon
    action.who.give_up(action.weapon)
    action.who.dropped.append(action.weapon)
    strike(floor, action)


def fast_draw(floor: Floor, action: Action) -> None:
    """A target with a gun and an action to spend draws too. Ties go to them."""
    target = action.target
    draws = [action]
    guns = [weapon for weapon in target.weapons if "gun" in weapon.uses]
    extra = target.next_action("attack")
    if guns and extra is not None and not target.actions_lost and target.crippled_arms < 2:
        target.spend("attack")
        draws.insert(0, Action(target, action.maneuver, action.who, max(guns, key=lambda gun: gun.damage), extra=extra))
    levels = {
        draw.who: success_levels(floor.roll(draw.who, "fast_draw", "for Fast-Draw", draw.terms(), draw.rule))
        for draw in reversed(draws)
    }
    for draw in draws:
        draw.who.gun_out = True
    for draw in sorted(draws, key=lambda draw: -levels[draw.who]):
        if draw.who.out or draw.target.out:
            return
        if levels[draw.who]:
            strike(floor, replace(draw, maneuver=MANEUVERS["gunshot"]))
        else:
            floor.say(draw.who, "gets the gun out too late to shoot.", draw.rule)
