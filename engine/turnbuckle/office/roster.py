"""Signing, renaming and retiring wrestlers, and keeping their sheets. Wrestlers are given by id."""

import datetime as dt
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from turnbuckle.errors import BadInput
from turnbuckle.league import Facts, FormerName, Revision, Wrestler, career, levels, name_key, sheet_of
from turnbuckle.office.league import League
from turnbuckle.store import pictures

SheetData = BaseModel | Mapping[str, object]


def add_wrestler(league: League, name: str | None = None, sheet: SheetData | None = None, **profile: Any) -> Wrestler:
    """Sign a wrestler by name, by sheet, or both. A sheet that is not legal is kept, and flagged.

    `profile` is any other field of `Wrestler`. The opening level is the sheet's unless it says otherwise.
    """
    if sheet is not None:
        read = read_sheet(league.facts, sheet, name)
        name = read.name
        profile = {"opening_level": league.rules.level(read), "revisions": [_revision(read)], **profile}
    wrestler = Wrestler.of(name=name, **profile)
    with league.change(f"Signed {wrestler.name}") as draft:
        for own in (wrestler.name, *wrestler.aliases):
            if known := _holder(draft, own):
                likeness = "" if own == known.name else f", and “{own}” is a name of theirs"
                raise BadInput(f"name: {known.name} is already on the roster{likeness}.")
        if wrestler.id in draft.wrestlers:
            raise BadInput(f"id: {wrestler.id!r} is already {draft.name(wrestler.id)}’s.")
        return draft.put(wrestler)


def add_sheet(league: League, sheet: SheetData) -> Wrestler:
    """Sign the wrestler on a sheet, or give it to the one of that name who has none. Results of any date count."""
    read = read_sheet(league.facts, sheet)
    with league.change(f"Added the sheet of {read.name}") as draft:
        known = _holder(draft, read.name)
        if known is None or known.revisions:
            return add_wrestler(league, sheet=read)
        opening = {"opening_level": draft.rules.level(read), "opening_date": None}
        return draft.put(known.but(revisions=[_revision(read)], **opening))


def sign_ready_made(league: League, count: int) -> list[Wrestler]:
    """The game's first `count` ready-made wrestlers whose names are free, for a league that wants a match at once."""
    with league.change("Signed ready-made wrestlers") as draft:
        free = [sheet for sheet in league.rules.ready_made() if not _holder(draft, sheet.name)]
        return [add_wrestler(league, sheet=sheet) for sheet in free[:count]]


def update_wrestler(league: League, wrestler_id: str, why: str = "", **changes: Any) -> Wrestler:
    """Change fields of `Wrestler`: gimmick, theme_music, private_note, player, aliases, standing_orders and so on."""
    if "id" in changes:
        raise BadInput("id: a wrestler's id cannot be changed.")
    with league.change(f"Edited {league.facts.name(wrestler_id)}", why) as draft:
        return draft.put(draft.get(Wrestler, wrestler_id).but(**changes))


def rename(league: League, wrestler_id: str, name: str, date: dt.date | None = None) -> Wrestler:
    """Take a new name from a day on, today unless said. Earlier results keep the old one; a respelling mends them."""
    date = date or dt.date.today()
    with league.change(f"Renamed {league.facts.name(wrestler_id)} to {name}") as draft:
        wrestler = draft.get(Wrestler, wrestler_id)
        former = list(wrestler.former_names)
        if former and date < former[-1].until:
            raise BadInput(f"date: {wrestler.name} took that name on {former[-1].until}, which is after {date}.")
        if name_key(name) != name_key(wrestler.name):
            former.append(FormerName(name=wrestler.name, until=date))
        return draft.put(wrestler.but(name=name, former_names=former))


def retire(league: League, wrestler_id: str, date: dt.date | None = None) -> Wrestler:
    with league.change(f"Retired {league.facts.name(wrestler_id)}"):
        return update_wrestler(league, wrestler_id, retired=date or dt.date.today())


def unretire(league: League, wrestler_id: str) -> Wrestler:
    with league.change(f"Brought back {league.facts.name(wrestler_id)}"):
        return update_wrestler(league, wrestler_id, retired=None)


def remove_wrestler(league: League, wrestler_id: str, why: str = "") -> None:
    """For one signed by mistake. Refused once the record or a match names them."""
    with league.change(f"Removed {league.facts.name(wrestler_id)}", why) as draft:
        draft.remove(Wrestler, wrestler_id)


def set_sheet(
    league: League, wrestler_id: str, sheet: SheetData, date: dt.date | None = None, note: str = ""
) -> Wrestler:
    """With a date, a new revision from that day on. Without, a correction of the latest, or the first sheet."""
    with league.change(f"Changed the sheet of {league.facts.name(wrestler_id)}", note) as draft:
        wrestler = draft.get(Wrestler, wrestler_id)
        read = read_sheet(draft, sheet, wrestler.name)
        revisions = list(wrestler.revisions)
        if date is None and revisions:
            latest = revisions.pop()
            revisions.append(_revision(read, latest.date, note or latest.note))
        else:
            revisions.append(_revision(read, date, note))
        opening = _opening(draft, wrestler, draft.rules.level(read)) if len(revisions) == 1 else {}
        return draft.put(wrestler.but(revisions=revisions, **opening))


def set_picture(league: League, wrestler_id: str, content: bytes | None) -> Wrestler:
    name = None if content is None else pictures.save_picture(league.folder, content)
    with league.change(f"Changed the picture of {league.facts.name(wrestler_id)}"):
        return update_wrestler(league, wrestler_id, picture=name)


def picture(league: League, wrestler_id: str) -> Path | None:
    return pictures.picture_path(league.folder, league.facts.get(Wrestler, wrestler_id).picture)


def read_sheet(facts: Facts, sheet: SheetData, name: str | None = None) -> Any:
    data = sheet.model_dump(mode="json") if isinstance(sheet, BaseModel) else dict(sheet)
    return facts.rules.read_sheet(data if name is None else data | {"name": name})


def _holder(facts: Facts, name: str) -> Wrestler | None:
    """Whoever goes by a name now. One that has been given up is free."""
    known = facts.known_as(name)
    return known if known and name_key(name) in map(name_key, (known.name, *known.aliases)) else None


def _revision(sheet: BaseModel, date: dt.date | None = None, note: str = "") -> Revision:
    return Revision.of(sheet=sheet.model_dump(mode="json"), date=date, note=note)


def _opening(facts: Facts, wrestler: Wrestler, level: int) -> dict[str, object]:
    """(house) Where a career opens once its only sheet is at this level."""
    old_sheet = sheet_of(facts, wrestler.id)
    if old_sheet is not None and facts.rules.level(old_sheet) == level:
        return {}
    if level < wrestler.opening_level:
        opening_date = wrestler.opening_date if level > 1 else None
        return {} if old_sheet is None else {"opening_level": level, "opening_date": opening_date}
    if level <= levels(facts).progress[wrestler.id].level:
        return {}
    # Above what the record earns, so the level stands for the record so far, which must not be paid twice.
    results = career(facts, wrestler.id)
    return {"opening_level": level, "opening_date": results[-1].date if results else None}
