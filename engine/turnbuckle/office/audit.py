"""Every change made to a league, and the way back from each."""

from turnbuckle.errors import BadInput
from turnbuckle.league import AuditEntry
from turnbuckle.league.draft import ChangedSince, Edit
from turnbuckle.office.league import League
from turnbuckle.store.facts_file import facts_file


def audit_log(league: League) -> list[AuditEntry]:
    """Newest first."""
    return facts_file(league.folder).audit_log()[::-1]


def revert(league: League, entry_id: str, why: str = "") -> None:
    """Undo one change, as a change of its own. Refused where a later one has built on it."""
    log = audit_log(league)
    entry = next((entry for entry in log if entry.id == entry_id), None)
    if entry is None:
        raise BadInput(f"This league's audit log has no change with the id {entry_id!r}.")
    with league.change(f"Reverted: {entry.what}", why) as draft:
        for edit in reversed(entry.edits):
            try:
                draft.undo(edit)
            except ChangedSince as error:
                later = (each for each in log[: log.index(entry)] if any(_overlap(edit, own) for own in each.edits))
                if culprit := next(later, None):
                    raise BadInput(f"{error} It is “{culprit.what}”.") from None
                raise


def _overlap(earlier: Edit, later: Edit) -> bool:
    if (earlier.table, earlier.id) != (later.table, later.id):
        return False
    return earlier.after is None or later.after is None or not earlier.after.keys().isdisjoint(later.after)
