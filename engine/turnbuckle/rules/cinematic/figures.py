"""Judging a sheet, and its own list of maneuvers."""

from collections.abc import Iterator

from turnbuckle.rules.cinematic.maneuvers import ACTIONS, DEFENSES, Maneuver, Need
from turnbuckle.rules.cinematic.options import Options
from turnbuckle.rules.cinematic.rolls import maneuver_terms, total_of
from turnbuckle.rules.cinematic.sheet import SCORE_NAMES, Sheet
from turnbuckle.rules.cinematic.weapons import TYPE_NAMES, WEAPONS, Weapon, can_parry
from turnbuckle.rules.ruleset import Problem, SheetReport

HUMAN_LIMIT = 6


def check(sheet: Sheet, options: Options) -> SheetReport:
    figures = {
        "life_points": sheet.life_points,
        "extra_actions": sheet.extra_actions,
        **dict(sheet.attributes),
        "armor": sheet.armor,
        "maneuvers": dict(_maneuvers(sheet, options)),
    }
    return SheetReport(tuple(_problems(sheet)), tuple(_notes(sheet)), figures)


def lacks(sheet: Sheet, need: Need) -> str:
    """Why this sheet can never meet a need; nothing if it can."""
    match need:
        case "fangs" if not (sheet.qualities.fangs or sheet.qualities.vampire):
            return "needs fangs"
        case "vampire" if not sheet.qualities.vampire:
            return "only a vampire can"
        case "claws" if not sheet.qualities.natural_claws:
            return "needs natural claws"
        case "dexterity_4" if sheet.attributes.dexterity < 4:
            return "needs Dexterity 4"
        case "strength_4" if sheet.attributes.strength < 4:
            return "needs Strength 4"
    return ""


def _problems(sheet: Sheet) -> Iterator[Problem]:
    for weapon in dict.fromkeys(sheet.weapons):
        if sheet.weapons.count(weapon) > 1 and "throw" not in WEAPONS[weapon].uses:
            message = f"The {WEAPONS[weapon].name} is listed twice. Only a weapon that is thrown may be."
            yield Problem("cinematic.weapons", message)


def _notes(sheet: Sheet) -> Iterator[Problem]:
    for name, score in sheet.attributes:
        if score > HUMAN_LIMIT and not sheet.qualities.vampire:
            yield Problem("cinematic.sheet", f"{SCORE_NAMES[name]} {score} is more than human.")
    if not any(score for _, score in sheet.skills):
        yield Problem("cinematic.sheet", "With no skills, nearly every attack will miss.")


def _maneuvers(sheet: Sheet, options: Options) -> Iterator[tuple[str, dict[str, object]]]:
    weapons = [WEAPONS[each] for each in dict.fromkeys(sheet.weapons)]

    def row(maneuver: Maneuver, weapon: Weapon | None) -> dict[str, object]:
        return {
            "roll": total_of(maneuver_terms(sheet, maneuver, options, armed=can_parry(weapons))),
            "damage": maneuver.base_damage(sheet.attributes.strength, weapon) if maneuver.damage else None,
            "type": TYPE_NAMES[maneuver.damage_type(weapon)],
        }

    for maneuver in (*(each for each in DEFENSES if not each.row), *ACTIONS):
        if maneuver.roll is None or any(lacks(sheet, need) for need in maneuver.needs):
            continue
        if maneuver.weapon is None:
            yield maneuver.name.partition(":")[0], row(maneuver, None)
        for weapon in weapons:
            if maneuver.weapon in weapon.uses:
                yield maneuver.name_with(weapon), row(maneuver, weapon)
