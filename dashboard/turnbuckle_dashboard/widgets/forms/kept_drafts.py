"""Drafts that outlast a refresh and a restart."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import streamlit as st
from pydantic import BaseModel, ValidationError

from turnbuckle.office import League
from turnbuckle_dashboard.widgets.forms.draft import Draft, open_draft

ModelT = TypeVar("ModelT", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class KeptDraft(Generic[ModelT]):
    league: League
    name: str
    # What the draft is until someone edits it.
    start: ModelT

    def open(self) -> Draft[ModelT]:
        return open_draft(self._key, lambda: Draft(self._key, self._recalled(), self._keep))

    def forget(self) -> None:
        self.league.remember(self._memory, None)
        if draft := st.session_state.get(self._key):
            draft.restart(self.start)

    @property
    def overtaken(self) -> bool:
        """Whether the edits were begun on something that has changed since."""
        kept = self.league.recall(self._memory)
        return isinstance(kept, dict) and kept.get("start") != _fingerprint(self.start.model_dump_json())

    @property
    def _memory(self) -> str:
        return f"draft.{self.name}"

    @property
    def _key(self) -> str:
        return f"{self.name}.{_fingerprint(f'{self.league.folder}{self.start.model_dump_json()}')}"

    def _recalled(self) -> ModelT:
        kept = self.league.recall(self._memory)
        with suppress(ValidationError):
            if isinstance(kept, dict):
                return self.start.model_validate(kept.get("value"))
        return self.start

    def _keep(self, value: ModelT) -> None:
        kept = {"start": _fingerprint(self.start.model_dump_json()), "value": value.model_dump(mode="json")}
        self.league.remember(self._memory, None if value == self.start else kept)


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
