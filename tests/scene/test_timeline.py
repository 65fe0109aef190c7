import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation import play, start
from reforestation.resources.themes import themes
from reforestation.rules.game import legal_moves
from reforestation.scene.landscape import Landscape
from reforestation.scene.pieces import batches_of
from reforestation.scene.timeline import WAVE_SECONDS, transition, wave_times
from tests.levels import level, levels


def same_pieces(first, second):
    def ordered(rows):
        return rows[np.lexsort(rows[:, [0, 1, 2, 3, -1]].T)]

    return first.shape == second.shape and np.allclose(ordered(first), ordered(second), atol=1e-5)


def timeline_of(state, move):
    after, events = play(state, move)
    before = Landscape(state.board, themes()[0])
    changed = Landscape(after.board, themes()[0], before)
    return before, after, transition(before, changed, events, wave_times(None, events))


@settings(max_examples=60)
@given(levels(), st.data())
def test_an_animation_runs_from_the_old_board_to_one_built_afresh(puzzle, data):
    if choices := list(legal_moves(start(puzzle))):
        before, after, timeline = timeline_of(start(puzzle), data.draw(st.sampled_from(choices)))
        assert same_pieces(timeline.sample(-0.01), before.rows)
        assert same_pieces(
            timeline.sample(timeline.duration + 0.01), Landscape(after.board, themes()[0]).rows
        )


def test_trees_spring_up_wave_by_wave():
    _, _, timeline = timeline_of(start(level("..../LLLL", "f")), "forest:a1")
    for wave in range(4):
        batches = batches_of(timeline.sample((wave + 0.9) * WAVE_SECONDS))
        trees = [rows for name, rows in batches if name.startswith(("conifer", "broadleaf"))]
        assert set(np.concatenate(trees)[:, 0].astype(int)) == set(range(wave + 1))
