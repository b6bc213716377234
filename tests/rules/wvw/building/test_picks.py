import pytest

from tests.rules.wvw.building.samples import move, sheet
from turnbuckle.rules.wvw.building.picks import objections, why_unavailable, with_take, without_take
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Take


@pytest.mark.parametrize(
    ("fields", "feat", "why"),
    [
        ({}, "toughness", "Needs Brawn 1."),
        ({}, "ring_sense", "Needs Athleticism 2 or Instinct 2."),
        ({"maneuvers": [move()]}, "finisher", "The first take comes at level 3."),
        ({"level": 3}, "finisher", "Needs more maneuvers on the sheet to choose from."),
        ({"feats": ["refocus"]}, "refocus", "No more than 1 take."),
    ],
)
def test_an_unavailable_feat_says_why(fields, feat, why):
    assert why_unavailable(sheet(**fields), Options(), feat).message == why


def test_a_feat_is_available_if_any_way_of_taking_it_is():
    assert why_unavailable(sheet(attributes={"instinct": 2}), Options(), "ring_sense") is None


def test_a_signature_move_cannot_become_a_finisher():
    bea = sheet(level=3, maneuvers=[move("A"), move("B")], feats=[{"feat": "signature_move", "maneuver": "A"}])
    assert [each.rule for each in objections(bea, Options(), Take(feat="finisher", maneuver="A"))] == ["sheet.limit"]
    assert objections(bea, Options(), Take(feat="finisher", maneuver="B")) == []


def test_attribute_improvement_brings_its_point_and_takes_it_away():
    bea = sheet(level=3, attributes={"flair": 2})
    improved = with_take(bea, Take(feat="attribute_improvement", attribute="flair"))
    assert improved.attributes.flair == 3
    assert without_take(improved, 0) == bea
