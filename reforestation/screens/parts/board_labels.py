"""The small words, numbers and pencil marks that float over a board."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from math import ceil, pi
from typing import NamedTuple

from reforestation.language import _
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import Board, Cell, Cover, Event, Move, column_name
from reforestation.scene.camera import Camera
from reforestation.scene.labels import is_screened, spot_heights, wave_steps
from reforestation.scene.measures import centre
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Art, Detail, Patch, Widget, icon, text

# On smaller tiles, in units, numbers would hide more than they tell.
_LEAST_TILE = 34
_MOST_NAMES = 8
_CALLOUT = "#FFE03A"  # as the tiles that it points at are lit
_TAIL_INSET = 18  # past a callout's round corner
_HIGH, _DIGIT, _SYMBOL = 18, 8, 13
WAVE_LOOKS: dict[Cover | None, tuple[str, str]] = {
    Cover.FOREST: ("tree", "#1D7040"),
    Cover.LAKE: ("drop", "#1262AE"),
    Cover.FIRE: ("flame", "#C2361A"),
    None: ("close", "#55625D"),
}


class Notes(NamedTuple):
    """What a screen wants written on the board."""

    waves: Sequence[Event] = ()  # of a preview
    pencilled: Sequence[Move] = ()
    supposed: Sequence[Move] = ()  # by a hint, to be refuted
    named: int = 0  # the tiles that a hint speaks of
    callout: tuple[int, str] = 0, ""  # some tiles, and a few words that point at them


NO_NOTES = Notes()


class BoardLabels:
    def __init__(self, page: Page, camera: Camera, board: Board) -> None:
        self._page, self._camera, self._board = page, camera, board
        self._roomy = camera.tile_pixels >= _LEAST_TILE * page.unit

    def _place(self, cell: Cell, dx: float, dy: float, width: float) -> Rect | None:
        """None if it is out of sight."""
        x, y, z = centre(self._board, cell)
        across, down = (at / self._page.unit for at in self._camera.project((x + dx, y + dy, z)))
        seen = self._page.rect.inset(10).holds(across, down)
        return Rect(across - width / 2, down - _HIGH / 2, width, _HIGH) if seen else None

    def edge_names(self) -> Iterator[Widget]:
        page, board = self._page, self._board
        every = ceil(28 * page.unit / self._camera.tile_pixels)
        front = (Cell(x, board.height - 1) for x in range(0, board.width, every))
        names = [(column_name(cell.x), cell, 0.0, -0.75) for cell in front]
        names += [(str(y + 1), Cell(0, y), -0.75, 0.0) for y in range(0, board.height, every)]
        for name, cell, dx, dy in names:
            if rect := self._place(cell, dx, dy, 20):
                label = text(page, rect, name, 14, SEMIBOLD, None, CENTRE)
                yield Widget(rect, (label,), page.palette.paper, 10, floating=True)

    def names(self, tiles: int) -> Iterator[Widget]:
        page = self._page
        for cell in islice(self._board.cells(tiles), _MOST_NAMES):
            width = page.measure(str(cell), 14, BOLD) + 12
            if rect := self._place(cell, 0.2, -0.38, width):
                label = text(page, rect, str(cell), 14, BOLD, "#FFFFFF", CENTRE)
                yield Widget(rect, (label,), page.palette.ink, _HIGH / 2, floating=True)

    def callout(self, tiles: int, words: str, others: Sequence[Widget]) -> Iterator[Widget]:
        """Above the highest tile on the screen where it can keep clear of the others."""
        page, places = self._page, (self._place(c, 0, 0.5, 0) for c in self._board.cells(tiles))
        size = 13 if page.short else 17
        width, height = page.measure(words, size, SEMIBOLD) + 22, size * 1.8

        def above(tile: Rect, left_of_tail: float) -> Rect:
            x = min(max(tile.x - left_of_tail, 4), page.rect.width - width - 4)
            return Rect(x, max(tile.y - height - 2, 2), width, height)

        ways = [
            (tile.x, above(tile, left_of_tail))
            for tile in sorted(filter(None, places), key=lambda rect: rect.y)
            for left_of_tail in (width / 2, width - _TAIL_INSET, _TAIL_INSET)
        ]
        solid = [other.rect.inset(-2) for other in others if not other.floating]
        if ways:
            x, rect = min(ways, key=lambda way: sum(map(way[1].overlaps, solid)))
            tail = Rect(x, rect.bottom - 2, 0, 0).square(11)
            label = text(page, rect, words, size, SEMIBOLD, None, CENTRE)
            yield Widget(tail, (), _CALLOUT, 2, tilt=pi / 4, floating=True)
            yield Widget(rect, (label,), _CALLOUT, 10, id="callout", floating=True)

    def marks(self, notes: Notes) -> Iterator[Widget]:
        """Small cards, which lie side by side where a tile has several."""
        page, moves = self._page, sorted([*notes.pencilled, *notes.supposed], key=_far_first)
        width = min(max(self._camera.tile_pixels / page.unit * 0.46, 20), 48) // 2 * 2
        for cell, group in groupby(moves, lambda move: move.cell):
            here = list(group)
            if not (middle := self._place(cell, 0, 0.08, width)):
                continue
            for at, move in enumerate(here):
                shift = at - (len(here) - 1) / 2
                x, y = middle.x + shift * width * 0.8, middle.centre[1] - width * 0.6
                rect = Rect(x, y, width, width * 1.1)
                parts: list[Detail] = [Art(rect.inset(2.5), paint_card, (move.card,))]
                if move in notes.supposed:
                    badge = Rect(rect.right - _HIGH, rect.y, _HIGH, _HIGH)
                    parts.append(Patch(badge, page.palette.warning, _HIGH / 2))
                    parts.append(text(page, badge, _("?"), 14, BOLD, "#FFFFFF", CENTRE))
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

    def heights(self) -> Iterator[Widget]:
        page, board = self._page, self._board
        for cell in spot_heights(board) if self._roomy else ():
            if rect := self._place(cell, -0.16, 0.3 if is_screened(board, cell) else -0.28, 31):
                parts = self._numbered(rect, "steps", board.elevation(cell), page.palette.ink)
                yield Widget(rect, parts, page.palette.paper, 5, opacity=0.9, floating=True)

    def waves(self, waves: Sequence[Event]) -> Iterator[Widget]:
        """A tile that changes twice shows both, each with its symbol."""
        for cell, steps in wave_steps(waves).items() if self._roomy else ():
            symbols = _SYMBOL * (len(steps) > 1)
            widths = [10 + _DIGIT * len(str(number)) + symbols for number, _cover in steps]
            if rect := self._place(cell, 0, -0.34, sum(widths)):
                parts: list[Detail] = []
                x = rect.x
                for (number, cover), width in zip(steps, widths, strict=True):
                    (symbol, colour), pill = WAVE_LOOKS[cover], Rect(x, rect.y, width, _HIGH)
                    parts.append(Patch(pill, colour, _HIGH / 2))
                    parts += self._numbered(pill, symbol if symbols else "", number, "#FFFFFF")
                    x += width
                yield Widget(rect.inset(-1.5), tuple(parts), "#FFFFFF", _HIGH, floating=True)

    def _numbered(self, rect: Rect, symbol: str, number: int, ink: str) -> tuple[Detail, ...]:
        indent = _SYMBOL * bool(symbol)
        digits = rect._replace(x=rect.x + indent, width=rect.width - indent)
        label = text(self._page, digits, str(number), 14, BOLD, ink, CENTRE)
        picture = Rect(rect.x + 4, rect.y + 3, 12, 12)
        return (icon(picture, symbol, ink), label) if symbol else (label,)


def _far_first(move: Move) -> tuple[int, int]:
    return move.cell.y, move.cell.x
