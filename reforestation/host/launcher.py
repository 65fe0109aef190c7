"""The game's entry in the desktop's menu."""

import contextlib
import os
import plistlib
import re
import shlex
import shutil
import sys
from pathlib import Path
from platform import machine

from reforestation.errors import ReforestationError, error_text, printable
from reforestation.host import file_types
from reforestation.language import N_, _
from reforestation.resources.catalogues import catalogue, languages
from reforestation.resources.shipped import ASSETS, FROZEN

# Started in the folder that holds the package, Python finds it even if it was never installed.
_FOLDER = str(Path(sys.executable).parent if FROZEN else Path(__file__).resolve().parents[2])
_ARGUMENTS = ("--from-launcher",) if FROZEN else ("-m", "reforestation", "--from-launcher")
_COMMENT = N_("Play Forest and Lake cards until no land is bare")
_NOT_WRITTEN = N_("{path}: cannot be written: {why}. Check that folder.")
_NOT_REMOVED = N_("{path}: cannot be removed: {why}. Check that folder.")
_ICONS = ASSETS / "icons"


def launcher_paths(platform: str = sys.platform) -> list[Path]:
    """The entry, then whatever else is installed with it."""
    if platform == "darwin":
        return [Path.home() / "Applications" / "Reforestation.app"]
    if platform == "win32":
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
        return [roaming / "Microsoft/Windows/Start Menu/Programs/Reforestation.lnk"]
    data = Path(os.environ.get("XDG_DATA_HOME", ""))
    data = data if data.is_absolute() else Path.home() / ".local" / "share"
    return [
        data / "applications" / "reforestation.desktop",
        data / "icons/hicolor/256x256/apps/reforestation.png",
    ]


def install(platform: str = sys.platform, python: str = sys.executable) -> Path:
    paths = launcher_paths(platform)
    try:
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
        if platform == "darwin":
            if not _is_the_download(paths[0]):
                _write_app(paths[0], python)
        elif platform == "win32":
            _write_shortcut(paths[0], python)
        else:
            shutil.copyfile(_ICONS / "icon-256.png", paths[1])
            entry = _desktop_entry(python, paths[1], file_types.types_to_offer())
            paths[0].write_bytes(entry.encode(errors="surrogateescape"))
            file_types.announce_changes(paths[0].parent)
    except OSError as error:
        raise _failure(paths[0], _NOT_WRITTEN, error_text(error)) from None
    return paths[0]


def remove(platform: str = sys.platform) -> Path | None:
    present = [path for path in launcher_paths(platform) if path.exists()]
    present = [path for path in present if not _is_the_download(path)]
    for path in present:
        try:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        except OSError as error:
            raise _failure(path, _NOT_REMOVED, error_text(error)) from None
    if present and platform == "linux":
        file_types.announce_changes(launcher_paths(platform)[0].parent)
    return present[0] if present else None


def _is_the_download(app: Path) -> bool:
    """A Mac's whole game may stand where the launcher would, and is its own launcher."""
    return (app / "Contents/Frameworks").is_dir()


def _failure(path: Path, message: str, why: str) -> ReforestationError:
    return ReforestationError(printable(_(message, path=path, why=why)))


def _desktop_entry(python: str, icon: Path, offered: list[str]) -> str:
    # The spec escapes twice: once for the argument's quotes, and once for the file's strings.
    def string(text: str) -> str:
        return text.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}))

    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", python).replace("%", "%%") + '"'
    # Desktops look the program up before they expand %%, so such a path has to be an argument.
    program = f"/usr/bin/env {quoted}" if "%" in python and "=" not in python else quoted
    comments = "".join(
        f"Comment[{code}]={string(catalogue(code).gettext(_COMMENT))}\n" for code in languages()[1:]
    )
    opens = f"MimeType={';'.join(offered)};\nInitialPreference=0\n" if offered else ""
    return (
        "[Desktop Entry]\nType=Application\nName=Reforestation\n"
        f"Comment={_COMMENT}\n{comments}Exec={string(program)} {' '.join(_ARGUMENTS)} %f\n"
        f"Path={string(_FOLDER)}\nIcon={string(str(icon))}\nTerminal=false\nCategories=Game;LogicGame;\n"
        "StartupWMClass=reforestation\n"
        f"{opens}"
    )


def _write_app(bundle: Path, python: str) -> None:
    contents = bundle / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    script = contents / "MacOS" / "Reforestation"
    command = shlex.join([python, *_ARGUMENTS])
    script.write_bytes(os.fsencode(f"#!/bin/sh\ncd {shlex.quote(_FOLDER)}\nexec {command}\n"))
    script.chmod(0o755)
    shutil.copyfile(_ICONS / "icon.icns", contents / "Resources" / "icon.icns")
    info = {
        "CFBundleName": "Reforestation",
        "CFBundleIdentifier": "game.reforestation",
        "CFBundleExecutable": "Reforestation",
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "NSHighResolutionCapable": True,
        # A script has no architecture of its own, and would be run under Rosetta.
        "LSArchitecturePriority": [machine()],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))


def _write_shortcut(path: Path, python: str) -> None:
    """Windows itself writes it. pylnk3 would garble any folder's name that is not ASCII."""
    from comtypes import CoCreateInstance, COMError, persist, shelllink

    windowless = Path(python).with_name("Reforestation.exe" if FROZEN else "pythonw.exe")
    link = CoCreateInstance(shelllink.ShellLink._reg_clsid_, shelllink.IShellLinkW)
    link.SetPath(str(windowless) if windowless.exists() else python)
    link.SetArguments(" ".join(_ARGUMENTS))
    link.SetWorkingDirectory(_FOLDER)
    link.SetDescription(_(_COMMENT))
    link.SetIconLocation(str(_ICONS / "icon.ico"), 0)
    with contextlib.suppress(COMError):
        link.QueryInterface(persist.IPersistFile).Save(str(path), True)
    path.stat()  # raises if it was not written, for which the shell may even report success
