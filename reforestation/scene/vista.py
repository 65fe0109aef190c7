"""An island seen from the water, with nothing to play: for the title, the ending and pictures."""

from math import sin

from reforestation.frame import World
from reforestation.resources.themes import Theme
from reforestation.rules import Board
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.surroundings import Surroundings
from reforestation.scene.viewpoint import Sway

_DRIFT, _DRIFT_PACE = 0.2, 0.07  # in radians, and radians a second


class Vista(BoardScene):
    def __init__(self, board: Board, theme: Theme, won: bool, around: Surroundings) -> None:
        super().__init__(board, theme, won=won)
        self.surroundings, self.drifts = around, False
        self.tune = ""  # the theme whose music plays, if not its own
        self.sink()
        self.viewpoint.arrive()

    @property
    def mood(self) -> tuple[str, float]:
        return self.tune or self.landscape.theme.name, super().mood[1]

    def arrive(self) -> None:
        """It is there already."""

    def world(self, clock: float | None) -> World:
        if self.drifts:
            self.viewpoint.sway = Sway(_DRIFT * sin((clock or 0) * _DRIFT_PACE))
        return super().world(clock)
