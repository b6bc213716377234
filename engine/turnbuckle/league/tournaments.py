"""Tournaments."""

from turnbuckle.league.fact import Dated


class Tournament(Dated):
    pass
