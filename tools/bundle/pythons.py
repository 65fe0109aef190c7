"""A Python for each system, with the game's libraries in it. That of Windows runs under Wine.

They are conda-forge's: it has one for Windows that unpacks on Linux, and its Linux one asks for an
older glibc than the distributions' own, so the download runs on more of them.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from platform import machine

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
VERSION = "3.11"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
_FOR_WINDOWS = (
    # pip reads markers for the system that it runs on, and so leaves these out.
    *("pefile", "pywin32-ctypes", "colorama", "comtypes"),
    # Later ones call functions that Wine 8 lacks.
    *("numpy==1.26.4", "rpds-py==0.18.0"),
)
# pip would take wheels for this machine's glibc or macOS, and others' may be older.
_WHEELS = {
    "windows": ["win_amd64"],
    "linux": [f"manylinux{age}_{machine()}" for age in ("_2_28", "_2_27", "_2_24", "2014")],
    "macos": [f"macosx_11_0_{machine()}"],
}


class Python:
    def __init__(self, system: str, purpose: str) -> None:
        """Each purpose has its own, so that no test library can slip into a download."""
        self.system, self.in_wine = system, system == "windows"
        # Outside the clone, as Wine's folder holds a link to the whole disk.
        self.work = user_cache_path("reforestation-build") / f"{system}-{purpose}"
        self.prefix, self.wine = self.work / "python", self.work / "wine"
        self.packages = self.prefix / (
            "Lib/site-packages" if self.in_wine else f"lib/python{VERSION}/site-packages"
        )

    def install(self, more: Sequence[str]) -> None:
        """Afresh, unless it already has just these."""
        wanted = [*PROJECT["dependencies"], *more, *_FOR_WINDOWS * self.in_wine]
        wanted += [f"--platform={name}" for name in _WHEELS.get(self.system, ())]
        stamp = self.work / "installed.json"
        if stamp.exists() and json.loads(stamp.read_bytes()) == [VERSION, *wanted]:
            return
        shutil.rmtree(self.work, ignore_errors=True)
        conda = ["micromamba", "create", "-qy", "--no-pyc", "-p", self.prefix, "-c", "conda-forge"]
        platform = ["--platform", "win-64"] * self.in_wine
        subprocess.run([*conda, *platform, f"python={VERSION}"], check=True)  # type: ignore[list-item]
        pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        pip += ["--target", str(self.packages), "--upgrade", "--no-compile", "--only-binary=:all:"]
        pip += ["--python-version", VERSION, "--no-warn-conflicts"]
        subprocess.run([*pip, *wanted], check=True)
        if self.in_wine:
            # What is meant for Lib lands in lib, and Windows cannot tell the two apart.
            shutil.rmtree(self.prefix / "lib", ignore_errors=True)
        stamp.write_text(json.dumps([VERSION, *wanted]))

    def run(self, *arguments: str | Path, **variables: str) -> int:
        command, environment = [self.prefix / "bin/python", *arguments], os.environ | variables
        if self.in_wine:
            command[:1] = "wine", self.prefix / "python.exe"
            libraries = f"Z:{self.prefix};Z:{self.prefix}/Library/bin".replace("/", "\\")
            environment |= wine_variables(self.wine) | {"WINEPATH": libraries}
        # Under Wine, Python dies if its output is a file, so it goes through a pipe.
        relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        pipe, nothing = relay.stdin, subprocess.DEVNULL
        status = subprocess.call(
            command, cwd=ROOT, env=environment, stdin=nothing, stdout=pipe, stderr=pipe
        )
        # A program that was killed while it started another leaves that one holding the pipe.
        with suppress(subprocess.TimeoutExpired):
            relay.communicate(timeout=3)
        return status


def wine_variables(prefix: Path) -> dict[str, str]:
    """With no offer of Mono or Gecko, no debugger, and no entries in this desktop's menu."""
    unwanted = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": unwanted,
        "LC_ALL": "C.UTF-8",  # how Wine reads the names of files
    }


@contextmanager
def wine_running(prefix: Path) -> Iterator[None]:
    """Started apart, or its services would hold open the pipes of the first program to run."""
    quiet, environment = subprocess.DEVNULL, os.environ | wine_variables(prefix)

    def run(*command: str, check: bool = True) -> None:
        subprocess.run(
            command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, check=check
        )

    prefix.mkdir(exist_ok=True)
    run("wineserver", "--persistent")
    try:
        run("wineboot", "--init")
        run("winecfg", "-v", "win10")
        yield
    finally:
        run("wineserver", "--kill", check=False)
        run("wineserver", "--wait")
