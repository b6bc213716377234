import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.books import Unsaved, beats, jan, signed
from tests.support.importing import imported
from turnbuckle.errors import BadInput
from turnbuckle.exchange.spreadsheets import as_csv, as_xlsx
from turnbuckle.exchange.tables import table
from turnbuckle.league import DRAWN_FINISHES, FINISH_NAMES, Event, name_key, standings
from turnbuckle.office import results, roster

AWKWARD = ["Salt & Pepper", "=1+1", "Draw", "Ava, Jr.", '"Big" Bea', "007", "[b]Cy[/b]", "Jo (c)", "力道", "Total", "-"]
LETTERS = st.text("aeBé &,;\"'()=+@<>/.1", min_size=1, max_size=8).filter(lambda name: name == " ".join(name.split()))
NAMES = st.lists(st.sampled_from(["Ava", "Bea Venom", *AWKWARD]) | LETTERS, min_size=4, max_size=7, unique_by=name_key)


@st.composite
def leagues(draw):
    league, names = Unsaved(), draw(NAMES)
    sheets = st.sampled_from([None, {}, {"level": 3, "flaws": ["cocky"]}, {"feats": ["heat_machine"]}])
    ids = [roster.add_wrestler(league, name, draw(sheets)).id for name in names]
    show = league.facts.put(Event(name=draw(st.sampled_from(AWKWARD)), date=jan(3)))
    for _ in range(draw(st.integers(1, 12))):
        a, b, c, d = draw(st.permutations(ids))[:4]
        sides = draw(st.sampled_from([[[a], [b]], [[a, b], [c, d]], [[a], [b], [c]], [[a], [b, c]]]))
        finish, day = draw(st.sampled_from(list(FINISH_NAMES))), draw(st.integers(1, 5))
        winner = None if finish in DRAWN_FINISHES else draw(st.integers(0, len(sides) - 1))
        favor, event = results.favor_totals(a, draw(st.integers(0, 7))), show.id if day == 3 else None
        result = results.record_result(league, jan(day), sides, finish, winner=winner, favor=favor, event=event)
        if draw(st.integers(0, 9)) == 9:
            results.void_result(league, result.id, "A mistake")
    if draw(st.booleans()):
        roster.rename(league, ids[0], "Renamed Since", jan(4))
    assume(any(not result.void for result in league.facts.results.values()))
    return league


def figures(league, *fields):
    return {name_key(row.name): [getattr(row, field) for field in fields] for row in standings(league.facts)}


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(leagues(), st.sampled_from([as_csv, lambda table: as_xlsx([table])]), st.permutations(["roster", "results"]))
def test_export_then_import_gives_the_same_standings(league, write, order):
    record = ("wins", "losses", "draws", "no_contests", "form", "streak", "last_match")
    again = Unsaved()
    for kind in order:
        assert imported(write(table(league, kind)), kind, again)[1].skipped == []
    assert figures(again, *record, "level", "credits", "favor") == figures(league, *record, "level", "credits", "favor")

    from_results_alone, _ = imported(write(table(league, "results")))
    wrestled = {name: row for name, row in figures(league, *record).items() if row[-1]}
    assert figures(from_results_alone, *record) == wrestled


def test_a_league_finds_nothing_new_in_its_own_results():
    league = signed(Unsaved(), "Ava", "Bea")
    beats(league, "ava", "bea")
    assert imported(as_csv(table(league, "results")), league=league)[1].duplicates == 1


def test_the_standings_and_the_head_to_head():
    league = signed(Unsaved(), "Ava", "Bea", "Cy")
    beats(league, "ava", "bea", favor=results.favor_totals("ava", 2))
    first, _, idle = table(league, "standings").rows
    assert first == [1, "Ava", 1, 0, 0, 0, 1.0, "W", "W1", 1, 1.0, 2, jan(1)]
    assert idle[:2] == [None, "Cy"]
    assert table(league, "head-to-head").rows == [["Ava", "Bea", 1, 0, 0], ["Bea", "Ava", 0, 1, 0]]


@pytest.mark.parametrize(("name", "cause"), [("standing", "Choose from standings, results"), ("audit", "is private")])
def test_a_table_that_cannot_be_given(name, cause):
    with pytest.raises(BadInput, match=cause):
        table(Unsaved(), name)
