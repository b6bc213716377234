"""What happens outside the ring: promos, vignettes, ambushes and checks."""

from typing import Literal, Self

from pydantic import Field, model_validator

from turnbuckle.league.stored.fact import Id, Reason, Text
from turnbuckle.league.stored.happenings import MOST_AT_ONCE, Happening
from turnbuckle.table import FavorChange

SegmentKind = Literal["promo", "vignette", "ambush", "check"]


class Segment(Happening):
    kind: SegmentKind = "promo"
    # The first acts, and a second opposes.
    wrestlers: tuple[Id, ...] = Field(min_length=1)
    # None if nothing was rolled, or an unopposed check failed.
    winner: Id | None = None
    favor: tuple[FavorChange, ...] = ()
    # 0 for one typed in. For one rolled here, whose id it shares, which playing of it this was.
    playing: int = Field(0, ge=0)
    note: Text = ""
    void_reason: Reason | None = None

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        if len(set(self.wrestlers)) < len(self.wrestlers):
            raise ValueError("wrestlers: someone is in the segment twice")
        if self.winner is not None and self.winner not in self.wrestlers:
            raise ValueError("winner: they were not in the segment")
        if any(abs(change.amount) > MOST_AT_ONCE for change in self.favor):
            raise ValueError(f"favor: no gain or spend can be over {MOST_AT_ONCE}")
        return self

    @property
    def refereed(self) -> bool:
        return self.playing > 0

    @property
    def void(self) -> bool:
        return self.void_reason is not None

    @property
    def involved(self) -> tuple[str, ...]:
        return self.wrestlers + tuple(change.who for change in self.favor)
