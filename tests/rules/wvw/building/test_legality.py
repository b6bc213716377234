import pytest

from tests.rules.wvw.building.samples import AVA, AVA_FIGURES, broken, move, report, sheet
from turnbuckle.errors import BadInput, validated
from turnbuckle.rules.wvw.maneuver import PIN_ATTEMPTS, Maneuver
from turnbuckle.rules.wvw.sheet import Sheet

SIX = [move(name) for name in "ABCDEF"]


def finisher(name, **more):
    return {"feat": "finisher", "maneuver": name, **more}


def test_the_sample_sheet_is_legal_with_nothing_unspent():
    ava = report(**AVA)
    assert (ava.problems, ava.notes, ava.figures) == ((), (), AVA_FIGURES)


def test_what_is_unspent_is_a_note_not_a_problem():
    blank = report()
    assert blank.legal
    assert [note.rule for note in blank.notes] == ["sheet.points", "sheet.skills", "sheet.feats"]


def test_sheet_attributes_outside_five_are_a_note():
    odd = report(attributes={"power": 6, "flair": -6, "brawn": 5})
    assert odd.legal
    assert [note.rule for note in odd.notes].count("sheet.attributes") == 2


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, 5),
        ({"bonus_points": ["name", "gimmick", "theme"]}, 8),
        ({"bonus_points": ["name", "name"]}, 6),
        ({"flaws": ["cocky"], "flaw_for_attribute": True}, 6),
        ({"level": 3, "feats": [{"feat": "attribute_improvement", "attribute": "power"}]}, 6),
    ],
)
def test_sheet_points(fields, points):
    assert broken(attributes={"power": points + 2, "flair": -2}, **fields) == []
    assert broken(attributes={"power": points + 3, "flair": -2}, **fields) == ["sheet.points"]


def test_sheet_start_allows_a_career_at_any_level():
    assert broken(level=20) == []


@pytest.mark.parametrize(("fields", "ranks"), [({}, 4), ({"level": 3}, 12), ({"feats": ["expertise"] * 2}, 12)])
def test_sheet_skills(fields, ranks):
    spread = {"skills": {"presence": ranks - 2}, "knowledge": {"roster": 1}, **fields}
    assert broken(talents={"Juggling": 1}, **spread) == []
    assert broken(talents={"Juggling": 2}, **spread) == ["sheet.skills"]


@pytest.mark.parametrize(
    ("fields", "feats"),
    [
        ({}, 4),
        ({"level": 4}, 10),
        ({"level": 2, "flaws": ["cocky", "cocky"]}, 8),
        ({"flaws": ["cocky"], "flaw_for_attribute": True}, 4),
    ],
)
def test_sheet_feats(fields, feats):
    assert broken(feats=["indefatigable"] * feats, **fields) == []
    assert broken(feats=["indefatigable"] * (feats + 1), **fields) == ["sheet.feats"]


def test_sheet_feats_are_taken_for_maneuvers_on_the_sheet():
    assert broken(level=3, feats=[finisher("Nothing")], maneuvers=SIX) == ["sheet.feats"]


def test_sheet_flaws_are_one_per_level():
    assert broken(level=2, flaws=["cocky", "hated", "inept"]) == ["sheet.flaws"]


def test_sheet_flaws_trade_needs_a_flaw_and_buys_nothing_without_one():
    assert broken(flaw_for_attribute=True, attributes={"power": 6}) == ["sheet.points", "sheet.flaws"]


def test_sheet_flaws_may_be_the_leagues_own():
    assert broken(flaws=["Stage Fright"]) == ["sheet.flaws"]
    assert broken({"own_flaws": {"Stage Fright": "Freezes."}}, flaws=["Stage Fright"]) == []


@pytest.mark.parametrize(
    ("feat", "needs"),
    [
        ("toughness", {"attributes": {"brawn": 1}}),
        ("opportunist", {"attitude": "heel"}),
        ("master_of_fortune", {"role": "manager"}),
        ("monster_comeback", {"attitude": "face", "level": 3}),
        ({"feat": "master", "type": "flair"}, {"knowledge": {"flair": 2}}),
    ],
)
def test_sheet_prerequisites(feat, needs):
    assert broken(feats=[feat], **needs) == []
    assert broken(feats=[feat]) == ["sheet.prerequisites"]


def test_sheet_attitude_on_the_sheet_decides_so_a_tweener_is_no_heel():
    assert broken(attitude="tweener", feats=["opportunist"]) == ["sheet.prerequisites"]


def test_sheet_role_a_manager_uses_the_same_sheet():
    assert report(**{**AVA, "role": "manager"}) == report(**AVA)


def test_sheet_limit_is_one_take_unless_the_row_says_otherwise():
    assert broken(feats=["refocus"] * 2) == ["sheet.limit"]
    assert broken(level=2, feats=["high_pain_threshold"] * 5) == []
    assert broken(level=2, feats=["high_pain_threshold"] * 6) == ["sheet.limit"]


@pytest.mark.parametrize(("level", "takes"), [(1, 0), (2, 0), (3, 1), (8, 2), (9, 3)])
def test_sheet_limit_per_three_levels(level, takes):
    assert broken(level=level, maneuvers=SIX, feats=[finisher(name) for name in "ABCD"[:takes]]) == []
    assert broken(level=level, maneuvers=SIX, feats=[finisher(name) for name in "ABCD"[: takes + 1]]) == ["sheet.limit"]


def test_sheet_limit_with_the_first_pick_option():
    early = {"first_pick": True}
    assert broken(early, maneuvers=SIX, feats=[finisher("A")]) == []
    assert broken(early, maneuvers=SIX, feats=[finisher("A"), finisher("B")]) == ["sheet.limit"]
    assert "sheet.prerequisites" in broken(early, feats=[{"feat": "attribute_improvement", "attribute": "power"}])


@pytest.mark.parametrize(
    "feats",
    [
        [finisher("A"), finisher("A")],
        [finisher("A"), {"feat": "signature_move", "maneuver": "A"}],
        [{"feat": "moveset", "maneuvers": ["A", "B"]}],
        [{"feat": "moveset", "maneuvers": ["A", "B", "C"]}, {"feat": "moveset", "maneuvers": ["C", "D", "E"]}],
    ],
)
def test_sheet_limit_wants_different_maneuvers(feats):
    assert broken(level=6, maneuvers=SIX, feats=feats) == ["sheet.limit"]


@pytest.mark.parametrize(("weight", "mod"), [(124, 0), (125, 1), (300, 12), (101, 0), (100, -1)])
def test_sheet_weight(weight, mod):
    assert report(weight_lb=weight).figures["weight_mod"] == mod
    assert report({"weight_base": 210}, weight_lb=weight + 100).figures["weight_mod"] == mod


def test_sheet_thresholds():
    feats = ["indefatigable", "high_pain_threshold", "heat_machine"]
    figures = report(attributes={"brawn": -1, "flair": 1}, feats=feats).figures
    assert (figures["fatigue_threshold"], figures["submission_threshold"], figures["favor_cap"]) == (21, 11, 5)


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({"attributes": {"power": -2}}, 2),
        ({"attributes": {"power": 3}}, 4),
        ({"attributes": {"brawn": 3}}, 2),
        ({"level": 2, "knowledge": {"power": 7}}, 4),
    ],
)
def test_move_dice(fields, dice):
    assert broken(maneuvers=[move(damage=f"{dice}d6")], **fields) == []
    assert broken(maneuvers=[move(damage=f"{dice + 1}d6")], **fields) == ["move.dice"]


def test_move_dice_leaves_out_the_finishers_die():
    checked = report(level=3, maneuvers=[move("A", damage="2d6")], feats=[finisher("A", named=False)])
    assert checked.legal
    assert checked.figures["maneuvers"]["A"] == {"modifier": -3, "roll": -3, "damage": "3d6"}


@pytest.mark.parametrize(
    "modifiers",
    [
        ["stunning", "stunning"],
        ["illegal", "illegal_dq"],
        ["reduce_half", "reduce_all"],
        ["stun_self", "stun_self_on_miss"],
        ["immediate_pin"],
    ],
)
def test_move_design(modifiers):
    assert broken(maneuvers=[move(modifiers=modifiers)]) == ["move.design"]


def test_move_design_gives_each_maneuver_its_own_name():
    assert broken(maneuvers=[move("Slam"), move("Slam", damage="1d6")]) == ["move.design"]


@pytest.mark.parametrize(
    ("design", "modifier", "damage"),
    [
        (move(damage="3d8", exertion=2), -4, "3d8+2"),
        (move(damage="attribute"), 1, "2"),
        (move(damage="none", modifiers=["add_weight"]), 1, "0"),
        (move(damage="1d6", modifiers=["add_weight", "knockdown", "immediate_pin"]), -4, "1d6+4"),
        (move(type="flair", modifiers=["illegal_dq", "reduce_all", "stun_self", "submission"]), 5, "1d4-1"),
    ],
)
def test_a_maneuvers_modifier_is_the_sum_of_its_rows(design, modifier, damage):
    shown = report(weight_lb=140, attributes={"power": 2, "flair": -1}, maneuvers=[design]).figures["maneuvers"]["Move"]
    assert (shown["modifier"], shown["damage"]) == (modifier, damage)


def test_move_pin_is_plus_four_and_cannot_be_redesigned():
    assert [pin.modifier for pin in PIN_ATTEMPTS] == [4, 4]
    assert broken(maneuvers=[PIN_ATTEMPTS[0]]) == []
    assert broken(maneuvers=[move(PIN_ATTEMPTS[0].name)]) == ["move.pin"]


def test_ids_may_be_written_as_words():
    typed = sheet(
        attitude="\uff26ace",
        attributes={"Power": 1},
        flaws=["Glass Jaw", "Stage Fright"],
        knowledge={"Tag-Team": 1},
        feats=["No-Sell", {"feat": "Feat of", "attribute": "Flair"}],
        maneuvers=[move(type=" Power", damage="D6", modifiers=["Requires Prone"])],
    )
    assert (typed.attitude, typed.attributes.power, typed.knowledge) == ("face", 1, {"tag_team": 1})
    assert typed.flaws == ("glass_jaw", "Stage Fright")
    assert [take.feat for take in typed.feats] == ["no_sell", "feat_of"]
    assert typed.maneuvers == (Maneuver(**move(damage="1d6", modifiers=["requires_prone"])),)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"level": True}, "level: .*number"),
        ({"feats": ["toughnes"]}, r"feats\[0\]: .*toughnes.*toughness"),
        ({"feats": ["finisher"]}, 'needs its "maneuver"'),
        ({"feats": [{"feat": "refocus", "maneuver": "A"}]}, 'takes no "maneuver"'),
        ({"maneuvers": [move(damage="1d12")]}, r"maneuvers\[0\].damage"),
        ({"attributes": {"strength": 1}}, "attributes.strength: no such field"),
        ({"skills": {"presence": -1}}, "skills.presence"),
        ({"skills": {"presence": 1, "Presence": 2}}, "skills: presence is given twice"),
    ],
)
def test_a_malformed_sheet_is_refused_by_field(fields, message):
    with pytest.raises(BadInput, match=message):
        validated(Sheet, {"name": "Bea", **fields})
