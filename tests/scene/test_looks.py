"""Light at each hour, ruins, foliage, frames and the mainland."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation import start
from reforestation.frame import SEA_LEVEL, World
from reforestation.playthrough.level_set import LevelSet
from reforestation.render.outlook import outlook
from reforestation.resources.manifest import RUIN_STAGES, ruin_name
from reforestation.resources.models import mesh
from reforestation.resources.themes import themes
from reforestation.scene.camera import PITCH_LIMITS, Pose, frame_board, usual_pose
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.story import seed_of
from reforestation.scene.lighting import SUN_HEIGHTS, Sun, light_of
from reforestation.scene.map.layout import Archipelago
from reforestation.scene.map.mainland import mainland_of
from reforestation.scene.map.patterns import Course
from tests.levels import level, levels
from tests.pieces import models_in


@given(st.sampled_from(themes()), st.floats(-7, 7), st.floats(*SUN_HEIGHTS))
def test_at_any_hour_light_comes_from_above_and_nothing_is_black(theme, bearing, height):
    light = light_of(theme, Sun(bearing, height))
    assert light.towards_sun[2] > 0.2 and np.linalg.norm(light.sun_seen) == pytest.approx(1)
    assert min(*light.sun, *light.sky, *light.haze, *light.zenith) > 0


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.landmark)
def test_a_landmark_rises_with_every_stage(theme):
    stages = [mesh(ruin_name(theme.landmark, stage)) for stage in range(RUIN_STAGES + 1)]
    tops = [stage.vertices[:, 2].max() for stage in stages]
    assert tops == sorted(tops) and tops[0] < 0.65 * tops[-1]
    assert len({stage.vertices.tobytes() for stage in stages}) == len(stages)


def test_a_crown_is_lit_smoothly_and_has_leaves_but_a_trunk_has_neither():
    oak = mesh("oak")
    (crown,) = oak.crowns
    spread = np.ptp(oak.vertices[:, 3:6].reshape(-1, 3, 3), axis=1).max(axis=1)
    assert spread[crown.rows[::3]].min() > 0.05 and not spread[~crown.rows[::3]].any()
    assert len(oak.leaves) > 200 and oak.leaves[:, 2].min() > 0.1
    assert not len(mesh("log").leaves)


def test_a_long_island_is_framed_otherwise_than_a_round_one():
    shapes = "......../........", "..../..../..../....", "../../../../.."
    yaws = [usual_pose(start(level(shape, "f")).board).yaw for shape in shapes]
    assert yaws[0] > yaws[1] + 0.15 > yaws[2] + 0.3


@settings(max_examples=40)
@given(levels(), st.floats(-4, 4), st.floats(*PITCH_LIMITS), st.floats(0, 1))
def test_nothing_stands_in_the_sea_beyond_the_horizon(puzzle, yaw, pitch, scenic):
    board, size = start(puzzle).board, (800, 450)
    offshore = Landscape(board, themes()[0], seed=seed_of(board)).landform.offshore
    camera = frame_board(board, Pose(yaw, pitch, scenic=scenic), size, (0, 50, 800, 400))
    world = World(camera.view_projection, None, None, None, None, horizon=camera.horizon)
    horizon = (1 - outlook(world, size)["horizon"]) / 2 * size[1]
    for x, y, *_ in offshore.landmark, offshore.boat, *offshore.rows.tolist():
        assert camera.project((x, y, SEA_LEVEL))[1] > horizon


def test_the_campaigns_islands_have_sand_crags_and_stories_of_their_own():
    boards = [start(entry.level).board for entry in LevelSet().chapters[2].entries]
    lands = [Landscape(board, themes()[2], seed=seed_of(board)) for board in boards]
    assert all(land.land.shore.field[..., 3].max() > 0.1 for land in lands)
    found = sum((models_in(land.solids) for land in lands), models_in(lands[0].solids))
    assert {"crag_1", "stack_1", "scree", "wreck", "arch", "rubble", "burnt_stand"} <= found.keys()
    assert len({land.landform.story.field[1:4, 1:4].tobytes() for land in lands}) > len(lands) / 2


@pytest.mark.parametrize("course", [Course(9, 12, True), Course(12)])
def test_the_mainland_keeps_clear_of_every_island_and_greens_with_the_regions(course):
    world = Archipelago([course] * 9)
    bare, green = (mainland_of(world, themes(), [share] * 9) for share in (0.0, 1.0))
    places = np.array([*world.places, *(region.landmark for region in world.regions)])
    texels = ((places - bare.box[:2]) / bare.box[2:] * bare.earth.shape[1::-1]).astype(int)
    assert bare.earth[texels[:, 1], texels[:, 0], 3].max() < -5.5
    assert "oak" in models_in(green.growth).keys() - models_in(bare.growth).keys()
    assert len({round(region.middle[1] / 6) for region in world.regions}) > 5  # no three rows
