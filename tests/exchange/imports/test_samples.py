import csv
import io
import json

import pandas as pd
import pytest

from tests.support.books import Unsaved, beats, contents, jan, row, signed
from tests.support.importing import imported, records, sample, told
from turnbuckle.errors import BadInput
from turnbuckle.exchange.imports import import_file, past_imports
from turnbuckle.league import conflicts, history, sheet_of, standings
from turnbuckle.league.reigns import title_history
from turnbuckle.office import audit, new_league, results

RECORDS = {
    "Ava Steel": (1, 2, 1, 0),
    "Bea Venom": (1, 2, 0, 0),
    "Cora Blaze": (1, 1, 1, 0),
    "Duke Ransom": (1, 1, 0, 1),
    "El Búho Jr.": (1, 0, 0, 1),
}
CLEAN = sample("winner_loser.csv")
ROWS = list(csv.reader(CLEAN.splitlines()))
FRAME = pd.DataFrame(ROWS[1:], columns=ROWS[0])
HEAD = "Date,Winner,Loser\n"


def test_winner_and_loser_columns():
    league, report = imported(CLEAN)
    assert (report.imported, [each.row for each in report.skipped], records(league)) == (6, [8], RECORDS)


def test_a_forum_post():
    league, report = imported(sample("results_post.txt"))
    assert (report.imported, report.skipped, records(league)) == (6, [], RECORDS)
    assert [event.name for event in league.facts.events.values()] == ["Cold Open", "Week Two", "Week Three"]


def test_a_separate_draw_column_newest_first():
    league, _ = imported(sample("separate_draw_column.csv"))
    assert records(league) == {name: (*record[:3], 0) for name, record in RECORDS.items()}
    assert not league.facts.titles
    assert [len(result.sides) for result in history(league.facts)] == [2, 2, 2, 3, 2]


def test_a_file_with_no_winners_is_refused():
    with pytest.raises(BadInput, match="names no winners"):
        imported(sample("no_winners.csv"))


def test_a_roster():
    league, report = imported(sample("roster.csv"), "roster")
    sheets = [sheet_of(league.facts, each) for each in league.facts.wrestlers]
    assert [(each.name, each.attitude, each.weight_lb, each.attributes.flair) for each in sheets] == [
        ("Ava Steel", "face", 140, 1),
        ("Bea Venom", "heel", 134, -1),
        ("El Búho Jr.", "tweener", 165, 0),
    ]
    assert list(report.flagged) == ["Ava Steel"]
    assert len(league.facts.players) == 2


def workbook():
    saved = io.BytesIO()
    with pd.ExcelWriter(saved, engine="xlsxwriter") as book:
        pd.DataFrame({"Read me": ["Our league"]}).to_excel(book, sheet_name="About")
        FRAME.assign(Date=pd.to_datetime(FRAME["Date"])).to_excel(book, startrow=3, startcol=1)
    return saved.getvalue()


SAVED_AS = {
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman")},
    **{f"parted by {mark!r}": FRAME.to_csv(sep=mark) for mark in ";\t|"},
    **{f"json {orient}": FRAME.to_json(orient=orient) for orient in ("records", "columns", "index", "split")},
    "json lines": FRAME.to_json(orient="records", lines=True),
    "wrapped json": json.dumps({"meta": {"rows": 7}, "data": {"items": FRAME.to_dict("records")}}),
    "garbled": CLEAN.encode().decode("cp1252"),
    "title and blank rows": "Results, season one\r\n\r\n" + CLEAN.replace("\n", "\r\n,,,\r\n"),
    "html": FRAME.to_html(),
    "markdown": "\n".join(f"| {' | '.join(cells)} |" for cells in (ROWS[0], ["---"] * 7, *ROWS[1:])),
    "xlsx": workbook(),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_however_it_is_saved_a_file_gives_the_same(how):
    league, report = imported(SAVED_AS[how])
    assert (records(league), len(report.skipped)) == (RECORDS, 1)
    assert [each.date for each in history(league.facts)] == [jan(day) for day in (10, 10, 17, 17, 24, 24)]


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("name", ["winner_loser.csv", "results_post.txt"])
def test_letter_case_makes_no_difference(name, case):
    assert records(imported(case(sample(name)))[0]) == {case(name): record for name, record in RECORDS.items()}


@pytest.mark.parametrize("again", ["winner_loser.csv", "results_post.txt", "separate_draw_column.csv"])
def test_the_same_results_add_nothing_the_second_time(again):
    league, _ = imported(CLEAN)
    assert imported(sample(again), league=league)[1].imported == 0
    assert records(league) == RECORDS


def test_two_like_rows_are_two_matches_and_a_longer_file_adds_only_the_rest():
    league, report = imported(HEAD + "2026-01-10,Ava,Bea\n" * 2)
    assert report.imported == 2
    _, report = imported(HEAD + "2026-01-10,AVA,Béa\n" * 3, league=league)
    assert (report.imported, report.duplicates, records(league)["Ava"]) == (1, 2, (3, 0, 0, 0))


def test_a_result_typed_in_voided_or_amended_is_not_brought_back():
    league = signed(Unsaved(), "Ava", "Bea")
    beats(league, "ava", "bea", 1)
    file = HEAD + "".join(f"2026-01-0{day},Ava,Bea\n" for day in (1, 2, 3))
    assert imported(file, league=league)[1].imported == 2
    _, second, third = history(league.facts)
    results.void_result(league, second.id, "A mistake")
    results.amend_result(league, third.id, winner=1)
    assert imported(file, league=league)[1].duplicates == 3


def test_a_dry_run_saves_nothing_and_an_import_is_undone_whole(tmp_path):
    league = new_league(tmp_path / "ours")
    before = contents(league.folder)
    assert import_file(league, "results", CLEAN.encode(), dry_run=True).imported == 6
    assert contents(league.folder) == before
    import_file(league, "results", CLEAN.encode())
    (entry,) = past_imports(league)
    audit.revert(league, entry.id)
    assert (list(league.facts), past_imports(league)) == ([league.facts.charter], [])


def test_a_near_miss_stays_apart_until_it_is_merged():
    file = HEAD + "2026-01-10,Ava Steel,Bea\n2026-01-11,Ava Steal,Bea\n"
    league, report = imported(file)
    assert [(each.name, each.like) for each in report.look_alikes] == [("Ava Steal", "Ava Steel")]
    assert len(records(league)) == 3
    league, report = imported(file, same={"Ava Steal": "Ava Steel"})
    assert (records(league)["Ava Steel"], report.look_alikes) == ((2, 0, 0, 0), [])
    assert imported(file, league=league)[1].duplicates == 2


def test_a_title_fought_for_without_its_champion_was_vacated():
    league, report = imported(
        "2026-01-10\nTV Title Match: Ava def. Bea\nTV Title #1 Contendership: Bea def. Ava\n"
        "Cora defeated Dot to win the vacant TV Title"
    )
    assert [league.facts.name(*reign.champions) for reign in title_history(league.facts).reigns] == ["Ava", "Cora"]
    assert conflicts(league.facts) == []
    assert "vacated" in report.warnings[0]


@pytest.mark.parametrize("roster_first", [True, False])
def test_opening_balances_are_not_paid_twice_by_their_history(roster_first):
    league = Unsaved()
    steps = [
        lambda: imported("Name,Level,Credits,Record,Favor\nAva,3,1.5,12-4-1,2", "roster", league, date=jan(20)),
        lambda: imported(HEAD + "2026-01-10,Ava,Bea\n2026-01-21,Ava,Bea", league=league),
    ]
    for step in steps if roster_first else steps[::-1]:
        step()
    ava = row(league, league.facts.named("Ava").id)
    assert (ava.record, ava.level, ava.credits, ava.favor) == ("13–4–1", 3, 2.5, 2)
    assert row(league, ava.wrestler, jan(15)).record == "1–0–0"
    table = standings(league.facts)
    assert (steps[0]()[1].duplicates, standings(league.facts)) == (1, table)


def test_a_bad_roster_row_is_skipped_with_its_column():
    _, report = imported("Name,Weight (kg),POW\nAva,61,3\nBea,heavy,1\nAva,70,1\n,1,1\nCora,60,1.5", "roster")
    assert [(each.row, each.reason[:12]) for each in report.skipped] == [
        (3, "Weight (kg):"),
        (4, "Ava is in ro"),
        (5, "It has no na"),
        (6, "POW: “1.5” i"),
    ]


def test_whole_sheets_in_json_make_a_roster():
    sheets = Unsaved().rules.ready_made()[:3]
    league, _ = imported(json.dumps([each.model_dump(mode="json") for each in sheets]), "roster")
    assert [sheet_of(league.facts, each) for each in league.facts.wrestlers] == sheets


def test_a_stray_quote_mark_spoils_no_other_row():
    assert len(told(HEAD + '2026-01-10,"Ava,Bea\n2026-01-11,"Big" Cora,Dot\n2026-01-12,Eve,Flo')) == 3


def test_a_wrestler_seen_on_an_earlier_day_has_no_opening_record_yet():
    ava = imported("Name,Record\nAva,12-4", "roster", date=jan(20))[0].facts.named("Ava")
    assert (ava.as_of(jan(19)).opening_record, ava.as_of(jan(20)).opening_record.wins) == (None, 12)
