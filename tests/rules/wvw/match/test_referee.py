import pytest

from tests.rules.wvw.scenes import Scene, ava, bea, does


def test_referee_flagrant_hit_disqualifies_and_a_miss_does_not():
    match = Scene(ava(), bea())
    assert match.round(ava=does("Chair Shot", 2), bea=does("Taunt", 15)).result is None
    assert match.round(ava=does("Chair Shot", 15, damage=1)).result == ("disqualification", "bea")


@pytest.mark.parametrize(
    ("turn", "warnings"),
    [
        (does("Low Blow", 15, damage=9), 0),
        (does("Low Blow", 15, damage=10, dq=10), 1),
        (does("Low Blow", 20, confirm=2, damage=1, dq=10), 1),
    ],
)
def test_referee_illegal_hit_is_warned_if_automatic_or_ten_or_more(turn, warnings):
    assert Scene(ava(), bea()).round(ava=turn).ava.warnings == warnings


@pytest.mark.parametrize("skills", [{"deception": 2, "presence": 1}, {"deception": 1, "presence": 2}])
@pytest.mark.parametrize(("die", "result"), [(7, None), (6, ("disqualification", "bea"))])
def test_referee_warning_is_flair_and_the_better_skill_against_five_per_warning(skills, die, result):
    match = Scene(ava(flair=1, **skills), bea())
    assert match.round(ava=does("Low Blow", 15, damage=9, dq=2)).result is None
    assert match.round(ava=does("Low Blow", 15, damage=9, dq=die)).result == result
