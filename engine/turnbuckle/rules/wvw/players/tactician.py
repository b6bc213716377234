"""The good player."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.players.player import Player

if TYPE_CHECKING:
    pass


if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.menu import Menu


class Tactician(Player):
    def declare(self, menu: Menu, rng: Random) -> str:
        who = menu.who

        def worth(id: str) -> float:
            action = menu.entries[id].action
            move = action.move
            if move is None:
                return 4.0 * rng.random() if id != "climb" else 4.0 + 3 * who.steps
            if action.target is who.match.referee:
                return -9
            blow = move.dice * (move.sides + 1) / 2 + move.key_score + 4 * move.puts_down + 20 * move.is_pin_attempt
            return (10 + move.roll) / 20 * (blow + 20 * (move.name == "Over the Top")) + 3 * rng.random()

        return max(
            (id for id in menu.legal if "Move list" not in menu.entries[id].group or len(who.profile.moves) < 3),
            key=worth,
        )
