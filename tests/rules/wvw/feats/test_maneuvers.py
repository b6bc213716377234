from tests.rules.wvw.scenes import Scene, ava, bea, does, finisher, signature, with_and_without


@with_and_without(finisher("Jab"), then=(0, 18, 7), otherwise=(1, 17, 3))
def test_finisher(scene, taken, expected):
    match = scene(ava(feats=taken, favor=1), bea()).round(ava=does("Jab", 15, damage=[3, 4]))
    assert (match.ava.favor, match.action_count("ava"), match.bea.fatigue) == expected


def test_finisher_with_no_dice_deals_a_d4_and_with_no_name_has_no_bonus():
    match = Scene(ava(flair=2, feats=[finisher("Taunt", named=False)], favor=1, carried={"penalty": 1}), bea())
    match.round(ava=does("Taunt", 10, damage=3))
    assert (match.action_count("ava"), match.bea.fatigue) == (10 + 2 + 2 + 2 - 1, 3 + 2 - 1)


@with_and_without(signature("Taunt"), then=(16, "signature_move"), otherwise=(14, None))
def test_signature_move(scene, taken, expected):
    match = scene(ava(feats=taken), bea()).round(ava=does("Taunt", 10))
    assert (match.action_count("ava"), match.bar("ava", "Taunt")) == expected


def test_signature_move_attempts_are_flair_and_favor_for_each_hit_or_miss():
    match = Scene(ava(flair=2, favor=1, feats=[signature("Taunt"), signature("Trip")]), bea())
    match.round(ava=does("Taunt", 1), bea=does("Taunt", 9))
    assert (match.ava.uses["move:Taunt"], match.ava.uses["move:Trip"]) == (2, 3)


@with_and_without({"feat": "moveset", "maneuvers": ["Jab", "Kick", "Slam"]}, then=[1, 1, 1, 2], otherwise=[0, 0, 0, 2])
def test_moveset(scene, taken, expected):
    menu = scene(ava(), bea(feats=taken)).menu("bea")
    assert [menu[f"move:{name}"].sum.total for name in ("Jab", "Kick", "Slam", "Taunt")] == expected
