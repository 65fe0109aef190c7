"""Shader programs and vertex buffers, each made when it is first needed and then kept."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import moderngl
import numpy as np

from reforestation.frame import SEA_LEVEL, STEP, Floats
from reforestation.resources.models import mesh
from reforestation.resources.shipped import ASSETS

# The attributes of a vertex and of an instance, by size. Shaders take them in this order.
_LAYOUTS = {
    "mesh": ((3, 3, 3, 2), (4, 4, 4)),
    "frame/decal": ((2,), (4, 4, 4)),
    "frame/quad": ((2,), (4, 4, 4, 4)),
    "frame/stretch": ((2,), ()),
    "mist/puff": ((2,), (4, 4)),
    "map/sheet": ((2,), ()),
    "world/sea": ((2,), ()),
}
PREMULTIPLIED = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA  # how everything is blended
_SQUARE = np.array([-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1], np.float32)


@dataclass(eq=False)
class Program:
    name: str
    handle: moderngl.Program
    declared: frozenset[str]  # its uniforms, with those that the driver dropped as unused

    def set(self, **uniforms: object) -> None:
        """Give every texture in one call, as each call numbers them from 0."""
        if misspelt := uniforms.keys() - self.declared:
            raise KeyError(f"the {self.name} shader has no uniform {min(misspelt)}")
        units = itertools.count()
        for name, value in uniforms.items():
            if (uniform := self.handle.get(name, None)) is None:
                continue
            if isinstance(value, moderngl.Texture):
                uniform.value = unit = next(units)
                value.use(unit)
            elif isinstance(value, np.ndarray):
                uniform.write(value.T.astype(np.float32).tobytes())
            else:
                uniform.value = value


class Gpu:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        # By shader and mesh, since the renderer last cleared it.
        self.draw_calls: Counter[tuple[str, str]] = Counter()
        self._programs: dict[object, Program] = {}
        self._buffers: dict[object, moderngl.Buffer] = {}
        self._idle_target = context.simple_framebuffer((1, 1))
        self._arrays: dict[tuple[Program, str], moderngl.VertexArray] = {}

    def release(self, *owned: Any) -> None:
        """moderngl binds the last framebuffer again at times, so that must not be one of these."""
        self._idle_target.use()
        for thing in owned:
            thing.release()

    def program(self, name: str, colouring: str = "", /, **defines: float) -> Program:
        """`colouring` names a fragment shader to use in place of its own."""
        key = name, colouring, *defines.items()
        if key not in self._programs:
            defines |= {"STEP": STEP, "SEA": SEA_LEVEL}
            head = "#version 330 core\n" + "".join(f"#define {k} {v}\n" for k, v in defines.items())
            vertex = head + shader_source(f"{name}.vert")
            fragment = head + shader_source(f"{colouring or name}.frag")
            handle = self.context.program(vertex_shader=vertex, fragment_shader=fragment)
            lists = re.findall(r"^uniform \w+ (.*?);", vertex + fragment, re.MULTILINE)
            declared = frozenset(re.findall(r"\w+", " ".join(lists)))
            self._programs[key] = Program(name, handle, declared)
        return self._programs[key]

    def draw(self, program: Program, rows: Floats | None = None, model: str = "") -> None:
        """One call. `rows` are the instances."""
        vertices = len(mesh(model).vertices) if model else 6
        if not vertices or (rows is not None and not len(rows)):
            return
        if (program, model) not in self._arrays:
            self._arrays[program, model] = self._array(program, model)
        count = 1
        if rows is not None:
            stream = self._buffers["stream", program.name, model]
            stream.orphan(rows.nbytes)
            stream.write(np.ascontiguousarray(rows))
            count = len(rows)
        self.draw_calls[program.name, model] += 1
        self._arrays[program, model].render(vertices=vertices, instances=count)

    def _array(self, program: Program, model: str) -> moderngl.VertexArray:
        per_vertex, per_instance = _LAYOUTS["mesh" if model else program.name]
        stream = self._buffer(("stream", program.name, model), _SQUARE)
        shape = self._buffer(model, mesh(model).vertices if model else _SQUARE)
        sources = [(shape, per_vertex, "")]
        sources += [(stream, per_instance, "/i")] if per_instance else []
        # A driver may also drop an unused attribute, which must then be stepped over.
        members = (program.handle[name] for name in program.handle)
        used = {m.location: m.name for m in members if isinstance(m, moderngl.Attribute)}
        content, first = [], 0
        for buffer, sizes, rate in sources:
            places = list(enumerate(sizes, first))
            layout = " ".join(f"{size}{'f' if at in used else 'x4'}" for at, size in places)
            content.append((buffer, layout + rate, *(used[at] for at, _ in places if at in used)))
            first += len(sizes)
        return self.context.vertex_array(program.handle, content)

    def _buffer(self, key: object, data: Floats) -> moderngl.Buffer:
        if key not in self._buffers:
            self._buffers[key] = self.context.buffer(data, dynamic=isinstance(key, tuple))
        return self._buffers[key]


def shader_source(name: str) -> str:
    text = (ASSETS / "shaders" / name).read_text(encoding="utf-8")
    return re.sub(r"#include (\S+)", lambda match: shader_source(match[1]), text)
