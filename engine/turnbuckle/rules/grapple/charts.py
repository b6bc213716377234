"""The three charts. Each reads down from a roll of 20 or more to one of 1 or less."""

from dataclasses import dataclass
from typing import Literal

Chart = Literal["strike", "hold", "impact"]

TOP_ROW = 20
CHART_NAMES: dict[Chart, str] = {"strike": "strike", "hold": "hold", "impact": "high-impact move"}


@dataclass(frozen=True, slots=True)
class Move:
    chart: Chart
    row: int
    name: str
    # A high-impact move's is rolled.
    damage: float = 0
    adds_strength: bool = False


# Strike, its damage, whether it adds Strength; hold, its damage; high-impact move.
_ROWS = (
    ("Hair Pull", 1, False, "Finger Lock", 0.5, "Axe Bomber"),
    ("Chop", 1, True, "Waist Lock", 0.5, "Back Breaker"),
    ("Kick", 1, True, "Chin Lock", 0.5, "Belly-to-Belly Suplex"),
    ("Arm Drag", 1, False, "Head Lock", 0.5, "Body Slam"),
    ("Hip Toss", 1, False, "Arm Bar", 0.5, "Brain Buster"),
    ("Arm Twist", 1, True, "Arm Stretcher", 1, "Centaur Clutch"),
    ("Boot to Gut", 1, True, "Choke Hold", 1, "Cobra Clutch"),
    ("Snap Mare", 1, False, "Body Scissors", 1, "DDT"),
    ("Knee Lift", 1, True, "Hammer Lock", 1, "Elemental Spine Crusher"),
    ("Forearm Smash", 1, True, "Figure-Four Arm Bar", 1, "Figure-Four Leg Lock"),
    ("Elbow Smash", 2, True, "Spinning Toe Hold", 1.5, "Flying Elbow Drop"),
    ("Head Butt", 2, False, "Head Scissors", 1.5, "Flying Moonsault"),
    ("Knee Smash", 2, True, "Nerve Pinch", 1.5, "Frankensteiner"),
    ("Double Axe Handle", 2, True, "Stomach Claw", 1.5, "Pow Driver"),
    ("Spin Kick", 2, True, "Chicken Wing", 1.5, "Power Bomb"),
    ("Knee Drop", 2, False, "Bear Hug", 2, "Power Slam"),
    ("Pole Arm", 2, True, "Brain Claw", 2, "Scorpion Death Lock"),
    ("Eye Gouge", 2, False, "Sleeper Hold", 2, "Spinning Neck Breaker"),
    ("Minotaur Charge", 2, True, "Full Nelson", 2, "Suplex"),
    ("Drop Kick", 2, False, "Greyhawk Crab", 2, "Torture Rack"),
)
_NUMBERED = tuple(zip(range(TOP_ROW, 0, -1), _ROWS, strict=True))

CHARTS: dict[Chart, tuple[Move, ...]] = {
    "strike": tuple(Move("strike", row, *cells[:3]) for row, cells in _NUMBERED),
    "hold": tuple(Move("hold", row, *cells[3:5]) for row, cells in _NUMBERED),
    "impact": tuple(Move("impact", row, cells[5], adds_strength=True) for row, cells in _NUMBERED),
}


def move_at(chart: Chart, roll: int) -> Move:
    """
    >>> move_at("hold", 16).name, move_at("strike", 23).name
    ('Arm Bar', 'Hair Pull')
    """
    return CHARTS[chart][TOP_ROW - min(max(roll, 1), TOP_ROW)]


def moves_near(move: Move, rows: int) -> list[Move]:
    return [each for each in CHARTS[move.chart] if abs(each.row - move.row) <= rows]


def names_on(chart: Chart) -> tuple[str, ...]:
    return tuple(move.name for move in CHARTS[chart])
