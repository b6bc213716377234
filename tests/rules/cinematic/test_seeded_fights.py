from random import Random

import pytest

from tests.rules.scripted import Overheard
from tests.rules.staged import setup_of
from turnbuckle.rules.cinematic import RULES
from turnbuckle.rules.cinematic.maneuvers import MANEUVERS
from turnbuckle.rules.rulebook import rulebook

SHEETS = [sheet.model_dump(mode="json") for sheet in RULES.ready_made()]
LINEUPS = ((0, 1), (0, 1), (0, 1, 2), (0, 0, 1, 1))
TABLE = next(section for section in rulebook("cinematic").sections if section.title == "Maneuvers")


class Overruling(Overheard):
    """Takes any offer at all, barred or not, as a commissioner may."""

    def choose(self, choice):
        offers = [offer.id for offer in choice.describe().offers if offer.id != "yield"]
        return self.rng.choice(offers)


def fight(table, rounds=60, **terms):
    sides = table.rng.choice(LINEUPS)
    setup = setup_of("cinematic", table.rng.sample(SHEETS, len(sides)), sides, {"round_limit": rounds}, **terms)
    bout = RULES.ring(setup).bout(table)
    return bout, bout.play()


def test_the_table_and_the_rulebook_have_the_same_rows():
    rows = {rule.id for rule in TABLE.rules}
    assert len(rows) == 42
    assert rows <= {maneuver.rule for maneuver in MANEUVERS.values()}


def test_every_fight_ends_and_the_automatic_player_uses_every_maneuver():
    table = Overheard(Random("every maneuver"))
    unused, fights = {rule.id for rule in TABLE.rules}, 0
    while fights < 30 or (unused and fights < 400):
        fights += 1
        assert fight(table)[1].winners
        unused -= {line.rule for line in table.lines}
        table.lines.clear()
    assert unused == set()


@pytest.mark.parametrize("seed", range(8))
def test_a_fight_of_overruled_choices_ends_and_keeps_its_grips_straight(seed):
    bout, outcome = fight(Overruling(Random(seed)), rounds=15, distance=seed, knockout_turns=1)
    assert outcome.round <= 15
    holding = {each.grip for each in bout.fighters if each.grip}
    assert holding == {grip for each in bout.fighters for grip in each.held}
    assert not any(grip.holder.out or grip.victim.out for grip in holding)
