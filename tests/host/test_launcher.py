import os
import plistlib
import subprocess
from pathlib import Path

import pytest

from reforestation.host import desktop, launcher
from tests.waiting import eventually

STARTED = f"{Path(__file__).resolve().parents[2]} -m reforestation --from-launcher\n"


def recorder(folder, name, note, body='echo "$(pwd -P)" "$@"'):
    folder.mkdir(exist_ok=True)
    path = folder / name
    path.write_text(f"#!/bin/sh\n{body} > '{note}'\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize("folder", ["with space", "a\"b'c$HOME`d`\\e 100%f;"])
def test_the_desktop_entry_is_valid_and_starts_the_game(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    note = tmp_path / "note"
    entry = launcher.install("linux", recorder(tmp_path / folder, "python", note))
    assert entry == tmp_path / "my data/applications/reforestation.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run(["gio", "launch", entry], check=True)
    assert eventually(lambda: note.exists() and note.read_text()) == STARTED
    assert (launcher.remove("linux"), launcher.remove("linux")) == (entry, None)
    assert not list((tmp_path / "my data").rglob("*.*"))


def test_the_mac_bundle_starts_the_game(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    note = tmp_path / "note"
    contents = (
        launcher.install("darwin", recorder(tmp_path / "it's $here", "python", note)) / "Contents"
    )
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / info["CFBundleExecutable"]], check=True)
    assert note.read_text() == STARTED
    assert (contents / "Resources" / info["CFBundleIconFile"]).exists()


def test_the_windows_shortcut_asks_for_python_without_a_console(tmp_path, monkeypatch):
    note, folder = tmp_path / "note", tmp_path / "Program Files"
    recorder(folder, "powershell", note, 'echo "$RF_TARGET|$RF_LINK"')
    (folder / "pythonw.exe").touch()
    monkeypatch.setenv("PATH", str(folder), os.pathsep)
    monkeypatch.setenv("APPDATA", str(tmp_path))
    link = launcher.install("win32", str(folder / "python.exe"))
    assert note.read_text() == f"{folder / 'pythonw.exe'}|{link}\n"
    assert "Start Menu" in link.parts


def test_an_alert_passes_its_text_as_one_plain_argument(tmp_path, monkeypatch):
    note = tmp_path / "note"
    recorder(tmp_path / "bin", "zenity", note, 'printf "%s\\n" "$@"')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    desktop.alert("<b>$(no) GL</b>")
    assert {"--no-markup", "<b>$(no) GL</b>"} <= set(note.read_text().splitlines())
