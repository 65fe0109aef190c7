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
    model.vertices, model.parser.normals = _Indexed(), _Indexed()
    model.parse()
    surfaces = [
        Surface(name, tuple(max(channel, 0) for channel in material.diffuse[:3]), material.vertices)
        for name, material in model.materials.items()
        if material.vertices
    ]
    if not surfaces:
        raise ModelError(path, _("the model has no faces"))
    return surfaces


class _Indexed(list[Any]):
    """An index that is out of range must not wrap round."""

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        return super().__getitem__(len(self) if isinstance(index, int) and index < 0 else index)


class _Checking:
    """For both of pywavefront's parsers: it counts lines, and names the one at fault."""

    STATEMENTS: tuple[str, ...]
    file_name: Path
    values: list[str]
    line_number = 0

    def create_line_generator(self) -> Iterator[str]:
        try:
            text = self.file_name.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            fault = _("cannot be read: {why}", why=system_words(error))
            raise ModelError(self.file_name, fault) from None
        format_so_far = ""
        for number, line in enumerate(text.splitlines(), 1):
            words = line.split(maxsplit=2)
            if len(words) > 1 and words[0] in self.STATEMENTS:
                face_format = re.sub("[^/]+", "0", words[1]) if words[0] == "f" else ""
                if face_format != format_so_far:
                    yield " "  # ends a run of faces, which must all be of one format
                self.line_number, format_so_far = number, face_format
                yield line
        yield " "

    def parse(self) -> None:
        try:
            super().parse()  # type: ignore[misc]
        except (ValueError, IndexError, AttributeError):
            raise self.fault(
                _(_NO_SUCH_INDEX if self.values[0] == "f" else _NEEDS_NUMBERS)
            ) from None

    def fault(self, what: str) -> ModelError:
        return ModelError(self.file_name, what, self.line_number)

    def checked(self, numbers: Point) -> Point:
        if not sum(map(abs, numbers[:3])) < _FARTHEST:
            raise self.fault(_("a number is not finite, or is far too large for a tile of size 1"))
        return numbers


class _MtlParser(_Checking, MaterialParser):  # type: ignore[misc]
    STATEMENTS = "newmtl", "Kd"

    def parse_newmtl(self) -> None:
        self.values[1] = " ".join(self.values[1:])
        super().parse_newmtl()

    def parse_Kd(self) -> None:
        red, green, blue = self.checked(tuple(map(float, self.values[1:4])))
        self.values[1:] = map(str, (red, green, blue))
        super().parse_Kd()


class _ObjParser(_Checking, pywavefront.ObjParser):  # type: ignore[misc]
    STATEMENTS = "v", "vn", "vt", "f", "mtllib", "usemtl"
    material_parser_cls = _MtlParser
    _fan: list[float] | None = None

    def consume_vertices(self) -> Iterator[Point]:
        return map(self.checked, super().consume_vertices())

    def consume_normals(self) -> Iterator[Point]:
        return map(self.checked, super().consume_normals())

    def parse_mtllib(self) -> None:
        # Exporters write the path that it had on their own machine.
        self.values[1:] = [re.split(r"[/\\]", " ".join(self.values[1:]))[-1]]
        super().parse_mtllib()

    def parse_usemtl(self) -> None:
        name = " ".join(self.values[1:])
        if name not in (*self.wavefront.materials, "None", "(null)"):
            raise self.fault(_('the material "{name}" is not in the .mtl file', name=name))
        self.material = self.wavefront.materials.setdefault(name, Material(name))
        self.consume_line()

    def parse_f(self) -> None:
        self.material = self.material or self.wavefront.materials.setdefault("", Material(""))
        self.material.vertex_format, self._fan = "", []
        for number in self.consume_faces():
            self._fan.append(number)
        self._fan = None

    def next_line(self) -> None:
        if self._fan:
            self._keep_face(self._fan, len(self.values) - 1)
            self._fan.clear()
        super().next_line()

    def _keep_face(self, fan: list[float], count: int) -> None:
        if not 3 <= count <= _MOST_CORNERS:
            raise self.fault(_("a face needs from 3 to {most} corners", most=_MOST_CORNERS))
        parts = self.material.vertex_format
        width, uneven = divmod(len(fan), 3 * (count - 2))
        if uneven or width - 3 * parts.count("3F") not in (0, 2):
            raise self.fault(_(_NO_SUCH_INDEX))
        # After the first triangle, each begins with the face's next corner.
        ends = [(at + 1) * width for at in (0, 1, 2, *range(3, 3 * (count - 2), 3))]
        corners = [
            tuple(fan[end - 6 : end]) if "N3F" in parts else (0, 0, 0, *fan[end - 3 : end])
            for end in ends
        ]
        triangles = _triangles([corner[3:] for corner in corners])
        self.material.vertices += [corners[at] for triangle in triangles for at in triangle]


class _Model(pywavefront.Wavefront):  # type: ignore[misc]
    parser_cls = _ObjParser


def _triangles(points: list[Point]) -> list[tuple[int, int, int]]:
    """Ear clipping, which is right for concave faces too."""
    if len(points) == 3:
        return [(0, 1, 2)]
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    areas = {
        (u, v): sum(a[u] * b[v] - a[v] * b[u] for a, b in edges) for u in range(3) for v in range(3)
    }
    # Of the axis planes, the one in which the face is largest and runs anticlockwise.
    u, v = max(areas, key=areas.__getitem__)

    def turn(a: int, b: int, c: int) -> float:
        p, q, r = points[a], points[b], points[c]
        return (q[u] - p[u]) * (r[v] - p[v]) - (q[v] - p[v]) * (r[u] - p[u])

    def is_ear(a: int, b: int, c: int) -> bool:
        others = (d for d in left if d not in (a, b, c))
        return turn(a, b, c) > 0 and not any(
            min(turn(a, b, d), turn(b, c, d), turn(c, a, d)) >= 0 for d in others
        )

    left, triangles = list(range(len(points))), []
    while len(left) > 2:
        corners = [(left[at - 2], left[at - 1], left[at]) for at in range(len(left))]
        ear = next((corner for corner in corners if is_ear(*corner)), corners[0])
        triangles.append(ear)
        left.remove(ear[1])
    return triangles
