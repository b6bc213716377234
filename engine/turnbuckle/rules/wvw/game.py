"""WVW as a league sees it."""

from turnbuckle.rules.ruleset import Ring, RuleSet, SheetReport, Verdict
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.table import Setup

HALF_CREDITS: dict[Verdict, int] = {"win": 2, "loss": 1, "draw": 0, "no_contest": 0}


class WVW(RuleSet[Sheet, Options]):
    id = "wvw"
    title = "WVW"
    summary = "The d20 wrestling game: maneuvers, Fatigue, Favor, Feats and Flaws."
    has_favor = True
    has_levels = True
    sheet_model = Sheet
    options_model = Options

    def check(self, sheet: Sheet, options: Options) -> SheetReport:
        return SheetReport()

    def ready_made(self) -> list[Sheet]:
        return []

    def ring(self, setup: Setup) -> Ring:
        raise NotImplementedError

    def level(self, sheet: Sheet) -> int:
        return sheet.level

    def half_credits(self, verdict: Verdict, finish: str) -> int:
        """level.credit"""
        return 0 if finish == "forfeit" else HALF_CREDITS[verdict]

    def level_cost(self, level: int, opening_level: int, options: Options) -> int:
        """level.cost. A career is counted on from the opening level: a level 1 starter has none of it paid."""
        if options.level_cost == "afresh":
            return 2 * level
        return 4 if level == 2 else 2

    def favor_cap(self, sheet: Sheet | None) -> int:
        return 4
