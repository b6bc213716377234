import pytest

from tests.rules.wvw.building.samples import AVA, move, sheet
from turnbuckle.rules.wvw.building import check
from turnbuckle.rules.wvw.building.budget import budgets
from turnbuckle.rules.wvw.building.revision import carried_over, level_up_problems, next_level, with_maneuver
from turnbuckle.rules.wvw.maneuver import Maneuver
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Take

ava = sheet(**AVA)


def broken_by(before, after):
    return [problem.rule for problem in level_up_problems(before, after, Options())]


def test_level_gain_is_two_feats_and_four_ranks():
    assert [budget.left for budget in budgets(next_level(ava))] == [0, 4, 2]


def test_level_gain_allows_one_more_flaw_for_one_more_feat():
    picks = next_level(ava).but(feats=(*ava.feats, *[Take(feat="hardcore")] * 3))
    assert broken_by(ava, picks) == ["sheet.feats"]
    assert broken_by(ava, picks.but(flaws=("cocky", "hated"))) == []
    assert broken_by(ava, picks.but(flaws=("cocky", "hated", "inept"))) == ["level.gain"]


@pytest.mark.parametrize(
    "change", [{"feats": ava.feats[:-1]}, {"flaws": ()}, {"skills": {"presence": 7}}, {"level": 5}]
)
def test_level_gain_takes_nothing_back_and_skips_no_level(change):
    assert broken_by(ava, next_level(ava).but(**change)) == ["level.gain"]


def test_a_finishers_design_is_locked_but_not_its_name():
    renamed = ava.maneuvers[0].model_copy(update={"name": "Steel Rain"})
    after = with_maneuver(next_level(ava), renamed, "Steel Driver")
    assert after.feats[0].maneuver == "Steel Rain"
    assert broken_by(ava, after) == []
    assert broken_by(ava, with_maneuver(after, Maneuver(**move("Steel Rain")), "Steel Rain")) == ["finisher"]


@pytest.mark.parametrize(
    ("damage", "problems"), [("1d4", []), ("1d8", []), ("1d10", ["moveset"]), ("none", ["moveset"])]
)
def test_a_moveset_redesign_shifts_the_modifier_by_one_at_most(damage, problems):
    moves = [move(name, damage="1d6") for name in "ABC"]
    bea = sheet(level=3, maneuvers=moves, feats=[{"feat": "moveset", "maneuvers": ["A", "B", "C"]}])
    assert broken_by(bea, with_maneuver(next_level(bea), Maneuver(**move("B", damage=damage)), "B")) == problems


def test_sheet_prerequisites_lost_in_a_turn_leave_the_feat_on_the_sheet():
    heel = sheet(attitude="heel", feats=["opportunist"])
    face = carried_over(heel, heel.but(attitude="face"))
    checked = check(face, Options())
    assert checked.legal
    assert "Opportunist is switched off" in checked.notes[-1].message
    assert broken_by(face, next_level(face)) == []
    assert carried_over(face, face.but(attitude="heel")) == heel


def test_sheet_prerequisites_must_be_met_by_a_new_take():
    assert broken_by(ava, next_level(ava).but(feats=(*ava.feats, Take(feat="opportunist")))) == ["sheet.prerequisites"]


def test_an_old_fault_does_not_bar_a_level_up_but_a_worse_one_does():
    greedy = sheet(skills={"presence": 6})
    assert broken_by(greedy, next_level(greedy).but(skills={"presence": 10})) == []
    assert broken_by(greedy, next_level(greedy).but(skills={"presence": 11})) == ["sheet.skills"]
