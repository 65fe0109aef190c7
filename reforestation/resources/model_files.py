"""What the readers of .obj and .mtl files share: numbered lines, and faults that name them."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath

from reforestation.errors import ReforestationError, error_text, printable
from reforestation.language import N_, _
from reforestation.resources.shipped import asset_text

NEEDS_NUMBERS = N_("three numbers are needed")
# Only after numbers, because names hold the sign too: Material #25.
_COMMENT = re.compile(r"^([ \t]*(?:v[nt]?|f|Kd)[ \t].*?)[ \t]#.*", re.MULTILINE)
_CONTINUED = re.compile(r"^(?:.*\\\n)+.*", re.MULTILINE)


class ModelError(ReforestationError):
    def __init__(self, path: Path, fault: str, line: int | None = None) -> None:
        place = _("{path}: line {line}", path=path, line=line) if line else path
        message = N_("{place}: {fault}. Export the model again, or restore the game's own.")
        super().__init__(printable(_(message, place=place, fault=fault)))


class NumberedLines:
    """A base for both of pywavefront's parsers, which would give no line for a fault."""

    file_name: Path
    lines: Iterator[tuple[int, str]]
    statements: tuple[str, ...]  # those that we have a use for
    line_number = 0

    def create_line_generator(self) -> Iterator[tuple[int, str]]:
        try:
            text = asset_text(self.file_name)
        except OSError as error:
            fault = _("cannot be read: {why}", why=error_text(error))
            raise ModelError(self.file_name, fault) from None
        if "\\\n" in text:
            text = _CONTINUED.sub(
                lambda m: m[0].replace("\\\n", " ") + "\n" * m[0].count("\n"), text
            )
        if " #" in text or "\t#" in text:
            text = _COMMENT.sub(r"\1", text)
        # pywavefront needs a blank line to end the last run of statements.
        return enumerate(f"{text}\n\n".splitlines(keepends=True), 1)

    def next_line(self) -> None:
        self.line_number, self.line = next(self.lines)
        words = self.line.split()
        # A keyword on its own would be skipped, and a skipped vertex renumbers all the rest.
        self.values = words if len(words) > 1 else [*words, "", ""][:2]

    def _build_dispatch_map(self) -> dict[str, Callable[[], None]]:
        return {keyword: getattr(self, f"parse_{keyword}") for keyword in self.statements}

    def parse_fallback(self) -> None:
        self.line = ""

    def rest_of_line(self) -> str:
        return self.line.strip().removeprefix(self.values[0]).strip()

    def material_name(self) -> str:
        return "_".join(self.values[1:])


def find_named_file(written: str, folder: Path) -> Path | None:
    """A file that a model names. The name may be from another machine, or in another case."""
    name = PureWindowsPath(written.strip('"'))  # which takes either kind of slash
    if not name.anchor and os.path.isfile(beside := folder / name.as_posix()):
        return beside
    namesakes = [path for path in folder.rglob("*") if _loosely(path.name) == _loosely(name.name)]
    namesakes.sort(key=lambda path: (not PureWindowsPath(path).match(str(name)), len(path.parts)))
    if not name.drive.startswith("\\"):  # a network share is never tried
        namesakes.append(folder / name.as_posix())
    return next(filter(os.path.isfile, namesakes), None)


def _loosely(name: str) -> str:
    """Exporters turn spaces into underscores."""
    return name.replace("_", " ").casefold()
