"""A rule set whose characters come from the seeds, and whose bout needs only its lineup."""

import json
from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic

from turnbuckle.errors import BadInput, validated
from turnbuckle.rules.kit.bout import Lineup
from turnbuckle.rules.kit.variations import one_point_more
from turnbuckle.rules.ruleset import OptionsT, Ring, RuleSet, SheetT, Variation
from turnbuckle.seeds import SEEDS
from turnbuckle.table import Bout, Setup, Table


@dataclass(frozen=True, slots=True)
class Starter(Generic[SheetT]):
    """A ready-made character: a sheet, and the colour that goes on a profile."""

    sheet: SheetT
    gimmick: str
    theme: str


class SimpleRuleSet(RuleSet[SheetT, OptionsT]):
    small_demo = True
    has_wear = False
    # The fields of a sheet in which the odds lab tries one more point.
    improvable: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def bout(self, table: Table, lineup: Lineup[SheetT, OptionsT]) -> Bout: ...

    def check_lineup(self, lineup: Lineup[SheetT, OptionsT]) -> None:
        """Raise if this match cannot be played."""

    @cached_property
    def starters(self) -> tuple[Starter[SheetT], ...]:
        entries = json.loads((SEEDS / self.id / "wrestlers.json").read_bytes())
        return tuple(Starter(self.read_sheet(each["sheet"]), each["gimmick"], each["theme"]) for each in entries)

    def ready_made(self) -> list[SheetT]:
        return [starter.sheet for starter in self.starters]

    def variations(self, sheet: SheetT, options: OptionsT) -> list[Variation[SheetT]]:
        return [Variation("Points", f"+1 {title}", raised) for title, raised in one_point_more(sheet, self.improvable)]

    def ring(self, setup: Setup) -> Ring:
        """Managers and a referee may be present, and take no part."""
        if setup.kind != "match":
            raise BadInput(f"kind: {self.title} has no rules for a {setup.kind}")
        fighting = [each for each in setup.entrants if each.role == "wrestler"]
        if len({each.side for each in fighting}) < 2:
            raise BadInput("sides: a match needs at least two sides, with someone on each")
        if self.one_on_one and len(fighting) > 2:
            raise BadInput(f"sides: a bout in {self.title} is one against one. Enter any other match as a result.")
        lineup = Lineup(
            tuple((each, self.read_sheet(each.sheet, each.name)) for each in fighting),
            self.read_options(setup.options),
            validated(self.terms_model, setup.terms, "terms"),
        )
        self.check_lineup(lineup)
        return _SimpleRing(self, lineup)


@dataclass(frozen=True)
class _SimpleRing(Ring):
    rules: SimpleRuleSet[Any, Any]
    lineup: Lineup[Any, Any]

    def bout(self, table: Table) -> Bout:
        return self.rules.bout(table, self.lineup)
