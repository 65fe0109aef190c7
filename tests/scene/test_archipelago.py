"""The map's layout, for any set of levels."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation.input.actions import DIRECTIONS
from reforestation.scene.map.layout import Archipelago, overlap

SIZES = st.lists(st.integers(1, 40), min_size=1, max_size=9)
WIDEST_ISLAND = 9.0


def gaps(a, b):
    return np.linalg.norm(np.array(a)[:, None] - np.array(b), axis=2)


@given(SIZES)
def test_every_level_has_an_island_of_its_own_in_its_chapters_region(sizes):
    world = Archipelago(sizes)
    chapters = [chapter for chapter, size in enumerate(sizes) for _ in range(size)]
    assert [region.chapter for region in world.region_of] == chapters
    land = [*world.places, *(region.landmark for region in world.regions)]
    assert (gaps(land, land) + np.eye(len(land)) * 99).min() > WIDEST_ISLAND
    for island, region in enumerate(world.region_of):
        assert world.island_at(world.place(island)) == island
        assert world.region_near(world.place(island)) is region
    assert all(a is b or not overlap(a.plot, b.plot) for a in world.regions for b in world.regions)


@settings(max_examples=30)
@given(SIZES)
def test_the_arrows_reach_every_island_and_every_region(sizes):
    world = Archipelago(sizes)
    for step, first, count in (
        (world.island_towards, 0, sum(sizes)),
        (world.region_towards, world.regions[0], len(world.regions)),
    ):
        reached, fresh = set(), {first}
        while fresh:
            reached |= fresh
            fresh = {step(at, way) for at in fresh for way in DIRECTIONS.values()} - reached
        assert len(reached) == count


@given(st.integers(0, 107), st.integers(0, 107))
def test_the_boat_keeps_off_the_land(start, end):
    world = Archipelago([12] * 9)
    course = world.course(world.berth(start), world.berth(end))
    assert np.allclose(course[[0, -1]], [world.berth(start), world.berth(end)])
    assert gaps(course, world.places).min() > WIDEST_ISLAND / 2
