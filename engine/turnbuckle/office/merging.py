"""Making one wrestler of two entries, and two again."""

from dataclasses import dataclass

from turnbuckle.errors import BadInput
from turnbuckle.league import AuditEntry, Fact, Facts, Result, Wrestler, billing
from turnbuckle.league.facts import TABLES, noun
from turnbuckle.league.merging import combined, named_wrestlers, reassigned, successor
from turnbuckle.league.stored.fact import OnTheCard
from turnbuckle.office.audit import changes_to, revert
from turnbuckle.office.league import League
from turnbuckle.office.matches import Matches


@dataclass(frozen=True, slots=True)
class Merge:
    duplicate: str
    duplicate_name: str
    kept: str
    entry: AuditEntry


def merge(league: League, duplicate_id: str, kept_id: str, why: str = "") -> Wrestler:
    """All that names the duplicate comes to name the kept entry. An open match posts its result there too."""
    facts = league.facts
    with league.change(f"Merged {facts.name(duplicate_id)} into {facts.name(kept_id)}", why) as draft:
        duplicate, kept = draft.get(Wrestler, duplicate_id), draft.get(Wrestler, kept_id)
        if duplicate == kept:
            raise BadInput(f"duplicate: {kept.name} cannot be merged into the same entry. Choose two.")
        refusal = f"{duplicate.name} and {kept.name} cannot be one wrestler"
        if shared := _shared_open_match(league, {duplicate.id, kept.id}):
            raise BadInput(f"{refusal}: both are in the open match {shared}.")
        moved = [
            _moved(draft, fact, duplicate, kept, refusal) for fact in draft if fact.id not in (duplicate.id, kept.id)
        ]
        both = combined(draft, kept, duplicate)
        for fact in filter(None, moved):
            draft.put(fact)
        draft.put(both)
        draft.remove(Wrestler, duplicate.id)
        return both


def merges(league: League) -> list[Merge]:
    """Those that stand, newest first."""
    facts, found = league.facts, dict[str, Merge]()
    for entry in changes_to(league, {gone for each in facts.wrestlers.values() for gone in each.absorbed}):
        for edit in entry.edits:
            removed = edit.table == TABLES[Wrestler] and edit.after is None
            if removed and edit.before and (kept := successor(facts, edit.id)) != edit.id:
                found.setdefault(edit.id, Merge(edit.id, edit.before["name"], kept, entry))
    return list(found.values())


def unmerge(league: League, duplicate_id: str, why: str = "") -> None:
    """Give the duplicate back all that it had. What was entered since the merge stays with the kept entry."""
    merged = next((each for each in merges(league) if each.duplicate == duplicate_id), None)
    if merged is None:
        raise BadInput(f"No entry with the id {duplicate_id!r} has been merged into another.")
    revert(league, merged.entry.id, why)


def _moved(facts: Facts, fact: Fact, duplicate: Wrestler, kept: Wrestler, refusal: str) -> Fact | None:
    if isinstance(fact, OnTheCard) and {duplicate.id, kept.id} <= named_wrestlers(fact):
        if isinstance(fact, Result):
            raise BadInput(f"{refusal}: both were in {billing(facts, fact)} on {fact.date}. Amend that result first.")
        raise BadInput(f"{refusal}: both are in one {noun(type(fact))} on {fact.date}. Change that first.")
    try:
        moved = reassigned(fact, duplicate.id, kept.id)
    except BadInput as error:
        called = f" {name}" if (name := getattr(fact, "name", "")) else ""
        raise BadInput(f"{refusal}: the {noun(type(fact))}{called} would be impossible ({error}).") from None
    return None if moved is fact else moved


def _shared_open_match(league: League, pair: set[str]) -> str | None:
    matches = Matches(league)
    for summary in matches.open():
        if pair <= {successor(league.facts, each.id) for each in matches.record(summary.id).match.setup.entrants}:
            return summary.title
    return None
