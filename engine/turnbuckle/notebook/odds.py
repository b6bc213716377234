"""Simulating a match from a notebook."""

from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any

import pandas as pd
from plotly.graph_objects import Figure

from turnbuckle.charts.tape import chances_figure, chances_frame, finishes_frame, lengths_frame
from turnbuckle.notebook.sheets import Side, match_between
from turnbuckle.odds import USUAL_MATCHES, Simulation, Trial
from turnbuckle.office import League
from turnbuckle.rules.display import cell, html_table


class Odds:
    """The tale of the tape."""

    def __init__(self, simulation: Simulation) -> None:
        (self._trial,), (self._tally,) = simulation.trials, simulation.tallies
        self.matches = self._tally.matches
        self.wins = {name: self._tally.wins(side) for side, name in self._trial.sides.items()}
        self.draws = self._tally.draws

    @property
    def chances(self) -> pd.DataFrame:
        return chances_frame(self._trial, self._tally)

    @property
    def finishes(self) -> pd.DataFrame:
        return finishes_frame(self._trial, self._tally)

    @property
    def lengths(self) -> pd.DataFrame:
        return lengths_frame(self._tally)

    def figure(self) -> Figure:
        return chances_figure(self.chances, self.finishes)

    def __repr__(self) -> str:
        return f"Odds(matches={self.matches}, wins={self.wins}, draws={self.draws})"

    def _repr_html_(self) -> str:
        sides: list[tuple[int | None, str]] = [*self._trial.sides.items(), (None, "Draw")]
        return cell(
            html_table(("", "Chance (95% interval)"), ((name, self._tally.chance(side)) for side, name in sides)),
            f"<p>Matches: {self.matches:,}. Average rounds: {self._tally.mean_rounds:.1f}.</p>",
        )


def simulate(
    *sides: Side,
    league: League | None = None,
    options: Mapping[str, Any] | None = None,
    terms: Mapping[str, Any] | None = None,
    matches: int = USUAL_MATCHES,
    seed: int = 0,
    workers: int = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Odds:
    """Let the app play a match many times. A side is one wrestler or a list; `progress` is told (played, total)."""
    simulation = Simulation.of([Trial(match_between(sides, league, options, terms))], matches, seed)
    with closing(simulation.play(workers)) as run:
        for simulation in run:
            if progress:
                progress(simulation.played, simulation.total)
    return Odds(simulation)
