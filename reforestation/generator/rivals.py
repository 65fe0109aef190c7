"""Finds other wins with no search, by replaying many likely lines at once in lanes."""

from collections.abc import Iterable, Iterator
from itertools import islice

from reforestation.rules import CARDS, Board
from reforestation.rules.settling import Covers, Terrain, advance, bits
from reforestation.solver.placements import Line

_MOST_BITS = 1 << 15
_MOST_REMEMBERED = 48
_MOST_LANE_SETS = 16


class Rivals:
    """The likely lines are those one change from the sketch's own, and the solver's last finds."""

    def __init__(self, terrain: Terrain, plane: int) -> None:
        self._tiles, self._plane = list(bits(terrain.tiles)), plane
        self._span = plane + terrain.stride
        self._remembered: dict[Line, Line] = {}  # by their sorted moves, and the oldest first
        self._lanes: dict[Line, _LineLanes] = {}

    def remember(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self._remembered.pop(key := tuple(sorted(line)), None)
            self._remembered[key] = line
            self._lanes.clear()
        while len(self._remembered) > _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]

    def wins(self, board: Board, line: Line) -> Iterator[Line]:
        """Lines that win with some or all of this one's cards. It is not among them itself."""
        if line not in self._lanes:
            if len(self._lanes) >= _MOST_LANE_SETS:
                self._lanes.clear()
            likely = islice(self._likely(line), max(_MOST_BITS // self._span, 1))
            lines = [each for each in dict.fromkeys(likely) if each != line]
            self._lanes[line] = _LineLanes(lines, self._plane, self._span)
        return self._lanes[line].wins(board)

    def _likely(self, line: Line) -> Iterator[Line]:
        plane = self._plane
        rests = [line[:at] + line[at + 1 :] for at in range(len(line))]
        yield from rests
        hand = sorted(placement // plane for placement in line)
        for key, rival in reversed(self._remembered.items()):
            cards = iter(hand)
            if all(placement // plane in cards for placement in key):
                yield rival
        for moved, rest in zip(line, rests, strict=True):
            yield from ((*rest[:to], moved, *rest[to:]) for to in range(len(line)))
        for at, moved in enumerate(line):
            before, after, first = line[:at], line[at + 1 :], moved - moved % plane
            yield from ((*before, first + tile, *after) for tile in self._tiles)


class _LineLanes:
    """A lane for each line. A refused move does nothing in its lane."""

    def __init__(self, lines: list[Line], plane: int, span: int) -> None:
        self._lines, self._span = lines, span
        self._copies = ((1 << span * len(lines)) - 1) // ((1 << span) - 1)
        self._guards = self._copies << plane
        self._turns = [[0] * len(CARDS) for _ in range(max(map(len, lines)))]
        for lane, line in enumerate(lines):
            for cards, placement in zip(self._turns, line, strict=False):
                cards[placement // plane] |= 1 << lane * span + placement % plane

    def wins(self, board: Board) -> Iterator[Line]:
        terrain, spoiled = board.terrain.repeated(self._copies), 0
        covers = Covers(*[mask * self._copies for mask in board.covers])
        for cards in self._turns:
            covers = advance(terrain, covers, cards)
            if terrain.meadow:
                spoiled |= terrain.meadow & covers.any
        # Any bit that is set in a lane carries into its guard.
        lost = (spoiled | terrain.goal & ~covers.filled) + self._guards - self._copies
        return (self._lines[index // self._span] for index in bits(~lost & self._guards))
