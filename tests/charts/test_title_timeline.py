import datetime as dt

from tests.support.books import Unsaved, jan
from turnbuckle.charts.titles import reigns_frame, timeline_figure
from turnbuckle.league.reigns import title_history
from turnbuckle.office import results, roster


def figure_of(names, since=None):
    """Each takes the belt from the one before, a week later."""
    league = Unsaved()
    ids = [roster.add_wrestler(league, name).id for name in names]
    for week, who in enumerate(ids):
        day = jan(1) + dt.timedelta(weeks=week)
        results.record_result(league, day, [[who], [ids[week - 1]]], title_names=["<b>World</b>"])
    lineages = list(title_history(league.facts).lineages.values())
    return timeline_figure(reigns_frame(league.facts, lineages, day), day, since)


def test_a_title_has_one_lane_however_many_have_held_it():
    few, many = figure_of(["Ava", "Bea", "Cora"]), figure_of([f"W{n}" for n in range(300)])
    assert few.layout.height == many.layout.height
    assert few.data[0].text == ("Ava", "Bea", "Cora ★")
    assert len(many.data[0].x) == 300 and min(many.data[0].x) > 0
    assert "&lt;b&gt;World" in few.layout.annotations[0].text


def test_a_name_is_wrapped_and_then_shortened_as_its_reign_narrows():
    for reigns, label in ((11, "Professor<br>Ambrose Quill"), (30, "PAQ")):
        assert figure_of(["Professor Ambrose Quill", *(f"W{n}" for n in range(reigns))]).data[0].text[0] == label


def test_a_period_cuts_the_reigns_that_began_before_it():
    assert figure_of(["Ava", "Bea", "Cora"], jan(10)).data[0].base == ("2026-01-10", "2026-01-15")
