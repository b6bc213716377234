"""One member's visit to the hall: their sheet as their bouts have left it, and saving what they do."""

from collections.abc import Callable
from dataclasses import dataclass

from turnbuckle.errors import BadInput
from turnbuckle.league import Facts, career, sheet_of
from turnbuckle.office import League, roster
from turnbuckle.rules.guild.aftermath import after_bouts
from turnbuckle.rules.guild.sheet import Sheet
from turnbuckle_dashboard.widgets.pickers import by_name

MEMORY = "guild.daybook"
ENTRIES_KEPT = 20

# The sheets that changed, by member, and what to tell of it.
Deed = tuple[dict[str, Sheet], str]


def member(facts: Facts, who: str) -> Sheet | None:
    sheet: Sheet | None = sheet_of(facts, who)
    bouts = {result.id: result.aftermath[who] for result in career(facts, who) if who in result.aftermath}
    return sheet and after_bouts(sheet, bouts)


def members(facts: Facts) -> dict[str, Sheet]:
    """Everyone with a sheet, the dead and the retired too."""
    return {who: sheet for who in by_name(facts) if (sheet := member(facts, who))}


@dataclass(frozen=True, slots=True)
class Visit:
    league: League
    who: str
    # Every active member, as the page shows them.
    guild: dict[str, Sheet]

    @property
    def sheet(self) -> Sheet:
        return self.guild[self.who]

    def key(self, name: str) -> str:
        return f"hall.{self.who}.{name}"

    def name(self, who: str) -> str:
        return self.guild[who].name

    def change(self, sheet: Callable[[], Sheet], news: str) -> Callable[[], str]:
        """An action that changes only the visitor's sheet."""
        return lambda: self.save(({self.who: sheet()}, f"{self.sheet.name} {news}"))

    def save(self, deed: Deed) -> str:
        """All of it or none. A page that was drawn before someone else's change must not undo that."""
        sheets, news = deed
        with self.league.change(news) as draft:
            for who, sheet in sheets.items():
                if member(draft, who) != self.guild[who]:
                    raise BadInput(f"{sheet.name}’s sheet has changed since this was shown. Look again, then retry.")
                roster.set_sheet(self.league, who, sheet)
                if sheet.dead:
                    roster.retire(self.league, who)
        self.league.remember(MEMORY, [news, *daybook(self.league)][:ENTRIES_KEPT])
        return news


def daybook(league: League) -> list[str]:
    """What was last done at the hall, newest first."""
    entries = league.recall(MEMORY)
    return [str(entry) for entry in entries] if isinstance(entries, list) else []
