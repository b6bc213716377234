"""Facts with unsaved changes, and the audit entry that those changes become."""

import datetime as dt
from collections.abc import Iterable
from typing import Any, cast

from turnbuckle.errors import BadInput
from turnbuckle.league.fact import Dated, Fact, Text, Value
from turnbuckle.league.facts import KINDS, TABLES, Charter, Facts, FactT, noun
from turnbuckle.league.names import name_key
from turnbuckle.league.people import Player, Wrestler


class Edit(Value):
    """One fact added (no `before`), removed (no `after`) or changed (the fields that differ)."""

    table: str
    id: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class AuditEntry(Fact):
    at: dt.datetime
    what: Text
    why: Text = ""
    edits: tuple[Edit, ...]


class Draft(Facts):
    """Any fold reads a draft as it reads saved facts, which is how a change is previewed."""

    def __init__(self, saved: Facts) -> None:
        super().__init__(**_copied_tables(saved))
        self.saved = saved
        self._touched: dict[tuple[type[Fact], str], None] = {}

    def put(self, fact: FactT) -> FactT:
        """Add a fact, or replace the one with its id."""
        table = self._touch(type(fact), fact.id)
        if fact.id in table:
            self._forget_indexes(fact)
        else:
            self._index(fact)
        table[fact.id] = fact
        return fact

    def remove(self, kind: type[FactT], fact_id: str) -> FactT:
        fact = self.get(kind, fact_id)
        del self._touch(kind, fact_id)[fact_id]
        self._forget_indexes(fact)
        return fact

    def undo(self, edit: Edit) -> None:
        """Put back what an edit found, unless the same fields have been changed again since."""
        kind = KINDS[edit.table]
        fact = self.table(kind).get(edit.id)
        now = _stored(fact)
        if edit.after is None:
            untouched = now is None
        else:
            untouched = now is not None and all(now.get(key) == value for key, value in edit.after.items())
        if not untouched:
            raise BadInput(f"That {noun(kind)} has been changed again since. Revert the later change first.")
        if edit.before is None:
            self.remove(kind, edit.id)
        else:
            self.put(kind.of(**(now or {}) | edit.before))

    def edits(self) -> tuple[Edit, ...]:
        edits = []
        for kind, fact_id in self._touched:
            before, after = (_stored(facts.table(kind).get(fact_id)) for facts in (self.saved, self))
            if before == after:
                continue
            if before and after:
                changed = [key for key in after if before[key] != after[key]]
                before, after = {key: before[key] for key in changed}, {key: after[key] for key in changed}
            edits.append(Edit(table=TABLES[kind], id=fact_id, before=before, after=after))
        return tuple(edits)

    def settled(self) -> Facts:
        """The facts as they would be saved. A change that leaves a loose end or a shared name is refused."""
        self._refuse_loose_ends()
        kinds = {kind for kind, _ in self._touched}
        if Wrestler in kinds:
            everyone = self.wrestlers.values()
            _refuse_shared("name", ((each.id, name) for each in everyone for name in (each.name, *each.aliases)))
        if Player in kinds:
            _refuse_shared("handle", ((player.id, player.handle) for player in self.players.values()))
        return Facts(**_copied_tables(self))

    def removed(self) -> set[tuple[type[Fact], str]]:
        return {(kind, fact_id) for kind, fact_id in self._touched if fact_id not in self.table(kind)}

    def _refuse_loose_ends(self) -> None:
        removed = self.removed()
        if any(kind is Charter for kind, _ in removed):
            raise BadInput("The founding of the league cannot be taken back.")
        for fact in self if removed else (self.table(kind)[fact_id] for kind, fact_id in self._touched):
            for kind, fact_id in fact.refers_to():
                if (kind, fact_id) in removed:
                    raise BadInput(f"That {noun(kind)} cannot be removed: the league's {noun(type(fact))}s name it.")
                self.get(kind, fact_id)

    def _touch(self, kind: type[Fact], fact_id: str) -> dict[str, Fact]:
        self._touched[kind, fact_id] = None
        self.answers.clear()
        vars(self).pop("options", None)
        return cast(dict[str, Fact], self.table(kind))

    def _index(self, fact: Fact) -> None:
        # Extending the indexes, not rebuilding them, keeps a long import linear.
        if isinstance(fact, Dated):
            self._by_day.setdefault(fact.date, []).append(fact)
        elif isinstance(fact, Wrestler):
            for former in fact.former_names:
                self._ids_by_name.setdefault(name_key(former.name), fact.id)
            self._ids_by_name.update({name_key(name): fact.id for name in (fact.name, *fact.aliases)})

    def _forget_indexes(self, fact: Fact) -> None:
        vars(self).pop("_ids_by_name" if isinstance(fact, Wrestler) else "_by_day", None)


def _copied_tables(facts: Facts) -> dict[str, Any]:
    return {table: dict(facts.table(kind)) for kind, table in TABLES.items()}


def _stored(fact: Fact | None) -> dict[str, Any] | None:
    return None if fact is None else fact.model_dump(mode="json")


def _refuse_shared(field: str, names: Iterable[tuple[str, str]]) -> None:
    holders: dict[str, tuple[str, str]] = {}
    for owner, name in names:
        holder, spelling = holders.setdefault(name_key(name), (owner, name))
        if holder != owner:
            likeness = "" if name == spelling else f", and “{name}” is the same {field}"
            raise BadInput(f"{field}: “{spelling}” is already taken in this league{likeness}.")
