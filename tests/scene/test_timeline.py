import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation import Move, Status, play, start
from reforestation.frame import SCALE_Z
from reforestation.resources.themes import themes
from reforestation.rules.game import legal_moves
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.island.fields import WATERED, fields_of
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.timeline import WAVE_SECONDS, Timeline, wave_times
from tests.levels import level, levels
from tests.pieces import by_model
from tests.sweeps import amount

THEME = themes()[0]
TREES = {name for name, _ in THEME.trees}
FOREST = 0, ..., 1


def same_pieces(first, second):
    def ordered(rows):
        return rows[np.lexsort(rows[:, [0, 1, 2, 3, -1]].T)]

    return first.shape == second.shape and np.allclose(ordered(first), ordered(second), atol=1e-5)


def timeline_of(state, move):
    after, events = play(state, move)
    before = Landscape(state.board, THEME)
    changed = Landscape(after.board, THEME, before, after.status is Status.WON)
    return before, changed, Timeline(before, changed, events, wave_times(None, events))


def columns_with(timeline, time, models):
    batches = by_model(timeline.standing(time))
    return {int(x) for name, rows in batches if name in models for x in rows[:, 0]}


@settings(max_examples=amount(60, 20))
@given(levels(), st.data())
def test_an_animation_runs_from_the_old_board_to_one_built_afresh(puzzle, data):
    if choices := list(legal_moves(start(puzzle))):
        before, after, timeline = timeline_of(start(puzzle), data.draw(st.sampled_from(choices)))
        afresh = Landscape(after.board, THEME, won=after.won)
        for time, landscape in (-0.01, before), (timeline.duration + 0.01, afresh):
            assert same_pieces(timeline.standing(time), landscape.standing)
            assert (timeline.fields(time) == fields_of(landscape.board)).all()


@settings(max_examples=amount(40, 12))
@given(levels(), st.data())
def test_an_edited_landscape_is_as_one_built_afresh(puzzle, data):
    width, height = len(puzzle.board[0]), len(puzzle.board)
    row = st.text(".FL#wox~", min_size=width, max_size=width)
    rows = data.draw(st.tuples(*[row] * height).filter(lambda rows: "".join(rows).strip("~")))
    board = start(level("/".join(rows), "f")).board
    edited = Landscape(board, THEME, Landscape(start(puzzle).board, THEME))
    assert same_pieces(edited.standing, Landscape(board, THEME).standing)
    assert (edited.land.shore.field == Landscape(board, THEME).land.shore.field).all()


def test_grass_runs_ahead_and_trees_spring_up_behind_it_wave_by_wave():
    _, _, timeline = timeline_of(start(level("..../LLLL", "f")), "forest:a1")
    for wave in range(1, 4):
        time = (wave + 0.7) * WAVE_SECONDS
        assert np.flatnonzero(timeline.fields(time)[FOREST][1, 1:]).tolist() == [*range(wave + 1)]
        assert columns_with(timeline, time, TREES) == set(range(wave))


def test_a_tile_that_grows_and_then_burns_does_both():
    _, _, timeline = timeline_of(start(level("L..x", "ff")), "forest:b1")
    times = np.arange(0, timeline.duration, 0.02)
    grown = [time for time in times if 2 in columns_with(timeline, time, TREES)]
    burning = [time for time in times if 2 in columns_with(timeline, time, {"flame"})]
    assert grown[0] < burning[0] and grown[-1] < burning[-1]


def test_rain_wets_its_area_while_it_falls():
    state, move = start(level("F..../...../.....", "rf")), Move.parse("rain:b1")
    scene, (after, events) = BoardScene(state.board, THEME), play(state, move)
    scene.show(after.board, False, move, events)
    scene.update(0.8)
    wet = scene.world(None).land.fields[WATERED][1:-1, 1:-1]
    assert wet.tolist() == [[1, 1, 1, 0, 0], [1, 1, 1, 0, 0], [0] * 5]
    scene.update(5)
    assert not scene.world(None).land.fields[WATERED].any()


def test_watered_forest_has_over_twice_the_trees_of_dry_and_taller_ones():
    landscape = Landscape(start(level("LFF", "f")).board, THEME)
    watered, dry = (
        np.concatenate([rows[:, SCALE_Z] for name, rows in by_model(pieces) if name in TREES])
        for pieces in (landscape.tiles[1, 0], landscape.tiles[2, 0])
    )
    assert len(watered) > 2 * len(dry) and watered.mean() > 1.2 * dry.mean()
