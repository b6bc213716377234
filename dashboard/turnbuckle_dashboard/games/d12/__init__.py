"""The d12 game's sheet and builder."""

from random import Random

from turnbuckle.rules.d12 import RULES
from turnbuckle.rules.d12.game import random_sheet
from turnbuckle.rules.d12.sheet import TRAITS, Options, Sheet
from turnbuckle_dashboard.games.simple import SimpleWidgets


class D12Widgets(SimpleWidgets[Sheet, Options]):
    def facts(self, sheet: Sheet) -> dict[str, str | int]:
        return {trait.capitalize(): sheet.dice(trait) for trait in TRAITS}

    def random_sheet(self, random: Random, like: Sheet) -> Sheet:
        return random_sheet(random)


WIDGETS = D12Widgets(RULES)
