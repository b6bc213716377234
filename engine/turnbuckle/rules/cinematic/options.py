"""What a league may switch, and the terms of one fight."""

from pydantic import Field

from turnbuckle.rules.kit import BoutOptions, Part


class Options(BoutOptions):
    kick_with_sports_or_dance: bool = Field(
        False, title="Sports or Art (Dance) may be used to Kick", description="In place of Kung Fu, where it is better."
    )
    dodge_with_medieval_unarmed: bool = Field(
        False, title="Getting Medieval may Dodge unarmed", description="Otherwise it counts only with a weapon in hand."
    )


class Terms(Part):
    weapons: bool = Field(True, title="Weapons allowed")
    guns_out: bool = Field(False, title="Guns start drawn")
    distance: int = Field(3, ge=0, le=300, title="Yards apart at the bell")
    wall: bool = Field(True, title="A wall is at hand", description="For a Wall Flip or a Wall Smash.")
    surface_damage: int = Field(0, ge=0, le=50, title="The wall's own damage", description="Added to a Wall Smash.")
    knockout_turns: int | None = Field(
        None, ge=1, le=500, title="Turns that a Knockout lasts", description="With none, the rest of the fight."
    )
    ask_defenses: bool = Field(
        False, title="Ask for every defense", description="Otherwise the app takes the best one unasked."
    )
