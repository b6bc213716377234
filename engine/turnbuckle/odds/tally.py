"""What many playings of a match came to, and how sure that is."""

from collections import Counter
from dataclasses import dataclass, field
from math import hypot, sqrt
from statistics import NormalDist

from turnbuckle.table import Finish

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True, slots=True)
class Chance:
    """An estimate, and the ends of its confidence interval."""

    estimate: float
    low: float
    high: float

    @classmethod
    def of(cls, times: int, tries: int) -> "Chance":
        """Wilson's interval, which holds near 0 and 1 too.

        >>> print(Chance.of(0, 20))
        0.0% (0.0% to 16.1%)
        """
        if not tries:
            return cls(0, 0, 1)
        share, centre = times / tries, (times + _Z**2 / 2) / (tries + _Z**2)
        reach = _Z * sqrt(times * (1 - share) + _Z**2 / 4) / (tries + _Z**2)
        return cls(share, max(0, min(share, centre - reach)), min(1, max(share, centre + reach)))

    def __sub__(self, other: "Chance") -> "Chance":
        """The difference, with Newcombe's interval."""
        gap = self.estimate - other.estimate
        below = hypot(self.estimate - self.low, other.high - other.estimate)
        above = hypot(self.high - self.estimate, other.estimate - other.low)
        return Chance(gap, gap - below, gap + above)

    def __str__(self) -> str:
        return f"{self.estimate:.1%} ({self.low:.1%} to {self.high:.1%})"


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts only, so its size does not grow with the matches. A side of None is nobody: a draw or a no contest."""

    endings: Counter[tuple[int | None, Finish]] = field(default_factory=Counter)
    # By the round in which they ended.
    lengths: Counter[int] = field(default_factory=Counter)
    dice: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.endings + other.endings, self.lengths + other.lengths, self.dice + other.dice)

    @property
    def matches(self) -> int:
        return self.lengths.total()

    @property
    def draws(self) -> int:
        return self.wins(None)

    @property
    def finishes(self) -> Counter[Finish]:
        finishes: Counter[Finish] = Counter()
        for (_, finish), times in self.endings.items():
            finishes[finish] += times
        return finishes

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * times for rounds, times in self.lengths.items()) / (self.matches or 1)

    def wins(self, side: int | None) -> int:
        return sum(times for (winner, _), times in self.endings.items() if winner == side)

    def chance(self, side: int | None) -> Chance:
        return Chance.of(self.wins(side), self.matches)

    def over_by(self, share: float) -> int:
        """The first round by whose end this share of the matches was over."""
        over = 0
        for rounds in sorted(self.lengths):
            over += self.lengths[rounds]
            if over >= share * self.matches:
                return rounds
        return 0
