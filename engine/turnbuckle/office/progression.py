"""Story awards and level-ups."""

import datetime as dt

from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.league import Award, Wrestler, levels
from turnbuckle.office.league import League
from turnbuckle.office.roster import SheetData, read_sheet, set_sheet


def award(
    league: League, wrestler_id: str, date: dt.date, reason: str, *, credits: float = 0, levels: int = 0
) -> Award:
    """level.story: credits, in steps of a half, or whole levels, which leave the credits held as they are."""
    if (credits * 2) % 1 != 0 or credits < 0:
        raise BadInput(f"credits: they come in halves, from ½ up, and {credits} is not one.")
    fields = {"wrestler": wrestler_id, "date": date, "reason": reason, "half_credits": int(credits * 2)}
    story = Award.of(place=1, levels=levels, **fields)
    with league.change(f"Gave {league.facts.name(wrestler_id)} a story award", reason) as draft:
        if not draft.rules.has_levels:
            raise BadInput(f"This league plays {draft.rules.title}, which has no levels to earn.")
        return draft.put(story.but(place=draft.next_place(story.date)))


def withdraw_award(league: League, award_id: str, why: str = "") -> None:
    with league.change("Took back a story award", why) as draft:
        draft.remove(Award, award_id)


def level_up(league: League, wrestler_id: str, sheet: SheetData, date: dt.date | None = None) -> Wrestler:
    """Save the picks for a level that has been earned, as a new revision from a day on: today unless said."""
    with league.change(f"Levelled up {league.facts.name(wrestler_id)}") as draft:
        wrestler = draft.get(Wrestler, wrestler_id)
        progress = levels(draft).progress[wrestler_id]
        level = draft.rules.level(read_sheet(draft, sheet, wrestler.name))
        if level > progress.level:
            raise RuleBroken(f"{wrestler.name} has earned level {progress.level}, and not {level}.", "level.cost")
        if progress.sheet_level is not None and level <= progress.sheet_level:
            raise BadInput(f"level: {wrestler.name}’s sheet is already at level {progress.sheet_level}.")
        # Never before the latest revision, which would go on standing in its place.
        date = max([date or dt.date.today(), *(each.date for each in wrestler.revisions if each.date)])
        return set_sheet(league, wrestler_id, sheet, date, f"Level {level}")
