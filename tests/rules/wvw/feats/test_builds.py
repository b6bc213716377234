from tests.rules.wvw.scenes import PIN, WVW, Scene, ava, bea, does, reacts, with_and_without

INSTINCT, ATHLETICISM = ({"feat": "ring_sense", "attribute": name} for name in ("instinct", "athleticism"))


def is_legal(**fields):
    return WVW.check(WVW.read_sheet({"name": "Ava", **fields}), WVW.read_options({})).legal


@with_and_without({"feat": "attribute_improvement", "attribute": "power"}, then=True, otherwise=False)
def test_attribute_improvement(scene, taken, expected):
    assert is_legal(level=3, attributes={"power": 4, "brawn": 2}, feats=taken) == expected
    assert scene(ava(level=3, power=4, feats=taken), bea()).round(ava=does("Haymaker", 15, damage=1)).bea.fatigue == 5


@with_and_without("expertise", then=8, otherwise=4)
def test_expertise(scene, taken, expected):
    assert max(ranks for ranks in range(12) if is_legal(skills={"presence": ranks}, feats=taken)) == expected


@with_and_without("heat_machine", then=5, otherwise=4)
def test_heat_machine(scene, taken, expected):
    match = scene(ava(flair=1, favor=4, feats=taken), bea()).round(ava=does("Haymaker", 15, damage=10))
    assert match.ava.favor == expected


@with_and_without("high_pain_threshold", then=False, otherwise=True)
def test_high_pain_threshold(scene, taken, expected):
    match = scene(ava(), bea(feats=taken)).round(ava=does("Armbar", 15, damage=[6, 6]))
    assert ("escape" in match.offered("bea")) == expected


@with_and_without("indefatigable", "indefatigable", then=(23, 0), otherwise=(3, 1))
def test_indefatigable(scene, taken, expected):
    match = scene(ava(flair=23), bea(feats=taken)).round(ava=does("Slap", 15))
    assert (match.bea.fatigue, match.bea.penalty) == expected


@with_and_without("opportunist", then=1, otherwise=2)
def test_opportunist(scene, taken, expected):
    match = scene(ava(attitude="heel", feats=taken), bea()).daze(stun=1, confirm=15).floor()
    assert len(match.round(ava=does(PIN, 15, count=9), bea=reacts(count=5)).totals("bea", "pin.counts")) == expected


def test_opportunist_works_in_a_submission_and_sleeps_after_a_turn():
    def counts(attitude):
        match = Scene(ava(attitude=attitude, feats=["opportunist"]), bea(), strict=False).daze()
        return len(match.round(ava=does("Armbar", 15, damage=[6, 6], count=[9, 9])).totals("bea", "hold.counts"))

    assert (counts("heel"), counts("face")) == (1, 2)


@with_and_without(INSTINCT, ATHLETICISM, then=5 + 1 + 2, otherwise=5)
def test_ring_sense(scene, taken, expected):
    match = scene(ava(), bea(instinct=3, athleticism=5, feats=taken)).daze()
    assert match.round(ava=does("Taunt", 15), bea=does(None, 10)).action_count("bea") == expected


@with_and_without("close_call", then=0, otherwise=1)
def test_close_call(scene, taken, expected):
    assert scene(ava(), bea(instinct=3, brawn=1, feats=[INSTINCT, *taken])).daze(stun=6).bea.stunned == expected


@with_and_without("spectacular_entrance", then=1, otherwise=0)
def test_spectacular_entrance(scene, taken, expected):
    assert scene(ava(level=6, flair=1, feats=taken), bea(), bell={"ava": reacts(entrance=19)}).ava.favor == expected
