"""The rulebook's Fine points, in its order."""

from functools import partial

import pytest

from tests.rules.wvw.scenes import FLAWS_KNOWN, PIN, WVW, Scene, ava, bea, does, finisher, maneuver, reacts, signature

known = partial(Scene, options=FLAWS_KNOWN, insists=True)
FACE = {"attitude": "face", "level": 3, "feats": ["monster_comeback"], "carried": {"penalty": 1}}


def test_fine_point_sheet_prerequisites_an_unmet_need_is_a_problem_and_the_feat_does_nothing():
    weakling = bea(feats=["toughness"])
    report = WVW.check(WVW.read_sheet({"name": "Bea", "feats": ["toughness"]}), WVW.read_options({}))
    assert [problem.rule for problem in report.problems] == ["sheet.prerequisites"]
    assert Scene(ava(), weakling).round(ava=does("Jab", 15, damage=4)).offered("bea") == []


def test_fine_point_before_anyone_holds_initiative_wrestlers_act_in_the_order_listed():
    assert [who for who, _ in Scene(bea(), ava()).asked] == ["bea", "ava", "bea", "ava"]


def test_fine_point_bell_initiative_takes_automatic_results():
    match = Scene(ava(presence=9), bea(), bell={"ava": reacts(initiative=19), "bea": reacts(initiative=20)})
    assert match.said("holds initiative")[0].who == "bea"


def test_fine_point_bell_initiative_thrown_again_has_no_bonus_bought_for_the_last():
    bell = {"ava": reacts("feat_of=1", initiative=[8, 8]), "bea": reacts(initiative=[9, 5])}
    match = Scene(ava(feats=[{"feat": "feat_of", "attribute": "instinct"}]), bea(), bell=bell)
    assert match.totals("ava", "bell.initiative") == [9, 8]


def test_fine_point_signature_move_counts_the_favor_held_as_round_one_begins():
    star = ava(flair=1, feats=[signature("Haymaker")])
    match = Scene(star, bea(brawn=9), options={"open_entrance": True}, bell={"ava": reacts(entrance=20)})
    assert match.round(ava=does("Haymaker", 15, damage=10)).bar("ava", "Haymaker") is None
    assert match.round(ava=does("Haymaker", 15, damage=10)).bar("ava", "Haymaker") == "signature_move"


def test_fine_point_master_of_the_game_needs_a_scouting_roll_even_where_flaws_are_known():
    match = known(ava(knowledge={"roster": 8}, feats=["master_of_the_game"]), bea())
    assert match.round(ava=does("Taunt", 15)).offered("ava") == []


def test_fine_point_roll_opposed_ranks_a_critical_with_an_automatic():
    match = Scene(ava(), bea(flair=3)).round(ava=does("Jab", 20, confirm=20), bea=does("Taunt", 20))
    assert match.winner == "bea"


def test_fine_point_round_stunned_takes_unlucky_but_not_inept_overconfident_or_the_initiative_bonus():
    flawed = bea(flaws=["unlucky", "inept", "overconfident"])
    match = known(ava(), flawed, options={**FLAWS_KNOWN, "initiative_bonus": "every_round"}).daze(stun=1, confirm=15)
    assert match.round(ava=does("Taunt", 15), bea=does(None, 20)).offered("ava") == ["unlucky"]
    assert match.round(ava=does("Taunt", 15), bea=does(None, 10)).action_count("bea") == 5


def test_fine_point_round_repetition_counts_a_pin_attempt_as_its_type():
    match = Scene(ava(), bea()).floor().round(ava=does(PIN, 15, count=2), bea=reacts(count=9))
    assert match.round(ava=does("Taunt", 10)).action_count("ava") == 11


def test_fine_point_overconfident_rounds_toward_minus_infinity_and_keeps_the_grade():
    match = known(ava(), bea(brawn=-5, flaws=["overconfident"]))
    assert "of -3 becomes -2" in match.daze(stun=2).prompt("overconfident").text.replace("−", "-")
    match = known(ava(), bea(flaws=["overconfident"]))
    match.round(ava=does("Knee", 20, "overconfident@stun", confirm=15, damage=[9, 9]), bea=reacts(stun=20))
    assert match.bea.stunned == 0


def test_fine_point_unlucky_takes_any_automatic_failure_and_throws_no_die():
    match = known(ava(), bea(flaws=["unlucky"])).round(ava=does("Taunt", 15, "unlucky"), bea=does("Jab", 1))
    assert match.bea.uses["unlucky"] == 0


def test_fine_point_refocus_may_be_repeated_and_never_rethrows_a_confirming_die():
    match = known(ava(feats=["refocus"], favor=3), bea())
    match.round(ava=does("Jab", [2, 3, 20], "refocus", "refocus", confirm=2, damage=1), bea=does("Jab", 15))
    assert (match.ava.favor, match.offered("ava").count("refocus")) == (1, 4)


def test_fine_point_refocus_rethrows_a_misses_damage():
    match = Scene(ava(feats=["refocus"], favor=1), bea())
    match.round(ava=does("Spear", 2, "refocus@damage", damage=[10, 2], stun=5), bea=does("Taunt", 15))
    assert match.ava.stunned == 0


def test_fine_point_refocus_comes_before_potent_strike_and_bump_machine():
    match = known(ava(feats=["refocus", "potent_strike", signature("Jab")], favor=1), bea(flaws=["bump_machine"]))
    assert match.round(ava=does("Jab", 15, damage=1)).offered("ava")[1:] == ["refocus", "potent_strike", "bump_machine"]


def test_fine_point_hardcore_is_a_plain_zero_that_can_win_the_round():
    match = Scene(ava(), bea(feats=["hardcore"], carried={"penalty": 3}))
    assert match.round(ava=does("Knee", 2), bea=does("hardcore")).winner == "bea"


def test_fine_point_blow_margin_is_the_difference_of_totals_even_against_an_automatic_failure():
    match = Scene(ava(), bea(weight_lb=140, brawn=5)).round(ava=does("Trip", 4), bea=does("Jab", 1))
    assert (match.winner, match.bea.prone) == ("ava", 0)


def test_fine_point_blow_margin_puts_a_prone_target_down_again_even_with_no_damage():
    assert Scene(ava(), bea(weight_lb=140)).floor().floor().bea.fatigue == 2 + 2


def test_fine_point_blow_damage_adds_a_negative_weight_mod_and_a_negative_attribute():
    match = known(ava(weight_lb=100, power=-1, feats=["potent_strike", signature("Splash")]), bea())
    assert match.round(ava=does("Splash", 15, "potent_strike", damage=4)).bea.fatigue == 1


def test_fine_point_blow_damage_doubles_the_finishers_die_with_the_rest():
    match = Scene(ava(feats=[finisher("Jab")], favor=1), bea())
    assert match.round(ava=does("Jab", 20, confirm=20, damage=[1, 1, 1, 1])).bea.fatigue == 4


def test_fine_point_blow_damage_of_a_none_move_takes_neither_potent_strike_nor_bump_machine():
    match = known(ava(flair=2, feats=["potent_strike", signature("Taunt")]), bea(flaws=["bump_machine"]))
    assert match.round(ava=does("Taunt", 15)).offered("ava") == []


def test_fine_point_blow_reduction_is_rolled_even_at_no_damage():
    match = Scene(ava(power=-1), bea()).round(ava=does("Boot", 10, damage=1), bea=reacts(reduction=19))
    assert match.bea.prone == 0


def test_fine_point_blow_reduction_leaves_a_failed_lift_a_hit_of_nothing():
    foul = maneuver("Foul", "power", "1d4", "requires_lifting", "add_weight", "stun_self", "illegal_dq")
    match = Scene(ava(weight_lb=140, moves=[foul]), bea(weight_lb=400)).round(ava=does("Foul", 5))
    assert (match.result, match.ava.fatigue, match.bea.fatigue) == (("disqualification", "bea"), 0, 0)


def test_fine_point_bump_machine_blocks_every_reduction_and_uses_none_up():
    defender = bea(brawn=1, feats=["toughness", "no_sell"], flaws=["bump_machine"])
    match = known(ava(flaws=["overconfident"]), defender).round(ava=does("Boot", 15, "bump_machine", damage=1))
    assert (match.bea.fatigue, match.offered("bea")) == (10, [])
    assert (match.bea.uses["toughness"], match.bea.uses["no_sell"]) == (1, 1)


def test_fine_point_reductions_by_choice_are_offered_only_while_there_is_damage():
    match = known(ava(flaws=["overconfident"]), bea(brawn=1, feats=["toughness", "no_sell"]))
    match.round(ava=does("Jab", 15, damage=1), bea=reacts("overconfident@damage"))
    assert match.offered("bea") == ["overconfident"]


def test_fine_point_no_sell_works_on_a_critical_hit():
    match = Scene(ava(), bea(brawn=1, feats=["no_sell"]))
    assert (
        match.round(ava=does("Jab", 20, confirm=20, damage=[4, 4]), bea=reacts("no_sell", no_sell=7)).bea.fatigue == 0
    )


def test_fine_point_stun_roll_uses_the_penalty_after_the_damage_and_old_injury():
    match = known(ava(), bea(flaws=["old_injury"], carried={"fatigue": 15}))
    match.round(ava=does("Knee", 15, "old_injury", damage=9), bea=reacts(stun=10))
    assert (match.totals("bea", "stun.roll"), match.bea.stunned) == ([8], 1)


def test_fine_point_stun_roll_on_oneself_takes_glass_jaw_and_close_call():
    sense = [{"feat": "ring_sense", "attribute": "instinct"}, "close_call"]
    match = known(ava(instinct=3, feats=sense, flaws=["glass_jaw"]), bea())
    match.round(ava=does("Headbutt", 15, damage=5, stun=2), bea=reacts("glass_jaw"))
    assert (match.totals("ava", "stun.roll"), match.ava.stunned) == ([5], 1)


def test_fine_point_stun_roll_with_close_call_is_brawn_in_a_tie():
    feats = [{"feat": "ring_sense", "attribute": "instinct"}, "close_call", {"feat": "feat_of", "attribute": "brawn"}]
    assert Scene(ava(), bea(brawn=2, instinct=2, feats=feats)).daze().offered("bea").count("feat_of") == 2


def test_fine_point_round_backlash_a_miss_is_never_doubled_and_takes_the_penalty_by_then():
    match = Scene(ava(carried={"fatigue": 19}), bea(favor=1, flair=1))
    match.round(ava=does("Spear", 20, confirm=20, damage=6, stun=6), bea=does("Slap", 20))
    assert (match.totals("ava", "blow.damage"), match.ava.stunned) == ([5], 0)


def test_fine_point_round_backlash_has_no_roll_at_a_difficulty_of_zero():
    assert Scene(ava(power=-1), bea()).round(ava=does("Spear", 2, damage=1), bea=does("Taunt", 15)).ava.stunned == 0


def test_fine_point_round_backlash_gains_reckless_favor_before_the_stun_roll():
    match = Scene(ava(power=10, feats=["reckless_abandon"]), bea())
    match.round(ava=does("Spear", 1, damage=10, stun=19), bea=does("Taunt", 15))
    assert (match.ava.favor, match.ava.stunned) == (1, 0)


def test_fine_point_round_backlash_begins_with_initiative_if_both_missed():
    match = Scene(ava(), bea(flair=5)).round(bea=does("Taunt", 15))
    match.round(ava=does("Dive", 1), bea=does("Dive", 1))
    assert [line.who for line in match.lines if line.rule == "prone_self"] == ["bea", "ava"]


def test_fine_point_hated_is_not_offered_for_a_gain_lost_to_the_cap():
    match = known(ava(flaws=["hated"], favor=4), bea()).round(ava=does("Haymaker", 15, damage=10))
    assert match.offered("bea") == []


def test_fine_point_hated_takes_one_of_a_comebacks_favor():
    match = known(ava(), bea(**FACE, flaws=["hated"])).round(ava=does("Jab", 15, damage=1))
    assert match.round(ava=does("Taunt", 15, "hated"), bea=reacts("monster_comeback")).bea.favor == 3


def test_fine_point_favor_bid_spends_a_countered_no_sell_with_no_die():
    match = Scene(ava(feats=[finisher("Jab")], favor=2), bea(brawn=1, feats=["no_sell"], favor=2))
    match.round(ava=does("Jab", 15, "bid", damage=[1, 1]), bea=reacts("no_sell"))
    assert (match.asked[-2:], match.bea.uses["no_sell"]) == ([("ava", "bid"), ("bea", "bid")], 0)


def test_fine_point_monster_comeback_break_is_offered_once_before_hooks_and_cheats():
    match = Scene(ava(), bea(**FACE)).round(ava=does("Lariat", 15, damage=1))
    match.round(ava=does(PIN, 15, count=2), bea=reacts("monster_comeback", count=9))
    kinds = ["monster_comeback", "comeback_break", "hook", "pull_tights", "use_ropes", "escape"]
    assert [kind for _, kind in match.asked] == kinds


def test_fine_point_monster_comeback_is_not_for_the_stunned():
    assert Scene(ava(), bea(**FACE)).daze().round(ava=does("Taunt", 15)).offered("bea") == []


def test_fine_point_ring_rage_bars_pin_attempts_and_cheats_but_not_immediate_pins():
    press = maneuver("Press", "power", "none", "requires_lifting", "immediate_pin")
    match = Scene(ava(power=1, brawn=2, feats=["ring_rage"], moves=[press]), bea(weight_lb=155))
    match.round(bea=does("Haymaker", 15, damage=10))
    match.round(ava=does("Press", 3, "ring_rage", count=2), bea=does("Kick", 7, count=9))
    assert (match.totals("ava", "pin.counts"), match.offered("ava")) == ([5], ["ring_rage"])
    assert match.bar("ava", PIN) == "ring_rage"


def test_fine_point_ring_rage_counts_on_toughness():
    match = Scene(ava(power=1, brawn=1, feats=["ring_rage", "toughness"]), bea())
    match.round(bea=does("Haymaker", 15, damage=10))
    assert match.round(ava=reacts("ring_rage", "toughness"), bea=does("Jab", 15, damage=4)).ava.fatigue == 10 + 1


def test_fine_point_pin_cheat_is_paid_after_its_roll_and_goes_with_an_immediate_pin():
    match = Scene(ava(carried={"fatigue": 19}), bea())
    match.round(ava=does("Roll-Up", 15, "pull_tights", cheat=10, count=9), bea=reacts(count=8))
    assert (match.result, match.ava.penalty) == (("pinfall", "ava"), 1)


def test_fine_point_pin_cheat_is_paid_for_where_no_roll_is_needed():
    match = Scene(ava(), bea(), no_dq=True).round(ava=does("Roll-Up", 15, "use_ropes", count=9), bea=reacts(count=8))
    assert (match.result, match.ava.fatigue) == (("pinfall", "ava"), 1)


def test_fine_point_pin_free_counts_a_stun_from_this_round():
    spike = maneuver("Spike", "power", "1d10", "knockdown", "immediate_pin", "stunning")
    match = Scene(ava(moves=[spike]), bea()).round(
        ava=does("Spike", 15, damage=9, count=9), bea=reacts(stun=2, count=5)
    )
    assert match.result == ("pinfall", "ava")


def test_fine_point_pin_free_counts_a_finisher_reduced_to_nothing():
    match = Scene(ava(feats=[finisher("Roll-Up")], favor=1), bea(brawn=1, feats=["toughness"]))
    match.round(ava=does("Roll-Up", 15, damage=1, count=9), bea=reacts("toughness", count=5))
    assert (match.result, match.bea.fatigue) == (("pinfall", "ava"), 0)


def test_fine_point_pin_critical_may_take_the_last_count_of_a_submission():
    hold = does("Armbar", 15, damage=[6, 6], count=[9, 20], confirm=20)
    assert Scene(ava(), bea()).round(ava=hold, bea=reacts(count=[5, 5])).result == ("submission", "ava")


def test_fine_point_pin_critical_starts_a_plain_pin_that_may_be_reversed_again():
    avas = does("Roll-Up", 15, "reversal", count=[9, 20, 9, 9, 9], confirm=20)
    beas = reacts("reversal", "hook", count=[20, 5, 5, 5, 5], confirm=20)
    match = Scene(ava(instinct=1, power=2), bea()).round(ava=avas, bea=beas)
    assert (match.result, match.totals("ava", "pin.counts")) == (("pinfall", "ava"), [10, 20, 11, 11, 11])


@pytest.mark.parametrize(
    ("cheat", "result"), [({"dq": 10}, ("pinfall", "ava")), ({"dq": 2}, ("disqualification", "bea"))]
)
def test_fine_point_hold_start_is_followed_by_its_immediate_pin(cheat, result):
    cradle = maneuver("Cradle", "technical", "attribute", "knockdown", "immediate_pin", "submission")
    counts = [9, 9] if result[0] == "pinfall" else []
    match = Scene(ava(instinct=11, moves=[cradle]), bea())
    match.round(ava=does("Cradle", 15, "use_ropes", cheat=2, count=counts, **cheat), bea=reacts(count=counts))
    assert match.result == result
