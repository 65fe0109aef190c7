"""pywavefront reads a model's materials, from wherever its .mtl files turn out to be."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pywavefront.material import Material, MaterialParser
from pywavefront.texture import TextureOptions, TextureOptionsParser

from reforestation.language import _
from reforestation.resources.model_files import (
    NEEDS_NUMBERS,
    ModelError,
    NumberedLines,
    find_named_file,
)

GREY = (0.8, 0.8, 0.8)
_SHORT_OPTION = re.compile(r"(?<!\S)(-[ost])((?:\s+-?[\d.]+(?=\s)){1,3})")


@dataclass
class MaterialColour:
    """What a material says of its colour."""

    folder: Path  # of its library
    colour: tuple[float, ...] = GREY
    texture: TextureOptions | None = None
    fault: str = ""  # why its colour could not be read


def read_materials(
    model: Path, libraries: list[str], wanted: set[str]
) -> dict[str, MaterialColour]:
    """Each material by name, from the first library that has it. One in none is left out."""
    materials: dict[str, MaterialColour] = {}
    for path in _library_files(model, libraries):
        with suppress(ModelError):  # the materials that it had are reported
            materials = _MtlParser(path).materials | materials
        if wanted <= materials.keys():
            break
    return materials


def _library_files(model: Path, libraries: list[str]) -> Iterator[Path]:
    # The model's own name comes last, for a pair of files that were renamed.
    for line in dict.fromkeys([*libraries, model.with_suffix(".mtl").name]):
        # A space may be within a name, or between two.
        names = dict.fromkeys([line, *re.split(r'(?i)(?<=\.mtl)"?\s+', line)])
        yield from filter(None, (find_named_file(name, model.parent) for name in names))


def _padded(option: re.Match[str]) -> str:
    """pywavefront needs all three numbers, where only the first is required."""
    default = "1" if option[1] == "-s" else "0"
    return " ".join([option[1], *option[2].split(), default, default][:4])


class _MtlParser(NumberedLines, MaterialParser):  # type: ignore[misc]
    statements = ("newmtl", "kd", "map_kd")

    def __init__(self, path: Path) -> None:
        super().__init__(path, parse=False)
        self.materials: dict[str, MaterialColour] = {}
        self.this_material, self._material = Material(""), MaterialColour(self.dir)
        self.parse()

    def next_line(self) -> None:
        super().next_line()
        self.values[0] = self.values[0].lower()

    def parse_newmtl(self) -> None:
        self.materials[self.material_name()] = self._material = MaterialColour(self.dir)
        self.consume_line()

    def parse_kd(self) -> None:
        # One number is a grey.
        self.values = [*self.values, *self.values[1:] * 2] if len(self.values) == 2 else self.values
        self.values = [*self.values, ""][:4]
        try:
            self.parse_Kd()
            colour = self.this_material.diffuse[:3]
        except ValueError:
            colour = [math.nan]
        if math.isfinite(sum(colour)):
            full = 255 if max(colour) > 2 else 1
            self._material.colour = tuple(min(max(channel / full, 0), 1) for channel in colour)
        else:
            self._material.fault = str(
                ModelError(self.file_name, _(NEEDS_NUMBERS), self.line_number)
            )
        self.consume_line()

    def parse_map_kd(self) -> None:
        # Some exporters write a dot, or nothing, for no texture.
        if (written := " ".join(self.values[1:])).strip("."):
            try:
                options = TextureOptionsParser(_SHORT_OPTION.sub(_padded, written)).parse()
            except ValueError:
                options = TextureOptionsParser(self.values[-1]).parse()
            self._material.texture = options
        self.consume_line()
