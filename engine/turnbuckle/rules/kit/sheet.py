"""What every sheet has. Field titles and descriptions are what the builder shows."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, StringConstraints

from turnbuckle.rules.display import ShownInCells

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Part(BaseModel):
    """A sheet, or a part of one. It refuses only what cannot be read; what is against the rules is for `check`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. They are trusted to be of the right type."""
        return self.model_copy(update=changes)


class BaseSheet(Part, ShownInCells):
    """Each game narrows `rules` to its own id."""

    rules: str
    name: Name
