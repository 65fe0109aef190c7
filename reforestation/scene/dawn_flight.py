"""The ending's flight: low over the water, past one island after another, as the sun comes up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import cos, hypot, radians, sin

from reforestation.resources.themes import themes
from reforestation.scene.lighting import Sun
from reforestation.scene.measures import eased
from reforestation.scene.vista import Vista

PASS_SECONDS = 6.0
_HAZE_SECONDS = 0.8  # in which one island is lost, and the next found
_FIRST_SUN, _LAST_SUN = radians(-4), radians(13)
_SUN_AHEAD = radians(170)  # so that it rises in view, a little to the right


class DawnFlight:
    """Each island is made only when it is reached."""

    def __init__(self, islands: Sequence[Callable[[], Vista]]) -> None:
        self._islands, self._time, self.at = islands, 0.0, 0
        self.scene = islands[0]()
        self.update(0)

    @property
    def share(self) -> float:
        return min(self._time / PASS_SECONDS / len(self._islands), 1.0)

    def update(self, seconds: float) -> None:
        self._time += seconds
        at = min(int(self._time // PASS_SECONDS), len(self._islands) - 1)
        if at != self.at:
            before, self.at, self.scene = self.scene.viewpoint, at, self._islands[at]()
            self.scene.frame_in(before.size, before.area)
        since = min(self._time - at * PASS_SECONDS, PASS_SECONDS)
        self.scene.whiteout = 1 - eased(min(since, PASS_SECONDS - since) / _HAZE_SECONDS)
        self.scene.viewpoint.held, self.scene.tune = True, themes()[-1].name
        self._place(since / PASS_SECONDS - 0.5, self.share)

    def hold_still(self) -> None:
        """On the last island, once the sun is up."""
        self.update(PASS_SECONDS * len(self._islands))
        self.scene.whiteout, self.scene.viewpoint.held = 0.0, False
        self.scene.viewpoint.pose = self.scene.viewpoint.goal = self.scene.viewpoint.home

    def _place(self, passed: float, risen: float) -> None:
        viewpoint, board = self.scene.viewpoint, self.scene.board
        home, along = viewpoint.home, passed * hypot(board.width, board.height) * 0.6
        viewpoint.pose = viewpoint.goal = replace(
            home,
            yaw=home.yaw + passed * 0.45,
            pitch=radians(10),
            zoom=1.15 + passed * 0.2,
            pan_x=cos(home.yaw) * along,
            pan_y=sin(home.yaw) * along,
        )
        height = _FIRST_SUN + (_LAST_SUN - _FIRST_SUN) * risen**0.7
        self.scene.sun = Sun(home.yaw + _SUN_AHEAD - risen * 0.3, height)
