from tests.support.books import Unsaved, beats, jan, signed
from turnbuckle.league.storylines.rivalries import rivalries, suggested_rivalries
from turnbuckle.office.demo.feuds import declare_feuds


def test_each_feud_begins_with_a_real_meeting_and_one_is_left_to_suggest():
    league = signed(Unsaved(), "Ava", "Bea", "Cora", "Dot")
    for day, pair in enumerate(["cora dot", "cora dot", "ava bea", "ava bea", "bea ava", "ava cora"], start=1):
        beats(league, *pair.split(), day)
    declare_feuds(league.facts, jan(9))
    told = [(each.billing, each.feud.date, each.score) for each in rivalries(league.facts, jan(9))]
    assert told == [("Ava vs. Bea", jan(3), "2–1"), ("Ava vs. Cora", jan(6), "1–0")]
    assert [each.billing for each in suggested_rivalries(league.facts, jan(9))] == ["Cora vs. Dot"]
