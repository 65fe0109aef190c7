"""pywavefront reads an .obj file's shape, and what it reads is checked here.

Left alone it accepts NaN and some bad indices, trips on mixed face formats, and fans concave
faces. It is also slow at each corner and each run of faces, so faces are set aside, and it reads
each distinct corner once. The indices that it gives are then followed with numpy.
"""

from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pywavefront
from numpy.typing import NDArray
from pywavefront.material import Material

from reforestation.language import N_, _
from reforestation.resources.model_files import NEEDS_NUMBERS, ModelError, NumberedLines
from reforestation.resources.polygons import triangulate

Doubles = NDArray[np.float64]
_FARTHEST = 1e6
_MOST_CORNERS = 256
_NO_SUCH_INDEX = N_("the face uses a vertex that does not exist")
_NOT_FINITE = N_("a number is not finite, or is far too large for a tile of size 1")
_POINT, _UV, _NORMAL = range(3)
_ABSENT = -1


class Geometry(NamedTuple):
    """Each array has a row a corner, and three a triangle."""

    points: Doubles
    normals: Doubles  # zero where none was given
    uvs: Doubles  # NaN where none was given
    colours: Doubles | None  # as written, and NaN where none was given
    runs: list[tuple[str, slice]]  # a material's name, and rows that have it
    libraries: list[str]  # each mtllib line, as written


def read_obj(path: Path) -> Geometry:
    parser: _ObjParser = _ObjFile(path, parse=False).parser
    parser.parse()
    if not parser.sizes:
        raise ModelError(path, _("the model has no faces"))
    vertices = _checked_vertices(parser)
    corners = np.array(parser.corners).reshape(-1, 3)[np.array(parser.corner_order)]
    if max(parser.sizes) > 3:
        corners = corners[_triangle_order(vertices[corners[:, _POINT], :3].tolist(), parser.sizes)]
    # The row added at the end is the one that _ABSENT finds.
    normals = np.array([*parser.given[_NORMAL], (0.0, 0.0, 0.0)])
    normals[~(np.abs(normals) < _FARTHEST).all(axis=1)] = 0
    uvs = np.array([*parser.given[_UV], (np.nan, np.nan)])
    uvs[~(np.abs(uvs) < _FARTHEST)] = np.nan
    vertices = vertices[corners[:, _POINT]]
    ends = [start for _name, start in parser.runs[1:]] + [len(corners)]
    return Geometry(
        vertices[:, :3],
        normals[corners[:, _NORMAL]],
        uvs[corners[:, _UV]],
        vertices[:, 3:] if vertices.shape[1] > 3 else None,
        [(name, slice(a, b)) for (name, a), b in zip(parser.runs, ends, strict=True) if a < b],
        parser.libraries,
    )


def _checked_vertices(parser: "_ObjParser") -> Doubles:
    rows = parser.given[_POINT]
    if len(set(map(len, rows))) > 1:
        rows = [(*row, np.nan, np.nan, np.nan)[:6] for row in rows]
    vertices = np.array(rows)
    if not (sound := np.abs(vertices[:, :3]) < _FARTHEST).all():
        lines = [n for n, line in parser.create_line_generator() if line.split()[:1] == ["v"]]
        raise ModelError(parser.file_name, _(_NOT_FINITE), lines[sound.all(axis=1).argmin()])
    return vertices


def _triangle_order(points: list[list[float]], sizes: list[int]) -> list[int]:
    return [
        end - size + corner
        for size, end in zip(sizes, accumulate(sizes), strict=True)
        for triangle in triangulate(points[end - size : end])
        for corner in triangle
    ]


def _in_full(corner: str) -> str:
    """All corners must be in one format. An index of 0 finds nothing."""
    point, uv, normal = [*corner.split("/"), "", ""][:3]
    return f"{point}/{uv or 0}/{int(normal or 0)}"


class _ObjParser(NumberedLines, pywavefront.ObjParser):  # type: ignore[misc]
    statements = ("v", "vt", "vn", "f", "usemtl", "mtllib")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.given: tuple[list[tuple[float, ...]], ...] = [], [], []  # points, uvs and normals
        # pywavefront looks corners up in these. They hold kinds and indices in place of numbers,
        # and are dictionaries so that an index that is out of range cannot wrap round.
        self._tables: tuple[dict[int, tuple[tuple[int, int]]], ...] = {}, {}, {}
        self.wavefront.vertices, self.tex_coords, self.normals = self._tables
        self.corners: list[int] = []  # three indices for each distinct corner
        self.corner_order: list[int] = []  # those corners, face after face
        self.sizes: list[int] = []  # of the faces
        self.runs = [("", 0)]  # a material's name, and its first row in the Shape
        self.libraries: list[str] = []
        self._rows = 0
        self._waiting: dict[int, list[str]] = {}  # faces' corners, by line

    def parse(self) -> None:
        try:
            super().parse()
        except (ValueError, IndexError):
            raise ModelError(self.file_name, _(NEEDS_NUMBERS), self.line_number) from None
        self._read_corners()

    def parse_v(self) -> None:
        self._read_corners()
        if len(self.values) > 7:  # an alpha would hide the colour
            del self.values[7:]
            self.given[_POINT].append(next(self.consume_vertices()))
            self.consume_line()
        else:
            self.given[_POINT].extend(self.consume_vertices())

    def parse_vt(self) -> None:
        self._read_corners()
        self.values.append("0")  # the second number is optional
        try:
            self.given[_UV].append(next(self.consume_texture_coordinates()))
        except ValueError:
            self.given[_UV].append((np.nan, np.nan))
        self.consume_line()

    def parse_vn(self) -> None:
        self._read_corners()
        self.given[_NORMAL].extend(self.consume_normals())

    def parse_mtllib(self) -> None:
        self.libraries.append(self.rest_of_line())
        self.consume_line()

    def parse_usemtl(self) -> None:
        self.runs.append((self.material_name(), self._rows))
        self.consume_line()

    def parse_f(self) -> None:
        while self.values[0] == "f":
            self._waiting[self.line_number] = corners = self.values[1:]
            if not 3 <= (size := len(corners)) <= _MOST_CORNERS:
                fault = _("a face needs from 3 to {most} corners", most=_MOST_CORNERS)
                raise ModelError(self.file_name, fault, self.line_number)
            self.sizes.append(size)
            self._rows += 3 * (size - 2)
            self.next_line()

    def _read_corners(self) -> None:
        """Call it before any list grows, because a negative index counts back from the end."""
        if not self._waiting:
            return
        for kind, (table, given) in enumerate(zip(self._tables, self.given, strict=True)):
            table.update({at: ((kind, at),) for at in range(len(table), len(given))})
        written = [corner for face in self._waiting.values() for corner in face]
        distinct, first = list(dict.fromkeys(written)), len(self.corners) // 3
        place = self.lines, self.line_number, self.line, self.values
        try:
            self._look_up(distinct)
        except (ValueError, LookupError):
            bad = distinct[len(self.corners) // 3 - first]
            line = next(line for line, face in self._waiting.items() if bad in face)
            raise ModelError(self.file_name, _(_NO_SUCH_INDEX), line) from None
        self.lines, self.line_number, self.line, self.values = place
        numbers = {corner: number for number, corner in enumerate(distinct, first)}
        self.corner_order += map(numbers.__getitem__, written)
        self._waiting.clear()

    def _look_up(self, corners: list[str]) -> None:
        plain = "/" not in "".join(corners)
        self.lines = enumerate(map("f ".__add__, corners if plain else map(_in_full, corners)))
        self.material = Material("")  # it remembers a format, and refuses any other
        self.next_line()
        indices = [_ABSENT] * 3
        for kind, index in self.consume_faces():
            indices[kind] = index
            if kind == _POINT:  # which comes last
                self.corners += indices
                indices = [_ABSENT] * 3


class _ObjFile(pywavefront.Wavefront):  # type: ignore[misc]
    parser_cls = _ObjParser
