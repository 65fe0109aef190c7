"""Shader programs and vertex buffers, each made when it is first needed and then kept."""

import itertools
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import moderngl
import numpy as np

from reforestation.frame import SEA_LEVEL, STEP, Floats, Size
from reforestation.render.meshes import CHUNK, CHUNKS_A_ROW, Meshes
from reforestation.resources.shipped import ASSETS

# The attributes of an instance, by size, for the shaders whose instances are not models.
_INSTANCES = {"frame/decal": (4, 4, 4), "frame/quad": (4, 4, 4, 4), "mist/puff": (4, 4)}
_MODELS = 4, 4, 4, 1
_CONSTANTS = {"STEP": STEP, "SEA": SEA_LEVEL, "CHUNK": CHUNK, "CHUNKS_A_ROW": CHUNKS_A_ROW}
PREMULTIPLIED = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA  # how everything is blended
_SQUARE = np.array([-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1], np.float32)


@dataclass(eq=False)
class Program:
    name: str
    handle: moderngl.Program
    declared: frozenset[str]  # its uniforms, with those that the driver dropped as unused

    def __post_init__(self) -> None:
        members = ((name, self.handle[name]) for name in self.handle)
        self._uniforms = {name: m for name, m in members if isinstance(m, moderngl.Uniform)}
        self._values: dict[str, object] = {}

    def set(self, shared: Mapping[str, object] = {}, /, **own: object) -> None:
        """It takes what it needs of `shared`. Give every texture in one call."""
        if misspelt := own.keys() - self.declared:
            raise KeyError(f"the {self.name} shader has no uniform {min(misspelt)}")
        given, units = {**shared, **own}, itertools.count(1)
        for name in self._uniforms.keys() & given.keys():
            value = given[name]
            if isinstance(value, moderngl.Texture):
                value.use(unit := next(units))
                value = unit
            if self._values.get(name) is value:
                continue
            if isinstance(value, np.ndarray):
                self._uniforms[name].write(value.T.astype(np.float32).tobytes())
            else:
                self._uniforms[name].value = value
            self._values[name] = value


class Gpu:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.draw_calls: Counter[str] = Counter()  # by shader, since the renderer last cleared it
        self._programs: dict[object, Program] = {}
        self._meshes = Meshes(context)
        self._square = context.buffer(_SQUARE)
        self._idle_target = context.simple_framebuffer((1, 1))
        self._arrays: dict[Program, tuple[moderngl.VertexArray, moderngl.Buffer]] = {}

    def release(self, *owned: Any) -> None:
        """moderngl binds the last framebuffer again at times, so that must not be one of these."""
        self._idle_target.use()
        for thing in owned:
            thing.release()

    def texture(self, size: Size, texels: object = None, dtype: str = "f2") -> moderngl.Texture:
        """It has four channels, and does not repeat."""
        texture = self.context.texture(size, 4, texels, dtype=dtype)
        texture.repeat_x = texture.repeat_y = False
        return texture

    def program(self, name: str, colouring: str = "", /, **defines: float) -> Program:
        """`colouring` names a fragment shader to use in place of its own."""
        key = name, colouring, *defines.items()
        if key not in self._programs:
            vertex = whole_shader(f"{name}.vert", defines)
            fragment = whole_shader(f"{colouring or name}.frag", defines)
            handle = self.context.program(vertex_shader=vertex, fragment_shader=fragment)
            lists = re.findall(r"^uniform \w+ (.*?);", vertex + fragment, re.MULTILINE)
            declared = frozenset(re.findall(r"\w+", " ".join(lists)))
            self._programs[key] = Program(name, handle, declared)
        return self._programs[key]

    def draw(self, program: Program, rows: Floats | None = None) -> None:
        """One call, of a square for each row, or of one square."""
        self._draw(program, rows, len(_SQUARE) // 2)

    def draw_models(self, program: Program, instances: Floats, leaves: bool = False) -> None:
        """One call, whatever the models."""
        rows = self._meshes.chunks(instances, leaves)
        self._meshes.texture.use(0)
        self._draw(program, rows, CHUNK)

    def _draw(self, program: Program, rows: Floats | None, vertices: int) -> None:
        if rows is not None and not len(rows):
            return
        if program not in self._arrays:
            self._arrays[program] = self._array(program)
        array, stream = self._arrays[program]
        if rows is not None:
            stream.orphan(rows.nbytes)
            stream.write(np.ascontiguousarray(rows))
        self.draw_calls[program.name] += 1
        array.render(vertices=vertices, instances=1 if rows is None else len(rows))

    def _array(self, program: Program) -> tuple[moderngl.VertexArray, moderngl.Buffer]:
        stream = self.context.buffer(_SQUARE, dynamic=True)
        sources: list[tuple[moderngl.Buffer, tuple[int, ...], str]]
        if "meshes" in program.declared:
            sources = [(stream, _MODELS, "/i")]
        else:
            sources = [(self._square, (2,), ""), (stream, _INSTANCES.get(program.name, ()), "/i")]
        # A driver may drop an unused attribute, which must then be stepped over.
        members = (program.handle[name] for name in program.handle)
        used = {m.location: m.name for m in members if isinstance(m, moderngl.Attribute)}
        content, first = [], 0
        for buffer, sizes, rate in sources:
            places = list(enumerate(sizes, first))
            layout = " ".join(f"{size}{'f' if at in used else 'x4'}" for at, size in places)
            if names := [used[at] for at, _ in places if at in used]:
                content.append((buffer, layout + rate, *names))
            first += len(sizes)
        return self.context.vertex_array(program.handle, content), stream


def whole_shader(name: str, defines: Mapping[str, float]) -> str:
    lines = (f"#define {key} {value}\n" for key, value in {**defines, **_CONSTANTS}.items())
    return "".join(("#version 330 core\n", *lines, shader_source(name, set())))


def shader_source(name: str, included: set[str]) -> str:
    """Each file comes in once, where it is first named."""
    if name in included:
        return ""
    included.add(name)
    text = (ASSETS / "shaders" / name).read_text(encoding="utf-8")
    return re.sub(r"#include (\S+)", lambda match: shader_source(match[1], included), text)
