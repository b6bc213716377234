"""An open league: its facts to read, and the one way to change them."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from turnbuckle.errors import BadInput
from turnbuckle.league import Draft, Facts
from turnbuckle.league.facts import noun
from turnbuckle.rules import AnyRuleSet
from turnbuckle.store import Backups, MatchFiles, StorageError, settings
from turnbuckle.store.facts_file import facts_file
from turnbuckle.store.files import locked


class _Unsaved(threading.local):
    draft: Draft | None = None


class League:
    """Cheap to make and safe to share between threads. The work itself is in this package's other modules."""

    def __init__(self, folder: Path, *, backed_up: bool = True) -> None:
        self.folder = folder
        self.match_files = MatchFiles(folder)
        self._backed_up = backed_up
        self._unsaved = _Unsaved()

    def __repr__(self) -> str:
        return f"League({str(self.folder)!r})"

    @property
    def facts(self) -> Facts:
        """As saved now by anyone, or inside `change` or `preview`, as they would be."""
        return self._unsaved.draft or facts_file(self.folder).read()

    @property
    def name(self) -> str:
        return self.facts.charter.name

    @property
    def rules(self) -> AnyRuleSet:
        return self.facts.rules

    @property
    def options(self) -> Any:
        return self.facts.options

    @property
    def backups(self) -> Backups:
        return Backups(facts_file(self.folder))

    @contextmanager
    def change(self, what: str, why: str = "") -> Iterator[Draft]:
        """All that the block does is saved together as one audit entry, or on an error not at all.

        A change inside another joins it, so any run of office calls can be made all or nothing.
        """
        if self._unsaved.draft:
            yield self._unsaved.draft
            return
        with locked(self.folder):
            with self._drafting() as draft:
                yield draft
                self._refuse_stranding_a_match(draft)
            self.save(draft, what, why)

    @contextmanager
    def preview(self) -> Iterator[Draft]:
        """Office calls in the block change only the draft. Fold it beside `draft.saved` to see what they would do."""
        with self._drafting() as draft:
            yield draft
        draft.settled()

    def save(self, draft: Draft, what: str, why: str = "") -> None:
        """For `change`, and for founding a league, which has no saved facts to draft from."""
        if facts_file(self.folder).save(draft, what, why) and self._backed_up:
            self.backups.keep_up(what)

    def live_match_ids(self) -> list[str]:
        """The matches with no result standing: open, reopened, voided or not yet posted. Reads no match file."""
        results = self.facts.results
        return [each for each in self.match_files.ids() if each not in results or results[each].void]

    def recall(self, what: str) -> Any:
        return settings.recall(self.folder, what)

    def remember(self, what: str, value: Any) -> None:
        """Keep a JSON value between visits, outside the league's facts. None forgets it."""
        settings.remember(self.folder, what, value)

    def _refuse_stranding_a_match(self, draft: Draft) -> None:
        """A match could never post its result if a wrestler or event that it names were gone."""
        removed = draft.removed()
        for match_id in self.live_match_ids() if removed else ():
            with suppress(StorageError):
                text = json.dumps(self.match_files.read(match_id))
                for kind, fact_id in removed:
                    if fact_id == match_id:
                        raise BadInput("A match refereed here would post its result again. Void the result instead.")
                    if f'"{fact_id}"' in text:
                        raise BadInput(f"That {noun(kind)} cannot be removed: a match names it.")

    @contextmanager
    def _drafting(self) -> Iterator[Draft]:
        outer = self._unsaved.draft
        self._unsaved.draft = draft = Draft(self.facts)
        try:
            yield draft
        finally:
            self._unsaved.draft = outer
