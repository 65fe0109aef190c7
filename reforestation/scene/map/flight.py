"""The camera's flight between the map and a level. Both are zoomed so that the island is one."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SEA_LEVEL, Chart, Floats, Frame, Vector, World
from reforestation.rules import Board
from reforestation.scene.map.layout import grown
from reforestation.scene.map.miniatures import scale_on_map
from reforestation.scene.measures import eased

SECONDS = 0.75


class _Sighting(NamedTuple):
    """Where the island's middle is on the screen, and how wide its tiles are, in clip space."""

    middle: NDArray[np.float64]
    tile: float

    def zoomed(self, matrix: Floats, to: "_Sighting") -> Floats:
        factor = to.tile / self.tile
        zoom = np.diag((factor, factor, 1, 1))
        zoom[:2, 3] = to.middle - self.middle * factor
        return (zoom @ matrix).astype(np.float32)


def _sighting(matrix: Floats, point: Vector, tile: float) -> _Sighting:
    clip = matrix @ np.array((*point, 1.0))
    middle = clip[:2] / clip[3]
    across = np.linalg.norm(matrix[0, :3] - middle[0] * matrix[3, :3])
    return _Sighting(middle, float(across / clip[3]) * tile)


@dataclass
class Flight:
    left: World | Chart  # as it last looked
    board: Board
    place: tuple[float, float]  # of its island on the map
    size: float  # of its room there
    time: float = 0.0

    @property
    def over(self) -> bool:
        return self.time >= SECONDS

    def update(self, seconds: float) -> None:
        """One slow frame, as when a level is first drawn, must not use up the flight."""
        self.time += min(seconds, SECONDS / 6)

    def applied_to(self, frame: Frame) -> Frame:
        """`frame` is of the screen that it flies to, whose interface fades in at the end."""
        world, chart, nearness = frame.world, frame.chart, eased(self.time / SECONDS)
        if isinstance(self.left, Chart):
            chart = self.left
        else:
            world, nearness = self.left, 1 - nearness
        assert world and chart
        middle = self.board.width / 2, -self.board.height / 2, SEA_LEVEL
        near = _sighting(world.view_projection, middle, 1)
        scale = scale_on_map(self.board, self.size)
        far = _sighting(chart.view_projection, (*self.place, 0), scale)
        tile = far.tile * (near.tile / far.tile) ** nearness
        now = _Sighting(far.middle + (near.middle - far.middle) * nearness, tile)
        opacity = eased((nearness - 0.35) / 0.4)
        world = replace(
            world,
            view_projection=near.zoomed(world.view_projection, now),
            tile_pixels=world.tile_pixels * tile / near.tile,
            moving=True,
        )
        chart = replace(
            chart,
            view_projection=far.zoomed(chart.view_projection, now),
            in_view=grown(chart.in_view, chart.in_view[2] / 2, chart.in_view[3] / 2),
        )
        shown = eased((self.time / SECONDS - 0.7) / 0.3)
        quads = (q._replace(colour=(*q.colour[:3], q.colour[3] * shown)) for q in frame.quads)
        return Frame(
            frame.size,
            world if opacity else None,
            frame.quality,
            frame.render_scale,
            quads=tuple(quads) if shown else (),
            chart=chart if opacity < 1 else None,
            world_opacity=opacity,
        )
