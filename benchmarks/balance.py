"""What weight, initiative and each option do to WVW, among the ready-made wrestlers. Seeded, and printed as Markdown.

python benchmarks/balance.py [matches per pairing] [workers]
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from turnbuckle.charts.balance import against_the_field, pairings_frame
from turnbuckle.odds import Chance, HouseRules, Simulation, Trial
from turnbuckle.odds.studies import MOST_IN_A_GRID, all_against_all
from turnbuckle.rules.wvw import RULES
from turnbuckle.rules.wvw.match.match import Match
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES, in_words
from turnbuckle.table import Choice
from turnbuckle.table.automatic import AutomaticTable

BOOK = HouseRules.by_the_book(RULES)
SHEETS = [sheet for sheet in RULES.ready_made() if sheet.role == "wrestler"][:MOST_IN_A_GRID]
# A mirror has one trial for each wrestler, where all against all has one for each pair.
MIRROR_MATCHES_PER_PAIRING = 5
WEIGHTS = (-30, -15, 15, 30, 60, 120)
# The other options act only between matches.
OPTIONS = (
    ("weight_base", 200),
    ("fall_counts", True),
    ("penalty_on_damage", False),
    ("initiative_bonus", "every_round"),
    ("confirm", "none"),
    ("open_entrance", True),
    ("scouting", "open"),
    ("round_limit", 10),
    ("round_limit", None),
)

Row = Sequence[object]


class InitiativeTable(AutomaticTable):
    """Notes who holds initiative as round 1 starts."""

    match: Match

    def start_round(self, number: int) -> None:
        if number == 1:
            self.holder = self.match.order[0].id


class DeclarationTable(AutomaticTable):
    """Counts the actions declared, by id."""

    def __init__(self) -> None:
        super().__init__(Random(0))
        self.declared = Counter[str]()

    def declare(self, choices: Callable[[], Sequence[Choice]]) -> dict[str, str]:
        answers = super().declare(choices)
        self.declared.update(answers.values())
        return answers


def mirrors(matches: int, workers: int) -> Iterator[Row]:
    changes: dict[str, list[Sheet]] = {"None": SHEETS}
    for pounds in WEIGHTS:
        changes[f"{pounds:+} lb"] = [sheet.but(weight_lb=sheet.weight_lb + pounds) for sheet in SHEETS]
    for name in ATTRIBUTES:
        changes[f"+1 {in_words(name)}"] = [sheet.with_score(name, sheet.attributes[name] + 1) for sheet in SHEETS]
    for label, changed in changes.items():
        trials = [Trial(BOOK.match([[new], [old]])) for new, old in zip(changed, SHEETS, strict=True)]
        tally = Simulation.of(trials, matches).run(workers).pooled("")
        yield label, Chance.of(tally.wins(0), tally.matches - tally.draws)


def initiative(matches: int) -> Iterator[Row]:
    for bonus in ("first_round", "every_round"):
        table, wins, decided = InitiativeTable(Random(0)), 0, 0
        for sheet in SHEETS:
            ring = RULES.ring(BOOK.but({"initiative_bonus": bonus}).match([[sheet], [sheet]]))
            for _ in range(matches):
                table.match = ring.bout(table)
                winners = table.match.play().winners
                wins, decided = wins + (table.holder in winners), decided + bool(winners)
        yield f"`{bonus}`", Chance.of(wins, decided)


def options(matches: int, workers: int) -> Iterator[Row]:
    """The second row changes only the seed, and so shows how large a move luck alone makes."""
    runs = [("The rulebook's", BOOK, 0), ("The same, another seed", BOOK, 1)]
    runs += [(f"`{name}`: {value}", BOOK.but({name: value}), 0) for name, value in OPTIONS]
    usual: dict[str, Chance] = {}
    for label, house, seed in runs:
        run = Simulation.of(all_against_all(house, SHEETS), matches, seed).run(workers)
        tally, field = run.pooled(""), against_the_field(pairings_frame(run))
        usual = usual or field
        moves = {name: 100 * (field[name].estimate - usual[name].estimate) for name in field}
        moved = max(moves, key=lambda name: abs(moves[name]))
        finishes = (tally.finishes[finish] for finish in ("pinfall", "submission", "disqualification", "draw"))
        shares = (f"{times / tally.matches:.1%}" for times in finishes)
        most_moved = f"{moved} {moves[moved]:+.1f}" if moves[moved] else ""
        yield label, f"{tally.mean_rounds:.1f}", tally.over_by(0.5), tally.over_by(0.9), *shares, most_moved


def winning_moves(matches: int) -> Iterator[Row]:
    """What the winner had declared in the round of the pinfall."""
    table, kinds, names = AutomaticTable(Random(0)), Counter[str](), Counter[str]()
    for trial in all_against_all(BOOK, SHEETS):
        ring = RULES.ring(trial.setup)
        for _ in range(matches):
            outcome = (match := ring.bout(table)).play()
            if outcome.finish != "pinfall":
                continue
            winner = match.by_id[outcome.winners[0]]
            move = winner.action.move if winner.action and winner is match.round_winner else None
            if move and move.immediate_pin:
                kinds["A move with an immediate pin"] += 1
                names[move.name] += 1
            else:
                kinds["A Pin Attempt" if move and move.is_pin_attempt else "Anything else, such as a reversal"] += 1
    for kind, times in (*kinds.most_common(), *((f"Immediate pins by {name}", n) for name, n in names.most_common(3))):
        yield kind, f"{times / kinds.total():.1%}"


def declarations(matches: int) -> Iterator[Row]:
    table = DeclarationTable()
    for trial in all_against_all(BOOK, SHEETS):
        ring = RULES.ring(trial.setup)
        for _ in range(matches):
            ring.bout(table).play()
    for action, times in table.declared.most_common(5):
        yield action.rpartition(":")[2], f"{times / table.declared.total():.1%}"


def battle_royal(matches: int, workers: int) -> Iterator[Row]:
    trial = Trial(BOOK.match([[sheet] for sheet in SHEETS], {"format": "battle_royal"}))
    (tally,) = Simulation.of([trial], matches).run(workers).tallies
    for side, sheet in sorted(enumerate(SHEETS), key=lambda each: -tally.wins(each[0]))[:5]:
        yield sheet.name, sheet.weight_lb, sheet.level, tally.chance(side)


def print_table(headings: Row, rows: Iterable[Row]) -> None:
    print(f"| {' | '.join(map(str, headings))} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def main(matches: int = 100, workers: int = 1) -> None:
    mirrored = matches * MIRROR_MATCHES_PER_PAIRING
    print_table(("Change", "Beats their unchanged double"), mirrors(mirrored, workers))
    print_table(("`initiative_bonus`", "The holder of initiative beats their double"), initiative(mirrored))
    lengths, finishes = ("Mean rounds", "Median", "9 in 10 by"), ("Pinfall", "Submission", "DQ", "Draw")
    print_table(("Options", *lengths, *finishes, "Largest move, in points"), options(matches, workers))
    print_table(("Pinfalls won with", "Share"), winning_moves(matches))
    print_table(("Action", "Share of declarations"), declarations(max(1, matches // 5)))
    print_table(("Battle royal of all", "lb", "Level", "Wins"), battle_royal(3 * matches, workers))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
