from itertools import combinations

import pytest

from tests.support.books import Unsaved, beats, jan, signed
from tests.support.small_league import AFTERWARDS, AWKWARD, small_league
from turnbuckle.charts.favor_cycles import cycles_frame, pace_frame
from turnbuckle.charts.favor_race import race_figure, race_frame
from turnbuckle.charts.feud_web import MOST_WRESTLERS, web_figure, web_frames
from turnbuckle.charts.feuds import intensity_frame
from turnbuckle.charts.head_to_head import head_to_head_figure, head_to_head_frame
from turnbuckle.charts.labels import spread
from turnbuckle.league import favor_ledger
from turnbuckle.league.storylines.rivalries import rivalries
from turnbuckle.office import feuds


def test_a_big_league_has_a_screenful_of_its_hottest_feuds_and_every_name_its_own_place():
    league = signed(Unsaved(), *(f"W{number}" for number in range(60)))
    for day in range(1, 31):
        feuds.declare_feud(league, [[f"w{day}"], [f"w{day + 29}"]], jan(day))
    wrestlers, ties = web_frames(league.facts, rivalries(league.facts, jan(31)))
    assert (len(wrestlers), ties["Feud"][0]) == (MOST_WRESTLERS, "W30 vs. W59")
    plates = web_figure(wrestlers, ties).layout.annotations
    assert all(abs(a.x - b.x) >= 1 or abs(a.y - b.y) >= 1 for a, b in combinations(plates, 2))


def test_the_curve_ends_at_the_feuds_intensity_and_tops_out_at_its_peak():
    league = signed(Unsaved(), "Ava", "Bea")
    feuds.declare_feud(league, [["ava"], ["bea"]], jan(1))
    for day in (1, 9, 9):
        beats(league, "ava", "bea", day)
    (rivalry,) = rivalries(league.facts, jan(30))
    curve = intensity_frame([rivalry])["Intensity"]
    assert (curve.iloc[-1], curve.max()) == pytest.approx((rivalry.intensity, rivalry.peak))


def test_the_grid_reads_along_a_row():
    facts = small_league().facts
    frame = head_to_head_frame(facts, [facts.named(name).id for name in ("Ava", "Bea")])
    assert [list(row) for row in head_to_head_figure(frame).data[1].text] == [["", "2–0"], ["0–2", ""]]


def test_the_race_stops_short_of_the_reset_and_escapes_names():
    facts = small_league().facts
    first, second = favor_ledger(facts).cycles
    assert race_frame(facts, first)[["Day", "Won", "Held"]].to_numpy().tolist() == [["Start", 0, 0], ["8 Jan", 3, 2]]
    assert "&lt;b&gt;**Big**" in race_figure(race_frame(facts, second)).layout.annotations[0].text


def test_cycle_against_cycle():
    facts = small_league().facts
    cycles = favor_ledger(facts).cycles
    assert cycles_frame(facts, cycles).to_numpy().tolist() == [
        ["Winter War", 3, 1, 2, 0, "Ava", 3],
        ["Current cycle", 4, 0, 2, 4, AWKWARD, 4],
    ]
    assert pace_frame(cycles, AFTERWARDS)[["Day", "Won"]].to_numpy().tolist() == [
        [0, 0],
        [7, 3],
        [27, 3],
        [0, 0],
        [8, 4],
    ]


def test_labels_that_would_collide_are_moved_apart_in_order():
    assert spread([3, 4, 4, 4, -9], 1) == [2.25, 5.25, 4.25, 3.25, -9]
