import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation import Move, load_level, start
from reforestation.formats.level_json import level_to_json
from reforestation.formats.share_code import share_code
from reforestation.input.actions import Action
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.opening import open_source
from reforestation.playthrough.resuming import last_played, remember, resume
from reforestation.storage.draft import Draft
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.settings import SettingsFile
from reforestation.storage.store import Store
from tests.driver import Driver, player_in
from tests.levels import NURSE, VALLEY, after, level
from tests.mutation import json_values, mutated
from tests.sweeps import amount
from tests.systems import WINDOWS

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"
SAMPLE_FILES = sorted(
    str(p.relative_to(SAMPLES / "home")) for p in (SAMPLES / "home").rglob("*.json")
)


def saves_in(home):
    return Saves(home / "saves", Store())


def test_a_game_resumes_with_undo_and_redo(home):
    attempt = Attempt(NURSE, saves_in(home))
    attempt.play(Move.parse("f:a1"))
    attempt.restart()
    attempt.play(Move.parse("l:a2"))
    attempt.undo()
    again = Attempt(replace(NURSE, name="Another name", par=None), saves_in(home))
    assert (again.redo(), again.state) == (True, after(NURSE, "l:a2"))
    assert (again.undo(2), again.state) == (True, after(NURSE, "f:a1"))
    assert not Attempt(level(".../..L/#F.", "fll"), saves_in(home)).can_undo


def test_a_won_level_reopens_at_its_start_still_solved(drive):
    drive(NURSE).win()
    driver = drive(NURSE)
    assert (driver.state, "Solved" in driver.words) == (start(NURSE), True)


def test_the_game_returns_to_a_renamed_or_deleted_level(home, write):
    write("pack/1.json", level_to_json(NURSE))
    write("pack/2.json", level_to_json(VALLEY))
    remember(open_source("pack", player_in(home)).way, saves_in(home))
    os.rename("pack/1.json", "pack/3.json")
    assert last_played(saves_in(home)).path.name == "3.json"
    shutil.rmtree("pack")
    assert last_played(saves_in(home)).level == NURSE


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"format":1,"steps":["f:a3"],"done":1}'])
def test_a_damaged_save_is_set_aside_and_play_goes_on(drive, home, damage):
    drive(NURSE).click("a1")
    path = saves_in(home).moves_file(level_key(NURSE)).path
    for _ in range(2):
        path.write_bytes(damage)
        driver = drive(NURSE)
        assert "A damaged save was set aside" in driver.words
        driver.click("b2")
        assert driver.state == after(NURSE, "f:b2")
    assert [p.read_bytes() for p in path.parent.glob("*.damaged")] == [damage] * 2


def test_a_newer_save_is_left_untouched(drive, home):
    driver = drive(NURSE)
    driver.click("a1")
    driver.keys("f11")
    files = list(home.rglob("*.json"))
    for path in files:
        path.write_text('{"format": 99}')
    driver = drive(NURSE)
    assert "newer" in driver.words
    driver.keys("f11")
    driver.win()
    assert [path.read_text() for path in files] == ['{"format": 99}'] * 3


def test_an_unwritable_disk_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    saves = saves_in(tmp_path / "file")
    attempt = Attempt(NURSE, saves)
    for move in NURSE.solution:
        attempt.play(move)
    assert len(saves.store.notices) == 1
    assert saves.has(attempt.key)


def test_two_copies_keep_each_others_solved_levels(home):
    first, second = saves_in(home), saves_in(home)
    first.award("one", Mark.SOLVED)
    second.award("two", Mark.SOLVED)
    assert saves_in(home).has("one") and saves_in(home).has("two")


@pytest.mark.parametrize("killer", ["kill_while_saving", "kill_during_a_run"])
def test_kills_while_saving_lose_no_win_move_draft_or_setting(home, killer):
    times = 30 if WINDOWS else amount(200, 20)  # with no fork, each start is slow
    command = [sys.executable, "-m", f"tests.storage.{killer}", home, str(times)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (done.stderr, done.returncode) == ("", 0)
    kills, saved = map(int, done.stdout.split())
    assert kills == times and saved >= times


def test_format_1_still_opens_whole(tmp_path):
    home = shutil.copytree(SAMPLES / "home", tmp_path / "home")
    sample = load_level(SAMPLES / "pack" / "level.json")
    assert sample == replace(VALLEY, author="Zoë", intro="Mind the fire.", par=3)
    assert load_level((SAMPLES / "code.txt").read_text()) == load_level(share_code(sample))
    assert LevelSet(SAMPLES / "pack").chapters[0].pack.info.author == "Zoë"

    saves = saves_in(home)
    assert last_played(saves).level == saves.made_level("daily-2026-03-17") == sample
    attempt = Attempt(sample, saves)
    assert (attempt.state, attempt.hinted, attempt.can_redo) == (after(sample, "l:b6"), True, True)
    assert all(saves.has(level_key(NURSE), mark) for mark in Mark)
    chosen = SettingsFile(home / "settings.json", saves.store).current
    assert (chosen.volume, chosen.window_size, chosen.bindings) == (
        30,
        (900, 700),
        {"undo": ("u",)},
    )
    draft = Draft(home / "new.json", home / "drafts", saves.store)
    draft.change(NURSE)
    draft.close()
    shutil.copy(SAMPLES / "draft.json", next((home / "drafts").iterdir()))
    assert Draft(home / "new.json", home / "drafts", saves.store).level == sample
    assert not saves.store.notices


@pytest.mark.parametrize("name", SAMPLE_FILES)
@settings(max_examples=amount(60, 12))
@given(st.data())
def test_no_save_or_setting_can_stop_the_game(name, data):
    text = (SAMPLES / "home" / name).read_text()
    changes = st.dictionaries(st.sampled_from(sorted(json.loads(text))), json_values, max_size=2)
    rewritten = changes.map(lambda keys: json.dumps(json.loads(text) | keys).encode())
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(SAMPLES / "home", Path(folder) / "home")
        (home / name).write_bytes(data.draw(mutated(text) | rewritten))
        saves = saves_in(home)
        saves.made_level("daily-2026-03-17")
        driver = Driver(home, resume(player_in(home)).level)
        assert "Undo" in driver.words or driver.app.inputs.page.short
        assert all(isinstance(driver.app.inputs.prompt(action), str) for action in Action)
