"""What every Feat says about itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.options import Options
    from turnbuckle.rules.wvw.sheet import Sheet, Take

FEATS: dict[str, type[Feat]] = {}


class Feat:
    id: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    # The field of a take that says what it was taken for.
    taken_for: ClassVar[Literal["attribute", "type", "maneuver", "maneuvers"] | None] = None
    attribute_points: ClassVar[int] = 0
    ranks: ClassVar[int] = 0

    @classmethod
    def unmet_needs(cls, sheet: Sheet, take: Take) -> list[str]:
        """sheet.prerequisites: what this take needs and the sheet lacks, in words, such as "Brawn 1"."""
        return []

    @classmethod
    def most_takes(cls, sheet: Sheet, options: Options) -> int | None:
        """sheet.limit: None for any number."""
        return 1

    @classmethod
    def conflicts(cls, sheet: Sheet) -> list[str]:
        """sheet.limit: what is wrong with the sheet's takes together, such as one maneuver taken twice."""
        return []
