"""History that no longer adds up. A fold reports it and carries on."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Conflict:
    kind: Literal["favor", "level", "sheet", "title", "tournament"]
    wrestler: str
    message: str
    rule: str = ""
    date: dt.date | None = None
    # The id of the result or ruling to look at, where there is one.
    source: str | None = None
