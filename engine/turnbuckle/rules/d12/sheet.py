"""Three traits, and the abilities under them."""

from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field

from turnbuckle.rules.kit import BaseSheet, BoutOptions, Name, Part
from turnbuckle.rules.spelling import AS_ID, Whole

Trait = Literal["mental", "physical", "social"]
Rank = Literal["novice", "trained", "expert"]

TRAITS: tuple[Trait, ...] = get_args(Trait)
NUMBER_OF: dict[Rank, int] = {"novice": 4, "trained": 6, "expert": 8}
MOST_TRAIT = 4


class Ability(Part):
    model_config = ConfigDict(title="an ability")

    name: Name = Field("New ability", title="Ability")
    trait: Annotated[Trait, AS_ID] = "physical"
    rank: Annotated[Rank, AS_ID] = "novice"


class Sheet(BaseSheet):
    rules: Literal["d12"] = "d12"
    # A trait over the most can be read and played, so that is a problem for `check` to name.
    mental: Whole = Field(2, ge=1, le=12, description="1 to 4: the dice thrown.")
    physical: Whole = Field(2, ge=1, le=12, description="1 to 4: the dice thrown.")
    social: Whole = Field(2, ge=1, le=12, description="1 to 4: the dice thrown.")
    abilities: tuple[Ability, ...] = Field((), description="Novice succeeds on 4, Trained on 6 and Expert on 8.")

    def dice(self, trait: Trait) -> int:
        return {"mental": self.mental, "physical": self.physical, "social": self.social}[trait]


class Options(BoutOptions):
    extra_dice: Literal["one_at_most", "one_for_each_reason"] = Field(
        "one_at_most",
        title="Extra dice",
        description="House ruling: whether role-play, description and an item can each earn a die in one test.",
    )

    @property
    def most_extra_dice(self) -> int:
        return 1 if self.extra_dice == "one_at_most" else 3
