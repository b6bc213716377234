"""A match's file, and the result that it comes to."""

import datetime as dt
from functools import lru_cache

from pydantic import BaseModel, ConfigDict

from turnbuckle.league import Event, Facts, Result
from turnbuckle.rules import Ring, rule_set
from turnbuckle.store.files import Document
from turnbuckle.table import Setup
from turnbuckle.table.saved import SavedMatch
from turnbuckle.table.steps import Clock, GuidedMatch, utc_now

RINGS_KEPT = 16


@lru_cache(maxsize=RINGS_KEPT)
def _ring(setup_json: str) -> Ring:
    """Compiled once for all of a match's steps."""
    setup = Setup.model_validate_json(setup_json)
    return rule_set(setup.rules).ring(setup)


class MatchRecord(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    date: dt.date
    event: str | None = None
    # On the day's card. None takes the next place when the result is posted.
    place: int | None = None
    match: SavedMatch

    @property
    def playing(self) -> int:
        """1, and one more for each time that it was reopened."""
        return 1 + len(self.match.spent_seeds)

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        wrestlers = [each for each in self.match.setup.entrants if each.role == "wrestler"]
        numbers = sorted({each.side for each in wrestlers})
        return tuple(tuple(each.id for each in wrestlers if each.side == side) for side in numbers)

    @property
    def title(self) -> str:
        return " vs. ".join(" & ".join(map(self.match.name, side)) for side in self.sides)

    @property
    def under_older_rules(self) -> bool:
        setup = self.match.setup
        return self.match.outcome is None and setup.rules_version != rule_set(setup.rules).version

    def document(self) -> Document:
        return self.model_dump(mode="json")

    def guided(self, clock: Clock = utc_now) -> GuidedMatch:
        """The match under today's rules."""
        rules = rule_set(self.match.setup.rules)
        setup = self.match.setup.model_copy(update={"rules_version": rules.version})
        return GuidedMatch(self.match.model_copy(update={"setup": setup}), _ring(setup.model_dump_json()).bout, clock)

    def unposted_result(self, facts: Facts) -> Result | None:
        """What the league does not yet have. A result amended or voided since it was posted is left as it is."""
        outcome, earlier = self.match.outcome, facts.results.get(self.id)
        if outcome is None or (earlier and earlier.playing >= self.playing):
            return None
        # The card may have been moved, or scrapped, while the match was played.
        event = facts.table(Event).get(self.event or "")
        date = earlier.date if earlier else event.date if event else self.date
        present = {each.id for each in self.match.setup.entrants}
        return Result.of(
            id=self.id,
            date=date,
            event=earlier.event if earlier else event and event.id,
            place=earlier.place if earlier else self.place or facts.next_place(date),
            sides=self.sides,
            winner=next((index for index, side in enumerate(self.sides) if set(side) & set(outcome.winners)), None),
            finish=outcome.finish,
            favor=tuple(change for change in outcome.favor if change.who in present),
            playing=self.playing,
            rounds=outcome.round,
            aftermath=outcome.aftermath,
            note=earlier.note if earlier else "",
            link=self.match.thread,
        )
