import pytest

from tests.rules.wvw.scenes import Scene, ava, bea, does, maneuver, reacts

# Weight Mod +6.
HEAVY = 200


@pytest.mark.parametrize(("beas_die", "prone"), [(10, 1), (11, 0)])
def test_blow_margin_needs_a_lead_of_weight_mod_less_the_key_attribute(beas_die, prone):
    match = Scene(ava(power=2), bea(weight_lb=HEAVY))
    match.round(ava=does("Lariat", 12, damage=3), bea=does("Jab", beas_die))
    assert (match.action_count("ava"), match.bea.prone, match.bea.fatigue) == (14, prone, 5 + 6 * prone)


def test_blow_margin_is_not_needed_for_an_automatic_hit():
    match = Scene(ava(), bea(weight_lb=HEAVY)).round(ava=does("Slam", 20, confirm=2, damage=1), bea=does("Jab", 19))
    assert match.bea.prone


def test_blow_margin_a_failed_lift_ends_the_blow_and_leaves_the_target_standing():
    haul = maneuver("Haul", "power", "1d4", "requires_lifting", "requires_prone")
    match = Scene(ava(moves=[haul]), bea(weight_lb=HEAVY)).floor().round(ava=does("Haul", 5), bea=does("Jab", 5))
    assert (match.winner, match.bea.prone, match.bea.fatigue) == ("ava", 0, 6)


@pytest.mark.parametrize(
    ("sheet", "turn", "damage"),
    [
        ({"power": 3}, does("Haymaker", 15, damage=4), 7),
        ({"power": 1, "weight_lb": 155}, does("Splash", 15, damage=2), 6),
        ({"brawn": -4}, does("Jab", 15, damage=1), 0),
        ({"flair": 3}, does("Slap", 15), 3),
        ({"flair": 3}, does("Taunt", 15), 0),
    ],
)
def test_blow_damage(sheet, turn, damage):
    assert Scene(ava(**sheet), bea()).round(ava=turn).bea.fatigue == damage


def test_blow_critical_throws_twice_the_dice_and_adds_the_attribute_once():
    match = Scene(ava(instinct=1), bea()).round(ava=does("Armbar", 20, confirm=11, damage=[1, 2, 2, 3]))
    assert match.bea.fatigue == 9


@pytest.mark.parametrize(("die", "damage"), [(11, 4), (10, 9)])
def test_blow_reduction_halves_with_athleticism_and_one_per_five_ranks_of_athletics(die, damage):
    match = Scene(ava(), bea(athleticism=2, athletics=9))
    match.round(ava=does("Suplex", 15, damage=9), bea=reacts(reduction=die))
    assert (match.bea.fatigue, match.bea.prone) == (damage, 1)


def test_blow_reduction_negates_the_whole_blow():
    match = Scene(ava(), bea(weight_lb=HEAVY)).round(ava=does("Boot", 15, damage=10), bea=reacts(reduction=15))
    assert (match.bea.fatigue, match.bea.prone, match.ava.favor) == (0, 0, 0)


def test_blow_reduction_is_not_rolled_against_a_critical_hit():
    assert Scene(ava(), bea()).round(ava=does("Boot", 20, confirm=20, damage=[1, 2])).bea.fatigue == 3


def test_blow_reduction_uses_the_attribute_that_the_commissioner_picks():
    match = Scene(ava(), bea(instinct=3), picks_reduction=True)
    match.round(ava=does("Boot", 15, damage=5), bea=reacts("reduction=instinct", reduction=12))
    assert match.bea.fatigue == 0


@pytest.mark.parametrize(
    ("dice", "rounds"),
    [({"stun": 7}, 0), ({"stun": 6}, 1), ({"stun": 1, "confirm": 11}, 2), ({"stun": 1, "confirm": 10}, 3)],
)
def test_stun_roll_is_brawn_against_the_damage(dice, rounds):
    assert Scene(ava(), bea(brawn=2)).daze(**dice).bea.stunned == rounds


def test_stun_roll_is_not_made_for_no_damage():
    assert Scene(ava(power=-1), bea()).round(ava=does("Knee", 15, damage=1)).bea.stunned == 0


def test_blow_fall_is_not_reduced_and_earns_nothing():
    match = Scene(ava(), bea(weight_lb=HEAVY)).round(ava=does("Suplex", 15, damage=10), bea=reacts(reduction=19))
    assert (match.bea.fatigue, match.ava.favor) == (5 + 6, 0)
