"""Names for characters made by chance."""

from random import Random

_FIRST = ("Ansel", "Brida", "Corvin", "Dagny", "Emeric", "Fen", "Greta", "Hob", "Isolde", "Jory", "Kestrel", "Lio")
_LAST = ("Ashgrove", "Blackpike", "Coldwater", "Dunmore", "Emberly", "Flintlock", "Gallow", "Harrow", "Ironside")


def ring_name(random: Random) -> str:
    return f"{random.choice(_FIRST)} {random.choice(_LAST)}"
