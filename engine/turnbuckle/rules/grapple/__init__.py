"""Alternative wrestling for AD&D 2nd edition."""

from turnbuckle.rules.grapple.game import Grapple

RULES = Grapple()
