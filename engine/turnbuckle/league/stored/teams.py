"""Tag teams and stables, and who was in them when."""

import datetime as dt
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import model_validator

from turnbuckle.league.stored.fact import Fact, Id, Name, Text, Value
from turnbuckle.league.stored.people import Wrestler

TeamKind = Literal["team", "stable"]


class Membership(Value):
    wrestler: Id
    joined: dt.date
    # The first day on which they were no longer a member.
    left: dt.date | None = None

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> Self:
        if self.left and self.left < self.joined:
            raise ValueError(f"the end, {self.left}, is before the start, {self.joined}")
        return self

    def covers(self, day: dt.date) -> bool:
        return self.joined <= day and (self.left is None or day < self.left)

    def overlaps(self, other: "Membership") -> bool:
        return self.wrestler == other.wrestler and (self.covers(other.joined) or other.covers(self.joined))


class Team(Fact):
    name: Name
    kind: TeamKind = "team"
    memberships: tuple[Membership, ...] = ()
    note: Text = ""

    def members_on(self, day: dt.date) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.wrestler for each in self.memberships if each.covers(day)))

    def refers_to(self) -> Iterable[tuple[type[Fact], str]]:
        return [(Wrestler, each.wrestler) for each in self.memberships]

    def as_of(self, day: dt.date) -> Self | None:
        begun = [each for each in self.memberships if each.joined <= day]
        known = [each.but(left=None) if each.left and each.left > day else each for each in begun]
        return self.but(memberships=known) if known else None
