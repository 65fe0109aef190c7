"""The map's layout, for any set of levels."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation.input.actions import DIRECTIONS
from reforestation.scene.map.layout import Archipelago, overlap
from reforestation.scene.map.patterns import Course

COURSE = st.one_of(
    st.builds(Course, st.integers(1, 40), st.sampled_from((0, 0, 5, 20))),
    st.builds(Course, st.integers(1, 9), st.integers(0, 12)),
    st.builds(Course, st.just(9), st.integers(0, 12), st.just(True)),
)
COURSES = st.lists(COURSE, min_size=1, max_size=9)
WIDEST_ISLAND = 9.0


def gaps(a, b):
    return np.linalg.norm(np.array(a)[:, None] - np.array(b), axis=2)


@given(COURSES)
def test_every_level_has_an_island_of_its_own_in_its_chapters_region(courses):
    world = Archipelago(courses)
    chapters = [chapter for chapter, c in enumerate(courses) for _ in range(c.route + c.side)]
    assert [region.chapter for region in world.region_of] == chapters
    land = [*world.places, *(region.landmark for region in world.regions)]
    halves = np.append(world.sizes, np.ones(len(world.regions))) * WIDEST_ISLAND / 2
    assert (gaps(land, land) + np.eye(len(land)) * 99 > halves + halves[:, None]).all()
    for island, region in enumerate(world.region_of):
        assert world.island_at(world.place(island)) == island
        assert world.region_near(world.place(island)) is region
    assert all(a is b or not overlap(a.plot, b.plot) for a in world.regions for b in world.regions)


@settings(max_examples=30)
@given(COURSES)
def test_the_arrows_reach_every_island_and_every_region(courses):
    world = Archipelago(courses)
    for step, first, count in (
        (world.island_towards, 0, len(world.places)),
        (world.region_towards, world.regions[0], len(world.regions)),
    ):
        reached, fresh = set(), {first}
        while fresh:
            reached |= fresh
            fresh = {step(at, way) for at in fresh for way in DIRECTIONS.values()} - reached
        assert len(reached) == count


@given(COURSES)
def test_dots_lead_to_each_island_once_and_never_from_a_branch_to_the_route(courses):
    world = Archipelago(courses)
    ways = [(start, end) for start, ends in enumerate(world.onward) for end in ends]
    assert sorted(end for _, end in ways) == list(range(1, len(world.places)))
    assert not any(world.is_side[start] and not world.is_side[end] for start, end in ways)


def test_a_hidden_island_cannot_be_found_and_the_dots_pass_it_by():
    world = Archipelago([Course(9, 4, True)] * 2, hidden=[8])
    steps = {
        world.island_towards(at, way) for at in range(26) for way in DIRECTIONS.values() if at != 8
    }
    assert 8 not in {*steps, *world.within(world.plot), world.island_at(world.place(8))}
    assert world.onward[7] == [13]


@given(st.sampled_from([Course(12), Course(9, 12, True)]), st.integers(0, 107), st.integers(0, 107))
def test_the_boat_keeps_off_the_land(chapter, start, end):
    world = Archipelago([chapter] * 9)
    course = world.course(world.berth(start), world.berth(end))
    assert np.allclose(course[[0, -1]], [world.berth(start), world.berth(end)])
    assert (gaps(course, world.places) > world.sizes * WIDEST_ISLAND / 2).all()
