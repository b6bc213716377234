"""The odds beside each choice, against icepool working from the rulebook."""

from itertools import permutations

import icepool
import pytest
from icepool import Die, d, d20

from tests.rules.wvw.scenes import PIN, Scene, ava, bea, does, reacts
from turnbuckle.rules.wvw import chances
from turnbuckle.rules.wvw.chances import D20


def chance(die):
    return pytest.approx(float(die.probability(True)))


def rank(face, modifier, favor=0, halved=False):
    total = (face // 2 if halved else face) + modifier
    if face >= max(16, 20 - favor):
        return 1, favor, total
    return (-1 if face == 1 else 0), 0, total


def meets(face, modifier, difficulty):
    return face == 20 or (face != 1 and face + modifier >= difficulty)


def odds(match, move):
    return {what.split(" against")[0]: odds for what, odds in match.menu("ava")[f"move:{move}"].odds}


@pytest.mark.parametrize(
    ("mine", "theirs"), [((0, 0), (0, 0)), ((7, 2), (3, 1)), ((-4, 6), (9, 4)), ((2, 0), (1, 0, True))]
)
@pytest.mark.parametrize("wins_ties", [True, False])
def test_winning_the_roll(mine, theirs, wins_ties):
    def wins(a, b):
        first, second = rank(a, *mine), rank(b, *theirs)
        return a != 1 and (first > second or (wins_ties and first == second))

    found = sum(odds for _, odds in chances.hits(D20(*mine), D20(*theirs), wins_ties, 0))
    assert found == chance(icepool.map(wins, d20, d20))


def test_lifting_a_heavier_target():
    # Slam is +0, with Power 2 and initiative 2. Bea's best is Taunt at +2, and her Weight Mod is 6.
    def lifts(a, b):
        return a != 1 and rank(a, 4) >= rank(b, 2) and (a == 20 or (a + 4) - (b + 2) >= 6 - 2)

    match = Scene(ava(power=2), bea(weight_lb=200))
    assert odds(match, "Slam")["Lift"] == chance(icepool.map(lifts, d20, d20))


def damage_of(roll, reduction=None):
    """A 1d10 move with Power 3, by someone with this much on the roll, against Bea's +2. A miss deals nothing."""

    def blow(a, b):
        if a == 1 or rank(a, roll) < rank(b, 2):
            return 0
        plain = d(10) + 3
        if reduction:
            plain = icepool.map(lambda dealt, c: reduction(dealt) if meets(c, 0, a + roll) else dealt, plain, d20)
        return Die([plain, 2 @ d(10) + 3]) if a == 20 else plain

    return icepool.map(blow, d20, d20)


@pytest.mark.parametrize(
    ("move", "roll", "reduction"),
    [("Haymaker", 2, None), ("Suplex", 2, lambda dealt: dealt // 2), ("Boot", 3, lambda _: 0)],
)
def test_dealing_ten(move, roll, reduction):
    assert odds(Scene(ava(power=3), bea()), move)["Deal 10"] == chance(damage_of(roll, reduction) >= 10)


def test_stunning_counts_the_penalty_that_the_blow_itself_causes():
    def stunned(dealt, face):
        return dealt > 0 and not meets(face, -((12 + dealt) // 20), dealt)

    match = Scene(ava(power=3), bea(carried={"fatigue": 12}))
    assert odds(match, "Knee")["Stun"] == chance(icepool.map(stunned, damage_of(0), d20))


def survives(holding, escapes, counts):
    if counts <= 0:
        return Die([False])

    def count(a, b):
        if rank(b, escapes[0]) > rank(a, holding):
            return True
        critical = Die([False, a == 20]) | Die([False, b == 1])
        return critical.if_else(after[2], after[1])

    after = {lost: survives(holding, escapes[1:], counts - lost) for lost in (1, 2)}
    return icepool.map(count, d20, d20)


@pytest.mark.parametrize("counts", [1, 2, 3])
def test_surviving_a_pin(counts):
    assert chances.survival(D20(3), (D20(4), D20(-1), D20(1)), counts, 0.5) == chance(survives(3, (4, -1, 1), counts))


def test_each_escape_shows_its_best_order_and_the_best_escape_goes_first():
    scores = {"athleticism": -1, "flair": 4, "power": 1}
    match = Scene(ava(), bea(**scores)).floor()
    match.round(ava=does(PIN, 15, count=2), bea=reacts(count=19))
    offers = {offer.id: offer.odds[0] for offer in match.prompt("escape").offers}
    for first, (_, shown) in offers.items():
        orders = [[scores[name] for name in order] for order in permutations(scores) if order[0] == first]
        assert shown == pytest.approx(max(float(survives(0, order, 3).probability(True)) for order in orders))
    assert max(offers.values(), key=lambda offer: offer[1])[0] == "Survive by Flair, then Power, then Athleticism"
