"""A character sheet. Any well-formed sheet loads; `legality` says whether the rules allow it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.maneuver import Maneuver, Name
from turnbuckle.rules.wvw.vocabulary import Attitude, Attribute, Knowledge, MoveType, Skill

Score = Annotated[int, Field(ge=-100, le=100)]
Ranks = Annotated[int, Field(ge=0, le=10_000)]


class Attributes(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    power: Score = 0
    athleticism: Score = 0
    brawn: Score = 0
    instinct: Score = 0
    flair: Score = 0

    def __getitem__(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return score


class Take(BaseModel):
    """One take of a Feat, with what it was taken for. A bare id stands for a take that needs nothing more."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    feat: str
    attribute: Attribute | None = None
    type: MoveType | None = None
    maneuver: Name | None = None
    maneuvers: tuple[Name, ...] = ()
    named: bool = True

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_id(cls, data: object) -> object:
        return {"feat": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _is_a_whole_take(self) -> "Take":
        if self.feat not in FEATS:
            raise ValueError(f"there is no Feat called {self.feat!r}")
        taken_for = FEATS[self.feat].taken_for
        if taken_for and not getattr(self, taken_for):
            raise ValueError(f'{FEATS[self.feat].name} needs its "{taken_for}"')
        return self


class Sheet(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    rules: Literal["wvw"] = "wvw"
    name: Name
    role: Literal["wrestler", "manager"] = "wrestler"
    level: int = Field(1, ge=1, le=1000)
    attitude: Attitude = "tweener"
    weight_lb: int = Field(110, ge=1, le=5000)
    attributes: Attributes = Attributes()
    bonus_points: tuple[Literal["name", "gimmick", "theme"], ...] = ()
    skills: dict[Skill, Ranks] = {}
    knowledge: dict[Knowledge, Ranks] = {}
    talents: dict[Name, Ranks] = {}
    feats: tuple[Take, ...] = ()
    # The rulebook's by id, and a league's own by name.
    flaws: tuple[Name, ...] = ()
    flaw_for_attribute: bool = False
    maneuvers: tuple[Maneuver, ...] = ()

    def takes(self, feat: str) -> list[Take]:
        return [take for take in self.feats if take.feat == feat]

    def weight_mod(self, weight_base: int) -> int:
        """sheet.weight: only full steps count, either way."""
        over = self.weight_lb - weight_base
        return over // 15 if over >= 0 else -(-over // 10)
