"""Kills, rival writers and full disks, with real processes."""

import errno
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.support.books import beats, contents, rewrite_match, saved_league
from turnbuckle.office import audit, new_league
from turnbuckle.store import StorageError
from turnbuckle.store.facts_file import FactsFile

WRITER = """
import datetime, pathlib, sys
from turnbuckle.office import League, results
from turnbuckle.store.files import locked

league = League(pathlib.Path(sys.argv[1]))
for _ in range(int(sys.argv[2])):
    result = results.record_result(league, datetime.date(2026, 1, 1), [["ava"], ["bea"]])
    with locked(league.folder):
        league.match_files.write("m", {"steps": league.match_files.read("m")["steps"] + 1})
    print(result.id, flush=True)
"""


@pytest.fixture
def league(tmp_path):
    league = saved_league(tmp_path / "league")
    league.match_files.create("m", {"steps": 0})
    return league


def writer(league, saves, prelude=""):
    command = [sys.executable, "-c", prelude + WRITER, str(league.folder), str(saves)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def on_disk(league):
    return FactsFile(league.folder).read().results


def test_a_kill_at_any_moment_loses_nothing_reported_saved(league):
    chance, reported = random.Random(1), []
    for _ in range(4):
        process = writer(league, 10_000)
        reported.append(process.stdout.readline().strip())
        time.sleep(chance.uniform(0, 0.1))
        process.kill()
        reported += process.stdout.read().split()
        process.communicate()
        assert set(reported) <= set(on_disk(league))
        assert league.match_files.read("m")["steps"] >= len(reported)
    beats(league, "ava", "bea")
    assert list(league.folder.rglob("*.unfinished")) == []


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("work", ["save", "restore"])
def test_a_kill_before_each_step_on_disk_leaves_the_league_and_its_backups_whole(league, work):
    beats(league, "ava", "bea")
    backup = league.backups.take("To go back to")
    for steps_allowed in count():
        before = set(on_disk(league))
        if (child := os.fork()) == 0:
            die_after(steps_allowed)
            try:
                beats(league, "ava", "bea") if work == "save" else league.backups.restore(backup.id)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert before <= set(on_disk(league))
        assert league.match_files.read("m") == {"steps": 0}
        assert all(FactsFile(league.backups.folder / each.id).read().charter for each in league.backups.all())
        if status != 9:
            break
    assert (status, steps_allowed > 5) == (0, True)


def die_after(steps_allowed):
    steps = count()

    def fatal(step):
        return lambda *args, **kwargs: os._exit(9) if next(steps) == steps_allowed else step(*args, **kwargs)

    for name in ("fsync", "replace", "rename", "link"):
        setattr(os, name, fatal(getattr(os, name)))


def test_two_processes_lose_nothing(league):
    reported = [
        each for process in [writer(league, 20), writer(league, 20)] for each in process.communicate()[0].split()
    ]
    assert sorted(result.place for result in on_disk(league).values()) == list(range(1, 41))
    assert (set(reported), league.match_files.read("m")) == (set(on_disk(league)), {"steps": 40})


def test_threads_sharing_one_league_lose_nothing(league):
    def save(_):
        rewrite_match(league.match_files, "m", lambda match: {"steps": match["steps"] + 1})
        return beats(league, "ava", "bea").id

    with ThreadPoolExecutor(4) as threads:
        reported = set(threads.map(save, range(24)))
    assert sorted(result.place for result in on_disk(league).values()) == list(range(1, 25))
    assert (reported, league.match_files.read("m")) == (set(on_disk(league)), {"steps": 24})
    assert len(audit.audit_log(league)) == 3 + 24


def test_a_disk_that_fills_partway_through_a_write_loses_nothing(league):
    pytest.importorskip("resource")
    room = (league.folder / "league.json").stat().st_size + 3000
    process = writer(league, 100, f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))")
    reported, complaint = process.communicate()
    assert "the disk is full" in complaint
    assert set(reported.split()) == set(on_disk(league)) != set()
    assert list(league.folder.rglob("*.unfinished")) == []


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only")])
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_refusing_disk_is_a_clear_error_that_changes_nothing(league, tmp_path, monkeypatch, step, code, cause):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    before = contents(tmp_path)
    monkeypatch.setattr(os, step, refuse)
    for attempt in (
        lambda: beats(league, "ava", "bea"),
        lambda: rewrite_match(league.match_files, "m", lambda _: {"steps": 1}),
        lambda: league.backups.take("By hand"),
        lambda: new_league(tmp_path / "other"),
    ):
        with pytest.raises(StorageError, match=cause):
            attempt()
    assert (contents(tmp_path), league.facts.results, (tmp_path / "other").exists()) == (before, {}, False)


def test_a_save_stands_when_there_is_no_room_for_its_backup(league, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr("turnbuckle.store.backups.write_through", refuse)
    assert beats(league, "ava", "bea").id in on_disk(league)
