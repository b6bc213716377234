import datetime as dt

import pytest

from tests.support.books import beats, contents, rewrite_match, saved_league
from turnbuckle.errors import BadInput
from turnbuckle.office import backups_of, new_league, open_league
from turnbuckle.store import Backup, DamagedFile, backups


@pytest.fixture
def league(tmp_path):
    return saved_league(tmp_path)


def test_a_restore_brings_back_facts_and_matches_and_can_be_undone(league):
    league.match_files.create("old", {"round": 1})
    kept = beats(league, "ava", "bea")
    backup = league.backups.all()[0]
    assert (backup.reason, backup.wrestlers, backup.results, backup.matches) == ("Recorded Ava def. Bea", 2, 1, 1)
    rewrite_match(league.match_files, "old", lambda _: {"round": 2})
    league.match_files.create("new", {})
    beats(league, "bea", "ava")

    undo = league.backups.restore(backup.id)
    assert (list(league.facts.results), league.match_files.ids()) == ([kept.id], ["old"])
    assert league.match_files.read("old") == {"round": 1}

    league.backups.restore(undo.id)
    assert (len(league.facts.results), league.match_files.ids()) == (2, ["new", "old"])
    assert league.match_files.read("old") == {"round": 2}


def test_a_damaged_league_gets_back_its_last_save_and_the_damage_is_kept(league):
    last = beats(league, "ava", "bea")
    (league.folder / "league.json").write_text("oops")
    found = backups_of(league.folder)
    set_aside = found.restore(found.all()[0].id)
    assert last.id in open_league(league.folder).facts.results
    assert (set_aside.readable, (found.folder / set_aside.id / "league.json").read_text()) == (False, "oops")


def test_a_league_whose_file_is_lost_is_still_a_league(league):
    (league.folder / "league.json").unlink()
    with pytest.raises(DamagedFile, match="missing"):
        open_league(league.folder)
    with pytest.raises(BadInput, match="already holds a league"):
        new_league(league.folder)
    league.backups.restore(league.backups.all()[0].id)
    assert len(league.facts.wrestlers) == 2


def test_damage_to_a_live_match_does_not_reach_its_backups(league):
    league.match_files.create("m", {"round": 1})
    league.backups.take("One")
    second = league.backups.take("Two")
    league.match_files.path("m").write_text("oops")
    league.backups.restore(second.id)
    assert league.match_files.read("m") == {"round": 1}


def test_a_damaged_or_unknown_backup_is_refused(league):
    backup = league.backups.all()[0]
    (league.backups.folder / backup.id / "league.json").write_text("{")
    before = contents(league.folder)
    with pytest.raises(DamagedFile, match="Choose another backup"):
        league.backups.restore(backup.id)
    with pytest.raises(BadInput, match="no backup called"):
        league.backups.restore("..")
    assert contents(league.folder) == before


def test_old_automatic_backups_are_pruned_and_deliberate_ones_kept(league, monkeypatch):
    monkeypatch.setattr(backups, "LATEST_KEPT", 2)
    monkeypatch.setattr(backups, "PERIODS_KEPT", {})
    league.backups.take("By hand")
    for _ in range(4):
        beats(league, "ava", "bea")
    assert [(each.results, each.automatic) for each in league.backups.all()] == [(4, True), (3, True), (0, False)]


def test_backups_thin_out_with_age():
    now = dt.datetime(2026, 6, 30, 23, 50, tzinfo=dt.UTC)
    two_years = [Backup(str(n), now - dt.timedelta(hours=n), "", True, True, 0, 0, 0) for n in range(24 * 730)]
    kept = sorted(now - each.taken for each in set(two_years) - set(backups._surplus(two_years)))
    assert (len(kept), kept[11], kept[24].days, kept[-1].days) == (36, dt.timedelta(hours=11), 13, 334)


def test_opening_backs_up_match_steps_that_have_waited(league, monkeypatch):
    league.match_files.create("m", {})
    league.backups.catch_up()
    assert league.backups.all()[0].matches == 0
    monkeypatch.setattr(backups, "MATCHES_UNSAVED_FOR", dt.timedelta(0))
    league.backups.catch_up()
    assert league.backups.all()[0].matches == 1
