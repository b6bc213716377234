"""Dice, questions and the record of a match. Knows no game."""

from turnbuckle.table.bout import Bout, Entrant, FavorChange, Finish, Gauge, Outcome, Setup, Status, Uses
from turnbuckle.table.choices import DECLINE, Choice, Offer, Prompt
from turnbuckle.table.lines import Line, Sum, Term
from turnbuckle.table.protocol import Table

__all__ = [
    "DECLINE",
    "Bout",
    "Choice",
    "Entrant",
    "FavorChange",
    "Finish",
    "Gauge",
    "Line",
    "Offer",
    "Outcome",
    "Prompt",
    "Setup",
    "Status",
    "Sum",
    "Table",
    "Term",
    "Uses",
]
