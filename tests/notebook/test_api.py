import datetime as dt
import subprocess
import sys

import pytest

import turnbuckle
from tests.support.small_league import AWKWARD, OPENER, small_league
from turnbuckle import BadInput, RuleBroken, build_sheet, figure, frame, simulate, start_match
from turnbuckle.notebook.frames import FIGURES, FRAMES
from turnbuckle.rules import RULE_SET_IDS, rule_set


def test_importing_it_loads_nothing_heavy_and_using_it_loads_no_streamlit():
    script = (
        "import sys, turnbuckle\n"
        "assert not {'pandas', 'plotly', 'pydantic'} & set(sys.modules)\n"
        "from turnbuckle import *\n"
        "assert not {'streamlit', 'IPython'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_sheet_like_another_keeps_what_is_not_changed():
    model = rule_set().ready_made()[0]
    sheet = build_sheet("Ava", like=model.name.lower(), attributes={"power": 9})
    assert sheet == model.with_score("power", 9).but(name="Ava")
    with pytest.raises(BadInput, match="wieght: no such field"):
        build_sheet("Ava", wieght=140)


@pytest.mark.parametrize("rules_id", RULE_SET_IDS)
def test_every_game_is_played_and_shown_with_names_as_text(rules_id):
    first, second = rule_set(rules_id).ready_made()[:2]
    awkward = build_sheet(AWKWARD, like=first)
    match = start_match(awkward, second, seed=1)
    pages = [each._repr_html_() for each in (awkward, match, simulate(awkward, second, matches=10))]
    pages.append(match.step().play_out()._repr_html_())
    assert all("&lt;b&gt;**Big**" in page and "<b>**Big**" not in page for page in pages)
    swings = match.win_probability(matches=5).data
    assert {line.name: line.y[-1] for line in swings[1::2]}[second.name] == (match.winners == [second.name])


def test_a_match_is_stepped_by_name_and_undo_does_not_reroll():
    match = start_match(
        {"name": "Ava", "maneuvers": [{"name": "Jab", "type": "brawling", "damage": "1d4"}]}, {"name": "Bea"}, seed=2
    )
    assert match.offers.groupby("Wrestler")["Suggested"].sum().to_dict() == {"Ava": 1, "Bea": 1}
    told = match.step({"Ava": "jab"}).play_by_play
    assert told["Line"].str.contains("Jab").any() and not told["Line"].str.contains("referee").any()
    assert (match.undo().round, match.finish) == (1, None)
    assert match.step({"Ava": "Jab"}).play_by_play.equals(told)
    assert match.play_out().finish and match.undo().finish is None


def test_a_pick_that_cannot_be_made_is_refused_and_changes_nothing():
    stomp = {"name": "Boot", "type": "brawling", "damage": "1d6", "modifiers": ["requires_prone"]}
    match = start_match({"name": "Ava", "maneuvers": [stomp]}, {"name": "Bea"}, seed=2)
    for picks, error, words in (
        ({"Cal": "Jab"}, BadInput, "Cal has nothing to choose"),
        ({"Ava": "Nap"}, BadInput, "no offer called 'Nap'"),
        ({"Ava": "Boot"}, RuleBroken, "Ava cannot choose Boot"),
    ):
        with pytest.raises(error, match=words):
            match.step(picks)
    assert match.round == 1
    with pytest.raises(BadInput, match="This match is over"):
        match.play_out().step()


def test_teams_from_the_roster_are_simulated_with_progress():
    told = []
    odds = simulate(
        ["Ava", "Bea"], "cal", league=small_league(), matches=60, progress=lambda *counts: told.append(counts)
    )
    assert told == [(50, 60), (60, 60)]
    assert list(odds.wins) == list(odds.chances["Side"]) == ["Ava & Bea", "Cal"]
    assert odds.finishes["Matches"].sum() == odds.lengths["Matches"].sum() == sum(odds.wins.values()) + odds.draws == 60


@pytest.mark.parametrize(
    ("sides", "refusal"),
    [
        ([{"name": "Ava"}], "at least two sides"),
        ([{"name": "Ava"}, 7], "a name, not 7"),
        ([{"name": "Ava"}, "Nobody Known"], "no ready-made character"),
        ([{"name": "Ava", "rules": "wvw"}, {"name": "Bea", "rules": "d12"}], "this is a d12 sheet"),
    ],
)
def test_sides_that_cannot_meet_are_refused(sides, refusal):
    with pytest.raises(BadInput, match=refusal):
        simulate(*sides)


def test_a_frame_is_read_as_of_a_day():
    league = small_league()
    assert [frame(league, "standings", day)["Wins"].sum() for day in (OPENER, None)] == [1, 3]
    with pytest.raises(BadInput, match="choose from standings"):
        frame(league, "table")


def test_the_demo_fills_every_frame_and_figure():
    league = turnbuckle.new_league(demo=True)
    assert [name for name in FRAMES if frame(league, name).empty] == []
    assert [name for name in FIGURES if not figure(league, name).data] == []
    assert frame(league, "results", dt.date(1990, 1, 1)).empty


def test_an_empty_league_has_empty_frames_and_says_why_it_has_no_figures():
    league = turnbuckle.new_league()
    assert all(frame(league, name).empty for name in FRAMES)
    for name in FIGURES:
        with pytest.raises(BadInput, match="nothing to put in that chart"):
            figure(league, name)
