"""How the commands are started, and what is round them."""

import errno
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from reforestation import cli
from reforestation.cli.arguments import parse
from reforestation.cli.terminal import time_limits
from reforestation.formats.level_json import level_to_json
from reforestation.formats.share_code import share_code
from reforestation.resources.graphics_driver import driver_advice, window_library_advice
from tests.levels import NURSE
from tests.systems import posix_only


@pytest.fixture
def nurse(write):
    return write("pack/nurse.json", level_to_json(NURSE))


@pytest.mark.parametrize("named", ["pack/nurse.json", "./pack", share_code(NURSE), "gone.json"])
@pytest.mark.parametrize("flags", [[], ["--from-launcher"], ["--verbose"]])
def test_a_path_or_a_code_alone_means_play(nurse, named, flags):
    assert parse([*flags, named]) == parse([*flags, "play", named])
    assert parse([named, "--text"]) == parse(["play", named, "--text"])


def test_a_command_wins_over_a_folder_of_its_name_and_a_slip_is_still_a_slip(run, write):
    write("schema/a.json", level_to_json(NURSE))
    assert '"$schema"' in run("schema")[1]
    status, _, message = run("chek")
    assert status == 2 and "invalid choice" in message


def in_a_shell(words):
    command = f'exec "$0" -m reforestation {words}'
    done = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True, text=True)
    return done.returncode, done.stderr


@posix_only("sh")
@pytest.mark.parametrize("closed", ["<&-", "0>/dev/null"])
def test_text_mode_with_no_input_says_so(nurse, closed):
    status, message = in_a_shell(f"play --text {closed}")
    assert (status, message.count("\n"), "standard input is closed" in message) == (1, 1, True)


@posix_only("sh")
@pytest.mark.parametrize("words", ["play --text </dev/null >&- 2>&-", "check pack >&- 2>&-"])
def test_closed_output_is_no_fault(nurse, home, words):
    assert in_a_shell(words)[0] == 0 and not (home / "logs").exists()


@pytest.mark.parametrize(("filename", "quiet"), [(None, True), ("a?.json", False)])
def test_a_closed_pipe_as_windows_reports_it_is_no_bug(run, monkeypatch, filename, quiet):
    def fail(options):
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    with open(os.devnull, "w") as nowhere:
        windows = SimpleNamespace(platform="win32", stdout=nowhere, stderr=sys.stderr)
        monkeypatch.setattr(cli, "sys", windows)
        monkeypatch.setitem(cli.COMMANDS, "schema", fail)
        status, _, message = run("schema")
    assert (status, message == "") == (1, quiet)


def test_wildcards_are_expanded_where_the_shell_does_not(write, monkeypatch):
    for name in "b.json", "a.json", "[a] 1.json", "a.txt":
        write(name, "")
    words = ["check", "?.json", "[a]*", "*.zip"]
    for platform, paths in (
        ("win32", ["a.json", "b.json", "[a] 1.json", "*.zip"]),
        ("linux", words[1:]),
    ):
        monkeypatch.setattr("reforestation.cli.arguments.sys", SimpleNamespace(platform=platform))
        assert parse(words).paths == paths


def test_piped_text_keeps_every_letter(write):
    write("森.json", level_to_json(NURSE))
    command = sys.executable, "-m", "reforestation", "check", "森.json"
    assert "森.json".encode() in subprocess.run(command, capture_output=True).stdout


def test_no_time_is_no_time_on_a_clock_that_seldom_ticks(run, nurse, monkeypatch):
    monkeypatch.setattr("reforestation.solver.budget.perf_counter", lambda: 16.0)
    assert '"unknown"' in run("solve", nurse, "--json", "--timeout", 0)[1]


@pytest.mark.parametrize(
    ("name", "kind"), [("a.jpg", "JPEG"), ("a.webp", "WEBP"), ("a", "PNG"), ("a.PNG", "PNG")]
)
def test_screenshot_writes_what_its_name_says_and_may_replace_a_picture(run, nurse, name, kind):
    for side in 64, 80:
        assert run("screenshot", nurse, "-o", name, "--size", f"{side}x{side}")[::2] == (0, "")
        with Image.open(name) as picture:
            assert (picture.format, picture.width) == (kind, side)


def test_generate_warns_of_older_levels_that_it_leaves_in_the_pack(run, write, nurse):
    words = "generate", "--seed", 1, "--size", "3x3", "--count", 1, "--force", "-o", "pack"
    assert "warning" not in run(*words)[2]
    for name in "02", "001":
        write(f"pack/{name}.json", level_to_json(NURSE))
    assert "still in it: 001.json, 02.json." in run(*words)[2]
    assert Path("pack/02.json").exists()


@pytest.mark.parametrize("start", [0.0, 0.25, 9])
@pytest.mark.parametrize("timeout", [0.2, 2, 60])
def test_the_first_level_pays_for_the_start_but_keeps_most_of_its_time(monkeypatch, start, timeout):
    monkeypatch.setattr("time.process_time", lambda: start)
    first, second = islice(time_limits(timeout), 2)
    assert max(timeout - start, timeout / 2) <= first <= second == timeout
    assert (first < timeout) == (start > 0)


@pytest.mark.parametrize("name", ["a.json", "a.TXT", "a.zip", "notes.md"])
def test_screenshot_replaces_nothing_else_unasked(run, nurse, write, name):
    path = write(name, "mine")
    assert (run("screenshot", nurse, "-o", name)[0], path.read_text()) == (1, "mine")


@pytest.mark.parametrize("advice", [driver_advice, window_library_advice])
def test_only_linux_is_told_to_use_apt(advice):
    told = {system: "apt " in advice(system) for system in ("linux", "win32", "darwin")}
    assert told == {"linux": True, "win32": False, "darwin": False}
