from tests.support.small_league import AWKWARD, OPENER, small_league
from turnbuckle.charts.favor import balance_figure, balance_frame, ledger_frame
from turnbuckle.charts.progression import climb_figure, climb_frame
from turnbuckle.charts.standings import standings_frame
from turnbuckle.league import favor_ledger


def test_those_who_have_not_wrestled_have_no_rank():
    frame = standings_frame(small_league().facts, as_of=OPENER)
    assert list(frame["Rank"].fillna(0)) == [1, 2, 0, 0]


def test_the_climb_starts_at_the_opening_level_and_counts_part_levels():
    facts = small_league().facts
    climb = climb_frame(facts, [facts.named("Ava").id])
    assert list(climb["Standing"]) == list(climb_figure(climb).data[0].y) == [1, 1.5, 2]


def test_a_finished_cycle_is_charted_as_it_stood_before_its_reset():
    facts = small_league().facts
    balances = balance_frame(facts, favor_ledger(facts).cycles[0])
    assert balances.to_dict("records") == [{"Wrestler": "Ava", "Kept": 0, "Gained": 3, "Spent": 1, "Held": 2}]


def test_the_ledger_says_what_the_cap_took_and_the_chart_escapes_names():
    facts = small_league().facts
    cycle = favor_ledger(facts).cycles[-1]
    row = ledger_frame(facts, cycle).iloc[0]
    assert (row["Wrestler"], row["Change"], row["Cause"]) == (AWKWARD, 4, "Gained in the match (2 lost to the cap)")
    assert balance_figure(balance_frame(facts, cycle)).layout.yaxis.ticktext[0].startswith("&lt;b&gt;**Big**")
