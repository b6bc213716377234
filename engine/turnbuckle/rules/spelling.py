"""Reading a sheet as people type it: "No-Sell" is `no_sell`, and `true` is no number."""

import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator


def as_id(typed: object) -> object:
    """
    >>> as_id(" Tag-Team"), as_id("Requires prone")
    ('tag_team', 'requires_prone')
    """
    if not isinstance(typed, str):
        return typed
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", typed).strip().lower())


def keys_as_ids(typed: object) -> object:
    if not isinstance(typed, dict):
        return typed
    by_id = {}
    for key, value in typed.items():
        if as_id(key) in by_id:
            raise ValueError(f"{as_id(key)} is given twice")
        by_id[as_id(key)] = value
    return by_id


def _as_number(typed: object) -> object:
    if isinstance(typed, bool):
        raise ValueError(f"should be a whole number, not {str(typed).lower()}")
    return typed.replace("−", "-") if isinstance(typed, str) else typed


AS_ID = BeforeValidator(as_id)
KEYS_AS_IDS = BeforeValidator(keys_as_ids)
Whole = Annotated[int, BeforeValidator(_as_number)]
