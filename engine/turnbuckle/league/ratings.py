"""Ratings from the record, by openskill's Plackett-Luce model, which takes teams and any number of sides."""

import datetime as dt
from bisect import bisect_right
from dataclasses import dataclass

from turnbuckle.league.facts import Facts, fold
from turnbuckle.league.names import name_key
from turnbuckle.league.record import history

# The model's skill less three times its doubt starts at 0, and is shown on this scale.
OPENING_RATING, SCALE = 1000, 20
PROVISIONAL_UNDER = 3
UNRATED_FINISHES = ("no_contest", "forfeit")


@dataclass(frozen=True, slots=True)
class RatingStep:
    date: dt.date
    result: str
    rating: float
    # The model's estimate of the wrestler's skill going into the match, before any allowance for doubt.
    skill_before: float


@dataclass(frozen=True, slots=True)
class Ranked:
    wrestler: str
    # Equal ratings share one. None for the retired.
    rank: int | None
    steps: tuple[RatingStep, ...]

    @property
    def rating(self) -> int:
        return round(self.steps[-1].rating)

    @property
    def peak(self) -> int:
        return round(max(step.rating for step in self.steps))

    @property
    def provisional(self) -> bool:
        return len(self.steps) < PROVISIONAL_UNDER


@fold
def rankings(facts: Facts, as_of: dt.date | None = None) -> tuple[Ranked, ...]:
    """Everyone with a rated match, best first and the retired last."""
    careers = {
        who: steps[: bisect_right(steps, as_of or dt.date.max, key=lambda step: step.date)]
        for who, steps in _rating_steps(facts).items()
    }
    rated = sorted(
        (facts.wrestlers[who].is_retired(as_of), -round(steps[-1].rating), name_key(facts.name(who)), who)
        for who, steps in careers.items()
        if steps
    )
    ranks: dict[int, int] = {}
    return tuple(
        Ranked(who, None if retired else ranks.setdefault(rating, place), tuple(careers[who]))
        for place, (retired, rating, _, who) in enumerate(rated, start=1)
    )


@fold
def _rating_steps(facts: Facts) -> dict[str, list[RatingStep]]:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    ratings = {who: model.rating() for who in facts.wrestlers}
    steps: dict[str, list[RatingStep]] = {}
    for result in history(facts):
        if result.finish in UNRATED_FINISHES:
            continue
        places = [0.0 if result.winner in (None, side) else 1.0 for side in range(len(result.sides))]
        rated = model.rate([[ratings[who] for who in side] for side in result.sides], ranks=places)
        for who, after in zip(result.wrestlers, (rating for side in rated for rating in side), strict=True):
            shown = OPENING_RATING + SCALE * after.ordinal()
            steps.setdefault(who, []).append(RatingStep(result.date, result.id, shown, SCALE * ratings[who].mu))
            ratings[who] = after
    return steps
