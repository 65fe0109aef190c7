from math import radians

import moderngl
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglm import glm

from reforestation import Cell, start
from reforestation.render.contexts import offscreen_renderer
from reforestation.resources.models import mesh
from reforestation.resources.themes import themes
from reforestation.scene import picking
from reforestation.scene.camera import PITCH_LIMITS, Pose, frame_board, outline
from reforestation.scene.landscape import Landscape
from reforestation.scene.picking import Picker, Ray, plane_hit, ray_through
from reforestation.scene.pieces import batches_of
from tests.levels import VALLEY, level

poses = st.builds(Pose, st.floats(-7, 7), st.floats(*PITCH_LIMITS), st.floats(0.6, 2))
sizes = st.tuples(st.integers(200, 4000), st.integers(200, 4000))
shares = st.floats(0.01, 0.99)


def bare(width, height):
    return start(level("/".join(["." * width] * height), "f")).board


def camera_for(board, pose, size):
    return frame_board(board, pose, size, (0, 0, *size))


@given(
    st.integers(1, 64),
    st.integers(1, 64),
    poses,
    sizes,
    st.floats(0.5, 3),
    shares,
    shares,
    st.data(),
)
def test_any_point_of_any_tile_picks_that_tile(width, height, pose, size, hidpi, u, v, data):
    board, camera = bare(width, height), camera_for(bare(width, height), pose, size)
    cell = Cell(data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1)))
    x, y = camera.project((cell.x + u, -cell.y - v, 0))
    window = size[0] / hidpi, size[1] / hidpi
    hit = plane_hit(ray_through((x / hidpi, y / hidpi), window, camera.projection, camera.view))
    assert board.cell_at(*hit[:2]) == cell
    assert hit == pytest.approx((cell.x + u, -cell.y - v, 0), abs=1e-4)


@given(st.integers(1, 64), st.integers(1, 64), poses, sizes)
def test_the_camera_frames_any_board(width, height, pose, size):
    board = bare(width, height)
    camera = camera_for(board, Pose(pose.yaw, pose.pitch), size)
    points = np.array([camera.project(point) for point in outline(board)[:, :3].tolist()])
    assert (points > -0.1).all() and (points < np.array(size) + 0.1).all()


def test_a_parallel_ray_or_a_hit_behind_the_camera_is_a_miss():
    assert plane_hit(Ray((0, 0, 1), (1, 0, 0))) is None
    assert plane_hit(Ray((0, 0, 1), (0, 0.6, 0.8))) is None
    assert ray_through((0, 0), (0, 0), glm.mat4(), glm.mat4()) is None


def id_render(landscape, camera):
    """Each pixel is 1 plus the number of the tile that the GPU draws there, or 0."""
    context, size = offscreen_renderer().context, camera.size
    program = context.program(
        vertex_shader="""#version 330
        uniform mat4 matrix; uniform vec4 place; uniform vec3 scale; in vec3 position;
        void main() {
            vec3 p = position * scale;
            p.xy = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w)) * p.xy;
            gl_Position = matrix * vec4(p + place.xyz, 1);
        }""",
        fragment_shader="""#version 330
        uniform float number; out float pixel; void main() { pixel = number; }""",
    )
    target = context.framebuffer(
        context.texture(size, 1, dtype="f4"), context.depth_renderbuffer(size)
    )
    target.use()
    target.clear()
    context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
    program["matrix"].write(camera.view_projection.T.tobytes())
    for number, rows in enumerate([landscape.slab, *landscape.tiles.values()]):
        program["number"] = number
        for name, instances in batches_of(rows):
            buffer = context.buffer(mesh(name).vertices)
            array = context.vertex_array(program, [(buffer, "3f 8x4", "position")])
            for row in instances.tolist():
                program["place"], program["scale"] = tuple(row[:4]), tuple(row[4:7])
                array.render()
    return np.frombuffer(target.read(components=1, dtype="f4"), np.float32).reshape(size[::-1])[
        ::-1
    ]


@pytest.mark.parametrize(("yaw", "pitch"), [(12, 46), (130, 28), (250, 60), (45, 86)])
def test_picks_agree_with_an_id_render(yaw, pitch):
    landscape, picker = Landscape(start(VALLEY).board, themes()[0]), Picker()
    camera = camera_for(landscape.board, Pose(radians(yaw), radians(pitch)), (640, 480))
    shown, cells = id_render(landscape, camera), list(landscape.tiles)
    pixels = np.argwhere(shown > 0)[::37].tolist()
    right = 0
    for y, x in pixels:
        ray = ray_through((x + 0.5, y + 0.5), camera.size, camera.projection, camera.view)
        right += picker.pick(ray, landscape) == cells[int(shown[y, x]) - 1]
    assert len(pixels) > 1500
    assert right / len(pixels) >= 0.995


def test_a_pick_looks_at_no_more_tiles_on_a_big_board(monkeypatch):
    looked, box_entry = [], picking._box_entry
    monkeypatch.setattr(picking, "_box_entry", lambda *a: looked.append(1) or box_entry(*a))
    landscape = Landscape(bare(64, 64), themes()[0])
    camera = camera_for(landscape.board, Pose(), (1280, 720))
    ray = ray_through(camera.project((30.5, -40.5, 0)), camera.size, camera.projection, camera.view)
    assert Picker().pick(ray, landscape) == (30, 40)
    assert len(looked) <= 8
