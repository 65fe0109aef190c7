"""How one landscape turns into the next: a pure function of time."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot, inf

import numpy as np

from reforestation.frame import BLUE, GLOW, RED, SCALE_X, SCALE_Z, TURN, Floats, X, Y, Z
from reforestation.resources.colours import linear
from reforestation.rules import Cell, Cover, Event, Move
from reforestation.scene.effects import CARD_STYLES
from reforestation.scene.landscape import Landscape
from reforestation.scene.pieces import MODEL, TileRandom, model_of, numbered_models, rows_of
from reforestation.scene.tiles import COMPASS, SOIL, look_of, tile_pieces

WAVE_SECONDS = 0.11
# A long chain of waves is hurried, so that no move takes longer than this to spread.
_LONGEST_SPREAD = 2.5
_GROW, _SHRINK, _RIPPLE = 0.42, 0.14, 1.0
_SCALE, _TINT = slice(SCALE_X, SCALE_Z + 1), slice(RED, BLUE + 1)


def wave_times(move: Move | None, events: Sequence[Event]) -> list[float]:
    lead = CARD_STYLES[move.card].lead_in if move else 0.0
    gap = min(WAVE_SECONDS, _LONGEST_SPREAD / max(len(events), 1))
    return [lead + wave * gap for wave in range(len(events))]


class Timeline:
    """Each moving row goes from `first` to `last`, and shows only within its own span of time.

    The columns of `timing` are: when it starts to move, for how long, and that span.
    """

    def __init__(self, still: Floats, first: Floats, last: Floats, timing: Floats) -> None:
        self._still, self._first, self._last, self._timing = still, first, last, timing
        self._ripple: tuple[float, float, float] | None = None
        self.duration = float((timing[:, 0] + timing[:, 1]).max(initial=0))

    def add_ripple(self, origin: Cell, start: float) -> None:
        self._ripple = origin.x + 0.5, -origin.y - 0.5, start
        self.duration = max(self.duration, start + _RIPPLE + 0.3)

    def sample(self, time: float) -> Floats:
        start, length, appears, vanishes = self._timing.T
        done = np.clip((time - start) / length, 0, 1)[:, None]
        rows = self._first + (self._last - self._first) * (1 - (1 - done) ** 2)
        # Whatever grows from nothing overshoots a little, like a spring.
        sprouts = (self._first[:, SCALE_X] == 0)[:, None]
        rows[:, _SCALE] *= 1 + sprouts * np.sin(done * np.pi) * done * (0.2, 0.2, 0.5)
        shown = (appears <= time) & (time < vanishes) & (rows[:, SCALE_X] > 0)
        rows = np.concatenate((self._still, rows[shown]), dtype=np.float32)
        if self._ripple:
            x, y, start = self._ripple
            away = np.hypot(np.floor(rows[:, X]) + 0.5 - x, np.floor(rows[:, Y]) + 0.5 - y)
            phase = (time - start - away / max(away.max(), 6) * (_RIPPLE - 0.2)) / 0.45
            lift = np.sin(np.clip(phase, 0, 1) * np.pi) ** 2
            standing = np.array([not model.is_land for model in numbered_models()])
            rows[:, SCALE_Z] *= 1 + 0.22 * lift * standing[rows[:, MODEL].astype(int)]
            rows[:, GLOW] += 0.16 * lift
        return rows


def transition(
    before: Landscape, after: Landscape, events: Sequence[Event] = (), times: Sequence[float] = ()
) -> Timeline:
    """`after` must have been built like `before`. With no events, all changes at once."""
    changes: dict[Cell, list[tuple[float, Cover | None]]] = defaultdict(list)
    for event, time in zip(events, times, strict=True):
        for cell in event.cells:
            changes[cell].append((time, event.cover))

    tweens = _Tweens()
    watered = after.board.watered
    for cell in after.rebuilt:
        own = changes.get(cell, [])
        nearby = (changes.get(Cell(cell.x + dx, cell.y + dy)) for dx, dy in COMPASS)
        touched = min((change[0][0] for change in nearby if change), default=0.0)
        stages = [(-inf, before.tiles[cell])]
        # A tile may pass through other covers on the way: it grows, say, and then burns.
        for time, cover in own[:-1]:
            look = look_of(after.board, cell, watered)._replace(cover=cover, lakes=())
            stages.append((time, rows_of(tile_pieces(cell, look, after.theme))))
        stages.append((own[-1][0] if own else touched, after.tiles[cell]))
        ends = [time for time, _ in stages[1:]] + [inf]
        tweens.hold(stages[0][1], ends[0])
        for (_, old), (time, new), until in zip(stages, stages[1:], ends[1:], strict=False):
            tweens.change(cell, old, new, time, until)

    turned = (before.slab != after.slab).any(axis=1)
    for old, new in zip(before.slab[turned], after.slab[turned], strict=True):
        reached = changes.get(Cell(int(new[X]), int(-new[Y])))
        tweens.add(old, new, reached[-1][0] if reached else 0, _GROW, -inf, inf)
    rebuilt = set(after.rebuilt)
    still = [rows for cell, rows in after.tiles.items() if cell not in rebuilt]
    return tweens.timeline(np.concatenate([after.slab[~turned], *still]))


class _Tweens:
    def __init__(self) -> None:
        self._first: list[Floats] = []
        self._last: list[Floats] = []
        self._timing: list[tuple[float, float, float, float]] = []

    def add(self, first: Floats, last: Floats, *timing: float) -> None:
        start, length, appears, vanishes = timing
        self._first.append(first)
        self._last.append(last)
        self._timing.append((start, length, appears, vanishes))

    def hold(self, rows: Floats, until: float) -> None:
        for row in rows:
            self.add(row, row, 0, 0.01, -inf, until)

    def change(self, cell: Cell, old: Floats, new: Floats, time: float, until: float) -> None:
        leaving = {_identity(row): row for row in old}
        rng = TileRandom(*cell, 9)
        for row in new:
            first, start = leaving.pop(_identity(row), None), time
            if first is None:
                first = row.copy()
                if not model_of(row).floor:
                    first[_SCALE], start = 0, time + rng.uniform(0, 0.09)
                elif model_of(old[0]).floor != model_of(row).floor:
                    # Dug ground is mud, until the water fills it or the grass takes.
                    first[_TINT] = linear(SOIL)
            self.add(first, row, start, _GROW, time, until)
        for row in leaving.values():
            if not model_of(row).is_land:
                last = row.copy()
                last[_SCALE] = 0
                self.add(row, last, time, _SHRINK, time, time + _SHRINK)

    def timeline(self, still: Floats) -> Timeline:
        first, last = (
            np.array(r, np.float32).reshape(-1, MODEL + 1) for r in (self._first, self._last)
        )
        return Timeline(still, first, last, np.array(self._timing, np.float32).reshape(-1, 4))


def _identity(row: Floats) -> tuple[float, ...]:
    return row[MODEL], *row[: TURN + 1].tolist()


def arrival(leaving: Landscape | None, coming: Landscape) -> Timeline:
    """One level sinks away tile by tile, and the next rises in its wake."""
    width, height = coming.board.width, coming.board.height

    def sunk(rows: Floats) -> Floats:
        rows = rows.copy()
        rows[:, _SCALE] = 0
        rows[:, Z] -= 0.5
        return rows

    def sweep(rows: Floats, delay: float, length: float) -> Floats:
        timing = np.empty((len(rows), 4), np.float32)
        timing[:] = delay, length, -inf, inf
        timing[:, 0] += 0.3 * (np.floor(rows[:, X]) - np.floor(rows[:, Y])) / (width + height)
        return timing

    first, last = [sunk(coming.rows)], [coming.rows]
    timing = [sweep(coming.rows, 0.12 if leaving else 0, 0.3)]
    if leaving:
        # The camera has already framed the new board, so the old one is resized to look the same.
        old, rows = leaving.board, leaving.rows.copy()
        ratio = hypot(width, height) / hypot(old.width, old.height)
        rows[:, :3] = (rows[:, :3] - (old.width / 2, -old.height / 2, 0)) * ratio
        rows[:, :2] += width / 2, -height / 2
        rows[:, _SCALE] *= ratio
        first.append(rows)
        last.append(sunk(rows))
        timing.append(sweep(rows, 0, 0.2))
    return Timeline(coming.rows[:0], *map(np.concatenate, (first, last, timing)))
