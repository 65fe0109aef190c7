"""What `scripts/bundle` has just built, used as a player would use it.

Its name keeps it out of the usual run, which has no download to try.
"""

import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from reforestation import __version__, load_level
from reforestation.formats.level_json import level_to_json
from tests.driver import Driver, texts_of
from tests.e2e.desktops import RunningGame, own_desktop
from tests.levels import NURSE
from tests.waiting import eventually
from tools.bundle.pythons import ROOT, wine_running, wine_variables

SYSTEM = os.environ["DOWNLOAD"]
BUILT = sorted((ROOT / "dist").glob(f"reforestation-{__version__}-{SYSTEM}-*"))
PROGRAMS = {
    "linux": ("reforestation", "reforestation"),
    "windows": ("Reforestation.exe", "reforestation-cli.exe"),
    "macos": tuple(
        f"Reforestation.app/Contents/MacOS/{n}" for n in ("Reforestation", "reforestation-cli")
    ),
}


def only_for(*systems):
    return pytest.mark.skipif(SYSTEM not in systems, reason=f"it is for {' and '.join(systems)}")


with_a_window = only_for("linux", "windows")  # a Mac lets no program work another's window


class Download:
    def __init__(self, place, desktop):
        self.folder, self.desktop, self.wine = place / "Reforestation", desktop, place / "wine"
        self.game, self.console = (self.folder / name for name in PROGRAMS[SYSTEM])
        self.starter = ["wine"] * (SYSTEM == "windows")

    def environment(self):
        """With no Python of ours, and no language but the test's."""
        kept = {k: v for k, v in os.environ.items() if k.startswith(("REFOR", "XDG_", "LANGUAGE"))}
        kept |= {"PATH": os.defpath, "HOME": str(self.folder.parent), "LANG": "C.UTF-8"}
        return kept | wine_variables(self.wine) | {"DISPLAY": getattr(self.desktop, "display", "")}

    def call(self, *command, typed="", **more):
        """With None for a variable that is to be left out."""
        environment = {k: v for k, v in (self.environment() | more).items() if v is not None}
        done = subprocess.run(
            [*self.starter, *map(str, command)],
            env=environment,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=180,
        )
        assert done.returncode == 0, done
        return done.stdout

    def run(self, *arguments, **options):
        return self.call(self.console, *arguments, **options)

    def open(self, log, *arguments):
        bare = ["env", "-i", *(f"{name}={value}" for name, value in self.environment().items())]
        return RunningGame(
            self.desktop, log, [*bare, *self.starter, self.game, "--verbose", *arguments]
        )


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    place = tmp_path_factory.mktemp("download") / "Jeux de l'été"
    place.mkdir()
    (archive,) = (path for path in BUILT if path.suffix != ".exe")
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, place], check=True)
    else:
        shutil.unpack_archive(archive, place)
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        download = Download(
            place, None if SYSTEM == "macos" else stack.enter_context(own_desktop())
        )
        if SYSTEM == "windows":
            patch.setenv("DISPLAY", download.desktop.display)
            stack.enter_context(wine_running(download.wine))
        yield download


def test_each_file_is_under_50_mb():
    assert len(BUILT) == 1 + (SYSTEM == "windows")
    assert all(path.stat().st_size < 50_000_000 for path in BUILT)


def test_it_carries_no_librarys_manual(download):
    assert not [*download.folder.rglob("docs")]


def test_it_carries_the_licences_of_what_is_in_it(download):
    named = {p.name.rpartition("-")[0].lower() for p in (download.folder / "licences").iterdir()}
    ours = "python pyinstaller numpy pillow glfw moderngl pyglm pywavefront miniaudio rich uniseg"
    assert {*ours.split()} <= named
    texts = [p.read_text("latin-1") for p in download.folder.glob("licences/*/*")]
    assert any("SIL OPEN FONT LICENSE" in text.upper() for text in texts)


def test_every_command_works(download, write):
    run = download.run
    assert run("--version") == f"reforestation {__version__}\n"
    run("new", "森.json")
    assert "森.json" in run("check", "森.json")
    assert load_level(run("share", "森.json").strip()).name == "森"
    assert json.loads(run("convert", "森.json", "-o", "-"))["name"] == "森"
    moves = json.loads(run("solve", "森.json", "--json"))["moves"]
    assert '"won"' in run("replay", "森.json", *moves, "--json")
    assert "Play " in run("explain", "森.json")
    assert "You won." in run("play", "--text", "森.json", typed="\n".join(moves))
    assert "$schema" in json.loads(run("schema"))
    run("generate", "--seed", 1, "--size", "4x4", "--count", 2, "-o", "pack")
    run("pack", "pack", "-o", "pack.zip")
    assert "2 files checked, none with problems" in run("check", "pack.zip")
    run("screenshot", "pack.zip", "-o", "sheet.jpg")
    assert Image.open("sheet.jpg").format == "JPEG"
    for moving in "moves.webp", "moves.gif":
        run("screenshot", "森.json", "-o", moving, "--size", "160x90")
        assert Image.open(moving).n_frames > 10
    run("screenshot", "--screen", "map", "-o", "map.png", "--size", "320x180")
    assert len(Image.open("map.png").getcolors(1 << 20)) > 1000
    # Text with no spaces is broken by a library that loads only then.
    wordy = write("wordy.json", board=["..L"], hand=["forest"], intro="森は水を追う。" * 12)
    assert "Wrote" in run("screenshot", wordy, "-o", "wordy.png")


@with_a_window
def test_a_new_player_gets_a_hint_wins_by_mouse_plays_the_daily_and_resumes(download, tmp_path):
    game, twin = download.open(tmp_path / "first.log"), Driver(tmp_path / "twin", newcomer=True)
    game.expect("screen title")
    game.click((640, 400))
    game.expect("loaded Landfall", "screen play")
    game.do("key 1")  # any key ends the flight to the island, during which a click is not aimed
    game.click(twin.where("hint"))
    game.expect("hint 1")
    twin.keys("h")
    twin.finish_jobs()
    twin.wait()
    game.settle()
    game.click(twin.where("b2"))
    game.expect("move forest:b2", "won")

    for each, keys in (game.do, "key Escape"), (twin.keys, "escape"):
        each(keys)
    game.expect("screen menu")
    game.click(twin.where("daily"))
    game.expect("screen menu")
    game.do("key Return")
    game.expect("screen play")
    daily = re.findall("loaded (.*)", game.logged)[-1]
    game.do("windowclose WINDOW")
    assert game.process.wait(30) == 0 and daily != "Landfall"

    game = download.open(tmp_path / "second.log")
    game.expect("screen title", "ready")
    game.do("key Return")
    game.expect(f"loaded {daily}")
    game.do("windowclose WINDOW")
    assert game.process.wait(30) == 0
    assert not list(Path(os.environ["REFORESTATION_HOME"]).glob("logs/*"))


@with_a_window
def test_the_editor_gives_a_verdict(download, write, tmp_path):
    game = download.open(tmp_path / "game.log", "edit", write("a.json", level_to_json(NURSE)))
    game.expect("verdict solved, par 2")
    game.do("windowclose WINDOW")
    assert game.process.wait(30) == 0


@with_a_window
def test_a_language_changes_at_once_and_is_kept(download, write, tmp_path):
    path = write("nurse.json", level_to_json(NURSE))
    game, twin = download.open(tmp_path / "game.log", path), Driver(tmp_path / "twin")
    twin.open(str(path))
    game.do("key Escape")
    twin.keys("escape")
    for button in "settings", "language", "ru":
        game.settle()
        game.click(twin.where(button))
        twin.click(button)

    def shows_russian():
        # The title of the menu, which the same game draws alike in both.
        title = next(widget for widget in twin.widgets if "Язык" in texts_of(widget))
        x, y, width, height = map(round, title.rect)
        seen = game.desktop.picture(game.box).crop((x, y, x + width, y + height))
        return inked(seen) == pytest.approx(twin.app.inputs.page.measure("Язык", 27, "Bold"), abs=6)

    assert eventually(shows_russian)
    game.do("windowclose WINDOW")
    assert game.process.wait(30) == 0
    assert "Уровень" in download.run("play", "--text", path)


def inked(picture):
    """The width of the dark part."""
    columns = np.flatnonzero((np.asarray(picture.convert("L")) < 110).any(axis=0))
    return np.ptp(columns) if len(columns) else 0


@only_for("linux")
def test_the_launcher_starts_it_from_where_it_was_unpacked(download, tmp_path, monkeypatch, home):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    download.run("launcher", "install")
    entry = tmp_path / "applications/reforestation.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run(["gio", "launch", entry], env=download.environment(), check=True)
    close_the_window_that_opens(download.desktop)
    download.run("launcher", "remove")
    assert not entry.exists()


def close_the_window_that_opens(desktop):
    (window,) = eventually(lambda: desktop.windows_called("^Reforestation$"))
    assert eventually(lambda: "1280x720" in desktop.do(window, "getwindowgeometry WINDOW"))
    desktop.do(window, "windowclose WINDOW")
    assert eventually(lambda: not desktop.windows_called("^Reforestation$"))


@only_for("linux")
def test_the_desktops_programs_get_none_of_its_libraries(download, write, tmp_path):
    write("bin/fc-match", '#!/bin/sh\necho "[$LD_LIBRARY_PATH]" > seen\n').chmod(0o755)
    arguments = "screenshot", "--screen", "title", "-o", "a.png", "--size", "64x64"
    download.run(*arguments, "--language", "ja", PATH=str(tmp_path / "bin"))
    assert Path("seen").read_text() == "[]\n"


@only_for("linux")
def test_it_asks_for_no_newer_glibc_than_the_manual_says(download):
    files = [download.game, *download.folder.rglob("*.so*")]
    listed = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True).stdout
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", listed))) <= 28


@only_for("windows")
def test_only_the_commands_have_a_console_and_neither_needs_an_administrator(download):
    for program, subsystem in (download.game, 2), (download.console, 3), (BUILT[0], 2):
        data = program.read_bytes()
        assert data[int.from_bytes(data[60:64], "little") + 92] == subsystem
        assert b'level="asInvoker"' in data
        assert (ROOT / "assets/icons/icon.ico").read_bytes()[-200:] in data


@only_for("windows")
def test_it_needs_no_library_that_wine_has_and_windows_may_lack(download):
    files = [path for path in download.folder.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    listed = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True).stdout
    needed = set(re.findall(r"dll name: (?!api-ms-win)(.*)\.dll", listed.lower()))
    always_there = """advapi32 bcrypt comctl32 gdi32 iphlpapi kernel32 msvcrt ole32 oleaut32
        opengl32 rpcrt4 shell32 user32 version ws2_32"""
    assert needed - {path.stem.lower() for path in files} <= {*always_there.split()}


@only_for("windows")
def test_wildcards_and_a_pipe_that_closes(download, write):
    for number in range(300):
        write(f"[a] {number}.json", level_to_json(NURSE))
    assert "10 files checked" in download.run("check", "[a] ?.json")
    pipeline = ["sh", "-c", 'wine "$0" check "*.json" | head -1', download.console]
    done = subprocess.run(pipeline, env=download.environment(), capture_output=True, input=b"")
    assert (done.stdout.count(b"\n"), done.stderr) == (1, b"")


@only_for("windows")
def test_it_installs_starts_from_the_menu_and_uninstalls_leaving_the_saves(download):
    def found(pattern):
        return [*(download.wine / "drive_c/users").glob(f"*/AppData/{pattern}")]

    link = "Roaming/Microsoft/Windows/Start Menu/Programs/Reforestation.lnk"
    listed = "reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion", "/s"
    for _first_and_again in range(2):
        download.call(BUILT[0], "/S")
    (installed,) = found("Local/Programs/Reforestation")
    assert "Uninstall.exe" in download.call(*listed)
    console, usual = installed / download.console.name, {"REFORESTATION_HOME": None}
    assert "You won" in download.call(console, "play", "--text", typed="f b2", **usual)
    for again in (), ("launcher", "install"):
        if again:
            found(link)[0].unlink()
            download.call(console, *again)
        command = "wine", "start", "/unix", found(link)[0]
        assert download.desktop.start(*command, environment=download.environment()).wait(30) == 0
        close_the_window_that_opens(download.desktop)

    (installed / "mine.json").touch()
    assert eventually(lambda: "Reforestation.exe" not in download.call("tasklist"))
    download.call(installed / "Uninstall.exe", "/S")
    assert eventually(lambda: [path.name for path in installed.iterdir()] == ["mine.json"])
    assert eventually(lambda: "Uninstall.exe" not in download.call(*listed)) and not found(link)
    assert found("Local/reforestation/saves/marks-1/*.solved")
