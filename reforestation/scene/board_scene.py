"""One board on show: its landscape, the animation in progress, and the camera."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from math import inf

import numpy as np

from reforestation.frame import Batch, Mist, Overlay, Size, World
from reforestation.resources.colours import srgb
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Event, Move
from reforestation.scene import plan, win
from reforestation.scene.camera import Area, Camera
from reforestation.scene.island.fields import WATERED
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.life import wildlife
from reforestation.scene.life.effects import CARD_SECONDS, CARD_STYLES, move_effects, shower
from reforestation.scene.life.weather import weather_rows
from reforestation.scene.lighting import light_of
from reforestation.scene.markings import Markings, overlay_of
from reforestation.scene.measures import EDITING_MARGIN
from reforestation.scene.picking import Picker, ray_through
from reforestation.scene.pieces import batches_of, rows_of
from reforestation.scene.timeline import Timeline, wave_times
from reforestation.scene.viewpoint import Viewpoint

# Below this width of a tile, in pixels, the simpler models look the same.
_DISTANT_PIXELS = 26
_ARRIVAL_SECONDS = 0.6


class BoardScene:
    def __init__(self, board: Board, theme: Theme, editing: bool = False) -> None:
        """While `editing`, the sea in and round the board's box is shown and picked too."""
        self.landscape = Landscape(board, theme)
        self.viewpoint = Viewpoint(board, whole_box=editing)
        self.time = 0.0  # since the animation began
        self.editing = editing
        self._picker = Picker()
        self._timeline: Timeline | None = None
        self._duration = 0.0
        self._arriving = False
        self._move: tuple[Move, Sequence[Event], Sequence[float]] | None = None
        self._won_at = inf
        self._overlay_of = lru_cache(maxsize=1)(overlay_of)
        self._life = lru_cache(maxsize=1)(_life)
        self._world: tuple[object, World] | None = None

    @property
    def board(self) -> Board:
        return self.landscape.board

    @property
    def animating(self) -> bool:
        return self.time < self._duration

    @property
    def won(self) -> bool:
        return self.landscape.won

    def arrive(self) -> None:
        """The camera comes down to the island."""
        self.finish()
        self.time, self._duration, self._arriving = 0.0, _ARRIVAL_SECONDS, True
        self.update(0)

    def change_theme(self, theme: Theme) -> None:
        if theme != self.landscape.theme:
            self.finish()
            self.landscape = Landscape(self.board, theme, won=self.won)

    def show(
        self,
        board: Board,
        won: bool = False,
        move: Move | None = None,
        events: Sequence[Event] = (),
    ) -> list[float]:
        """Change to this board, cutting short whatever was moving. Gives the time of each wave."""
        times = wave_times(move, events)
        self._change_to(
            Landscape(board, self.landscape.theme, self.landscape, won), move, events, times
        )
        if move and won:
            self._welcome(times[-1] + 0.3)
        return times

    def _welcome(self, time: float) -> None:
        self._won_at, self._duration = time, time + win.WIN_SECONDS

    def _change_to(
        self, landscape: Landscape, move: Move | None, events: Sequence[Event], times: list[float]
    ) -> None:
        before, self.landscape, board = self.landscape, landscape, landscape.board
        self.viewpoint.board = board
        self.viewpoint.glide_from_sway()
        self.finish()
        if self.landscape.landform is before.landform:
            self._timeline = Timeline(before, self.landscape, events, times)
            self.time, self._duration = 0.0, self._timeline.duration
        if move:
            self._move = move, events, times
            if CARD_STYLES[move.card].effect:
                self._duration = max(self._duration, CARD_SECONDS)

    def finish(self) -> None:
        self._timeline, self._duration, self._move, self._arriving = None, 0, None, False
        self._won_at = -inf if self.won else inf
        self.viewpoint.sway = 0.0, 1.0

    def update(self, seconds: float) -> None:
        if self.animating:
            self.time += seconds
            away = (1 - self.time / _ARRIVAL_SECONDS) ** 3 if self._arriving else 0.0
            turn = win.drift(self.time - self._won_at) - 0.3 * away
            self.viewpoint.sway = turn, 1 - 0.3 * away
            if not self.animating or self.viewpoint.plan:
                self.finish()

    def pick(self, pixel: tuple[float, float]) -> Cell | None:
        margin = EDITING_MARGIN if self.editing else None
        return self.pick_on(self.landscape, self.viewpoint.camera, pixel, margin)

    def pick_on(
        self, landscape: Landscape, camera: Camera, pixel: tuple[float, float], margin: int | None
    ) -> Cell | None:
        if not (ray := ray_through(pixel, camera.size, camera.projection, camera.view)):
            return None
        return self._picker.pick(ray, landscape, margin, self.viewpoint.plan)

    def frame_in(self, size: Size, area: Area) -> None:
        self.viewpoint.size, self.viewpoint.area = size, area

    def overlay(self, markings: Markings) -> Overlay:
        """Gives the same object for as long as it looks the same."""
        return self._overlay_of(markings, self.board, self.viewpoint.plan, self.editing)

    def world(self, clock: float | None) -> World:
        viewpoint = self.viewpoint
        moving = self.animating or viewpoint.gliding or viewpoint.held
        time = None if viewpoint.plan else (clock, self.animating and self.time, self._won_at)
        key = self.landscape, viewpoint.camera, moving, time
        if not self._world or self._world[0] != key:
            self._world = key, self._plan(moving) if viewpoint.plan else self._island(clock, moving)
        return self._world[1]

    def chart(self, clock: float | None) -> None:
        return None

    def mist(self, clock: float | None) -> Mist | None:
        return None

    @property
    def mood(self) -> tuple[str, float]:
        filled, bare = self.board.covers.filled.bit_count(), self.board.unfilled.bit_count()
        return self.landscape.theme.name, 1.0 if self.won else 0.8 * filled / (filled + bare or 1)

    def _plan(self, moving: bool) -> World:
        board, matrix = self.board, self.viewpoint.camera.view_projection
        bounds = (-1, -board.height - 1, 0), (board.width + 1, 1, 1)
        solids = plan.plan_of(board)
        return World(matrix, plan.UNLIT, srgb(plan.BACKGROUND), bounds, None, solids, moving=moving)

    def _living(self, clock: float | None, welcome: float) -> tuple[Batch, ...]:
        young = self._timeline.new_forest if self._timeline else 0
        return self._life(self.landscape, young, clock, welcome)

    def _island(self, clock: float | None, moving: bool) -> World:
        landscape, camera, board = self.landscape, self.viewpoint.camera, self.board
        since_win = self.time - self._won_at
        effects = self._living(clock, win.welcome(since_win))
        if self._move:
            effects += batches_of(rows_of(move_effects(board, *self._move, self.time)))
        rain = shower(board, self._move[0], self.time) if self._move else None
        if self._timeline and (self.time < self._timeline.duration or rain is not None):
            standing, fields = self._timeline.standing(self.time), self._timeline.fields(self.time)
            if rain is not None:
                fields[WATERED] = np.maximum(fields[WATERED], np.pad(rain, 1))
            solids, land = landscape.solids_with(standing), landscape.land_with(fields, standing)
        else:
            solids, land = landscape.solids, landscape.land
        return World(
            camera.view_projection,
            light_of(landscape.theme),
            srgb(landscape.theme.haze),
            landscape.landform.bounds,
            land,
            solids,
            effects,
            camera.tile_pixels,
            self.viewpoint.usual_tile_pixels,
            win.grade(since_win),
            clock or 0.0,
            camera.tile_pixels < _DISTANT_PIXELS and len(landscape.tiles) > 256,
            moving,
        )


def _life(
    landscape: Landscape, young: int, clock: float | None, welcome: float
) -> tuple[Batch, ...]:
    board, time = landscape.board, clock or 0.0
    pieces = chain(
        wildlife.at_sea(landscape, time),
        wildlife.residents(landscape, young, welcome, time),
        wildlife.celebration(landscape, welcome, time) if welcome else (),
        wildlife.small_motion(board, clock) if clock is not None else (),
    )
    weather = weather_rows(landscape.theme.weather, board, clock)
    return batches_of(np.concatenate((rows_of(pieces), weather)))
