"""A game as one league plays it, and matches under it between bare sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from turnbuckle.errors import validated
from turnbuckle.odds.trial import told_apart
from turnbuckle.rules import AnyRuleSet
from turnbuckle.table import Entrant, Setup

if TYPE_CHECKING:
    from turnbuckle.league import Facts


@dataclass(frozen=True, slots=True)
class HouseRules:
    rules: AnyRuleSet
    options: Any
    # Those added to the game's own list.
    moves: tuple[dict[str, Any], ...] = ()

    @classmethod
    def of(cls, facts: "Facts") -> "HouseRules":
        return cls(facts.rules, facts.options, facts.charter.moves)

    @classmethod
    def by_the_book(cls, rules: AnyRuleSet) -> "HouseRules":
        return cls(rules, rules.read_options({}))

    def but(self, options: Mapping[str, Any]) -> "HouseRules":
        """With some options changed."""
        return replace(self, options=self.rules.read_options({**self.options.model_dump(), **options}))

    def match(self, sides: Sequence[Sequence[Any]], terms: Mapping[str, Any] | None = None) -> Setup:
        """Everyone comes fresh, with no Favor. An entrant's id is their name, numbered if it is taken."""
        sheets = [(side, sheet) for side, members in enumerate(sides) for sheet in members]
        names = told_apart([sheet.name for _, sheet in sheets])
        return Setup(
            rules=self.rules.id,
            rules_version=self.rules.version,
            entrants=tuple(
                Entrant(id=name, name=name, side=side, sheet=sheet.model_dump(mode="json"))
                for name, (side, sheet) in zip(names, sheets, strict=True)
            ),
            options=self.options.model_dump(mode="json"),
            terms=validated(self.rules.terms_model, dict(terms or {}), "terms").model_dump(mode="json"),
            moves=self.moves,
        )
