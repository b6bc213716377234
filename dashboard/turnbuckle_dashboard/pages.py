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
    # Where its module is, for a page that is not in `views/`.
    package: str = "views"

    @property
    def module(self) -> str:
        return f"{__package__}.{self.package}.{self.address}"


def game_page(rules_id: str, address: str, title: str, icon: str, group: str) -> Page:
    """A page of one game's own, in `games/<rules id>/`. Leagues that play another never see it."""
    return Page(address, title, icon, group, lambda rules: rules.id == rules_id, f"games.{rules_id}")


# The pages that run a show have no group. They are always in the menu, and the groups are folded away below them.
EVERYDAY = ""

HOME = Page("home", "Home", "home", EVERYDAY)

PAGES = (
    HOME,
    Page("match", "Match", "sports_kabaddi", EVERYDAY),
    Page("cards", "Cards", "calendar_month", EVERYDAY),
    Page("results", "Results", "edit_note", EVERYDAY),
    Page("roster", "Roster", "groups", EVERYDAY),
    Page("standings", "Standings", "leaderboard", EVERYDAY),
    Page("titles", "Titles", "workspace_premium", EVERYDAY),
    Page("builder", "Builder", "construction", "Locker room"),
    Page("players", "Players", "person", "Locker room"),
    Page("teams", "Teams", "diversity_3", "Locker room"),
    game_page("guild", "hall", "Guild hall", "castle", "Locker room"),
    Page("progression", "Progression", "trending_up", "Season", lambda rules: rules.has_levels),
    Page("favor", "Favor", "campaign", "Season", lambda rules: rules.has_favor),
    Page("rankings", "Rankings", "military_tech", "Season"),
    Page("feuds", "Feuds", "local_fire_department", "Season"),
    Page("tournaments", "Tournaments", "account_tree", "Season"),
    Page("desk", "Desk", "mark_email_unread", "Ringside"),
    Page("odds", "Odds lab", "science", "Ringside"),
    game_page("d12", "roller", "Test roller", "casino", "Ringside"),
    Page("rules", "Rules", "menu_book", "Ringside"),
    Page("imports", "Import", "upload_file", "Office"),
    Page("publish", "Publish", "public", "Office"),
    Page("history", "History", "history", "Office"),
    Page("leagues", "Leagues", "folder_open", "Office"),
)
