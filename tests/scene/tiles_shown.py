"""Which tile each pixel shows, by the GPU and the game's own way of placing a vertex."""

import moderngl
import numpy as np

from reforestation.frame import STEP
from reforestation.render.contexts import offscreen_renderer
from reforestation.render.gpu import Program, whole_shader
from tests.pieces import by_model

VERTEX = """
uniform mat4 matrix; out vec3 at;
void main() {
    read_vertex();
    at = placed(position);
    gl_Position = matrix * vec4(at, 1);
    at.z = place.z;
}"""
FRAGMENT = """#version 330
uniform vec2 tile; in vec3 at; out vec4 pixel;
void main() { pixel = tile.x < 0 ? vec4(at.x, -at.y, at.z, 1) : vec4(tile + 0.5, at.z, 2); }"""


def tiles_shown(landscape, camera):
    """Two arrays of cells, with -1 for none: with all that stands on the tiles, and without."""
    context, size = offscreen_renderer().context, camera.size
    vertex = whole_shader("world/instance.glsl", {}) + VERTEX
    program = context.program(vertex_shader=vertex, fragment_shader=FRAGMENT)
    drawing = Program("tiles", program, frozenset(["meshes"]))
    target = context.framebuffer(
        context.texture(size, 4, dtype="f4"), context.depth_renderbuffer(size)
    )
    target.use()
    target.clear()
    context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
    program["matrix"].write(camera.view_projection.T.tobytes())

    def draw(rows, tile):
        for name, instances in by_model(rows):
            program["tile"] = (-1, -1) if name.endswith("_ridge") else tile
            offscreen_renderer().gpu.draw_models(drawing, instances)

    def read():
        pixels = np.frombuffer(target.read(components=4, dtype="f4"), np.float32)
        return _nearest_tiles(landscape.board, pixels.reshape(*size[::-1], 4)[::-1])

    draw(np.concatenate(landscape.landform.terraces), (-1, -1))
    ground = read()
    for cell, rows in landscape.tiles.items():
        draw(rows, cell)
    return read(), ground


def _nearest_tiles(board, pixels):
    """Land of one layer belongs to the nearest tile that is in that layer."""
    cells = np.array(list(board.cells()))
    heights = np.array([board.elevation(cell) for cell in board.cells()]) * STEP
    shown, drawn = np.full((*pixels.shape[:2], 2), -1), pixels[..., 3] > 0
    x, y, layer, kind = pixels[drawn].T[:, :, None]
    away = np.hypot(x - cells[:, 0] - 0.5, y - cells[:, 1] - 0.5)
    away[(kind == 1) & (heights < layer - 0.01)] = np.inf
    shown[drawn] = cells[away.argmin(axis=1)]
    return shown
