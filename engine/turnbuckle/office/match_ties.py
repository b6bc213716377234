"""Match files are saved apart from the facts. These refusals keep any change from setting the two at odds."""

import json
from contextlib import suppress

from turnbuckle.errors import BadInput, validated
from turnbuckle.league import Draft, Event, Wrestler
from turnbuckle.league.facts import noun
from turnbuckle.league.merging import successor
from turnbuckle.league.stored.slots import Slot
from turnbuckle.league.storylines.beats import Encounter
from turnbuckle.store import MatchFiles, StorageError
from turnbuckle.table.saved import SavedMatch


def refuse_stranding(draft: Draft, files: MatchFiles, live_ids: list[str]) -> None:
    """A match could never post its result if a wrestler or event that it names were gone."""
    named = []
    for kind, fact_id in draft.removed():
        if fact_id in live_ids and kind is Slot:
            raise BadInput("That booking has begun in the resolver, and cannot be removed.")
        if fact_id in live_ids:
            raise BadInput("A match refereed here would post its result again. Void the result instead.")
        if kind is Event:
            named.append((noun(kind), fact_id))
        elif kind is Wrestler and successor(draft, fact_id) == fact_id:
            absorbed = draft.saved.wrestlers[fact_id].absorbed if fact_id in draft.saved.wrestlers else ()
            named += [(noun(kind), each) for each in (fact_id, *absorbed)]
    for match_id in live_ids if named else ():
        with suppress(StorageError):
            text = json.dumps(files.read(match_id))
            for called, fact_id in named:
                if f'"{fact_id}"' in text:
                    raise BadInput(f"That {called} cannot be removed: a match names it.")


def refuse_old_playings(draft: Draft, files: MatchFiles) -> None:
    """Once a match is reopened, the result of its earlier playing can never stand again."""
    for before, after in draft.replaced():
        if not (isinstance(before, Encounter) and isinstance(after, Encounter)):
            continue
        if not after.refereed or after.id not in files:
            continue
        if after.playing < before.playing:
            raise BadInput("That match was played again, and would post its new result again. Void or amend that.")
        if before.void and not after.void:
            match = validated(SavedMatch, files.read(after.id).get("match"))
            if after.playing <= len(match.spent_seeds):
                raise BadInput(
                    "That match was reopened, so its old result cannot stand. "
                    "Play it to a new finish, or end it by ruling, on the Match page."
                )
