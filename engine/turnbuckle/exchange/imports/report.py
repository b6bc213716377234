"""What an import did, or would do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

ItemT = TypeVar("ItemT")
# Told the stage, and how much of that stage is done, from 0 to 1.
Progress = Callable[[str, float], None]

EXAMPLES_GIVEN = 5
ROWS_BETWEEN_REPORTS = 500


@dataclass(frozen=True, slots=True)
class Skipped:
    # As an editor or a spreadsheet numbers it.
    row: int
    reason: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class LookAlike:
    name: str
    like: str


@dataclass(slots=True)
class Report:
    # One line for each result or wrestler taken in, by heading.
    taken: list[dict[str, object]] = field(default_factory=list)
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    new_names: list[str] = field(default_factory=list)
    new_titles: list[str] = field(default_factory=list)
    look_alikes: list[LookAlike] = field(default_factory=list)
    # By wrestler, what the rules have against the sheet.
    flagged: dict[str, list[str]] = field(default_factory=dict)
    # Each thing assumed, and the rows or names that it was assumed of.
    assumed: dict[str, dict[str, None]] = field(default_factory=dict)

    @property
    def imported(self) -> int:
        return len(self.taken)

    @property
    def warnings(self) -> list[str]:
        return [f"{what} ({some_of(list(cases))})" if cases else what for what, cases in self.assumed.items()]

    def assume(self, what: str, case: str = "") -> None:
        cases = self.assumed.setdefault(what, {})
        if case:
            cases[case] = None

    def skip(self, row: int, reason: object, text: str = "") -> None:
        self.skipped.append(Skipped(row, str(reason), shortened(text, 200)))


def some_of(cases: Sequence[str]) -> str:
    more = len(cases) - EXAMPLES_GIVEN
    return "; ".join(map(shortened, cases[:EXAMPLES_GIVEN])) + (f"; and {more:,} more" if more > 0 else "")


def shortened(text: str, most: int = 60) -> str:
    text = " ".join(text[: 2 * most].split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def unwatched(stage: str, done: float) -> None:
    """Progress that nobody is shown."""


def watched(items: Sequence[ItemT], stage: str, progress: Progress) -> Iterator[ItemT]:
    for index, item in enumerate(items):
        if index % ROWS_BETWEEN_REPORTS == 0:
            progress(stage, index / len(items))
        yield item
