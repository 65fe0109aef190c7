"""Saving where the system is awkward, and at the limits."""

import json
import os
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from reforestation import LevelError, Move, load_level
from reforestation.formats import fields
from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import MAX_BYTES
from reforestation.formats.share_code import share_code
from reforestation.input.events import Drop
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.resuming import last_played, remember
from reforestation.playthrough.ways.way import Way
from reforestation.storage import files
from reforestation.storage.draft import Draft
from reforestation.storage.level_files import read_file
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store
from tests.levels import NURSE, VALLEY
from tests.sweeps import sample
from tests.systems import WINDOWS, posix_only


def exactly_1_mb(start, filler, end, encoding="utf-8"):
    frame = '{"board":["..","F."],"hand":["f","l"],' + start + "%s" + end + "}"
    width = len((filler * 2).encode(encoding)) - len(filler.encode(encoding))
    text = frame % (filler * ((MAX_BYTES - len((frame % "").encode(encoding))) // width))
    while len(text.encode(encoding)) < MAX_BYTES:
        text += " "
    return text.encode(encoding)


@pytest.mark.parametrize(
    "made",
    sample(
        [
            ('"outro":"', "森", '"', "utf-16"),
            ('"intro":"', "a", '"'),
            ('"name":"', "\x01", '"'),
            ('"author":"', "🌲", '"'),
            ('"mine":[', "1e15," + " " * 20, "0]"),
        ],
        1,
    ),
)
def test_a_level_of_exactly_1_mb_can_be_resumed_shared_edited_and_converted(run, write, home, made):
    # On Windows the whole path must fit in 260 letters.
    path = write("a long name, " * (7 if WINDOWS else 15) + ".json", exactly_1_mb(*made))
    puzzle, saves = load_level(path), Saves(home, Store())
    remember(Way(puzzle), saves)
    assert last_played(saves).level == load_level(share_code(puzzle)) == puzzle
    assert run("convert", path, "-o", "b.json")[0] == 0
    assert load_level("b.json") == puzzle
    Draft(path, home / "drafts", saves.store).change(edited := replace(puzzle, board=("LL", "F.")))
    draft = Draft(path, home / "drafts", saves.store)
    draft.save(draft.level)
    assert (load_level(path), saves.store.notices) == (edited, [])


@pytest.mark.parametrize(
    "content",
    [
        exactly_1_mb('"intro":"', "a", '"') + b" ",
        level_to_json(replace(NURSE, intro="a" * 8 * MAX_BYTES)),
        "[" * 2 * MAX_BYTES,
    ],
    ids=["a byte more", "tidy", "deep"],
)
def test_anything_more_is_refused(write, content):
    with pytest.raises(LevelError, match="over the limit of 1 MB"):
        load_level(write("a.json", content))


def test_the_nearest_key_is_sought_only_for_warnings_that_are_shown(write, monkeypatch):
    sought = []
    monkeypatch.setattr(
        fields, "get_close_matches", lambda _, known, **__: sought.extend([1] * bool(known)) or []
    )
    parsed = read_file(write("a.json", board=["."], hand=[], **{f"k{n}": 0 for n in range(900)}))
    assert (len(parsed.warnings), len(parsed.other_keys), len(sought)) == (900, 900, 40)


def test_undoing_many_moves_saves_once(home, monkeypatch):
    saves, writes = Saves(home, Store()), []
    attempt = Attempt(NURSE, saves)
    for _ in range(20):
        attempt.play(Move.parse("forest:a1"))
        attempt.restart()
    write = saves.store.write
    monkeypatch.setattr(saves.store, "write", lambda *given: writes.append(write(*given)))
    attempt.undo(39)
    assert (len(writes), Attempt(NURSE, saves).moves) == (1, (Move.parse("forest:a1"),))


@posix_only("named pipes among its files")
@pytest.mark.parametrize("name", ["saves/last.json", "settings.json"])
def test_a_pipe_in_place_of_a_save_is_named_and_left_alone(home, drive, name):
    (home / "saves").mkdir()
    os.mkfifo(home / name)
    driver = drive()
    driver.keys("v")
    driver.wait()
    assert Path(name).name in driver.words and (home / name).is_fifo()


@posix_only("named pipes among its files")
def test_a_pipe_that_is_dropped_edited_or_put_in_a_levels_place_is_never_waited_for(
    drive, write, run, home
):
    driver, path = drive(), write("a.json", level_to_json(VALLEY))
    driver.send(Drop((str(path),)))
    path.unlink()
    os.mkfifo(path)
    driver.wait(1, 10)
    driver.send(Drop((str(path),)))
    assert "not a file" in driver.words
    (home / "logs").mkdir()
    os.mkfifo(home / "logs/reforestation.log")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("reforestation.cli.failures.alert", print)
        patch.setattr("tempfile.tempdir", str(home))
        assert "not a file" in run("--from-launcher", "edit", path)[2]


@posix_only("/dev/fd")
def test_a_command_still_reads_a_level_from_a_pipe(run):
    read, write = os.pipe()
    os.write(write, level_to_json(NURSE).encode())
    os.close(write)
    assert run("solve", f"/dev/fd/{read}")[0] == 0
    os.close(read)


@pytest.fixture
def scanner(monkeypatch):
    """As on Windows: it holds every save for so many tries."""
    held = SimpleNamespace(tries=0, waited=[])

    def guarded(act):
        def unless_held(path, *arguments, **options):
            if held.tries and ".json" in path.name and "w" not in str(arguments)[:4]:
                held.tries -= 1
                raise PermissionError(13, "The file is in use by another process")
            return act(path, *arguments, **options)

        return unless_held

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=held.waited.append))
    held.hold = lambda name: monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))
    return held


@pytest.mark.parametrize("held", ["open", "replace"])
@pytest.mark.parametrize(("tries", "notices"), [(3, 0), (12, 1)])
def test_a_scanner_costs_a_moment_and_no_file_is_given_up_on(home, scanner, held, tries, notices):
    attempt = Attempt(VALLEY, saves := Saves(home, Store()))
    attempt.play(Move.parse("lake:b6"))
    scanner.hold(held)
    scanner.tries = tries
    attempt.undo()
    saved = json.loads(saves.moves_file(attempt.key).path.read_text())
    assert (saved["done"], len(saves.store.notices)) == (notices, notices)
    scanner.tries = 0
    attempt.note_hint()
    assert Attempt(VALLEY, Saves(home, Store())).hinted and 0 < sum(scanner.waited) < 0.7


@posix_only("links that anyone may make")
def test_the_folder_shown_is_where_the_files_really_are(drive, home, tmp_path):
    (home / "levels").symlink_to(tmp_path)
    driver, shown = drive(), []
    driver.machine.show_folder = shown.append
    driver.app.routes.my_levels()
    driver.choose("Open folder")
    assert shown == [tmp_path.resolve()]
