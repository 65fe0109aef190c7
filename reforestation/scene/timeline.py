"""How one landscape turns into the next: a pure function of time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import dist, inf

import numpy as np

from reforestation.frame import BLUE, MODEL, RED, SCALE_X, SCALE_Z, TURN, Floats, Z
from reforestation.resources.colours import linear
from reforestation.rules import Board, Cell, Cover, Event, Move
from reforestation.rules.settling import Covers
from reforestation.scene.island.fields import WATERED, fields_of
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.tiles import look_of, tile_pieces
from reforestation.scene.life.effects import CARD_STYLES
from reforestation.scene.measures import neighbours
from reforestation.scene.pieces import TileRandom, model_of, rows_of

WAVE_SECONDS = 0.16
# A long chain of waves is hurried, so that no move takes longer than this to spread.
_LONGEST_SPREAD = 2.5
# The ground changes first, the damp seeps out behind it, and trees spring up last.
_SPREAD, _SEEP_LAG, _TREE_LAG = 0.26, 0.14, 0.12
_GROW, _GO = 0.42, 0.3
_SCALE, _TINT = slice(SCALE_X, SCALE_Z + 1), slice(RED, BLUE + 1)


def wave_times(move: Move | None, events: Sequence[Event]) -> list[float]:
    lead = CARD_STYLES[move.card].lead_in if move else 0.0
    gap = min(WAVE_SECONDS, _LONGEST_SPREAD / max(len(events), 1))
    return [lead + wave * gap for wave in range(len(events))]


def boards_between(board: Board, events: Sequence[Event]) -> Iterator[Board]:
    """The board after each wave."""
    for event in events:
        wave = sum(map(board.bit, event.cells))
        masks = zip(Cover, board.covers, strict=True)
        covers = (mask | wave if cover is event.cover else mask & ~wave for cover, mask in masks)
        yield (board := replace(board, covers=Covers(*covers)))


class Timeline:
    """`after` must have been built like `before`. With no events, all changes at once."""

    def __init__(
        self,
        before: Landscape,
        after: Landscape,
        events: Sequence[Event] = (),
        times: Sequence[float] = (),
    ) -> None:
        unveiled = replace(before.board, mist=after.board.mist)
        later = list(boards_between(unveiled, events)) or [after.board]
        self._boards = [before.board, *later]
        self._times = np.array(times or [0.0])
        self._fields_of = lru_cache(maxsize=64)(fields_of)
        rebuilt = set(after.rebuilt)
        still = (rows for cell, rows in after.tiles.items() if cell not in rebuilt)
        self._still = np.concatenate([rows_of(()), *still])
        self._tweens = _tweens(before, after, events, times)
        self.new_forest = after.board.covers.forest & ~before.board.covers.forest
        self.duration = max(self._tweens.duration, self._times[-1] + _SEEP_LAG + _SPREAD)

    def standing(self, time: float) -> Floats:
        return np.concatenate((self._still, self._tweens.sample(time)), dtype=np.float32)

    def fields(self, time: float) -> Floats:
        fields = self._blended(time)
        fields[WATERED] = self._blended(time - _SEEP_LAG)[WATERED]
        return fields

    def _blended(self, time: float) -> Floats:
        done = np.clip((time - self._times) / _SPREAD, 0, 1)
        finished, begun = int((done == 1).sum()), int((done > 0).sum())
        fields = self._fields_of(self._boards[finished]).copy()
        for wave in range(finished, begun):
            old, new = map(self._fields_of, self._boards[wave : wave + 2])
            fields += (new - old) * float(done[wave])
        return fields


class _Tweens:
    """Each row goes from a first to a last form, and shows only within its own span of time."""

    def __init__(self) -> None:
        self._rows: list[tuple[Floats, Floats]] = []
        # When it starts to move, for how long, and that span.
        self._timing: list[tuple[float, float, float, float]] = []

    def hold(self, rows: Floats, until: float) -> None:
        for row in rows:
            self._add(row, row, (0, 0.01, -inf, until))

    def _add(self, first: Floats, last: Floats, timing: tuple[float, float, float, float]) -> None:
        self._rows.append((first, last))
        self._timing.append(timing)

    def change(
        self, cell: Cell, old: Floats, new: Floats, cover: Cover | None, span: tuple[float, float]
    ) -> None:
        (time, until), rng = span, TileRandom(*cell, 9)
        leaving = {_identity(row): row for row in old}
        for row in new:
            first, start = leaving.pop(_identity(row), None), time
            if first is None:
                first, start = row.copy(), time + _TREE_LAG + rng.uniform(0, 0.14)
                first[SCALE_Z if model_of(row).pours else _SCALE] = 0
            self._add(first, row, (start, _GROW, time, until))
        for row in leaving.values():
            last = row.copy()
            if cover is Cover.LAKE and model_of(row).cover:
                last[Z] -= 0.6  # it drowns
            else:
                last[_SCALE] = 0
            if cover is Cover.FIRE:
                last[_TINT] = linear("#FF4A00", 2.5)
            self._add(row, last, (time, 2 * _GO if cover else _GO, time, time + _GO * 2))

    def close(self) -> None:
        rows = np.array(self._rows, np.float32).reshape(-1, 2, MODEL + 1)
        self._first, self._last = rows[:, 0], rows[:, 1]
        self._spans = np.array(self._timing, np.float32).reshape(-1, 4).T
        self.duration = float((self._spans[0] + self._spans[1]).max(initial=0))

    def sample(self, time: float) -> Floats:
        start, length, appears, vanishes = self._spans
        done = np.clip((time - start) / length, 0, 1)[:, None]
        rows: Floats = self._first + (self._last - self._first) * (1 - (1 - done) ** 2)
        # Whatever grows from nothing overshoots a little, like a spring.
        sprouts = (self._first[:, SCALE_X] == 0)[:, None]
        rows[:, _SCALE] *= 1 + sprouts * np.sin(done * np.pi) * done * (0.2, 0.2, 0.5)
        return rows[(appears <= time) & (time < vanishes) & (rows[:, SCALE_Z] > 0)]


def _tweens(
    before: Landscape, after: Landscape, events: Sequence[Event], times: Sequence[float]
) -> _Tweens:
    changes: dict[Cell, list[tuple[float, Cover | None]]] = defaultdict(list)
    for event, time in zip(events, times, strict=True):
        for cell in event.cells:
            changes[cell].append((time, event.cover))

    tweens, board, watered = _Tweens(), after.board, after.board.watered
    by_a_win = events and after.won
    for cell in after.rebuilt:
        nearby = (changes.get(other) for other in neighbours(cell))
        # A win fills out the dry groves, in a ring that spreads from the card.
        late = times[-1] + min(dist(cell, events[0].cells[0]) * 0.1, 1.5) if by_a_win else 0.0
        touched = min((change[0][0] for change in nearby if change), default=late)
        stages = changes.get(cell) or [(touched, board.cover(cell))]
        old = before.tiles[cell]
        tweens.hold(old, stages[0][0])
        # A tile may pass through other covers on the way: it grows, say, and then burns.
        for (time, cover), (until, _) in zip(stages, [*stages[1:], (inf, None)], strict=True):
            new = after.tiles[cell]
            if until < inf:
                look = look_of(board, cell, watered, False)._replace(cover=cover, lakes=())
                new = rows_of(tile_pieces(cell, look, after.theme, after.landform.story))
            tweens.change(cell, old, new, cover, (time, until))
            old = new
    tweens.close()
    return tweens


def _identity(row: Floats) -> tuple[float, ...]:
    return row[MODEL], *row[: TURN + 1].tolist()
