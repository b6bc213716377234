"""The one interface through which leagues, pages and the command line see a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from turnbuckle.errors import BadInput, validated
from turnbuckle.prose import in_words
from turnbuckle.rules.printout import Printout, plain_printout
from turnbuckle.table import Bout, Line, Outcome, Setup, Table
from turnbuckle.table.saved import SavedMatch

SheetT = TypeVar("SheetT", bound=BaseModel)
OptionsT = TypeVar("OptionsT", bound=BaseModel)

Verdict = Literal["win", "loss", "draw", "no_contest"]


@dataclass(frozen=True, slots=True)
class Problem:
    rule: str
    message: str


@dataclass(frozen=True, slots=True)
class SheetReport:
    problems: tuple[Problem, ...] = ()
    # Unusual or unspent, but legal.
    notes: tuple[Problem, ...] = ()
    # The numbers derived from the sheet, as `sheet check` prints them.
    figures: dict[str, Any] = field(default_factory=dict)

    @property
    def legal(self) -> bool:
        return not self.problems


@dataclass(frozen=True, slots=True)
class Past:
    """What one entrant's earlier match left behind."""

    aftermath: dict[str, Any]
    same_card: bool
    # The id of its result.
    id: str = ""


@dataclass(frozen=True, slots=True)
class Variation(Generic[SheetT]):
    """A sheet with one small change, such as "+1 Power" in the group "Points"."""

    group: str
    label: str
    sheet: SheetT


class NoTerms(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RuleSet(ABC, Generic[SheetT, OptionsT]):
    """A game. The defaults suit one with no Favor, no levels earned from results, and no terms to a match."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    # Raised when the same dice and choices could give another match.
    version: ClassVar[int] = 1
    has_favor: ClassVar[bool] = False
    has_levels: ClassVar[bool] = False
    has_scripts: ClassVar[bool] = False
    # False where nobody can start a match still worn from the last. See `carry`.
    has_wear: ClassVar[bool] = True
    # What a character may turn to, in a game that has Faces and Heels.
    attitudes: ClassVar[tuple[str, ...]] = ()
    # True where the rules can referee only two; other matches are entered as results.
    one_on_one: ClassVar[bool] = False
    # True where the demo league is a few shows, and not a whole season.
    small_demo: ClassVar[bool] = False
    # The rule under which a Winner Takes All match is fought; empty in a game that has none.
    winner_takes_all_rule: ClassVar[str] = ""
    # What a sheet keeps from the other players, in the plural; empty where sheets are open. See `public_sheet`.
    secrets: ClassVar[str] = ""

    sheet_model: type[SheetT]
    # Each field's title and description are what the options form and the booking form show.
    options_model: type[OptionsT]
    terms_model: type[BaseModel] = NoTerms
    # The terms of something rolled outside the ring, in a game that has such things.
    segment_model: type[BaseModel] | None = None

    def read_sheet(self, data: object, where: str = "") -> SheetT:
        """A sheet from outside data. One that names another rule set is refused."""
        if isinstance(data, dict) and data.get("rules", self.id) != self.id:
            refusal = f"this is a {data['rules']} sheet, and the game here is {self.id}"
            raise BadInput(f"{where}: {refusal}" if where else refusal)
        return validated(self.sheet_model, data, where)

    def read_options(self, data: object) -> OptionsT:
        return validated(self.options_model, data, "options")

    @abstractmethod
    def check(self, sheet: SheetT, options: OptionsT) -> SheetReport: ...

    @abstractmethod
    def ready_made(self) -> list[SheetT]: ...

    @abstractmethod
    def ring(self, setup: Setup) -> "Ring":
        """Compile a set-up once. One that cannot be played is refused here, with the reason."""

    def variations(self, sheet: SheetT, options: OptionsT) -> list[Variation[SheetT]]:
        """The small changes whose worth the odds lab can measure."""
        return []

    def reactions(self, sheet: SheetT) -> dict[str, str]:
        """The kinds of reaction that this sheet may be asked, with their names, for standing orders."""
        return {}

    def carry(self, past: Sequence[Past], options: OptionsT, *, fatigue: bool = False) -> dict[str, Any]:
        """What an entrant brings from earlier matches, oldest first; with `fatigue`, the last one's wear too."""
        return {}

    def revealed(self, aftermath: Mapping[str, Any]) -> Collection[str]:
        """The secrets of a sheet that a match gave away."""
        return ()

    def public_sheet(self, sheet: SheetT, revealed: Collection[str]) -> SheetT:
        """The sheet with no trace of any secret but those revealed."""
        return sheet

    def printout(self, sheet: SheetT, options: OptionsT) -> Printout:
        """All that is on the sheet, so give it a `public_sheet` for the players' eyes."""
        return plain_printout(sheet, self.check(sheet, options).figures)

    def without_secrets(self, setup: Setup, outcome: Outcome) -> Setup:
        """A finished match's set-up, with only those secrets that played a part in it."""
        return setup

    def names_round_winner(self, line: Line) -> bool:
        """In a game whose rounds are won, a post tells the loser's action first."""
        return False

    def script(self, match: SavedMatch) -> dict[str, Any]:
        """A finished match as `match run` reads it, or a refusal that says why it cannot be."""
        raise BadInput(f"{self.title} has no match scripts.")

    def wrestles(self, sheet: SheetT) -> bool:
        """False for one who only seconds or referees."""
        return True

    def level(self, sheet: SheetT) -> int:
        return 1

    def half_credits(self, verdict: Verdict, finish: str) -> int:
        """What a result is worth toward the next level, in halves of a credit."""
        return 0

    def level_cost(self, level: int, opening_level: int, options: OptionsT) -> int:
        """The half credits that take a character from the level below to this one."""
        return 2 * level

    def attitude(self, sheet: SheetT) -> str | None:
        return None

    def turned(self, sheet: SheetT, attitude: str) -> SheetT:
        return sheet

    def switched_off(self, sheet: SheetT) -> list[str]:
        """The names of what the sheet has and cannot use as it stands."""
        return []

    def favor_cap(self, sheet: SheetT | None) -> int:
        return 0

    def favor_heading(self, rule: str) -> str:
        """What the Favor charts file a change under."""
        return in_words(rule.rpartition(".")[2])

    def is_winner_takes_all(self, terms: Mapping[str, Any]) -> bool:
        return False

    def matches_demanded(self, sheet: SheetT) -> int:
        """The earlier matches that this character may demand before a Winner Takes All."""
        return 0

    def ambusher(self, terms: Mapping[str, Any]) -> str | None:
        """Who attacked before the bell of a match with these terms."""
        return None


class Ring(ABC):
    """A compiled set-up, from which the same match can be played any number of times."""

    @abstractmethod
    def bout(self, table: Table) -> Bout: ...
