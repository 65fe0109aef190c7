"""The small words, numbers and pencil marks that float over a board."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from math import ceil, pi
from types import MappingProxyType
from typing import Any, NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import Board, Cell, Cover, Event, Move, column_name
from reforestation.rules.level import Islands
from reforestation.scene.camera import Camera
from reforestation.scene.labels import is_screened, name_place, spot_heights, wave_steps
from reforestation.scene.measures import centre
from reforestation.ui.boxes import Box, one_line, padded, row, sheet
from reforestation.ui.card_art import paint_card
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Art, Detail, Font, Patch, Widget, icon, text

# On smaller tiles, in units, numbers would hide more than they tell.
_LEAST_TILE = 34
_MOST_NAMES = 8
_CALLOUT = "#FFE03A"  # the colour of the lit tiles that it points at
_TAIL_INSET = 18  # past a callout's round corner
_HIGH = 18
_FONT = Font(14, BOLD, "#FFFFFF", CENTRE, spacing=_HIGH / 14)
WAVE_LOOKS: dict[Cover | None, tuple[str, str]] = {
    Cover.FOREST: ("tree", "#1D7040"),
    Cover.LAKE: ("drop", "#1262AE"),
    Cover.FIRE: ("flame", "#C2361A"),
    None: ("close", "#55625D"),
}


class BoardNotes(NamedTuple):
    """What a screen wants written on the board."""

    waves: Sequence[Event] = ()  # of a preview
    named: int = 0  # the tiles that a hint speaks of
    callout: tuple[int, str] = 0, ""  # some tiles, and a few words that point at them
    line: Sequence[Move] = ()  # moves to be shown with their numbers
    breaks_at: int | None = None  # which of them goes wrong
    locked: int = 0
    islands: Islands = MappingProxyType({})


NO_NOTES = BoardNotes()


class BoardLabels:
    def __init__(self, page: Page, camera: Camera, board: Board) -> None:
        self._page, self._camera, self._board = page, camera, board
        self._roomy = camera.tile_pixels >= _LEAST_TILE * page.unit

    def spot(self, cell: Cell, dx: float, dy: float) -> tuple[float, float] | None:
        """Where a point of a tile is on the page. None if it is out of sight."""
        x, y, z = centre(self._board, cell)
        across, down = (at / self._page.unit for at in self._camera.project((x + dx, y + dy, z)))
        return (across, down) if self._page.rect.inset(10).holds(across, down) else None

    def tag(self, cell: Cell, dx: float, dy: float, box: Box[Detail], **looks: Any) -> list[Widget]:
        spot = self.spot(cell, dx, dy)
        return sheet(box, floating=True, **looks).around(*spot) if spot else []

    def edge_names(self) -> Iterator[Widget]:
        page, board = self._page, self._board
        every = ceil(28 * page.unit / self._camera.tile_pixels)
        front = (Cell(x, board.height - 1) for x in range(0, board.width, every))
        names = [(column_name(cell.x), cell, 0.0, -0.75) for cell in front]
        names += [(str(y + 1), Cell(0, y), -0.75, 0.0) for y in range(0, board.height, every)]
        for name, cell, dx, dy in names:
            line = one_line(page, name, _FONT._replace(weight=SEMIBOLD, colour=None), 20)
            line = line._replace(width=20)
            yield from self.tag(cell, dx, dy, line, fill=page.palette.paper, radius=10)

    def names(self, tiles: int) -> Iterator[Widget]:
        for cell in islice(self._board.cells(tiles), _MOST_NAMES):
            line = padded(one_line(self._page, str(cell), _FONT), 6)
            yield from self.tag(cell, 0.2, -0.38, line, fill=self._page.palette.ink, radius=9)

    def island_names(self, islands: Islands) -> Iterator[Widget]:
        """Each lies off its own coast, on the side away from the other islands."""
        page, board = self._page, self._board
        font = Font(page[Length.SMALL_TEXT], SEMIBOLD, None, CENTRE, 1.5)
        for name, cells in islice(islands.items(), _MOST_NAMES):
            if coast := name_place(board, board.mask(cells)):
                line, (cell, dy) = padded(one_line(page, name, font, 150), 8), coast
                looks = {"fill": page.palette.paper, "radius": 9, "opacity": 0.85}
                yield from self.tag(cell, 0, dy, line, id=f"name {name}", **looks)

    def callout(self, tiles: int, words: str, others: Sequence[Widget]) -> Iterator[Widget]:
        """Words above the highest of the tiles at which they keep clear of the others."""
        page, size = self._page, self._page[Length.CALLOUT_TEXT]
        line = padded(one_line(page, words, Font(size, SEMIBOLD, None, CENTRE, 1.8)), 11)
        spots = filter(None, (self.spot(cell, 0, 0.5) for cell in self._board.cells(tiles)))

        def above(x: float, y: float, left_of_tail: float) -> Rect:
            left = min(max(x - left_of_tail, 4), page.rect.width - line.width - 4)
            return Rect(left, max(y - line.height - 11, 2), line.width, line.height)

        ways = [
            (x, above(x, y, left_of_tail))
            for x, y in sorted(spots, key=lambda spot: spot[1])
            for left_of_tail in (line.width / 2, line.width - _TAIL_INSET, _TAIL_INSET)
        ]
        solid = [other.rect.inset(-2) for other in others if not other.floating]
        if ways:
            x, rect = min(ways, key=lambda way: sum(map(way[1].overlaps, solid)))
            tail = Rect(x, rect.bottom - 2, 0, 0).square(11)
            yield Widget(tail, (), _CALLOUT, 2, tilt=pi / 4, floating=True)
            yield from sheet(line, fill=_CALLOUT, radius=10, id="callout", floating=True).fill(rect)

    def marks(self, notes: BoardNotes) -> Iterator[Widget]:
        """Small cards, which lie side by side where a tile has several."""
        page = self._page
        badged = [(move, number) for number, move in enumerate(notes.line)]
        badged.sort(key=lambda pair: (pair[0].cell.y, pair[0].cell.x))
        width = min(max(self._camera.tile_pixels / page.unit * 0.46, 20), 48) // 2 * 2
        for cell, group in groupby(badged, lambda pair: pair[0].cell):
            here, badges = zip(*group, strict=True)
            if not self._board.spans(cell) or not (spot := self.spot(cell, 0, 0.08)):
                continue
            for at, move in enumerate(here):
                shift = at - (len(here) - 1) / 2
                x, y = spot[0] + (shift * 0.96 - 0.5) * width, spot[1] - width * 0.6
                rect = Rect(x, y, width, width * 1.1)
                parts: list[Detail] = [Art(rect.inset(2.5), paint_card, (move.card,))]
                colour = page.palette.warning if badges[at] == notes.breaks_at else page.palette.ink
                badge = Rect(rect.right - _HIGH, rect.y, _HIGH, _HIGH)
                parts.append(Patch(badge, colour, _HIGH / 2))
                parts.append(text(page, badge, str(badges[at] + 1), _FONT))
                yield Widget(
                    rect,
                    tuple(parts),
                    page.palette.paper,
                    5,
                    id=f"mark {move}" + " again" * here[:at].count(move),
                    tilt=0.2 * shift - 0.1,
                    opacity=0.88,
                    floating=True,
                )

    def locks(self, tiles: int) -> Iterator[Widget]:
        ink, paper = self._page.palette.ink, self._page.palette.paper
        lock: Box[Detail] = Box(_HIGH, _HIGH, lambda rect: [icon(rect.inset(3), "lock", paper)])
        for cell in self._board.cells(tiles):
            yield from self.tag(cell, 0.3, -0.3, lock, fill=ink, radius=_HIGH / 2)

    def heights(self) -> Iterator[Widget]:
        board, palette = self._board, self._page.palette
        for cell in spot_heights(board) if self._roomy else ():
            number = self._numbered("steps", board.elevation(cell), palette.ink)
            dy = 0.3 if is_screened(board, cell) else -0.28
            yield from self.tag(cell, -0.16, dy, number, fill=palette.paper, radius=5, opacity=0.9)

    def waves(self, waves: Sequence[Event]) -> Iterator[Widget]:
        """A tile that changes twice shows both waves, each with its symbol."""
        for cell, steps in wave_steps(waves).items() if self._roomy else ():
            pills = []
            for number, cover in steps:
                symbol, colour = WAVE_LOOKS[cover]
                pills.append(self._numbered(symbol if steps[1:] else "", number, "#FFFFFF", colour))
            content = padded(row(*pills), 1.5, 1.5)
            yield from self.tag(cell, 0, -0.34, content, fill="#FFFFFF", radius=_HIGH)

    def _numbered(self, symbol: str, number: int, ink: str, pill: str = "") -> Box[Detail]:
        digits_width = 10 + 8 * len(str(number))

        def fill(rect: Rect) -> Iterator[Detail]:
            if pill:
                yield Patch(rect, pill, _HIGH / 2)
            if symbol:
                yield icon(Rect(rect.x + 4, rect.y + 3, 12, 12), symbol, ink)
            digits = rect.aligned(digits_width, _HIGH, x=1)
            yield text(self._page, digits, str(number), _FONT._replace(colour=ink))

        return Box(digits_width + (13 if symbol else 0), _HIGH, fill)
