"""Checks .obj and .mtl text, and rewrites it in the narrow form that pywavefront reads rightly.

pywavefront raises with no line number, accepts NaN and bad indices, trips on spaces in names and
on mixed face formats, and fans concave faces. All of that is dealt with here, before it looks.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words

Point = tuple[float, ...]
_FARTHEST = 1000.0
_MOST_CORNERS = 256


class ModelError(ReforestationError):
    def __init__(self, path: Path, fault: str, line: int | None = None) -> None:
        place = f"{path}: line {line}" if line else str(path)
        mend = "Export the model again, or restore the game's own."
        super().__init__(printable(f"{place}: {fault}. {mend}"))


@dataclass
class CleanObj:
    """Materials are renamed to their place in `materials`. A zero normal means none was given."""

    lines: list[str] = field(default_factory=list)
    materials: list[tuple[str, Point]] = field(default_factory=list)


def clean_obj(path: Path) -> CleanObj:
    clean = CleanObj()
    library: dict[str, Point] = {}
    points: list[Point] = []
    vertices, normals, faces = [], ["vn 0 0 0"], []
    for number, keyword, rest in _statements(path):
        try:
            if keyword == "v":
                points.append(_numbers(rest))
                vertices.append("v {} {} {}".format(*points[-1]))
            elif keyword == "vn":
                normals.append("vn {} {} {}".format(*_numbers(rest)))
            elif keyword == "mtllib":
                library |= _read_library(path.parent / rest.replace("\\", "/").split("/")[-1])
            elif keyword == "usemtl" or (keyword == "f" and not clean.materials):
                name = rest if keyword == "usemtl" else ""
                if name not in library and name not in ("", "None", "(null)"):
                    raise ValueError(f'the material "{name}" is not in the .mtl file')
                faces.append(f"usemtl {len(clean.materials)}")
                clean.materials.append((name, library.get(name, (0.8, 0.8, 0.8))))
            if keyword == "f":
                corners = [_corner(word, len(points), len(normals) - 1) for word in rest.split()]
                faces += [
                    "f " + " ".join("{}//{}".format(*corners[at]) for at in triangle)
                    for triangle in _triangles([points[vertex - 1] for vertex, _ in corners])
                ]
        except ValueError as error:
            raise ModelError(path, str(error), number) from None
    if len(faces) == len(clean.materials):
        raise ModelError(path, "the model has no faces")
    clean.lines = [*vertices, *normals, *faces]
    return clean


def _statements(path: Path) -> Iterator[tuple[int, str, str]]:
    try:
        text = path.read_bytes().decode("utf-8-sig", errors="replace")
    except OSError as error:
        raise ModelError(path, f"cannot be read: {system_words(error)}") from None
    for number, line in enumerate(text.splitlines(), 1):
        if words := line.split(maxsplit=1):
            yield number, words[0], words[-1].strip() if len(words) > 1 else ""


def _read_library(path: Path) -> dict[str, Point]:
    colours: dict[str, Point] = {}
    name = ""
    for number, keyword, rest in _statements(path):
        if keyword == "newmtl":
            name = rest
            colours[name] = 0.8, 0.8, 0.8
        elif keyword == "Kd":
            try:
                colours[name] = tuple(max(channel, 0) for channel in _numbers(rest))
            except ValueError as error:
                raise ModelError(path, str(error), number) from None
    return colours


def _numbers(text: str) -> Point:
    try:
        x, y, z = map(float, text.split()[:3])
    except ValueError:
        raise ValueError("three numbers are needed") from None
    if not abs(x) + abs(y) + abs(z) < _FARTHEST:
        raise ValueError("a number is not finite, or is far too large for a tile of size 1")
    return x, y, z


def _corner(word: str, vertices: int, normals: int) -> tuple[int, int]:
    vertex, _, normal = [*word.split("/"), "", ""][:3]
    return _index(vertex, vertices, "vertex"), _index(
        normal, normals, "normal"
    ) + 1 if normal else 1


def _index(text: str, count: int, noun: str) -> int:
    index = int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else 0
    if not 0 < abs(index) <= count:
        raise ValueError(f'the face uses {noun} "{text[:12]}", which does not exist')
    return index if index > 0 else count + 1 + index


def _triangles(points: list[Point]) -> list[tuple[int, int, int]]:
    """Ear clipping, which is right for concave faces too."""
    if not 3 <= len(points) <= _MOST_CORNERS:
        raise ValueError(f"a face needs from 3 to {_MOST_CORNERS} corners")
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
