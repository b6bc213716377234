"""What a sheet may spend, and has spent, on attributes, skills and Feats."""

from typing import NamedTuple

from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES

STARTING_POINTS = 5
RANKS_PER_LEVEL = 4
STARTING_FEATS = 4
FEATS_PER_LEVEL = 2


class Budget(NamedTuple):
    rule: str
    unit: str
    allowed: int
    spent: int

    @property
    def left(self) -> int:
        return self.allowed - self.spent


def points_budget(sheet: Sheet) -> Budget:
    from_feats = sum(FEATS[take.feat].attribute_points for take in sheet.feats)
    allowed = STARTING_POINTS + len(set(sheet.bonus_points)) + from_feats + _flaws_traded(sheet)
    return Budget("sheet.points", "attribute point", allowed, sum(sheet.attributes[each] for each in ATTRIBUTES))


def ranks_budget(sheet: Sheet) -> Budget:
    allowed = RANKS_PER_LEVEL * sheet.level + sum(FEATS[take.feat].ranks for take in sheet.feats)
    spent = sum(sheet.skills.values()) + sum(sheet.knowledge.values()) + sum(sheet.talents.values())
    return Budget("sheet.skills", "skill rank", allowed, spent)


def feats_budget(sheet: Sheet) -> Budget:
    allowed = STARTING_FEATS + FEATS_PER_LEVEL * (sheet.level - 1) + len(sheet.flaws) - _flaws_traded(sheet)
    return Budget("sheet.feats", "Feat", allowed, len(sheet.feats))


def flaws_budget(sheet: Sheet) -> Budget:
    return Budget("sheet.flaws", "Flaw", sheet.level, len(sheet.flaws))


def budgets(sheet: Sheet) -> tuple[Budget, ...]:
    """The three that a player wants to spend in full. Flaws are a price, not a gift."""
    return points_budget(sheet), ranks_budget(sheet), feats_budget(sheet)


def _flaws_traded(sheet: Sheet) -> int:
    return int(sheet.flaw_for_attribute and bool(sheet.flaws))
