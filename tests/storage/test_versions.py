"""Each format is moved on alone, as a later release would move it, and its sample is opened."""

import gc
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from reforestation import load_level
from reforestation.formats.land_json import LAND_FORMAT
from reforestation.formats.level_json import LEVEL_FORMAT, level_to_json
from reforestation.formats.pack_json import PACK_FORMAT, PackInfo, pack_to_json
from reforestation.formats.share_code import CODE_FORMAT, share_code
from reforestation.formats.versions import Format
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.resuming import last_played, remember
from reforestation.playthrough.ways.way import Way
from reforestation.storage.draft import DRAFT_FORMAT, Draft
from reforestation.storage.packs import find_packs
from reforestation.storage.saves import (
    JOURNAL_FORMAT,
    LAST_PLAYED_FORMAT,
    MADE_LEVEL_FORMAT,
    MARKS_FORMAT,
    MOVES_FORMAT,
    PAST_RUN_FORMAT,
    RUN_FORMAT,
    WIN_FORMAT,
    Mark,
    Saves,
    level_key,
)
from reforestation.storage.settings import SETTINGS_FORMAT, SettingsFile
from reforestation.storage.store import Store
from tests.levels import NURSE

SAMPLES = Path(__file__).parent.parent / "samples"
FIRST = SAMPLES / "format-1"
SAMPLE_OF = {
    LEVEL_FORMAT: "pack/level.json",
    PACK_FORMAT: "pack/pack.json",
    CODE_FORMAT: "code.txt",
    DRAFT_FORMAT: "draft.json",
    SETTINGS_FORMAT: "home/settings.json",
    LAST_PLAYED_FORMAT: "home/saves/last.json",
    MOVES_FORMAT: "home/saves/moves/*.json",
    MADE_LEVEL_FORMAT: "home/saves/made/*.json",
    MARKS_FORMAT: "home/saves/marks-*/*",
    WIN_FORMAT: "later/wins/*.json",
    LAND_FORMAT: "land.json",
    RUN_FORMAT: "expeditions/saves/runs/*.json",
    PAST_RUN_FORMAT: "expeditions/saves/past-runs/*.json",
    JOURNAL_FORMAT: "later/journal-*/*",
}


@pytest.fixture
def move_on(monkeypatch):
    def move_on(kind, *upgrades):
        monkeypatch.setattr(kind, "upgrades", kind.upgrades + upgrades)
        return kind.version

    return move_on


@pytest.fixture
def saves(tmp_path):
    saves = Saves(shutil.copytree(FIRST / "home", tmp_path / "home") / "saves", Store())
    yield saves
    assert not saves.store.notices


def version_in(path):
    return json.loads(path.read_text())["format"]


def without_author(root):
    return replace(root, pairs=[pair for pair in root.pairs if pair[0].scalar != "author"])


def test_every_version_of_every_format_has_a_sample():
    gc.collect()
    assert {thing for thing in gc.get_objects() if type(thing) is Format} == SAMPLE_OF.keys()
    for kind, sample in SAMPLE_OF.items():
        for version in range(1, kind.version + 1):
            assert list((SAMPLES / f"format-{version}").glob(sample)), (sample, version)


def test_upgrades_run_in_order_and_once(saves, move_on):
    path = saves.folder.parent / "settings.json"
    move_on(SETTINGS_FORMAT, lambda old: old | {"volume": old["volume"] + 10})
    SettingsFile(path, saves.store).change()
    version = move_on(SETTINGS_FORMAT, lambda old: old | {"volume": old["volume"] * 2})
    for file in path, FIRST / "home" / "settings.json":
        assert SettingsFile(file, saves.store).current.volume == (30 + 10) * 2
    SettingsFile(path, saves.store).change()
    assert (version_in(path), SettingsFile(path, saves.store).current.volume) == (version, 80)


def test_one_save_moves_on_and_the_others_stay(saves, move_on):
    version = move_on(MOVES_FORMAT, lambda old: old | {"done": 0})
    opened = last_played(saves)
    attempt = Attempt(opened.level, saves)
    assert (attempt.moves, attempt.redo()) == ((), True)
    remember(opened, saves)
    assert version_in(saves.moves_file(attempt.key).path) == version
    assert version_in(saves.last_played.path) == LAST_PLAYED_FORMAT.version


def test_the_last_level_and_made_levels_are_upgraded(saves, move_on):
    move_on(LAST_PLAYED_FORMAT, lambda old: old | {"theme": "meadows"})
    move_on(MADE_LEVEL_FORMAT, lambda old: {"level": old["level"] | {"name": "Kept"}})
    assert last_played(saves).look.theme == "meadows"
    assert saves.made_level("daily-2026-03-17").name == "Kept"


def test_marks_are_upgraded_and_the_old_ones_stay(saves, move_on):
    version = move_on(MARKS_FORMAT, lambda names: {f"old-{name}" for name in names})
    saves.award("new", Mark.SOLVED)
    again = Saves(saves.folder, saves.store)
    assert again.has(f"old-{level_key(NURSE)}") and again.has("new")
    assert (saves.folder / f"marks-{version}" / "new.solved").exists()


def test_a_win_and_the_journal_are_read_and_upgraded(move_on):
    key = level_key(NURSE)
    saves = Saves(FIRST / "later", Store())
    assert saves.winning_moves(key) == NURSE.solution and "learnt.fire" in saves.journal
    move_on(WIN_FORMAT, lambda old: {"moves": old["moves"][:1]})
    move_on(JOURNAL_FORMAT, lambda names: {name.upper() for name in names})
    saves = Saves(FIRST / "later", Store())
    assert saves.winning_moves(key) == NURSE.solution[:1] and "LEARNT.FIRE" in saves.journal


def test_a_draft_is_upgraded(tmp_path, move_on):
    Draft(tmp_path / "new.json", tmp_path / "drafts", Store()).change(NURSE)
    shutil.copy(FIRST / "draft.json", next((tmp_path / "drafts").iterdir()))
    move_on(DRAFT_FORMAT, lambda old: old | {"level": old["level"] | {"name": "Kept"}})
    assert Draft(tmp_path / "new.json", tmp_path / "drafts", Store()).level.name == "Kept"


def test_levels_and_packs_are_upgraded(move_on, write):
    sample = load_level(FIRST / "pack" / "level.json")
    move_on(LEVEL_FORMAT, without_author)
    assert load_level(FIRST / "pack" / "level.json") == replace(sample, author="")
    newest = json.loads(level_to_json(sample)) | {"format": LEVEL_FORMAT.version}
    assert load_level(write("new.json", **newest)) == sample
    assert load_level(write("plain.json", board=["."], hand=[], author="Zoë")).author == ""
    assert find_packs(FIRST / "pack")[0].info.author == "Zoë"
    version = move_on(PACK_FORMAT, without_author)
    assert find_packs(FIRST / "pack")[0].info.author == ""
    assert json.loads(pack_to_json(PackInfo("Mine")))["format"] == version


def test_a_share_code_is_upgraded(move_on):
    code = (FIRST / "code.txt").read_text()
    sample = load_level(code)
    move_on(CODE_FORMAT, lambda body: body + b" Again.")
    assert load_level(code).intro == f"{sample.intro} Again."


@pytest.mark.parametrize("version", range(1, LEVEL_FORMAT.version + 1))
def test_a_level_and_its_code_of_any_version_agree_and_the_newest_are_written(version):
    folder = SAMPLES / f"format-{version}"
    path, code = folder / "pack" / "level.json", (folder / "code.txt").read_text().strip()
    sample = load_level(path)
    assert load_level(code) == load_level(share_code(sample)) == sample
    written_alike = level_to_json(sample) == path.read_text("utf-8"), share_code(sample) == code
    assert written_alike == (version == LEVEL_FORMAT.version, version == CODE_FORMAT.version)


def test_a_draft_from_release_1_keeps_the_theme_and_outro_of_its_file(tmp_path, write):
    kept = json.loads((FIRST / "draft.json").read_text())
    path = write("a.json", **kept["base"], theme="embers", outro="Bye.")
    Draft(path, tmp_path / "drafts", Store()).change(NURSE)
    shutil.copy(FIRST / "draft.json", next((tmp_path / "drafts").iterdir()))
    draft = Draft(path, tmp_path / "drafts", Store())
    assert (draft.recovered, draft.changed_on_disk) == (True, False)
    assert (draft.level.theme, draft.level.outro) == ("embers", "Bye.")


def test_a_save_that_holds_a_newer_level_is_left_alone(home):
    saves = Saves(home, Store())
    saves.store.write(saves.last_played, {"level": {"format": 99}})
    before = saves.last_played.path.read_bytes()
    remember(Way(NURSE), saves)
    assert saves.last_played.path.read_bytes() == before
    assert "newer" in saves.store.notices[0]
