"""stun.roll"""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.match.d20 import AUTOMATIC_FAILURE, Roll, test

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.wrestler import Wrestler


def resist(who: Wrestler, difficulty: int, *, own_move: bool = False) -> None:
    """Against another's move a worse failure stuns for longer; a self-stun is always for 1 round."""
    roll = Roll(who, "stun", max(who.profile.stun_attributes, key=who.scores.__getitem__), "stun.roll", important=True)
    if not own_move:
        roll.confirms = (AUTOMATIC_FAILURE,)
    if not test(roll, difficulty):
        who.stun(1 if own_move else 1 - roll.grade)
    elif any(trait.stun_resisted(who) for trait in who.at.stun_resisted):
        who.stun(1)
    else:
        who.say("shakes it off.", "stun.roll")
