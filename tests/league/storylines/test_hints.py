from tests.support.books import beats, jan, signed
from turnbuckle.league.storylines.hints import hints
from turnbuckle.office import cards, events, feuds


def test_whoever_has_been_off_three_weeks_is_named_until_they_are_booked(league):
    def off(day):
        return [(each.wrestler, each.days) for each in hints(league.facts, jan(day)).off_the_cards]

    signed(league, "Boss", role="manager")
    assert off(1) == []
    beats(league, "ava", "bea", 1)
    assert off(21) == [("cora", None)]
    assert off(22) == [("cora", None), ("ava", 21), ("bea", 21)]
    cards.book(league, events.ensure_event(league, "Next week", jan(29)).id, [["ava"], ["cora"]])
    assert off(22) == [("bea", 21)]


def test_one_win_from_a_level_says_when_a_loss_would_do(league):
    beats(league, "ava", "bea", 1)
    beats(league, "cora", "ava", 2)
    near = hints(league.facts, jan(2)).near_a_level
    assert [(each.wrestler, each.level, each.even_by_losing) for each in near] == [("ava", 2, True), ("cora", 2, False)]


def test_a_quiet_feud_is_going_cold_until_it_is_booked(league):
    feuds.declare_feud(league, [["ava"], ["bea"]], jan(1))
    assert [len(hints(league.facts, jan(day)).going_cold) for day in (7, 8)] == [0, 1]
    cards.book(league, events.ensure_event(league, "Next week", jan(15)).id, [["bea"], ["ava"]])
    assert hints(league.facts, jan(8)).going_cold == []
