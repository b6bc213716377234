"""The game's one roll, which it calls a test."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.rules.d12.sheet import NUMBER_OF, Ability, Options, Sheet, Trait

SIDES = 12
REASONS = {"role_play": "good role-play", "description": "a vivid description", "item": "a helpful item"}


@dataclass(frozen=True, slots=True)
class Trial:
    """A test about to be rolled.

    >>> print(Trial("Climbing", trait_dice=3, number=6))
    3d12, lowest 6 or under: 7/8 (87.5%)
    """

    name: str
    trait_dice: int
    number: int
    rule: str = "d12.test"
    # The game master's reasons, each of which is a die.
    extra: tuple[str, ...] = ()

    @classmethod
    def of(cls, sheet: Sheet, ability: Ability) -> "Trial":
        return cls(ability.name, sheet.dice(ability.trait), NUMBER_OF[ability.rank])

    @classmethod
    def raw(cls, trait: Trait, dice: int, number: int) -> "Trial":
        """d12.raw"""
        if number not in NUMBER_OF.values():
            raise RuleBroken(f"number: the game master picks 4, 6 or 8, not {number}", "d12.raw")
        return cls(f"Raw {trait.capitalize()} at {number}", dice, number, "d12.raw")

    def with_extra(self, reasons: Sequence[str], options: Options) -> "Trial":
        """d12.extra"""
        if unknown := [reason for reason in reasons if reason not in REASONS]:
            raise BadInput(f"extra: choose from {', '.join(REASONS)}, not {unknown[0]!r}")
        if len(set(reasons)) > options.most_extra_dice:
            raise RuleBroken("extra: this league gives one extra die at most", "d12.extra")
        return replace(self, extra=tuple(dict.fromkeys(reasons)))

    @property
    def dice(self) -> int:
        return self.trait_dice + len(self.extra)

    @property
    def chance(self) -> Fraction:
        return 1 - Fraction(SIDES - self.number, SIDES) ** self.dice

    @property
    def percent(self) -> str:
        return f"{round(100 * float(self.chance), 2):g}%"

    @property
    def reasons(self) -> str:
        return " and ".join(REASONS[reason] for reason in self.extra)

    def succeeds(self, faces: Sequence[int]) -> bool:
        """d12.test"""
        return min(faces) <= self.number

    def throw(self, random: Random) -> list[int]:
        return [random.randint(1, SIDES) for _ in range(self.dice)]

    def told(self, faces: Sequence[int]) -> str:
        """What happened, to follow the character's name."""
        extra = f", with extra for {self.reasons}" if self.extra else ""
        verdict = "succeeds" if self.succeeds(faces) else "fails"
        thrown = ", ".join(map(str, faces))
        return f"tests {self.name}{extra} ({self.percent}): {thrown}. The {min(faces)} {verdict} against {self.number}."

    def __str__(self) -> str:
        return f"{self.dice}d{SIDES}, lowest {self.number} or under: {self.chance} ({self.percent})"
