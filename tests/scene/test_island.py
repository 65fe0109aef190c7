import numpy as np
from hypothesis import given, settings

from reforestation import start
from reforestation.frame import SCALE_Z, STEP, Z
from reforestation.resources.models import mesh
from reforestation.resources.themes import themes
from reforestation.rules import Ground
from reforestation.scene.camera import Pose, frame_plan
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.shore import at_point
from reforestation.scene.labels import spot_heights
from tests.levels import level, levels
from tests.pieces import by_model
from tests.scene.tiles_shown import tiles_shown


def landscape_of(puzzle):
    return Landscape(start(puzzle).board, themes()[0])


def count(landscape, model):
    return sum(len(rows) for name, rows in by_model(landscape.standing) if name == model)


@settings(max_examples=25, deadline=None)
@given(levels())
def test_the_ground_covers_every_tile_and_leaves_the_sea_open(puzzle):
    landscape = landscape_of(puzzle)
    board = landscape.board
    camera = frame_plan(board, Pose(), (200, 200), (0, 0, 200, 200))
    _, ground = tiles_shown(landscape, camera)
    for cell in board.box():
        for dx, dy in ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.5, 0.85))[
            : 4 if cell in board else 1
        ]:
            x, y = map(int, camera.project((cell.x + dx, -cell.y - dy, 0)))
            assert tuple(ground[y, x]) == (cell if cell in board else (-1, -1))


@settings(max_examples=40)
@given(levels())
def test_nothing_offshore_stands_on_a_tile(puzzle):
    landscape = landscape_of(puzzle)
    board, offshore = landscape.board, landscape.landform.offshore
    assert np.isfinite(offshore.shore.field).all()
    for x, y in offshore.rows[:, :2].tolist():
        assert board.cell_at(x, y) is None
    assert board.cell_at(*offshore.boat[:2]) is None


def test_a_narrow_inlet_is_deep_water_open_to_the_sea():
    for width in range(3, 9):
        rows = ["." * width] + [".~".ljust(width, ".")] * 3
        shore = landscape_of(level("/".join(rows), "f")).land.shore
        assert all(at_point(shore, 1.5, -y)[0] > 0.1 for y in np.arange(1.5, 4.8, 0.1))
        assert at_point(shore, 1.5, -2.5)[1] > 0.3


def test_a_wall_goes_round_a_stretch_of_wilderness_and_not_through_it():
    assert count(landscape_of(level("ww./w..", "f")), "wall") == 8
    assert count(landscape_of(level("w.w", "f")), "wall") == 8


def test_a_mountain_below_a_terrace_still_stands_over_it():
    def summit(heights):
        batches = by_model(landscape_of(level("#/.", "f", heights)).standing)
        return max(mesh(name).top * rows[0, SCALE_Z] for name, rows in batches if "peak" in name)

    assert summit("0/3") - 3 * STEP > 0.6 * summit("0/0")


def test_a_ledge_below_a_terrace_is_rock_and_takes_no_colour_from_the_tile_above():
    landform = landscape_of(level("oo", "f", "22")).landform
    assert landform.terraces.tops[:, Z].min() == np.float32(2 * STEP)


def test_water_falls_only_from_a_lake_to_a_lower_lake():
    assert count(landscape_of(level("LLLF", "f", "2100")), "waterfall") == 2
    assert count(landscape_of(level("LF#L", "f", "2100")), "waterfall") == 0


@given(levels())
def test_every_raised_stretch_of_land_has_one_spot_height(puzzle):
    board = start(puzzle).board
    spots, seen = spot_heights(board), set()
    for spot in spots:
        stretch, edge = set(), [spot]
        while edge:
            x, y = cell = edge.pop()
            alike = cell in board and board.elevation(cell) == board.elevation(spot)
            if alike and cell not in stretch and board.ground(cell) is not Ground.MOUNTAIN:
                stretch.add(cell)
                edge += [cell._replace(x=x + d) for d in (-1, 1)]
                edge += [cell._replace(y=y + d) for d in (-1, 1)]
        assert not stretch & seen
        seen |= stretch
    assert seen == {cell for cell in board.cells(board.terrain.land) if board.elevation(cell)}
