"""How a bout's wounds, wear and XP reach the sheet.

They are kept with the result, so that voiding it takes them back, until the hall next writes the sheet.
"""

from collections.abc import Mapping
from typing import Any

from turnbuckle.errors import validated
from turnbuckle.rules.guild.gear import Item
from turnbuckle.rules.guild.health import Health
from turnbuckle.rules.guild.sheet import MOST_XP, Sheet
from turnbuckle.rules.kit import Part


class Wear(Part):
    """One mishap to an item, as it was just before; or with `used`, its being used up."""

    item: Item
    used: bool = False


class Aftermath(Part):
    health: Health = Health()
    wear: tuple[Wear, ...] = ()
    xp: int = 0


def after_bouts(sheet: Sheet, bouts: Mapping[str, Mapping[str, Any]]) -> Sheet:
    """The sheet once it has taken in those it has not yet. `bouts` is aftermaths by result id, oldest first."""
    for result_id, left in bouts.items():
        if result_id in sheet.bouts_recorded or sheet.dead:
            continue
        aftermath = validated(Aftermath, left, "aftermath")
        for wear in aftermath.wear:
            sheet = _worn(sheet, wear)
        sheet = sheet.but(
            health=aftermath.health,
            xp=min(MOST_XP, sheet.xp + aftermath.xp),
            bouts_recorded=(*sheet.bouts_recorded, result_id),
        )
    return sheet


def _worn(sheet: Sheet, wear: Wear) -> Sheet:
    """The item may have been repacked or repaired while the bout was open, so the likest one takes the wear."""

    def likeness(index: int) -> tuple[bool, ...]:
        item, was = sheet.gear[index], wear.item
        return (item.finer, item.features) == (was.finer, was.features), item.slot == was.slot, item == was

    alike = [index for index, item in enumerate(sheet.gear) if item.ware == wear.item.ware]
    if not alike:
        return sheet
    index = max(alike, key=likeness)
    return sheet.with_item(index, None if wear.used else sheet.gear[index].worn())
