"""The app's own players. Each looks only at what its side may know: open sheets, the ring, and its own secrets."""

from turnbuckle.rules.wvw.players.player import Player
from turnbuckle.rules.wvw.players.tactician import Tactician

__all__ = ["Player", "Tactician"]
