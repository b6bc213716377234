from tests.support.books import grant, jan, refereed
from turnbuckle.league import favor_ledger
from turnbuckle.league.favor_flow import favor_flow
from turnbuckle.office import favor
from turnbuckle.table import FavorChange


def test_all_the_favor_that_came_went_somewhere(league):
    grant(league, "ava", 6)
    grant(league, "bea", 2)
    refereed(league, 2, favor=[FavorChange("ava", -1, "Driver", "finisher"), FavorChange("ava", -1, "x", "no_sell")])
    refereed(league, 3, 1)
    favor.reset_favor(league, jan(4), keep=["bea"])
    first, second = favor_ledger(league.facts).cycles
    flow = favor_flow(league.facts, first)
    assert flow.came == {"Granted": 8, "Big blows": 1}
    assert flow.went == {
        "Lost to the cap": 2,
        "Finishers": 1,
        "No-Sell": 1,
        "Lost at the reset": 3,
        "Kept for next cycle": 2,
    }
    hers = favor_flow(league.facts, second, "bea")
    assert (hers.came, hers.went) == ({"Kept from last cycle": 2}, {"Still held": 2})
