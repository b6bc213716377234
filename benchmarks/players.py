"""How often the good player beats plain ones, in mirror matches across the ready-made wrestlers.

python benchmarks/players.py [matches per wrestler and opponent]
"""

import sys
from random import Random

from turnbuckle.rules.wvw import RULES
from turnbuckle.rules.wvw.players import Player, RandomPlayer, Slugger, WildPlayer
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.table import Entrant, Setup
from turnbuckle.table.automatic import AutomaticTable

TARGETS = {WildPlayer: 0.80, RandomPlayer: 0.80, Slugger: 0.55}


def mirror_wins(sheet: Sheet, opponent: Player, matches: int) -> int:
    """A draw is not a win. The good player takes each corner half of the time."""
    entrants = tuple(Entrant(id=str(side), name=sheet.name, side=side, sheet=sheet.model_dump()) for side in (0, 1))
    wins = 0
    for side in (0, 1):
        ring = RULES.ring(Setup(rules=RULES.id, rules_version=RULES.version, entrants=entrants))
        ring.corners[1 - side].player = opponent
        table = AutomaticTable(Random(f"{sheet.name} {side}"))
        wins += sum(ring.bout(table).play().winners == (str(side),) for _ in range(matches // 2))
    return wins


def main(matches: int) -> None:
    sheets = [sheet for sheet in RULES.ready_made() if sheet.role == "wrestler"]
    for player, target in TARGETS.items():
        rates = {sheet.name: mirror_wins(sheet, player(), matches) / matches for sheet in sheets}
        worst = min(rates, key=rates.__getitem__)
        overall = sum(rates.values()) / len(rates)
        print(f"against {player.__name__}: {overall:.1%} (target {target:.0%}); lowest {worst}, {rates[worst]:.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
