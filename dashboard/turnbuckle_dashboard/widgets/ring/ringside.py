"""The match on screen, and the one way in which its widgets change it."""

from collections.abc import Callable
from dataclasses import dataclass

from turnbuckle.office.matches import Matches
from turnbuckle.table.steps import GuidedMatch
from turnbuckle.table.views import MatchView
from turnbuckle_dashboard.widgets.actions import act


@dataclass(frozen=True, slots=True)
class Ringside:
    matches: Matches
    match_id: str
    rules_id: str
    view: MatchView

    def key(self, *parts: object) -> str:
        """A widget's key at this step only, so that a late click or an old pick cannot reach the next one."""
        return "-".join(map(str, (*parts, self.match_id, self.view.revision)))

    def step(self, change: Callable[[GuidedMatch], None], done: str = "", *, guarded: bool = True) -> None:
        """For `on_click`. It is refused if the match is no longer as this page showed it."""
        act(lambda: self.matches.step(self.match_id, self.view.revision, change), done, guarded=guarded)

    def name(self, who: str) -> str:
        return self.view.corner(who).name
