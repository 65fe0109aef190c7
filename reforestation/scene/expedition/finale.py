"""The end of a run that is won: rain greens what is left, and the camera flies over it all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import atan2, exp, pi, radians, sin, tau
from statistics import fmean

from reforestation.rules import Board, Cause, Cover, Event
from reforestation.rules.settling import Covers, Tiles
from reforestation.scene.camera import Pose, usual_pose
from reforestation.scene.measures import eased
from reforestation.scene.pieces import Piece, TileRandom

RAIN_BEGINS, RAIN_SECONDS, FLIGHT_SECONDS = 0.9, 4.2, 14.0
_CLOUD_HEIGHT = 2.6
_CLOUDS, _DROPS = 9, 420
_SMOOTHING = 1.3  # in districts
Spot = tuple[float, float]


def greened(board: Board) -> Board:
    """It is only for show. Meadows stay as they are."""
    forest, lake, _fire = board.covers
    return replace(board, covers=Covers(forest | board.unfilled, lake, 0))


def rain_waves(board: Board) -> tuple[list[Event], list[float]]:
    """A column at a time, from the west, as the clouds pass."""
    first_column: Tiles = sum(1 << row * board.terrain.stride for row in range(board.height))
    events, times = [], []
    for x in range(board.width):
        column = first_column << x
        changes = (
            (Cause.DOUSED, board.covers.fire, None),
            (Cause.GREW, board.unfilled, Cover.FOREST),
        )
        for lag, (cause, tiles, cover) in enumerate(changes):
            if cells := tuple(board.cells(tiles & column)):
                events.append(Event(cause, cells, cover))
                times.append(RAIN_BEGINS + RAIN_SECONDS * (x + lag / 2) / board.width)
    return events, times


def rain_front(board: Board, time: float) -> Iterator[Piece]:
    passed = (time - RAIN_BEGINS) / RAIN_SECONDS
    if (presence := min((passed + 0.2) * 5, (1.25 - passed) * 5, 1)) <= 0:
        return
    front, rng = passed * board.width + 0.6, TileRandom(0, 0, 75)
    for cloud in range(_CLOUDS):
        place = (
            front + rng.uniform(-0.9, 0.9),
            -(cloud + 0.5) / _CLOUDS * board.height,
            _CLOUD_HEIGHT,
        )
        size = presence * rng.uniform(0.8, 1.15) * min(board.height / 8, 2.2)
        yield Piece("cloud", place, rng.uniform(-0.4, 0.4), size, "#D5DFF0")
    for _ in range(int(_DROPS * presence)):
        x, y = front + rng.uniform(-1.6, 1.2), -rng.uniform(0, board.height)
        fallen = (time * 1.7 + rng.uniform()) % 1
        yield Piece(
            "streak",
            (x, y, _CLOUD_HEIGHT * (1 - fallen)),
            0,
            max(board.height / 20, 0.42),
            "#DDF0FF",
        )


def stops_of(board: Board, districts: Iterable[Tiles]) -> list[Spot]:
    """The middle of each district, as seen from the board's, clockwise from the front."""
    middles = []
    for tiles in districts:
        xs, ys = zip(*board.cells(tiles), strict=True)
        middles.append((fmean(xs) + 0.5 - board.width / 2, board.height / 2 - fmean(ys) - 0.5))
    return sorted(middles, key=lambda spot: atan2(-spot[0], -spot[1]) % tau)


def flight(board: Board, stops: Sequence[Spot], time: float) -> Pose:
    """It watches the rain from above, and then comes down for one low lap of the districts."""
    lap = min(max((time - RAIN_SECONDS * 0.7) / (FLIGHT_SECONDS - RAIN_SECONDS * 0.7), 0), 1)
    low, usual = eased(sin(pi * lap) * 2) if lap < 1 else 0.0, usual_pose(board)
    nearness = [
        exp(-(((at + 0.5 - lap * len(stops)) / _SMOOTHING) ** 2)) for at in range(len(stops))
    ]
    x, y = (fmean(axis, nearness) for axis in zip(*stops, strict=True))
    return Pose(
        yaw=usual.yaw - 0.6 * sin(tau * lap) * low,
        pitch=usual.pitch - radians(24) * low,
        zoom=1 + low * max(board.width / 26, 0.3),
        pan_x=x * low,
        pan_y=y * low,
        scenic=low,
    )
