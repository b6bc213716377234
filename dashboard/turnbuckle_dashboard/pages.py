"""Every page, in the order of the menu."""

from collections.abc import Callable
from dataclasses import dataclass

from turnbuckle.rules import AnyRuleSet


@dataclass(frozen=True, slots=True)
class Page:
    # Both its place in the URL and its module in `views/`. People bookmark it, so it never changes.
    address: str
    title: str
    icon: str
    group: str
    applies_to: Callable[[AnyRuleSet], bool] = lambda rules: True


HOME = Page("home", "Home", "home", "")

PAGES = (
    HOME,
    Page("match", "Match", "sports_kabaddi", "Ringside"),
    Page("results", "Results", "edit_note", "Ringside"),
    Page("roster", "Roster", "groups", "Locker room"),
    Page("builder", "Builder", "construction", "Locker room"),
    Page("players", "Players", "person", "Locker room"),
    Page("standings", "Standings", "leaderboard", "Season"),
    Page("progression", "Progression", "trending_up", "Season", lambda rules: rules.has_levels),
    Page("favor", "Favor", "campaign", "Season", lambda rules: rules.has_favor),
    Page("rules", "Rules", "menu_book", "Office"),
    Page("leagues", "Leagues", "folder_open", "Office"),
)
