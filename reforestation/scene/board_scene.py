"""One board on show: its landscape, the animation in progress, and the camera."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from math import inf

from reforestation.frame import Overlay, Size, World
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Event, Move
from reforestation.scene.backdrop import backdrop, light_of
from reforestation.scene.camera import Area
from reforestation.scene.effects import CARD_SECONDS, CARD_STYLES, move_effects
from reforestation.scene.landscape import Landscape, contact_shades
from reforestation.scene.markings import Markings, overlay_of
from reforestation.scene.picking import Picker, ray_through
from reforestation.scene.pieces import batches_of, rows_of
from reforestation.scene.timeline import Timeline, arrival, transition, wave_times
from reforestation.scene.viewpoint import Viewpoint
from reforestation.scene.wildlife import ARRIVAL_SECONDS, ambient_life, visitors

# Below this width of a tile, in pixels, the simpler models look the same.
_DISTANT_PIXELS = 22
_MOST_TILES_TO_SWEEP = 900


class BoardScene:
    def __init__(self, board: Board, theme: Theme) -> None:
        self.landscape = Landscape(board, theme)
        self.viewpoint = Viewpoint(board)
        self.time = 0.0  # since the animation began
        self._picker = Picker()
        self._timeline: Timeline | None = None
        self._duration = 0.0
        self._move: tuple[Move, Sequence[Event], Sequence[float]] | None = None
        self._won_at = inf
        self._overlay_of = lru_cache(maxsize=1)(overlay_of)
        self._world: tuple[object, World] | None = None

    @property
    def board(self) -> Board:
        return self.landscape.board

    @property
    def animating(self) -> bool:
        return self.time < self._duration

    def arrive_after(self, leaving: "BoardScene") -> None:
        old = leaving.landscape
        if max(len(self.landscape.tiles), len(old.tiles)) <= _MOST_TILES_TO_SWEEP:
            self._begin(arrival(old, self.landscape))

    def show(
        self,
        board: Board,
        won: bool = False,
        move: Move | None = None,
        events: Sequence[Event] = (),
    ) -> list[float]:
        """Change to this board, cutting short whatever was moving. Gives the time of each wave."""
        before, old = self.landscape, self.landscape.board
        self.landscape = Landscape(board, before.theme, before)
        self.viewpoint.board = board
        times = wave_times(move, events)
        self._won_at = -inf if won else inf
        if (old.width, old.height) != (board.width, board.height):
            self.finish()
            return times
        timeline = transition(before, self.landscape, events, times)
        if won and move:
            self._won_at = times[-1] + 0.3
            timeline.add_ripple(move.cell, self._won_at)
        self._begin(timeline)
        if move:
            self._move = move, events, times
            lingers = CARD_SECONDS if CARD_STYLES[move.card].effect else 0
            welcome = self._won_at + ARRIVAL_SECONDS if won else 0
            self._duration = max(self._duration, lingers, welcome)
        return times

    def change_theme(self, theme: Theme) -> None:
        if theme != self.landscape.theme:
            self.landscape = Landscape(self.board, theme)
            self.finish()

    def _begin(self, timeline: Timeline) -> None:
        self._timeline, self._duration, self._move, self.time = timeline, timeline.duration, None, 0

    def finish(self) -> None:
        self._timeline, self._duration, self._move = None, 0, None
        self._won_at = inf if self._won_at == inf else -inf

    def update(self, seconds: float) -> None:
        if self.animating:
            self.time += seconds
            if not self.animating:
                self.finish()

    def pick(
        self, pixel: tuple[float, float], on: Landscape | None = None, sea: bool = False
    ) -> Cell | None:
        camera = self.viewpoint.camera
        ray = ray_through(pixel, camera.size, camera.projection, camera.view)
        return self._picker.pick(ray, on or self.landscape, sea) if ray else None

    def release(self) -> None:
        """Frees its arrays now. A closed screen is a cycle, which the collector reaches late."""
        vars(self).clear()

    def frame_in(self, size: Size, area: Area) -> None:
        self.viewpoint.size, self.viewpoint.area = size, area

    def overlay(self, markings: Markings) -> Overlay:
        """The same object for as long as it looks the same."""
        return self._overlay_of(markings, self.landscape)

    def world(self, clock: float | None) -> World:
        """The same object for as long as it looks the same. `clock` is None for no ambient life."""
        landscape, camera = self.landscape, self.viewpoint.camera
        moving = self.animating or self.viewpoint.gliding or self.viewpoint.held
        key = landscape, camera, clock, moving, self.animating and self.time, self._won_at
        if self._world and self._world[0] == key:
            return self._world[1]
        board = landscape.board
        solids, shades = landscape.batches, landscape.shades
        if self._timeline and self.time < self._timeline.duration:
            rows = self._timeline.sample(self.time)
            solids, shades = batches_of(rows), contact_shades(rows)
        effects = chain(
            move_effects(board, *self._move, self.time) if self._move else (),
            ambient_life(board, clock) if clock is not None else (),
            visitors(board, self.time - self._won_at, clock or 0.0),
        )
        width, height = camera.size
        world = World(
            camera.view_projection,
            light_of(landscape.theme),
            backdrop(landscape.theme, round(width / height, 2)),
            landscape.bounds,
            landscape.table_shade,
            solids,
            batches_of(rows_of(effects)),
            shades,
            clock or 0.0,
            camera.tile_pixels < _DISTANT_PIXELS and len(landscape.tiles) > 256,
            moving,
        )
        self._world = key, world
        return world
