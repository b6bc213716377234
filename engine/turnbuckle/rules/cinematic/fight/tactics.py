"""Actions that hurt nobody: feints, flips, footwork, and giving up."""

from turnbuckle.rules.cinematic.fight.action import Action
from turnbuckle.rules.cinematic.fight.attack import attack_roll, attempt, step_to
from turnbuckle.rules.cinematic.fight.floor import Floor
from turnbuckle.rules.cinematic.fight.harm import hurt
from turnbuckle.rules.cinematic.rolls import SUCCESS
from turnbuckle.table import Term


def feint(floor: Floor, action: Action) -> None:
    if hit := attempt(floor, action):
        action.who.feint = hit.levels
        floor.say(action.who, f"makes an opening: +{hit.levels} on the next attack.", action.rule, "action")


def wall_flip(floor: Floor, action: Action) -> None:
    who, rule = action.who, action.rule
    if attack_roll(floor, action) >= SUCCESS:
        who.flipped = True
        floor.say(who, "runs up the wall and lands clear.", rule, "action")
        return
    stopped = min(who.sheet.armor, who.strength)
    armor = [Term("armor", -stopped, "cinematic.damage")] if stopped else []
    hurt(floor, who, Term("Strength", who.strength, rule), *armor)
    floor.knock_down(who, rule)


def get_up(floor: Floor, action: Action) -> None:
    action.who.down = False
    floor.say(action.who, "gets up.", action.rule, "action")


def put_out(floor: Floor, action: Action) -> None:
    action.who.burning = False
    floor.say(action.who, "beats out the flames.", action.rule, "action")


def move(floor: Floor, action: Action) -> None:
    who, target = action.who, action.target
    closing = action.maneuver.id == "close_in"
    yards = max(0, who.yards_to(target) + (-who.sheet.speed if closing else who.sheet.speed))
    if not (closing and who.grip_on(target)):
        who.let_go()
    where = f"{yards} yard{'s' * (yards > 1)} from {target.name}" if yards else f"arm's length of {target.name}"
    floor.say(who, f"{'closes' if closing else 'backs away'} to {where}.", action.rule, "action")
    step_to(floor, who, target, yards)


def draw_gun(floor: Floor, action: Action) -> None:
    action.who.gun_out = True
    floor.say(action.who, "draws a gun.", action.rule, "action")


def reload(floor: Floor, action: Action) -> None:
    action.who.unloaded = False
    floor.say(action.who, "spends the turn reloading.", action.rule, "action")


def pick_up(floor: Floor, action: Action) -> None:
    who, weapon = action.who, action.weapon
    assert weapon
    who.dropped.remove(weapon)
    who.weapons.append(weapon)
    who.gun_out |= "gun" in weapon.uses
    floor.say(who, f"picks up the {weapon.name}.", action.rule, "action")


def give_in(floor: Floor, action: Action) -> None:
    floor.take_out(action.who, "yielded", action.rule, "submission")
