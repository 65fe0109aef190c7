"""python -m tools.bundle linux|windows|macos"""

import json
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path, PureWindowsPath

from hatchling.builders.wheel import WheelBuilder

from reforestation import __version__
from tools.bundle.licences import write_licences
from tools.bundle.pythons import ROOT, Python, wine_running

HERE, DIST = Path(__file__).parent, ROOT / "dist"


def freeze(python: Python, work: Path) -> Path:
    """From the wheel, so that a download holds just what an installed game does."""
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(work), versions=["standard"])
    shutil.unpack_archive(wheel, site := work / "site", "zip")
    places = "--workpath", work / "build", "--distpath", work / "frozen"
    if python.run(
        "-P", "-m", "PyInstaller", "--log-level=WARN", *places, HERE / "game.spec", "--", site
    ):
        raise SystemExit("PyInstaller failed.")
    folder = work / "frozen/Reforestation"
    if python.system == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        folder.with_suffix(".app").rename(folder / "Reforestation.app")
    taken = {python.prefix / name for name in json.loads((site / "taken.json").read_bytes())}
    write_licences(python, taken, folder / "licences")
    shutil.copytree(ROOT / "docs", folder / "manual", ignore=shutil.ignore_patterns("pictures"))
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    shutil.copyfile(HERE / "read-me.txt", folder / "Read me.txt")
    return folder


def pack_linux(folder: Path, name: Path) -> None:
    # Not numpy's or Pillow's: stripping breaks libraries whose paths were patched.
    patterns = "libpython*", "python*/lib-dynload/*", "pyglm/*.so", "moderngl/*.so"
    own = [path for pattern in patterns for path in (folder / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)

    def ownerless(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)

    with tarfile.open(f"{name}.tar.gz", "w:gz") as archive:
        archive.add(folder, folder.name, filter=ownerless)


def pack_windows(folder: Path, name: Path) -> None:
    with zipfile.ZipFile(f"{name}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder.parent))
    removals = folder.with_name("removals.nsh")
    removals.write_text("".join(_removals(folder)), "utf-8-sig")
    kilobytes = sum(path.stat().st_size for path in folder.rglob("*")) // 1024
    given = {"FOLDER": folder, "OUTPUT": f"{name}-setup.exe", "VERSION": __version__}
    given |= {"ICON": ROOT / "assets/icons/icon.ico", "KILOBYTES": kilobytes, "REMOVALS": removals}
    defined = (f"-D{key}={value}" for key, value in given.items())
    subprocess.run(["makensis", "-V2", *defined, HERE / "installer.nsi"], check=True)


def _removals(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*"), reverse=True):
        place = PureWindowsPath("$INSTDIR", path.relative_to(folder))
        yield f'{"RMDir" if path.is_dir() else "Delete"} "{place}"\n'


def pack_macos(folder: Path, name: Path) -> None:
    """ditto keeps the links and the signature."""
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip"], check=True)


def main(system: str) -> None:
    python = Python(system, "bundle")
    python.install(["pyinstaller>=6.10"])
    machine = "x86_64" if python.in_wine else platform.machine()
    name = DIST / f"reforestation-{__version__}-{system}-{machine}"
    DIST.mkdir(exist_ok=True)
    wine = wine_running(python.wine) if python.in_wine else nullcontext()
    with tempfile.TemporaryDirectory() as work, wine:
        pack = {"linux": pack_linux, "windows": pack_windows, "macos": pack_macos}[system]
        pack(freeze(python, Path(work)), name)
    for path in sorted(DIST.glob(f"{name.name}*")):
        print(f"Wrote {path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
