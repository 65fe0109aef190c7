"""pywavefront reads .obj and .mtl files, and what it reads is checked here.

Left alone it gives no line for a fault, accepts NaN and some bad indices, trips on spaces in names
and on mixed face formats, and fans concave faces.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

import pywavefront
from pywavefront.material import Material, MaterialParser

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.language import N_, _
from reforestation.resources.polygons import triangulate

Point = tuple[float, ...]
_FARTHEST = 1000.0
_MOST_CORNERS = 256
_NEEDS_NUMBERS = N_("three numbers are needed")
_NO_SUCH_INDEX = N_("the face uses a vertex or a normal that does not exist")


class ModelError(ReforestationError):
    def __init__(self, path: Path, fault: str, line: int | None = None) -> None:
        place = _("{path}: line {line}", path=path, line=line) if line else path
        message = N_("{place}: {fault}. Export the model again, or restore the game's own.")
        super().__init__(printable(_(message, place=place, fault=fault)))


class Surface(NamedTuple):
    """One material's triangles. A corner is a normal, zero if none was given, and a position."""

    material: str
    colour: Point
    corners: list[Point]


def read_obj(path: Path) -> list[Surface]:
    model = _Model(path, parse=False)
    model.parse()
    if not (surfaces := [surface for surface in model.parser.surfaces if surface.corners]):
        raise ModelError(path, _("the model has no faces"))
    return surfaces


class _Indexed(list[Any]):
    """An index that is out of range must not wrap round."""

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        return super().__getitem__(len(self) if isinstance(index, int) and index < 0 else index)


class _Checking:
    """For both of pywavefront's parsers: it counts lines, and names the one at fault."""

    file_name: Path
    line_number, keyword = 0, ""

    def create_line_generator(self) -> Iterator[str]:
        try:
            text = self.file_name.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            fault = _("cannot be read: {why}", why=system_words(error))
            raise ModelError(self.file_name, fault) from None
        for number, line in enumerate(text.splitlines(), 1):
            self.line_number, (self.keyword, *words) = number, line.split() or [""]
            self.rest = line.strip().removeprefix(self.keyword).strip()
            if tidy := self.tidied(self.keyword, words):
                yield " ".join([self.keyword, *tidy])
        yield " "

    def tidied(self, keyword: str, words: list[str]) -> list[str] | None:
        """A statement's words as pywavefront wants them. None if we have no use for it."""
        raise NotImplementedError

    def parse(self) -> None:
        try:
            super().parse()  # type: ignore[misc]
        except (ValueError, IndexError, AttributeError):
            raise self.fault(_(_NO_SUCH_INDEX if self.keyword == "f" else _NEEDS_NUMBERS)) from None

    def fault(self, what: str) -> ModelError:
        return ModelError(self.file_name, what, self.line_number)

    def checked(self, numbers: Point) -> Point:
        if not sum(map(abs, numbers[:3])) < _FARTHEST:
            raise self.fault(_("a number is not finite, or is far too large for a tile of size 1"))
        return numbers


def _three(words: list[str]) -> list[str]:
    return [*words, "none", "none", "none"][:3]


class _MtlParser(_Checking, MaterialParser):  # type: ignore[misc]
    def tidied(self, keyword: str, words: list[str]) -> list[str] | None:
        if keyword == "Kd":
            self.checked(tuple(map(float, _three(words))))
        return {"newmtl": ["_".join(words)], "Kd": words[:3]}.get(keyword)


class _ObjParser(_Checking, pywavefront.ObjParser):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.wavefront.vertices, self.normals = _Indexed(), _Indexed([(0, 0, 0)])
        self.surfaces: list[Surface] = []
        self._fan: list[float] = []  # the numbers of the face that is being read
        self._start_surface("")

    def tidied(self, keyword: str, words: list[str]) -> list[str] | None:
        if keyword == "f":
            if not 3 <= len(words) <= _MOST_CORNERS:
                raise self.fault(_("a face needs from 3 to {most} corners", most=_MOST_CORNERS))
            # All in one format. Normal 1 is our own, which stands for none.
            corners = ([*word.split("/"), "", ""] for word in words)
            return [f"{c[0]}//{int(c[2] or 0) + (c[2][:1] != '-')}" for c in corners]
        if keyword in ("mtllib", "usemtl"):
            return ["_".join(words) or "None"]
        return _three(words) if keyword in ("v", "vn") else None

    def consume_vertices(self) -> Iterator[Point]:
        return map(self.checked, super().consume_vertices())

    def consume_normals(self) -> Iterator[Point]:
        return map(self.checked, super().consume_normals())

    def parse_mtllib(self) -> None:
        # Exporters write the path that it had on their own machine.
        library = self.dir / re.split(r"[/\\]", self.rest)[-1]
        self.wavefront.materials |= _MtlParser(library).materials
        self.consume_line()

    def parse_usemtl(self) -> None:
        if self.values[1] not in (*self.wavefront.materials, "None", "(null)"):
            raise self.fault(_('the material "{name}" is not in the .mtl file', name=self.rest))
        self._start_surface(self.values[1])
        self.consume_line()

    def _start_surface(self, name: str) -> None:
        self.material = self.wavefront.materials.get(name) or Material(name)
        colour = tuple(max(channel, 0) for channel in self.material.diffuse[:3])
        self.surfaces.append(Surface(name, colour, []))

    def parse_f(self) -> None:
        for number in self.consume_faces():
            self._fan.append(number)

    def next_line(self) -> None:
        if self._fan:
            self._keep_face(self._fan, len(self.values) - 1)
            self._fan.clear()
        super().next_line()

    def _keep_face(self, fan: list[float], count: int) -> None:
        if len(fan) != 18 * (count - 2):  # a normal that does not exist is left out
            raise IndexError
        # After the first triangle, each begins with the face's next corner.
        corners = [tuple(fan[at : at + 6]) for at in (0, 6, 12, *range(18, len(fan), 18))]
        triangles = triangulate([corner[3:] for corner in corners])
        self.surfaces[-1].corners.extend(corners[at] for each in triangles for at in each)


class _Model(pywavefront.Wavefront):  # type: ignore[misc]
    parser_cls = _ObjParser
