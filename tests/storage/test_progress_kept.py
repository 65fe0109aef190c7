"""A full disk, a second game, a slip of the finger, midnight and a kill each lose nothing."""

import errno
import os
import shutil
import time
from datetime import date, timedelta
from pathlib import Path

import pytest

from reforestation import Move, level_to_json, save_level
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.ways.daily import Daily, streak
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.settings import SettingsFile
from reforestation.storage.store import Store
from reforestation.storage.story import Story
from tests.driver import player_in
from tests.levels import MITTEN, NURSE, VALLEY, moves


def saves_in(home):
    return Saves(home / "saves", Store())


def fill_the_disk(patch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)
    patch.setattr(Path, "touch", full)


def test_a_win_on_a_full_disk_is_saved_with_the_next_save_that_works(home):
    attempt = Attempt(NURSE, saves := saves_in(home))
    attempt.play(NURSE.solution[0])
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        attempt.play(NURSE.solution[1])
        saves.journal.add("daily.2026-03-17")
        SettingsFile(home / "settings.json", saves.store).change(volume=10)
        assert saves.winning_moves(attempt.key) == NURSE.solution
        assert not Attempt(NURSE, saves).moves and len(saves.store.notices) == 1
        # Were the game to end here, the win would be one move away.
        assert Attempt(NURSE, saves_in(home)).moves == NURSE.solution[:1]
    Attempt(VALLEY, saves).play(Move.parse("lake:b6"))
    later = saves_in(home)
    assert (
        all(later.has(attempt.key, mark) for mark in Mark) and "daily.2026-03-17" in later.journal
    )
    assert (later.winning_moves(attempt.key), Attempt(NURSE, later).moves) == (NURSE.solution, ())
    assert SettingsFile(home / "settings.json", later.store).current.volume == 10


def test_progress_that_was_reset_is_not_caught_up_with(home):
    saves = saves_in(home)
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        saves.award("one", Mark.SOLVED)
    saves.reset()
    saves.award("two", Mark.SOLVED)
    assert (saves_in(home).has("one"), saves_in(home).has("two")) == (False, True)


def test_two_games_on_one_level_keep_each_others_hint_and_marks(home):
    one, two = Attempt(NURSE, saves_in(home)), Attempt(NURSE, saves_in(home))
    first, second, third = moves("f:a1 l:a2 f:b1")
    one.note_hint()
    one.pencil(first)
    two.pencil(second)
    one.pencil(third)
    one.pencil(first)
    two.note_hint()
    later = Attempt(NURSE, saves_in(home))
    assert ({*later.pencilled}, later.hinted) == ({second, third}, True)


def test_a_hint_in_one_game_gives_up_the_star_in_the_other(home):
    one, two = Attempt(NURSE, saves_in(home)), Attempt(NURSE, saves_in(home))
    two.play(NURSE.solution[0])
    one.note_hint()
    two.play(NURSE.solution[1])
    assert saves_in(home).has(two.key) and not saves_in(home).has(two.key, Mark.UNAIDED)


def test_undo_brings_back_rubbed_out_marks_in_their_turn_even_another_day(drive):
    driver = drive(NURSE)
    marks = moves("l:a1 l:b1")
    driver.screen.attempt.replace_plan(marks)
    driver.keys("backspace")
    driver.click("a2")
    driver = drive(NURSE)
    attempt = driver.screen.attempt
    driver.keys("z")
    assert (attempt.moves, attempt.pencilled) == ((), ())
    driver.keys("z")
    assert (attempt.pencilled, attempt.can_undo, attempt.can_redo) == (marks, False, True)


def test_undo_brings_back_marks_in_text_mode(run, write, monkeypatch):
    typed = iter(["pencil f b2", "pencil clear", "undo", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    output = run("play", "--text", write("a.json", level_to_json(NURSE)))[1]
    assert output.endswith("Pencilled: forest:b2.\n")


@pytest.mark.parametrize(("begun_late", "days"), [(0, 1), (1, 0)])
def test_a_daily_begun_on_its_day_counts_for_it_after_midnight(drive, begun_late, days):
    driver = drive()
    day = driver.machine.date
    driver.machine.date += timedelta(begun_late)
    driver.app.routes.daily(day)
    driver.choose(str(day))
    driver.machine.date = day + timedelta(1)
    driver.app.routes.resume()
    driver.win()
    assert streak(driver.app.saves, driver.machine.date) == days


def half_written(folder, name, writer, age=0):
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f".{name}.{writer}.tmp").write_text("{")
    os.utime(path, (time.time() - age,) * 2)
    return path


def test_starting_sweeps_old_half_written_files_but_not_one_in_use(run, home, monkeypatch):
    folders = home, home / "saves/moves", home / "drafts", home / "levels/pack"
    old = [half_written(folder, "a.json", os.getpid(), age=3600) for folder in folders]
    in_use = half_written(home / "saves", "last.json", os.getppid())
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    run("play", "--text")
    assert [path.exists() for path in (*old, in_use)] == [False] * 4 + [True]


def test_saving_a_level_removes_what_a_dead_writer_left_of_it_and_nothing_else(tmp_path):
    ours, others = (half_written(tmp_path, name, 7, age=3600) for name in ("a.json", "b.doc"))
    save_level(NURSE, tmp_path / "a.json")
    assert (ours.exists(), others.exists()) == (False, True)


def test_the_sample_of_a_wins_story_and_an_unfinished_one_still_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples/format-1/story"
    saves = Saves(shutil.copytree(sample, tmp_path / "saves"), Store())
    assert saves.story_of_win(level_key(NURSE)) == Story((17,), 1, 75)
    attempt = Attempt(MITTEN, saves)
    assert (attempt.story.hints, attempt.pencilled) == (1, moves("f:d2 f:b3"))


def test_the_sample_of_rubbed_out_marks_and_a_begun_daily_still_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples/format-1/rubbed-out"
    saves = Saves(shutil.copytree(sample, tmp_path / "saves"), Store())
    attempt, day = Attempt(NURSE, saves), date(2026, 3, 17)
    assert attempt.undo_last() and attempt.pencilled == moves("l:a1 l:b1")
    Daily(NURSE, day).record_win(player_in(tmp_path)._replace(saves=saves))
    assert streak(saves, day) == 1
