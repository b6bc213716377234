import shutil
from pathlib import Path

from turnbuckle.office import last_opened, new_league, open_league
from turnbuckle.store import data_folder, settings


def test_the_data_folder_is_the_one_named_or_the_checkouts_or_the_users(data_dir, tmp_path, monkeypatch):
    assert data_folder() == data_dir
    monkeypatch.delenv("TURNBUCKLE_DATA")
    assert data_folder() == Path(__file__).resolve().parents[2] / "data"
    monkeypatch.setattr(settings, "_CHECKOUT", tmp_path)
    assert data_folder().name == "turnbuckle"


def test_each_league_remembers_its_own(tmp_path):
    one, other = new_league(), new_league(tmp_path)
    one.remember("draft", {"name": "Ava"})
    assert (open_league(one.folder).recall("draft"), other.recall("draft")) == ({"name": "Ava"}, None)
    one.remember("draft", None)
    assert one.recall("draft") is None


def test_the_data_folder_can_be_moved(data_dir, tmp_path, monkeypatch):
    folder = new_league(name="Ours").folder
    shutil.copytree(data_dir, tmp_path / "moved")
    monkeypatch.setenv("TURNBUCKLE_DATA", str(tmp_path / "moved"))
    assert last_opened() == tmp_path / "moved" / "leagues" / folder.name


def test_damaged_settings_are_set_aside(data_dir, tmp_path):
    (data_dir / "settings.json").write_text("oops")
    assert new_league(tmp_path).folder == last_opened()
    assert (data_dir / "settings.damaged").read_text() == "oops"


def test_newer_settings_are_left_untouched_and_stop_nothing(data_dir, tmp_path):
    (data_dir / "settings.json").write_text('{"format": 99}')
    assert new_league(tmp_path, name="Ours").name == "Ours"
    assert (data_dir / "settings.json").read_text() == '{"format": 99}'
