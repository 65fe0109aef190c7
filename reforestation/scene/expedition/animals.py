"""The eight animals: how each arrives, and how it then lives in its habitat."""

from collections.abc import Callable, Iterator
from math import atan2, cos, pi, sin, tau
from typing import NamedTuple

from reforestation.frame import Vector
from reforestation.rules import Board, Cell, Cover
from reforestation.rules.land import Animal
from reforestation.scene.measures import SIDES, centre, neighbours
from reforestation.scene.pieces import Piece, TileRandom

ARRIVAL_SECONDS = 1.8
IN_A_CLEARING = Animal.BEAR, Animal.CRANE  # their tile is forest, which would hide them
_SIZE = 1.8


class Home(NamedTuple):
    animal: Animal
    cell: Cell


class _Moment(NamedTuple):
    board: Board
    cell: Cell
    time: float
    away: float  # from 1 as the animal sets out, to 0 once it is home

    def at(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Vector:
        middle = centre(self.board, self.cell)
        return middle[0] + x, middle[1] + y, middle[2] + z

    def size(self, share: float = 1.0) -> float:
        return _SIZE * share * min((1 - self.away) * 4, 1)

    def sides_with_lake(self, higher: bool = False) -> list[tuple[int, int]]:
        board, least = self.board, self.board.elevation(self.cell) + 1 if higher else 0
        return [
            side
            for side, other in zip(SIDES, neighbours(self.cell), strict=True)
            if other in board and board.cover(other) is Cover.LAKE
            if board.elevation(other) >= least
        ]


def animal_pieces(home: Home, board: Board, age: float, clock: float) -> Iterator[Piece]:
    """`age` is the seconds since it began to arrive."""
    if age <= 0:
        return
    arrived = min(age / ARRIVAL_SECONDS, 1)
    time = clock + TileRandom(*home.cell, 71).uniform(0, 0.6)
    moment = _Moment(board, home.cell, time, (1 - arrived) ** 1.5)
    yield from LIVES[home.animal](moment)
    for spark in range(12 if 0.45 < arrived < 1 else 0):
        angle, out = spark * tau / 12, (arrived - 0.45) / 0.55
        place = moment.at(cos(angle) * out * 0.9, sin(angle) * out * 0.9, 0.3 + 0.5 * out)
        yield Piece("spark", place, angle, 0.07 * sin(pi * out), "#FFE27A")


def _walker(now: _Moment, model: str, share: float, bound: float, y: float = 0.0) -> Piece:
    """It bounds in from the west, and then paces a loop and stops to feed."""
    angle = now.time * 0.3 + sin(now.time * 0.6) / 2 - pi / 2
    hop = abs(sin(now.away * pi * 4)) * bound
    place = now.at(0.14 * cos(angle) - 1.6 * now.away, y + 0.08 * sin(angle), hop + now.away * 0.5)
    return Piece(model, place, atan2(0.08 * cos(angle), -0.14 * sin(angle)) - 0.35, now.size(share))


def _duck(now: _Moment) -> Iterator[Piece]:
    for place_in_line, model in enumerate(("duck", "duckling", "duckling")):
        angle, away = now.time * 0.45 - place_in_line * 1.15 - 0.6, now.away
        place = now.at(0.2 * cos(angle) - 2 * away, 0.2 * sin(angle) + 0.06, 2.4 * away**2)
        yield Piece(model, place, angle + pi / 2, now.size(1.05))


def _deer(now: _Moment) -> Iterator[Piece]:
    yield _walker(now, "deer", 1.0, 0.3, 0.14)
    fawn = now._replace(time=now.time + 9)
    yield _walker(fawn, "deer", 0.58, 0.24, -0.14)


def _bear(now: _Moment) -> Iterator[Piece]:
    yield Piece("den", now.at(-0.02, 0.3), -pi / 2, now.size(0.55))
    yield _walker(now, "bear", 1.05, 0.07)


def _frog(now: _Moment) -> Iterator[Piece]:
    yield Piece("lily_pad", now.at(), 0.7, now.size(0.85))
    hop = abs(sin(now.away * pi * 3)) * 0.45 + max(sin(now.time * 1.7 - 2) - 0.9, 0) * 2.5
    yield Piece("frog", now.at(-1.2 * now.away, 0, 0.03 + hop), -0.9, now.size())


def _otter(now: _Moment) -> Iterator[Piece]:
    """It swims up and down its reach."""
    sides = now.sides_with_lake()
    dx, dy = next(((x, y) for x, y in SIDES[:2] if {(x, y), (-x, -y)} <= {*sides}), (0.2, 0))
    for lag, share in (0, 1.0), (0.75, 0.7):
        swing = now.time * 0.4 - lag + 0.3
        along, aside = sin(swing) * 0.9 - now.away, cos(swing) * 0.14
        place = now.at(dx * along - dy * aside, dy * along + dx * aside, -0.2 * now.away)
        heading = atan2(dy, dx) + atan2(-sin(swing) * 0.14, cos(swing) * 0.9)
        yield Piece("river_otter", place, heading, now.size(share))


def _crane(now: _Moment) -> Iterator[Piece]:
    yield Piece("nest", now.at(0.2, -0.08), 0, now.size(0.6))
    if now.away > 0.12:
        yield Piece("crane", now.at(-3 * now.away, 0, 0.4 + 2.4 * now.away), 0, now.size())
    else:
        yield Piece("standing_crane", now.at(-0.14, 0), 0.5 * sin(now.time * 0.4) - 0.5, now.size())


def _salmon(now: _Moment) -> Iterator[Piece]:
    """Two take turns to leap at the fall. One is in the air when time stands still."""
    dx, dy = next(iter(now.sides_with_lake(higher=True)), (0.5, 0))
    for lag, aside in (0.0, 0.12), (1.4, -0.16):
        leap = (now.time * 0.5 + 0.25 + lag + 2 * now.away) % 2.2
        if leap < 1:
            along, height = leap * 0.8 - 0.3, sin(leap * pi) * 0.42 + leap * 0.2
            place = now.at(dx * along - dy * aside, dy * along + dx * aside, height)
            yield Piece("salmon", place, atan2(dy, dx), now.size())
        else:
            turn = (leap - 1) / 1.2 * tau
            yield Piece(
                "salmon", now.at(0.16 * cos(turn), 0.16 * sin(turn)), turn + pi / 2, now.size(0.8)
            )


def _goat(now: _Moment) -> Iterator[Piece]:
    """It climbs to the very top."""
    hop = abs(sin(now.away * pi * 4)) * 0.2
    place = now.at(-0.9 * now.away, -0.1 - 0.5 * now.away, 0.92 * (1 - now.away) + hop)
    yield Piece("goat", place, 0.6 * sin(now.time * 0.35) - 0.5, now.size())


LIVES: dict[Animal, Callable[[_Moment], Iterator[Piece]]] = {
    Animal.DUCK: _duck,
    Animal.DEER: _deer,
    Animal.BEAR: _bear,
    Animal.FROG: _frog,
    Animal.OTTER: _otter,
    Animal.CRANE: _crane,
    Animal.SALMON: _salmon,
    Animal.GOAT: _goat,
}
