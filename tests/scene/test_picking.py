from math import radians

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglm import glm

from reforestation import Cell, start
from reforestation.frame import SEA_LEVEL
from reforestation.resources.themes import themes
from reforestation.scene import picking
from reforestation.scene.camera import PITCH_LIMITS, Pose, frame_board, frame_plan, outline
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.picking import Picker, Ray, plane_hit, ray_through
from tests.levels import ARCHIPELAGO, VALLEY, level
from tests.scene.tiles_shown import tiles_shown
from tests.sweeps import sample

poses = st.builds(Pose, st.floats(-7, 7), st.floats(*PITCH_LIMITS), st.floats(0.6, 2))
sizes = st.tuples(st.integers(200, 4000), st.integers(200, 4000))
shares = st.floats(0.01, 0.99)
ARCHIPELAGO_LANDSCAPE = Landscape(start(ARCHIPELAGO).board, themes()[0])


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


@pytest.mark.parametrize(
    ("puzzle", "biome", "yaw", "pitch"),
    sample(
        [
            (VALLEY, 0, -14, 45),
            (VALLEY, 4, 130, 28),
            (ARCHIPELAGO, 2, -14, 45),
            (ARCHIPELAGO, 3, 250, 30),
            (ARCHIPELAGO, 6, 45, 86),
        ],
        1,
        3,
    ),
)
def test_picks_agree_with_what_is_drawn(puzzle, biome, yaw, pitch):
    landscape, picker = Landscape(start(puzzle).board, themes()[biome]), Picker()
    camera = camera_for(landscape.board, Pose(radians(yaw), radians(pitch)), (640, 480))
    shown, _ = tiles_shown(landscape, camera)
    pixels = np.argwhere(shown[..., 0] >= 0)[::31].tolist()
    right = 0
    for y, x in pixels:
        ray = ray_through((x + 0.5, y + 0.5), camera.size, camera.projection, camera.view)
        right += picker.pick(ray, landscape) == tuple(shown[y, x])
    assert len(pixels) > 1500
    assert right / len(pixels) >= 0.995


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_no_piece_hides_more_than_a_third_of_the_tile_behind_it(theme):
    landscape = Landscape(start(level("oooooooooo/###FLF#x##", "f")).board, theme)
    landscape.tiles.update(
        {cell: landscape.tiles[cell][:0] for cell in landscape.tiles if not cell.y}
    )
    camera = camera_for(landscape.board, Pose(), (900, 400))
    shown, ground = tiles_shown(landscape, camera)
    for x in range(10):
        behind = (ground == (x, 0)).all(axis=2)
        assert (shown[behind] == (x, 0)).all(axis=1).mean() >= 2 / 3, x


def test_open_sea_is_a_miss_except_in_the_editor():
    landscape = Landscape(start(level(".~~~./~~~~~/~~~~~", "f")).board, themes()[0])
    camera = camera_for(landscape.board, Pose(), (640, 480))

    def pick(z, margin):
        pixel = camera.project((2.5, -1.5, z))
        return Picker().pick(
            ray_through(pixel, camera.size, camera.projection, camera.view), landscape, margin
        )

    assert pick(0, None) is pick(SEA_LEVEL, None) is None
    assert pick(0, 0) == (2, 1)


@given(st.integers(0, 9), st.integers(0, 7), poses, shares, shares)
def test_in_the_plan_height_moves_no_tile(x, y, pose, u, v):
    landscape = ARCHIPELAGO_LANDSCAPE
    camera = frame_plan(landscape.board, pose, (640, 480), (40, 20, 500, 400))
    pixel = camera.project((x + u, -y - v, 0.9))
    ray = ray_through(pixel, camera.size, camera.projection, camera.view)
    expected = Cell(x, y) if Cell(x, y) in landscape.board else None
    assert Picker().pick(ray, landscape, flat=True) == expected


def test_a_pick_looks_at_no_more_tiles_on_a_big_board(monkeypatch):
    looked, box_entry = [], picking._box_entry
    monkeypatch.setattr(picking, "_box_entry", lambda *a: looked.append(1) or box_entry(*a))
    counts = []
    for side in 8, 64:
        landscape, middle = Landscape(bare(side, side), themes()[0]), side // 2
        looked.clear()
        ray = Ray((middle + 0.5, -middle - 5.5, 5), (0, 0.5**0.5, -(0.5**0.5)))
        assert Picker().pick(ray, landscape) == (middle, middle)
        counts.append(len(looked))
    assert 0 < counts[1] <= 2 * counts[0]
