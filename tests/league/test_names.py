import pytest

from turnbuckle.errors import BadInput
from turnbuckle.league import Wrestler, name_key
from turnbuckle.office import roster


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ava Steel", "AVA  steel"),
        ("Ava Steel", "Ava\u00a0Steel\u200b"),
        ("El Búho Jr.", "el buho jr."),
        ("El Búho", "El Bu\u0301ho"),
        ('"Big" O\'Hara', "“Big” O’Hara"),
        ("O\u00b4Hara", "OHara"),
        ("Søren Straße", "SOREN STRASSE"),
    ],
)
def test_case_accents_spaces_and_quote_marks_make_no_new_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("Ava Steel", "Ava Steele"), ("カイ", "ガイ"), ("''", '"'), ("Jo", "Jo II")]
)
def test_other_differences_do(one, other):
    assert name_key(one) != name_key(other)


def test_an_unknown_name_gets_the_near_miss(league):
    roster.add_wrestler(league, "Duke Ransom")
    with pytest.raises(BadInput, match=r"“Duke Randsom”\. Did you mean Duke Ransom\?"):
        league.facts.named("Duke Randsom")


def test_a_name_like_no_other_gets_no_suggestion(league):
    with pytest.raises(BadInput, match=r"“Zzyzx”\.$"):
        league.facts.named("Zzyzx")


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\nb", "\x1b[31m", "x" * 121, "\udc80"])
def test_a_name_is_one_visible_line(name):
    with pytest.raises(BadInput, match=r"^name: "):
        Wrestler.of(name=name)
