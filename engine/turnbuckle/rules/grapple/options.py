"""The rulings that a league may switch."""

from typing import Literal

from pydantic import Field

from turnbuckle.rules.kit import BoutOptions


class Options(BoutOptions):
    breaking: Literal["victim_minus_holder", "holder_minus_victim", "opposed_rolls"] = Field(
        "victim_minus_holder",
        title="Breaking a hold",
        description="House ruling: which Strength is taken from which, or each rolls under their own.",
    )
