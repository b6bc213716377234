import pytest

from tests.table.toy import toy_match
from turnbuckle.table.dice import seed_hash
from turnbuckle.table.views import Audience, view_of


@pytest.mark.parametrize("viewer", [Audience.PUBLIC, "ava"])
def test_nobody_else_sees_an_entrants_secrets(viewer):
    match = toy_match(orders={"order-secret": "never"} if viewer is Audience.PUBLIC else {})
    match.answer({"bea": "kick"})
    view = view_of(match.saved, viewer)
    for secret in ("planted-secret", "bea-uses-secret", "sheet-secret", "order-secret", "toy-seed", "sealed='kick'"):
        assert secret not in repr(view)
    assert view.waiting_on == ("ava",)


@pytest.mark.parametrize("viewer", [Audience.COMMISSIONER, "bea"])
def test_an_entrant_and_the_commissioner_see_them(viewer):
    match = toy_match()
    match.answer({"bea": "kick"})
    seen = repr(view_of(match.saved, viewer))
    assert all(secret in seen for secret in ("planted-secret", "bea-uses-secret", "sealed='kick'"))
    assert "toy-seed" not in seen


def test_a_secret_question_does_not_say_whom_it_waits_for():
    match = toy_match(dice="typed")
    match.answer({"ava": "jab", "bea": "jab"}, {"ava": [15], "bea": [3]})
    match.answer(faces={"ava": [6, 6]})
    assert view_of(match.saved, "bea").waiting_on == ("bea",)
    assert view_of(match.saved, "ava").waiting_on == view_of(match.saved, "ava").choices == ()


def test_the_seed_is_shown_at_the_end_and_matches_the_hash_from_the_bell():
    match = toy_match()
    promised = view_of(match.saved, Audience.PUBLIC).seed_hash
    match.play_out()
    view = view_of(match.saved, Audience.PUBLIC)
    assert seed_hash(view.seed) == promised
    assert "aftermath-secret" not in repr(view)
