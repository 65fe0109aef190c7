import os
import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reforestation.errors import ReforestationError
from reforestation.host import launcher
from tests.systems import linux_only, posix_only, windows_only
from tests.waiting import eventually

STARTED = f"{Path(__file__).resolve().parents[2]} -m reforestation --from-launcher\n"
with_desktop_entries = linux_only("desktop entries")


def recorder(folder, name, note, body='echo "$(pwd -P)" "$@"'):
    folder.mkdir(exist_ok=True)
    path = folder / name
    path.write_text(f"#!/bin/sh\n{body} > '{note}'\n")
    path.chmod(0o755)
    return str(path)


def handlers():
    told = subprocess.run(["gio", "mime", "application/json"], capture_output=True, text=True)
    return told.stdout.splitlines()


@pytest.fixture(autouse=True)
def own_desktop(tmp_path, monkeypatch):
    folders = {"DATA_HOME": "my data", "CONFIG_HOME": "config", "DATA_DIRS": "system"}
    for name, folder in (folders | {"CONFIG_DIRS": "system"}).items():
        monkeypatch.setenv(f"XDG_{name}", str(tmp_path / folder))


@with_desktop_entries
@pytest.mark.parametrize("folder", ["with space", "a\"b'c$HOME`d`\\e 100%f;"])
def test_the_desktop_entry_is_valid_and_starts_the_game(tmp_path, folder):
    note = tmp_path / "note"
    entry = launcher.install("linux", recorder(tmp_path / folder, "python", note))
    assert entry == tmp_path / "my data/applications/reforestation.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run(["gio", "launch", entry], check=True)
    assert eventually(lambda: note.exists() and note.read_text()) == STARTED
    assert (launcher.remove("linux"), launcher.remove("linux")) == (entry, None)
    assert not list((tmp_path / "my data").rglob("reforestation*"))


@with_desktop_entries
@pytest.mark.parametrize("handled", ["application/json", "text/plain"])
def test_open_with_offers_the_game_and_the_default_stays(tmp_path, handled):
    editor = recorder(tmp_path / "system", "editor", tmp_path / "unused")
    (applications := tmp_path / "system/applications").mkdir()
    entry = f"[Desktop Entry]\nType=Application\nName=E\nExec={editor} %f\nMimeType={handled};\n"
    (applications / "editor.desktop").write_text(entry)
    subprocess.run(["update-desktop-database", applications], check=True)
    (tmp_path / "system/mime").symlink_to("/usr/share/mime")
    note, level = tmp_path / "note", tmp_path / "-a $level; 100%.json"
    for _ in range(2):
        entry = launcher.install("linux", recorder(tmp_path / "bin", "python", note))
        default, *offered = handlers()
        assert default.endswith("editor.desktop") and "\treforestation.desktop" in offered
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run(["gio", "launch", entry, level], check=True)
    assert eventually(lambda: note.exists() and note.read_text()) == f"{STARTED[:-1]} {level}\n"
    launcher.remove("linux")
    assert "reforestation" not in "".join(handlers())


@with_desktop_entries
def test_where_nothing_opens_json_the_game_does_not_start_to(tmp_path):
    launcher.install("linux", recorder(tmp_path / "bin", "python", tmp_path / "note"))
    assert "reforestation" not in "".join(handlers())


@posix_only("shell scripts")
def test_the_mac_bundle_starts_the_game(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    note = tmp_path / "note"
    contents = (
        launcher.install("darwin", recorder(tmp_path / "it's $here", "python", note)) / "Contents"
    )
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / info["CFBundleExecutable"]], check=True)
    assert note.read_text() == STARTED
    assert info["LSArchitecturePriority"] == [platform.machine()]
    assert (contents / "Resources" / info["CFBundleIconFile"]).exists()


@windows_only("shortcuts")
def test_a_shortcut_that_was_not_made_is_no_success(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path))
    launcher.launcher_paths()[0].parent.mkdir(parents=True)
    monkeypatch.setattr(launcher, "launcher_paths", lambda platform: [tmp_path / "a?.lnk"])
    with pytest.raises(ReforestationError, match="cannot be written"):
        launcher.install()


@windows_only("shortcuts")
def test_windows_starts_the_python_with_no_console_from_the_shortcut(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path / "Zoë 森"))
    (folder := tmp_path / "my python").mkdir()
    shutil.copy(os.environ["COMSPEC"], folder / "pythonw.exe")
    monkeypatch.setattr(launcher, "_FOLDER", str(folder))
    monkeypatch.setattr(launcher, "_ARGUMENTS", ("/c", "mkdir", "started"))
    os.startfile(link := launcher.install("win32", str(folder / "python.exe")))
    assert eventually((folder / "started").exists)
    assert "pythonw.exe".encode("utf-16-le") in link.read_bytes()
    assert "Start Menu" in link.parts and launcher.remove() == link and not link.exists()


def test_a_macs_download_is_neither_replaced_nor_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (kept := tmp_path / "Applications/Reforestation.app/Contents/Frameworks").mkdir(parents=True)
    assert (launcher.install("darwin"), launcher.remove("darwin")) == (kept.parents[1], None)
    assert [*kept.parent.iterdir()] == [kept]


def failing_from_the_launcher(tmp_path, program):
    """Gives the arguments of the only program that the desktop has."""
    note, tools = tmp_path / "note", tmp_path / "bin"
    recorder(tools, program, note, 'printf "%s\\n" "$@"')
    recorder(tools, "which", tmp_path / "unused", f'[ "$1" = {program} ]')
    command = sys.executable, "-m", "reforestation", "--from-launcher", "<b>`no`.json"
    subprocess.run(command, env=os.environ | {"PATH": str(tools), "DISPLAY": ""}, cwd=tmp_path)
    return eventually(lambda: note.exists() and note.read_text())


@linux_only("zenity")
def test_a_failure_is_shown_in_a_dialog_with_its_text_as_text(tmp_path):
    assert "--text=&lt;b&gt;`no`.json: there is no" in failing_from_the_launcher(tmp_path, "zenity")


@linux_only("xdg-open")
def test_with_no_dialog_program_the_log_is_opened(tmp_path):
    log = Path(failing_from_the_launcher(tmp_path, "xdg-open").strip())
    assert "<b>`no`.json: there is no" in log.read_text()
