"""WVW, the d20 wrestling game."""

from turnbuckle.rules.wvw.game import WVW

RULES = WVW()
