"""An expedition's land on show, with a camera that follows the action."""

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import Self

import numpy as np

from reforestation.frame import Floats, Mist, Size, Vector
from reforestation.resources.themes import Theme
from reforestation.rules import Event, Move
from reforestation.rules.expedition import Expedition, Run
from reforestation.rules.habitats import HABITATS
from reforestation.rules.settling import Tiles, around
from reforestation.scene import chains
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.camera import Area, Pose
from reforestation.scene.expedition import finale
from reforestation.scene.expedition.animals import (
    ARRIVAL_SECONDS,
    IN_A_CLEARING,
    Home,
    animal_pieces,
)
from reforestation.scene.expedition.mist_banks import MistBanks
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.life import wildlife
from reforestation.scene.life.effects import CARD_STYLES
from reforestation.scene.life.weather import weather_rows
from reforestation.scene.measures import centre
from reforestation.scene.pieces import rows_of
from reforestation.scene.surroundings import Surroundings

_TILES_DOWN_THE_WINDOW = 11.5  # at the closest that the camera comes by itself
_PAINTED_SHARE = 0.78  # of that closeness: the ground's paint stays sharp up to it
_NEARBY = 3  # tiles
_LIFT_LEAD = 0.9  # seconds of rolling mist before the land settles


class LandScene(BoardScene):
    sinks_on_a_win = False

    def __init__(self, game: Expedition, run: Run, theme: Theme) -> None:
        self._game, self._run, self._homes = game, run, _homes(game, run)
        super().__init__(game.board(run), theme)
        self.landscape = self._landscape_for(run)
        self.banks = MistBanks(self.board, game.tiles, theme)
        self.banks.set_open(game.letters_in(run.clear), 0, self.board)
        self._arrivals: dict[Home, float] = {}  # when each that is on its way sets out
        self.surroundings = Surroundings(built=1.0)
        self._raining = False
        self._subject: Tiles = run.clear
        self._framed_for: object = None
        self._whole_land: Pose | None = None
        self._players_view = False
        self.follows_the_run = True  # the camera does

    def posed(self) -> Self:
        posed = super().posed()
        posed.follows_the_run = False
        return posed

    def arrive(self) -> None:
        """The camera comes in from the whole land, as the mist rolls off what is open."""
        self._framed_for = ()

    def show_run(
        self, run: Run, move: Move | None = None, events: Sequence[Event] = ()
    ) -> list[float]:
        """Changes to this position, cutting short whatever was moving. Gives each wave's time."""
        before, earlier = self._run, self._homes
        self._run, self._homes = run, _homes(self._game, run)
        lead = CARD_STYLES[move.card].lead_in if move else _LIFT_LEAD
        times = chains.chain_times(lead, len(events))
        self._change_to(self._landscape_for(run), move, events, times)
        self.banks.set_open(self._game.letters_in(run.clear), before.clear, self.board)
        end = times[-1] if times else 0.0
        self._arrivals = {
            home: end for letter, home in self._homes.items() if letter not in earlier
        }
        if self._arrivals:
            self._duration = max(self._duration, end + ARRIVAL_SECONDS)
        return times

    def rain(self) -> None:
        """Greens what is left, for show."""
        events, times = finale.rain_waves(self.board)
        green, clearings = finale.greened(self.board), self.landscape.clearings
        theme = self.landscape.theme
        self._change_to(
            Landscape(green, theme, self.landscape, True, clearings=clearings), None, events, times
        )
        self._welcome(finale.RAIN_BEGINS + finale.RAIN_SECONDS)
        self._raining, self._waves = True, ((), ())

    def fly(self, time: float) -> None:
        stops = finale.stops_of(self.board, self._game.tiles.values())
        self.viewpoint.lead_to(finale.flight(self.board, stops, time))

    def _stop(self) -> None:
        super()._stop()
        self._arrivals, self._raining = {}, False

    def _landscape_for(self, run: Run) -> Landscape:
        board, before = self._game.board(run), self.landscape
        hidden = (home.cell for home in self._homes.values() if home.animal in IN_A_CLEARING)
        return Landscape(board, before.theme, before, clearings=sum(map(board.bit, hidden)))

    def mist(self, clock: float | None) -> Mist | None:
        return None if self.viewpoint.plan else self.banks.mist(clock)

    @property
    def homes(self) -> Sequence[Home]:
        return list(self._homes.values())

    @property
    def mood(self) -> tuple[str, float]:
        green = 1.0 if self.won else 0.1 + 0.8 * self._game.filled_share(self._run)
        return self.landscape.theme.name, green

    def _living(self, clock: float | None, welcome: float) -> Floats:
        landscape, board, time = self.landscape, self.board, clock or 0.0
        ages = ((home, self.time - self._arrivals.get(home, -inf)) for home in self.homes)
        pieces = chain(
            wildlife.at_sea(landscape, time, True),
            *(animal_pieces(home, board, age, time) for home, age in ages),
            finale.rain_front(board, self.time) if self._raining else (),
            wildlife.celebration(landscape, welcome, time) if welcome else (),
            wildlife.small_motion(board, clock) if clock is not None else (),
        )
        weather = weather_rows(landscape.theme.weather, board, clock)
        return np.concatenate((rows_of(pieces), weather))

    def look_at(self, tiles: Tiles) -> None:
        """Makes them, with the open land nearby, the view that the camera comes back to."""
        self._subject, viewpoint = tiles, self.viewpoint
        if self._framed_for:
            for _ in range(_NEARBY):
                tiles |= around(tiles, self.board.terrain.stride) & self._run.clear
            viewpoint.home = viewpoint.framing(self._corners(tiles), self._closest, viewpoint.goal)
            viewpoint.lead_to(viewpoint.home)

    def look_at_all(self) -> None:
        """This view fits any area, so a menu may then open beside it."""
        self._subject, self.viewpoint.home = self.board.terrain.tiles, self.viewpoint.usual
        self.viewpoint.lead_to(self.viewpoint.home)

    def move_on_to(self, tiles: Tiles) -> None:
        """As `look_at`, but a view that the player has chosen stays until they reset it."""
        viewpoint, view = self.viewpoint, self.viewpoint.goal
        chosen = self._players_view or self.shows_all or not viewpoint.is_led
        self._players_view = chosen and not viewpoint.at_home
        self.look_at(tiles)
        if self._players_view:
            viewpoint.lead_to(view)
            self.keep_in_view(tiles)

    def keep_in_view(self, tiles: Tiles, enough: float = 1.0) -> None:
        """Moves the camera only if under that share of them is in view, and never closer."""
        viewpoint, board = self.viewpoint, self.board
        seen = sum(viewpoint.sees(centre(board, cell)) for cell in board.cells(tiles))
        if self._framed_for and seen < enough * tiles.bit_count():
            self._players_view |= not (viewpoint.is_led or viewpoint.at_home)
            corners, now = self._corners(tiles | self._subject), viewpoint.camera.tile_pixels
            viewpoint.lead_to(viewpoint.framing(corners, now, viewpoint.goal))

    def switch_zoom(self) -> None:
        """Between the whole land and the usual view."""
        viewpoint = self.viewpoint
        if self.shows_all:
            viewpoint.lead_to(viewpoint.home)
        else:
            corners = self._corners(self.board.terrain.tiles)
            self._whole_land = viewpoint.framing(corners, self._closest, viewpoint.goal)
            viewpoint.lead_to(self._whole_land)

    @property
    def shows_all(self) -> bool:
        return self.viewpoint.goal == self._whole_land

    @property
    def _closest(self) -> float:
        return min(self.viewpoint.size) / _TILES_DOWN_THE_WINDOW

    def _corners(self, tiles: Tiles) -> list[Vector]:
        board = self.board
        middles = (centre(board, cell) for cell in board.cells(tiles & board.terrain.tiles))
        return [(x + dx, y + dy, z) for x, y, z in middles for dx, dy in ((-0.6, -0.6), (0.6, 0.9))]

    def frame_in(self, size: Size, area: Area) -> None:
        """The same tiles are framed again for a new window or view, unless the player has moved."""
        super().frame_in(size, area)
        viewpoint, before = self.viewpoint, self._framed_for
        if (size, viewpoint.plan) == before or not self.follows_the_run:
            return
        self._framed_for, viewpoint.usual_zoom = (size, viewpoint.plan), 1.0
        viewpoint.usual_zoom = max(self._closest * _PAINTED_SHARE / viewpoint.usual_tile_pixels, 1)
        elsewhere = None if viewpoint.at_home else viewpoint.goal
        gliding = before == () or viewpoint.gliding
        self.look_at(self._subject)
        viewpoint.goal = elsewhere or viewpoint.goal
        if not gliding:
            viewpoint.arrive()


def _homes(game: Expedition, run: Run) -> dict[str, Home]:
    """An animal stays on the tile that it came home to, unless its habitat has moved."""
    homes, terrain, board = {}, game.open_terrain(run.clear), game.board(run)
    for letter in game.letters_in(run.hearts):
        animal, tiles = game.districts[letter].animal, game.tiles[letter]
        assert animal
        heart, fit = run.hearts & tiles, HABITATS[animal](terrain, run.covers) & tiles
        homes[letter] = Home(animal, next(board.cells(heart if heart & fit or not fit else fit)))
    return homes
