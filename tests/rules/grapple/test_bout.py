import re

import pytest

from tests.rules.scripted import Played, seeded_bouts, setup_of
from turnbuckle.rules.grapple.charts import CHARTS

MISS = 1


def bout(*rounds, ava=(), bea=(), **options):
    """Two 10th-level warriors with 50 hit points, who hit each other on 1 or more."""
    plain = {"level": 10, "hit_points": 50}
    sheets = {**plain, "name": "Ava", **dict(ava)}, {**plain, "name": "Bea", **dict(bea)}
    return Played(setup_of("grapple", *sheets, **options), *rounds)


def turn(action, attack=None, *, bea=None, **dice):
    """Ava goes first. Unless told otherwise, Bea then misses a strike."""
    ava = {"action": action, "initiative": 1, **({"attack": attack} if attack else {}), **dice}
    bea = {"action": "strike", "initiative": 10, **({"attack": MISS} if bea is None else bea)}
    return {(who, kind): given for who, answers in (("ava", ava), ("bea", bea)) for kind, given in answers.items()}


STUCK = {"break": 20}
OPENING = turn("pulled_strike", 10)
CLIMB = OPENING, turn("pulled_hold", 10, bea={"break": 1, "attack": MISS})


def lost(played, who="bea"):
    return 50 - played[who].hit_points


@pytest.mark.parametrize(("face", "hits"), [(12, False), (13, True)])
def test_a_hit_is_the_modified_roll_against_thac0_less_armor_class(face, hits):
    played = bout(turn("strike", face), ava={"level": 1, "strength": 17}, bea={"armor_class": 6})
    assert played["ava"].landed_strike is hits
    assert played.purposes["ava", "attack"].endswith("hits on 13 or more")


def test_a_natural_20_hits_and_a_natural_1_misses():
    assert lost(bout(turn("strike", 20), ava={"level": 1}, bea={"armor_class": -10})) == 1
    assert lost(bout(turn("strike", 1), ava={"level": 20})) == 0


def test_the_lowest_initiative_goes_first_and_a_tie_is_rolled_again():
    played = bout(turn("strike", initiative=[4, 6], bea={"initiative": [4, 5], "attack": 10}), ava={"hit_points": 1})
    assert played.outcome.winners == ("bea",)


def test_armor_changes_the_roll_and_so_the_row():
    played = bout(turn("strike", 14), ava={"armor": "plate_mail"})
    assert "lands the Head Butt for 2" in played.text
    assert "9 = d20 14 + armor −5" in [str(line.sum) for line in played.lines]


def test_each_rung_of_the_ladder_needs_the_one_below_landed_in_an_earlier_round():
    def barred(*rounds):
        offers = bout(*rounds).offers("ava", "action")
        return [bool(offers[id].barred) for id in ("strike", "hold", "called_hold", "impact")]

    assert barred() == barred(turn("strike", MISS)) == [False, True, True, True]
    assert barred(OPENING) == barred(OPENING, turn("hold", MISS)) == [False, False, False, True]
    assert barred(*CLIMB) == [False] * 4


def test_the_commissioner_may_allow_a_barred_hold():
    assert lost(bout(turn("hold!", 5, bea=STUCK))) == 2


def test_any_attack_may_be_pulled():
    played = bout(
        OPENING,
        turn("pulled_hold", 5, bea=STUCK),
        turn("pulled_substitute", 10, bea=STUCK),
        turn("pulled_impact", 10, impact=1, chart=2),
        ava={"substitute": {}},
    )
    assert (lost(played), played.text.count("pulled for no damage")) == (0, 5)


@pytest.mark.parametrize(("face", "name", "damage"), [(19, "Hair Pull", 1), (18, "Chop", 3), (9, "Elbow Smash", 4)])
def test_the_modified_roll_picks_the_strike_and_only_some_add_strength(face, name, damage):
    played = bout(turn("strike", face), ava={"strength": 18})
    assert (name in played.text, lost(played)) == (True, damage)


def test_a_weak_strike_still_deals_1():
    assert lost(bout(turn("strike", 19), ava={"strength": 1})) == 1


@pytest.mark.parametrize(("face", "name", "rounds", "total"), [(16, "Arm Bar", 6, 10.5), (5, "Bear Hug", 3, 12)])
def test_a_hold_builds_from_round_to_round(face, name, rounds, total):
    played = bout(OPENING, turn("hold", face, bea=STUCK), *[turn("keep", bea=STUCK)] * (rounds - 1))
    assert (played["bea"].held_in.move.name, lost(played)) == (name, total)


def test_a_holder_may_strike_as_well_at_no_modifier():
    played = bout(OPENING, turn("hold", 5, bea=STUCK), turn("strike", 9, bea=STUCK))
    assert lost(played) == 2 + 4 + 2
    assert played.offers("ava", "action")["strike"].sum.terms == ()


def test_a_new_hold_or_letting_go_ends_the_old_one():
    held = OPENING, turn("hold", 5, bea=STUCK)
    assert lost(bout(*held, turn("hold", 16, bea=STUCK))) == 2.5
    assert lost(bout(*held, turn("release"))) == 2


@pytest.mark.parametrize(("breaking", "most"), [("victim_minus_holder", 13), ("holder_minus_victim", 7)])
def test_the_victim_breaks_free_on_the_difference_of_strengths_and_may_then_attack(breaking, most):
    def attempt(bea):
        return bout(OPENING, turn("hold", 5, bea=bea), bea={"strength": 13}, breaking=breaking)

    assert attempt({"break": most + 1})["bea"].held_in
    freed = attempt({"break": most, "attack": 9})
    assert (freed["bea"].held_in, lost(freed, "ava")) == (None, 2)


@pytest.mark.parametrize(("victim", "holder", "free"), [(8, 6, True), (8, 5, False), (13, 20, True), (14, 20, False)])
def test_in_opposed_rolls_the_better_margin_wins(victim, holder, free):
    bea = {"break": victim, **({"attack": MISS} if free else {})}
    played = bout(
        OPENING, turn("hold", 5, bea=bea, **{"break": holder}), bea={"strength": 13}, breaking="opposed_rolls"
    )
    assert (played["bea"].held_in is None) is free


def test_a_high_impact_move_needs_the_d100_and_a_fresh_d20_picks_it():
    quick = {"ava": {"dexterity": 15, "strength": 16}, "bea": {"dexterity": 12}}
    landed = bout(*CLIMB, turn("impact", 10, impact=55, chart=13, damage=4), **quick)
    assert "lands the DDT for 5" in landed.text
    botched = bout(*CLIMB, turn("impact", 10, impact=56, botch=2), **quick)
    assert (lost(botched), lost(botched, "ava")) == (0, 2)


def test_each_slot_gives_1_to_hit_and_one_more_row_either_way():
    played = bout(turn("strike", 10, shift="10"), ava={"slots": 2})
    assert list(played.offers("ava", "shift")) == ["14", "13", "12", "11", "10"]
    assert "turns the Knee Lift into the Elbow Smash" in played.text


def test_a_chart_has_no_row_beyond_its_end():
    assert list(bout(turn("strike", 20, shift="20"), ava={"slots": 1}).offers("ava", "shift")) == ["20", "19"]


def test_slots_add_to_high_impact_damage_and_a_personal_move_deals_double():
    ava = {"slots": 2, "strength": 16, "personal_impact": "DDT", "personal_hold": "Bear Hug", "personal_strike": "Chop"}
    assert lost(bout(turn("impact!", 10, impact=1, chart=12, shift="12", damage=4), ava=ava)) == 7
    assert lost(bout(turn("impact!", 10, impact=1, chart=12, shift="13", damage=4), ava=ava)) == 14
    assert lost(bout(turn("strike", 17, shift="19"), ava=ava)) == 4
    assert lost(bout(turn("hold!", 3, shift="5", bea=STUCK), turn("keep", bea=STUCK), ava=ava)) == 12


def test_a_called_move_is_the_one_named_at_a_cost_to_hit():
    played = bout(turn("called_strike", 5, call="2"))
    assert "lands the Minotaur Charge" in played.text
    assert lost(bout(turn("called_strike", 4, call="2"))) == 0
    offers = played.offers("ava", "action")
    assert [offers[f"called_{chart}"].sum.total for chart in CHARTS] == [-4, -4, -8]
    assert "lands the Suplex" in bout(*CLIMB, turn("called_impact", 9, call="2", impact=1, damage=1)).text


def test_calling_a_move_costs_1_on_initiative():
    both = turn("called_strike", MISS, call="2", initiative=[4, 1], bea={"initiative": [5, 9], "attack": MISS})
    assert "A tie" in bout(both).text


def test_a_disarm_is_at_8_less_and_a_hit_takes_the_weapon_before_it_is_swung():
    armed = {"weapon": {"name": "Club", "damage": "1d6"}}
    played = bout(turn("disarm", 9, bea={"action": "weapon"}), bea=armed)
    assert not played["bea"].armed
    assert played.offers("bea", "action")["weapon"].barred
    assert "disarm" not in played.offers("ava", "action")
    assert bout(turn("disarm", 8), bea=armed)["bea"].armed


def test_going_for_a_weapon_makes_ones_armor_class_2_worse_for_that_round():
    sheets = {"ava": {"armor_class": 2}, "bea": {"weapon": {"damage": "1d6+1"}}}
    exposed = turn("disarm", MISS, bea={"action": "weapon", "attack": 7, "damage": 3})
    guarded = turn("strike", MISS, bea={"action": "weapon", "attack": 8})
    played = bout(exposed, guarded, **sheets)
    assert (lost(played, "ava"), played["bea"].landed_strike) == (4, False)


def test_a_punch_stands_in_for_a_strike_with_its_own_damage():
    played = bout(turn("substitute", 10, damage=[1, 3]), ava={"strength": 16, "substitute": {"damage": "2d3+1"}})
    assert (lost(played), played["ava"].landed_strike) == (6, True)


def test_at_0_hit_points_a_wrestler_submits_in_a_hold_and_is_otherwise_pinned():
    held = bout(OPENING, turn("hold", 5, bea={}), bea={"hit_points": 2}).outcome
    assert (held.finish, held.winners, held.losers, held.round) == ("submission", ("ava",), ("bea",), 2)
    assert bout(turn("strike", 9, bea={}), bea={"hit_points": 2}).outcome.finish == "pinfall"
    botched = bout(turn("impact!", 10, impact=100, botch=1, bea={}), ava={"hit_points": 1}).outcome
    assert (botched.finish, botched.winners) == ("pinfall", ("bea",))


def test_the_round_limit_is_a_draw():
    assert bout(OPENING, round_limit=1).outcome.finish == "draw"


def test_an_override_can_end_a_hold_or_the_bout():
    held = OPENING, turn("hold", 5, bea=STUCK)
    assert lost(bout(*held, turn("strike", MISS) | {"before": lambda bout: bout.adjust("bea", "held", 0)})) == 2
    picks = {("ava", "action"): "strike", ("bea", "action"): "strike"}
    assert bout(picks | {"before": lambda bout: bout.adjust("bea", "hit_points", 0)}).outcome.winners == ("ava",)


def test_the_chance_offered_counts_the_faces_that_hit():
    for armor_class in (-10, 0, 10):
        sheets = {"bea": {"armor_class": armor_class}, "ava": {"armor": "chain_mail"}}
        hits = sum(bout(turn("strike", face), **sheets)["ava"].landed_strike for face in range(1, 21))
        assert bout(**sheets).offers("ava", "action")["strike"].odds == (("hits", hits / 20),)


def test_in_seeded_bouts_every_one_ends_and_every_row_of_every_chart_occurs():
    outcomes, stories = zip(*seeded_bouts("grapple", 600), strict=True)
    text = "\n".join(line.text for lines in stories for line in lines)
    landed = set(re.findall(r"(?:lands|locks in) the (.+?) for \d", text))
    assert {move.name for chart in CHARTS.values() for move in chart} - landed == set()
    assert {outcome.finish for outcome in outcomes} == {"pinfall", "submission"}
    assert all(said in text for said in ("is disarmed", "botches", "breaks free", "tries the called"))
