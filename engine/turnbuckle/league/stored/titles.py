"""Titles, and the commissioner's decrees on them. Who holds one is folded in `reigns`."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import model_validator

from turnbuckle.league.stored.fact import Fact, Id, Name, OnTheCard, Text
from turnbuckle.league.stored.people import Wrestler
from turnbuckle.table import Finish

DecreeKind = Literal["award", "vacate", "strip", "retire", "replace"]


class Title(Fact):
    name: Name
    tag: bool = False
    changes_on_disqualification: bool = False
    changes_on_count_out: bool = False

    def changes_on(self, finish: Finish) -> bool:
        """Whether a champion who is beaten that way loses it."""
        exceptions = {"disqualification": self.changes_on_disqualification, "count_out": self.changes_on_count_out}
        return exceptions.get(finish, True)


class Decree(OnTheCard):
    """What is done to a title outside the ring."""

    title: Id
    kind: DecreeKind
    # Those it is awarded to, or the one who comes in as a replacement.
    champions: tuple[Id, ...] = ()
    # The tag champion who is replaced.
    leaving: Id | None = None
    reason: Text = ""

    @model_validator(mode="after")
    def _names_whom_it_needs(self) -> Self:
        if self.kind == "award" and not self.champions:
            raise ValueError("champions: say who the title is awarded to")
        if self.kind == "replace" and (self.leaving is None or len(self.champions) != 1):
            raise ValueError("champions: a replacement needs one wrestler who leaves and one who comes in")
        if len(set(self.involved)) < len(self.involved):
            raise ValueError("champions: the same wrestler is named twice")
        return self

    @property
    def involved(self) -> tuple[str, ...]:
        return (*self.champions, self.leaving) if self.leaving else self.champions

    def refers_to(self) -> Iterable[tuple[type[Fact], str]]:
        return [(Title, self.title), *((Wrestler, wrestler) for wrestler in self.involved)]
