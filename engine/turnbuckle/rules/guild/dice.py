"""The ladder of dice that damage and protection step along."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}+{self.plus}" if self.plus else f"d{self.sides}"

    @property
    def half(self) -> int:
        """guild.take_half"""
        return self.sides // 2 + self.plus

    def stepped(self, steps: int) -> "Die":
        """
        >>> print(D10.stepped(2), D4.stepped(-1))
        d12+1 d4
        """
        return STEPS[min(max(STEPS.index(self) + steps, 0), len(STEPS) - 1)]


STEPS = (Die(4), Die(6), Die(8), Die(10), Die(12), Die(12, 1), Die(12, 2))
D4, D6, D8, D10 = STEPS[:4]
D20 = Die(20)
