"""Whole matches against the d20 library merely throwing their dice; two workers against one; memory against matches.

python benchmarks/simulation.py [matches per pairing]
"""

import gc
import sys
import time
import tracemalloc
from statistics import median

import d20

from turnbuckle.odds import HouseRules, Simulation, Trial
from turnbuckle.rules import rule_set

REPEATS = 3
HOUSE = HouseRules.by_the_book(rule_set())
SHEETS = [sheet for sheet in HOUSE.rules.ready_made() if sheet.role == "wrestler"]
# Each meets the next on the list, so every one of them wrestles twice.
PAIRINGS = [Trial(HOUSE.match([[SHEETS[place - 1]], [sheet]])) for place, sheet in enumerate(SHEETS)]


def against_d20(matches: int) -> None:
    """Each pairing starts cold, as a tale of the tape does, and its baseline is timed straight after it."""
    ours = theirs = 0.0
    dice, ratios = 0, []
    for trial in PAIRINGS:
        run = Simulation.of([trial], matches).run()
        began = time.perf_counter()
        for _ in range(run.tallies[0].dice):
            d20.roll("1d20+5")
        baseline = time.perf_counter() - began
        ours, theirs, dice = ours + run.seconds, theirs + baseline, dice + run.tallies[0].dice
        ratios.append(baseline / run.seconds)
    played = matches * len(PAIRINGS)
    print(
        f"{played:,} matches, {dice:,} dice: {ours:.2f} s ({1000 * ours / played:.3f} ms a match); d20 {theirs:.2f} s"
    )
    print(
        f"speed against d20: {theirs / ours:.2f}x (target 1, goal 5); by pairing {min(ratios):.2f} to {max(ratios):.2f}"
    )


def two_workers(matches: int) -> None:
    simulation, ratios = Simulation.of(PAIRINGS[1:2], matches), []
    for _ in range(REPEATS):
        one, two = simulation.run(1), simulation.run(2)
        assert one.tallies == two.tallies, "the workers changed the answer"
        ratios.append(one.seconds / two.seconds)
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"two workers against one, {matches:,} matches: {median(ratios):.2f}x (target 1.7); runs {each}")


def memory(matches: int) -> None:
    """One run, looked at as it goes. The players' memory of what they have worked out fills early, and is bounded."""
    marks = {matches // part // 50 * 50 for part in (16, 4, 2, 1)}
    tracemalloc.start()
    for run in Simulation.of(PAIRINGS[1:2], matches).play():
        if run.played in marks:
            gc.collect()
            print(f"memory held after {run.played:,} matches: {tracemalloc.get_traced_memory()[0] / 2**20:.2f} MB")
    tracemalloc.stop()


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    against_d20(count)
    two_workers(10 * count)
    memory(16 * count)
