import pytest

from tests.rules.wvw.scenes import FLAWS_KNOWN, PIN, ava, bea, finisher, signature
from tests.rules.wvw.scripts.samples import SAMPLE, SAMPLE_RESULT
from turnbuckle.errors import BadInput, RuleBroken, validated
from turnbuckle.rules.wvw.scripts import Script, run_script

BELL = {"Ava": {"dice": {"initiative": 19}}, "Bea": {"dice": {"initiative": 2}}}


def turn(move, die, *use, escapes=(), **dice):
    return {"move": move, "dice": {"maneuver": die, **dice}, "use": list(use), "escapes": list(escapes)}


JAB = turn("Jab", 2)
TRIP = (turn("Trip", 15), JAB)
KNEE = (turn("Knee", 15, damage=9), turn("Jab", 2, stun=2))


def run(*rounds, avas=None, beas=None, **fields):
    sheets = [ava(**(avas or {})).sheet, bea(**(beas or {})).sheet]
    rounds = [{"Ava": first, "Bea": second} for first, second in rounds]
    return run_script(validated(Script, {"wrestlers": sheets, "bell": BELL, "rounds": rounds, **fields})).result


def last(result, who):
    return result["rounds"][-1]["state"][who]


def test_the_sample_script():
    assert run_script(Script.model_validate(SAMPLE)).result == SAMPLE_RESULT


def test_a_script_may_stop_before_the_match_ends():
    result = run((turn("Jab", 1), turn("Jab", 1)))
    assert (result["outcome"], result["rounds"][0]["winner"]) == (None, None)


def test_a_draw_has_no_winners_or_losers():
    outcome = run(TRIP, options={"round_limit": 1})["outcome"]
    assert outcome == {"finish": "draw", "winners": [], "losers": [], "round": 1}


def test_starting_favor_is_cut_to_the_cap():
    assert last(run(TRIP, favor={"Bea": 9}), "Bea")["favor"] == 4


@pytest.mark.parametrize("die", [15.0, "15"])
def test_a_die_is_read_as_a_sheets_numbers_are(die):
    assert run((turn("Trip", die), JAB)) == run(TRIP)


def test_no_dq_is_the_stipulation():
    assert run((turn("Chair Shot", 15, damage=1), JAB), no_dq=True)["outcome"] is None


def test_with_no_attribute_at_the_bell_the_best_is_taken():
    bell = {"Ava": {"dice": {"initiative": 10}}, "Bea": {"dice": {"initiative": 8}}}
    assert run(TRIP, beas={"flair": 3}, bell=bell)["rounds"][0]["action_counts"] == {"Ava": 16, "Bea": 4}


def test_where_escapes_run_out_the_best_one_left_is_taken():
    pin = (turn(PIN, 15, count=[9, 9]), turn("Jab", 2, count=[7, 7], escapes=["flair"]))
    result = run(TRIP, pin, beas={"power": 3})
    assert (result["outcome"], result["unused"]) == (None, [])


def test_stunned_counts_the_rounds_to_come():
    result = run(KNEE, (turn("Taunt", 15), turn(None, 2)))
    assert [each["state"]["Bea"]["stunned"] for each in result["rounds"]] == [1, 0]


def test_what_is_left_over_is_listed_with_its_round():
    bell = {**BELL, "Bea": {"dice": {"initiative": [2, 7]}}}
    result = run((turn("Jab", 15, "toughness", damage=[1, 4]), JAB), TRIP, bell=bell, options={"round_limit": 1})
    assert result["unused"] == [
        {"round": 0, "wrestler": "Bea", "die": "initiative", "value": 7},
        {"round": 1, "wrestler": "Ava", "die": "damage", "value": 4},
        {"round": 1, "wrestler": "Ava", "use": "toughness"},
        {"round": 2, "wrestler": "Ava", "die": "maneuver", "value": 15},
        {"round": 2, "wrestler": "Bea", "die": "maneuver", "value": 2},
    ]


def test_the_long_form_picks_the_nth_roll_of_a_kind():
    feat = {"feats": [{"feat": "feat_of", "attribute": "power"}], "instinct": 2}
    use = {"use": "feat_of", "amount": 3, "on": "count", "nth": 2}
    result = run(TRIP, (turn(PIN, 15, use, count=[9, 6, 9]), turn("Jab", 2, count=[9, 9, 9])), avas=feat)
    assert (result["outcome"]["finish"], last(result, "Ava")["fatigue"]) == ("pinfall", 3)


def test_an_amount_over_the_limit_is_never_used():
    use = {"use": "feat_of", "amount": 2, "on": "maneuver"}
    result = run((turn("Taunt", 15, use), JAB), avas={"feats": [{"feat": "feat_of", "attribute": "flair"}]})
    assert result["unused"] == [{"round": 1, "wrestler": "Ava", "use": "feat_of"}]


@pytest.mark.parametrize(
    ("use", "sheets"),
    [
        ("ring_strategist", {"avas": {"instinct": 2, "feats": ["ring_strategist"]}}),
        ("crazy", {"beas": {"flaws": ["crazy"]}}),
        ("showboat", {"beas": {"flaws": ["showboat"]}}),
    ],
)
def test_a_change_of_action_is_counted_as_used_and_the_written_move_stands(use, sheets):
    changed = (turn("Taunt", 15, use), JAB)
    result = run(changed, changed, options=FLAWS_KNOWN, **sheets)
    assert result["rounds"][0]["action_counts"] == {"Ava": 19, "Bea": 2}
    assert result["unused"] == [{"round": 2, "wrestler": "Ava", "use": use}]


def test_showboat_picks_the_attribute_of_a_roll():
    use = {"use": "showboat", "on": "stun", "pick": "flair"}
    knee = (turn("Knee", 15, use, damage=9), turn("Jab", 2, stun=7))
    result = run(knee, beas={"brawn": 2, "flaws": ["showboat"]}, options=FLAWS_KNOWN)
    assert (last(result, "Bea")["stunned"], result["unused"]) == (1, [])


@pytest.mark.parametrize("name", ["referee", "Zoë “The Hammer”: 100%"])
def test_any_name_will_do(name):
    script = {
        "wrestlers": [{**ava().sheet, "name": name}, bea().sheet],
        "bell": {name: BELL["Ava"], "Bea": BELL["Bea"]},
        "rounds": [{name: turn("Taunt", 15), "Bea": JAB}],
    }
    assert run_script(Script.model_validate(script)).result["rounds"][0]["winner"] == name


@pytest.mark.parametrize(
    ("rounds", "message"),
    [
        ([(turn("Jab", 15), JAB)], r"round 1, Ava: a damage die is needed.*\(blow.damage\)"),
        ([TRIP, (turn(PIN, 15, count=9), JAB)], r"round 2, Bea: a count die is needed.*\(pin.counts\)"),
        ([(turn("Jab", 15, damage=5), JAB)], r"round 1, Ava: .*d4, and cannot show 5 \(blow.damage\)"),
        ([(JAB, turn("Jab", 0))], r"round 1, Bea: .*cannot show 0 \(round.roll\)"),
        ([(turn("Jabb", 15), JAB)], r"round 1, Ava: .*'Jabb'.*\(round.declare\)"),
        ([(JAB, turn(None, 2))], r"round 1, Bea: a move is needed.*\(round.declare\)"),
    ],
)
def test_a_missing_or_impossible_entry_names_the_round_the_wrestler_and_the_rule(rounds, message):
    with pytest.raises(BadInput, match=message):
        run(*rounds)


def test_a_missing_die_at_the_bell_is_round_0():
    with pytest.raises(BadInput, match=r"round 0\), Ava: .*\(bell.initiative\)"):
        run(bell={})


@pytest.mark.parametrize(
    ("rounds", "place", "rule"),
    [
        ([(turn(PIN, 15), JAB)], "round 1, Ava", "requires_prone"),
        ([(turn("Slam", 15), JAB)], "round 1, Ava", "finisher"),
        ([(turn("Taunt", 15), JAB)] * 2, "round 2, Ava", "signature_move"),
        ([KNEE, (JAB, JAB)], "round 2, Bea", "round.stunned"),
        ([(turn(None, 2, "hardcore"), JAB)], "round 1, Ava", "hardcore"),
        ([TRIP, (turn(PIN, 15), turn("Jab", 2, escapes=["brawn"]))], "round 2, Bea", "pin.counts"),
        (
            [TRIP, (turn(PIN, 15, count=9), turn("Jab", 2, count=2, escapes=["flair"] * 2))],
            "round 2, Bea",
            "pin.counts",
        ),
    ],
)
def test_what_is_not_allowed_names_the_round_the_wrestler_and_the_rule(rounds, place, rule):
    with pytest.raises(RuleBroken, match=place) as refusal:
        run(*rounds, avas={"feats": [finisher("Slam"), signature("Taunt")]})
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"favor": {"Eva": 1}}, "'Eva' is not in this match"),
        ({"wrestlers": [{"name": "Ava"}] * 2}, "both are called 'Ava'"),
        ({"wrestlers": [{"name": "Ava"}]}, "wrestlers"),
        ({"bell": {"Ava": {"use": ["tuffness"]}}}, "nothing to use called 'tuffness'"),
        ({"bell": {"Ava": {"use": ["refocus"]}}}, 'refocus needs "on"'),
        ({"bell": {"Ava": {"use": ["reckless_abandon"]}}}, 'needs an "amount"'),
        ({"bell": {"Ava": {"dice": {"initiative": True}}}}, r"bell.Ava.dice.initiative"),
        ({"options": {"round_limt": 3}}, "options.round_limt: no such field"),
    ],
)
def test_a_malformed_script_is_refused_by_field(fields, message):
    with pytest.raises(BadInput, match=message):
        run(**fields)
