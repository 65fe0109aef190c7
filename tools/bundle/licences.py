"""Gathers the licence of each package that a download took a file from."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from tools.bundle.pythons import Python

_LICENCE = re.compile("licen[cs]e|copying|notice|ofl", re.IGNORECASE)
# Its launcher becomes part of each program, and no file is copied.
_ALWAYS = "pyinstaller"


class Package(NamedTuple):
    name: str
    version: str
    files: set[str]  # as `_spelt`
    licences: list[Path]


def _spelt(paths: Iterable[Path]) -> set[str]:
    """A Windows program may ask for a library in any case."""
    return {str(path).lower() for path in paths}


def _packages(python: Python) -> Iterator[Package]:
    for record in (python.prefix / "conda-meta").glob("*.json"):
        about = json.loads(record.read_bytes())
        texts = Path(about["extracted_package_dir"], "info/licenses").rglob("*")
        files = _spelt(python.prefix / file for file in about["files"])
        yield Package(about["name"], about["version"], files, [t for t in texts if t.is_file()])
    for wheel in distributions(path=[str(python.packages)]):
        names = [name for name in wheel.files or () if name.suffix not in (".py", ".pyc")]
        named = [python.packages / name for name in names if _LICENCE.search(name.as_posix())]
        files = _spelt(python.packages / name for name in wheel.files or ())
        yield Package(wheel.name, wheel.version, files, named)


def write_licences(python: Python, sources: Iterable[Path], folder: Path) -> None:
    taken = _spelt(sources)
    packages = [p for p in _packages(python) if p.files & taken or p.name.lower() == _ALWAYS]
    if strays := taken.difference(*(package.files for package in packages)):
        raise SystemExit(f"No package owns {min(strays)}, so its licence is not known.")
    for name, version, _files, licences in packages:
        if not licences:
            raise SystemExit(f"{name} {version} comes with no licence.")
        (own := folder / f"{name}-{version}").mkdir(parents=True)
        for text in licences:
            copy = own / text.name
            shutil.copyfile(
                text, own / f"{text.parent.name}-{text.name}" if copy.exists() else copy
            )
