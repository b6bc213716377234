"""Combat maneuvers for Cinematic Unisystem."""

from turnbuckle.rules.cinematic.game import Cinematic

RULES = Cinematic()
