"""One board on show: its landscape, the animation in progress, and the camera."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import inf, remainder, tau
from typing import Self

import numpy as np

from reforestation.frame import Floats, Mist, Overlay, Size, World
from reforestation.resources.manifest import RUIN_STAGES
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Event, Move
from reforestation.scene import chains, plan, plan_win, win
from reforestation.scene.camera import Area, Camera, Pose, scenic_pose
from reforestation.scene.island.fields import WATERED
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.story import seed_of
from reforestation.scene.life import wildlife
from reforestation.scene.life.effects import (
    CARD_SECONDS,
    CARD_STYLES,
    move_effects,
    shower,
    sparkle,
)
from reforestation.scene.life.weather import weather_rows
from reforestation.scene.lighting import Sun, light_of, usual_sun
from reforestation.scene.markings import Markings, overlay_of
from reforestation.scene.measures import EDITING_MARGIN
from reforestation.scene.picking import Picker, ray_through
from reforestation.scene.pieces import Piece, rows_of
from reforestation.scene.surroundings import Surroundings, horizon_rows, landmark_pieces, stage_of
from reforestation.scene.timeline import Timeline, wave_times
from reforestation.scene.viewpoint import Sway, Viewpoint

# Below this width of a tile, in pixels, the simpler models look the same.
_DISTANT_PIXELS = 26
_ARRIVAL_SECONDS = 0.6
_BEFORE_THE_WIN = 0.45  # seconds after the last wave


class BoardScene:
    sinks_on_a_win = True  # the camera does

    def __init__(
        self, board: Board, theme: Theme, editing: bool = False, won: bool = False
    ) -> None:
        """While `editing`, the sea in and round the board's box is shown and picked too."""
        self.landscape = Landscape(board, theme, won=won, seed=seed_of(board))
        self.surroundings = Surroundings(built=1.0 if editing else 0.0)
        self.sun: Sun | None = None  # of the scenic view, if it has been moved
        self.whiteout, self._first_board = 0.0, board
        self.viewpoint = Viewpoint(board, whole_box=editing)
        self.time = 0.0  # since the animation began
        self.editing = editing
        self.leans = True  # the camera does, after a long chain
        self._picker = Picker()
        self._timeline: Timeline | None = None
        self._duration = 0.0
        self._arriving = False
        self._move: Move | None = None
        self._waves: tuple[Sequence[Event], Sequence[float]] = (), ()
        self._before_the_win: Pose | None = None  # the view that was left
        self._built_before = 0.0  # of the landmark, until the win adds its piece
        self._won_at = -inf if won else inf
        self._overlay_of = lru_cache(maxsize=1)(overlay_of)
        self._life = lru_cache(maxsize=1)(_life)
        self._solids = lru_cache(maxsize=1)(_solids)
        self._world: tuple[object, World] | None = None

    @property
    def board(self) -> Board:
        return self.landscape.board

    @property
    def animating(self) -> bool:
        return self.time < self._duration

    @property
    def seconds_left(self) -> float:
        return max(self._duration - self.time, 0.0)

    @property
    def won(self) -> bool:
        return self.landscape.won

    @property
    def is_celebrating(self) -> bool:
        """From the winning move until the win has played out."""
        return self.animating and abs(self._won_at) < inf

    @property
    def interface_shown(self) -> float:
        """From 0 to 1. It makes way for a win."""
        return win.words(self.time - self._won_at) if self.is_celebrating else 1.0

    def arrive(self) -> None:
        """The camera comes down to the island."""
        self.finish()
        self.time, self._duration, self._arriving = 0.0, _ARRIVAL_SECONDS, True
        self.update(0)

    def change_theme(self, theme: Theme) -> None:
        if theme != self.landscape.theme:
            self.finish()
            self.landscape = Landscape(self.board, theme, self.landscape, self.won)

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
        self._follow_the_win(won and self.sinks_on_a_win)
        if move and won:
            self._welcome(times[-1] + _BEFORE_THE_WIN)
        return times

    def _follow_the_win(self, won: bool) -> None:
        """A won island is seen from the water, and the old view comes back with an undo."""
        viewpoint, before = self.viewpoint, self._before_the_win
        if won and not before:
            self._before_the_win, self._built_before = viewpoint.goal, self.surroundings.built
            self.sink()
        elif before and not won:
            self._before_the_win, viewpoint.home, viewpoint.goal = None, viewpoint.usual, before

    def sink(self) -> None:
        """Sends the camera down to the water, the short way round."""
        viewpoint, low = self.viewpoint, scenic_pose(self.viewpoint.usual)
        yaw = viewpoint.goal.yaw - remainder(viewpoint.goal.yaw - low.yaw, tau)
        viewpoint.home = replace(low, yaw=yaw)
        viewpoint.lead_to(viewpoint.home)

    def posed(self) -> Self:
        """A copy at rest, with a camera and a sun of its own, for a picture."""
        posed = copy(self)
        posed.viewpoint, posed._before_the_win = Viewpoint(self.board), None
        posed.viewpoint.look_as(self.viewpoint)
        posed._stop()
        posed.sink()
        return posed

    def _welcome(self, time: float) -> None:
        self._won_at, self._duration = time, time + win.WIN_SECONDS
        self._direct_the_camera()

    def _change_to(
        self, landscape: Landscape, move: Move | None, events: Sequence[Event], times: list[float]
    ) -> None:
        before, self.landscape, board = self.landscape, landscape, landscape.board
        self.viewpoint.board = board
        self.viewpoint.glide_from_sway()
        self._stop()
        if self.landscape.landform is before.landform:
            self._timeline = Timeline(before, self.landscape, events, times)
            self.time, self._duration = 0.0, self._timeline.duration
        self._move, self._waves = move, (events, times)
        if move and CARD_STYLES[move.card].effect:
            self._duration = max(self._duration, CARD_SECONDS)
        if len(events) > chains.FIRST_WITH_BIRDS:
            self._duration = max(self._duration, times[-1] + chains.FLIGHT_SECONDS)

    def finish(self) -> None:
        if self.is_celebrating and self._before_the_win:
            self.viewpoint.pose = self.viewpoint.goal = self.viewpoint.home
        self._stop()

    def _stop(self) -> None:
        self._timeline, self._duration, self._move, self._arriving = None, 0, None, False
        self._won_at, self._waves = -inf if self.won else inf, ((), ())
        self.viewpoint.sway = Sway()

    def update(self, seconds: float) -> None:
        if not self.animating:
            return
        if self.viewpoint.plan and self.time < self._won_at:
            seconds += min(self._won_at, self._duration) - self.time  # a plan has no waves
        if self.time + seconds >= self._duration:
            self.finish()
        else:
            self.time += seconds
            self._direct_the_camera()

    def _direct_the_camera(self) -> None:
        viewpoint, before = self.viewpoint, self._before_the_win
        if self._arriving:
            away = (1 - self.time / _ARRIVAL_SECONDS) ** 3
            viewpoint.sway = Sway(-0.3 * away, 1 - 0.3 * away)
        elif self._move and self.leans and not viewpoint.plan:
            viewpoint.sway = chains.lean(*self._waves, self.time)
        if before and self.is_celebrating:
            sunk = win.sunk(self.time - self._won_at)
            viewpoint.pose = viewpoint.goal = before.towards(viewpoint.home, sunk)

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
        time = None if viewpoint.plan else clock, self.animating and self.time, self._won_at
        air = self.surroundings, self.sun, self.whiteout
        key = self.landscape, viewpoint.camera, moving, time, air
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
        bounds = (-3, -board.height - 3, 0), (board.width + 3, 3, 1)
        solids = plan.plan_of(board)
        if self.won:
            start = self._move.cell if self._move else Cell(0, 0)
            solids = plan_win.won_plan(solids, board, start, self.time - self._won_at)
        return World(matrix, plan.UNLIT, bounds, None, solids, moving=moving)

    @property
    def evening(self) -> Sun:
        """The sun of the scenic view."""
        return self.sun or win.evening_sun(scenic_pose(self.viewpoint.usual).yaw)

    @property
    def _shown_sun(self) -> Sun:
        """It comes round and sinks as the camera does."""
        pairs = zip(usual_sun(self.landscape.theme), self.evening, strict=True)
        return Sun(*(a + (b - a) * self.viewpoint.pose.scenic for a, b in pairs))

    @property
    def _landmark_stage(self) -> int:
        is_due = self.is_celebrating and self.time < self._won_at + win.REBUILT_AT
        return stage_of(self._built_before if is_due else self.surroundings.built)

    @property
    def _nameless(self) -> tuple[tuple[Board, bool], ...]:
        """Islands for the horizon of one that has no chapter."""
        return () if self.editing else ((self._first_board, self.won),) * 4

    def _living(self, clock: float | None, welcome: float) -> Floats:
        young = self._timeline.new_forest if self._timeline else 0
        return self._life(self.landscape, young, clock, welcome, self._landmark_stage)

    def _passing(self) -> Iterator[Piece]:
        """What lasts only as long as an animation."""
        board, offshore = self.board, self.landscape.landform.offshore
        if self._move:
            yield from move_effects(board, self._move, *self._waves, self.time)
        yield from chains.startled_birds(self.landscape.theme.flier, board, *self._waves, self.time)
        if self.is_celebrating and stage_of(self._built_before) < stage_of(self.surroundings.built):
            since = self.time - self._won_at - win.REBUILT_AT
            yield from sparkle(offshore.landmark, offshore.scale, since)

    def _island(self, clock: float | None, moving: bool) -> World:
        landscape, camera, board = self.landscape, self.viewpoint.camera, self.board
        effects = self._living(clock, win.welcome(self.time - self._won_at))
        if self.animating:
            effects = np.concatenate((effects, rows_of(self._passing())))
        solids, land = self._solids(landscape, self._landmark_stage), landscape.land
        rain = shower(board, self._move, self.time) if self._move else None
        if self._timeline and (self.time < self._timeline.duration or rain is not None):
            standing, fields = self._timeline.standing(self.time), self._timeline.fields(self.time)
            if rain is not None:
                fields[WATERED] = np.maximum(fields[WATERED], np.pad(rain, 1))
            solids = np.concatenate((standing, solids[len(landscape.standing) :]))
            land = landscape.land_with(fields, standing)
        scenic = self.viewpoint.pose.scenic
        return World(
            camera.view_projection,
            light_of(landscape.theme, self._shown_sun if scenic else None),
            landscape.landform.bounds,
            land,
            solids,
            effects,
            camera.tile_pixels,
            self.viewpoint.usual_tile_pixels,
            clock or 0.0,
            camera.tile_pixels < _DISTANT_PIXELS and len(landscape.tiles) > 256,
            moving,
            camera.horizon,
            horizon_rows(self.surroundings.neighbours or self._nameless, landscape.theme),
            scenic,
            self.whiteout,
        )


def _solids(landscape: Landscape, stage: int) -> Floats:
    offshore = landscape.landform.offshore
    landmark = landmark_pieces(landscape.theme, offshore.landmark, offshore.scale, stage)
    return np.concatenate((landscape.solids, rows_of(landmark)))


def _life(
    landscape: Landscape, young: int, clock: float | None, welcome: float, stage: int
) -> Floats:
    board, time = landscape.board, clock or 0.0
    pieces = chain(
        wildlife.at_sea(landscape, time, stage >= RUIN_STAGES),
        wildlife.residents(landscape, young, welcome, time),
        wildlife.celebration(landscape, welcome, time) if welcome else (),
        wildlife.small_motion(board, clock) if clock is not None else (),
    )
    return np.concatenate((rows_of(pieces), weather_rows(landscape.theme.weather, board, clock)))
