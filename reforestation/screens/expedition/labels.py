"""What floats over an expedition's land: points, and each district's badge."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from statistics import fmean

from reforestation.resources.fonts import BOLD
from reforestation.rules import Board, Cell
from reforestation.rules.expedition import Outcome, Run
from reforestation.rules.land import District
from reforestation.rules.settling import Terrain, Tiles, bits
from reforestation.scene.measures import neighbours
from reforestation.screens.expedition.banners import colour_of, reaches_target
from reforestation.screens.expedition.tally import Popup
from reforestation.screens.parts.board_labels import BoardLabels
from reforestation.ui.boxes import Box, one_line, padded, row, sheet
from reforestation.ui.page import Page
from reforestation.ui.run_panels import GOLD, portrait, small_cards, symbol
from reforestation.ui.widgets import CENTRE, Detail, Font, Widget
from reforestation.words.expeditions import signed

_LEAST_TILE = 20  # in units. On smaller tiles, numbers would hide each other.


class RunLabels(BoardLabels):
    @property
    def _tile(self) -> float:
        return self._camera.tile_pixels / self._page.unit

    def points(self, pointer: Cell, before: Run, outcome: Outcome) -> Iterator[Widget]:
        """Each tile's, and the total by the pointer."""
        page, totals = self._page, Counter[Cell]()
        for wave in outcome.points if self._tile >= _LEAST_TILE else ():
            totals.update(wave)
        for cell, points in totals.items():
            pill = _pill(page, str(points).replace("-", "−"), 14 if self._tile > 34 else 12)
            yield from self.tag(cell, 0, -0.3, pill, fill=colour_of(points), radius=9)
        if gain := outcome.run.score - before.score:
            total = padded(
                one_line(page, signed(gain), Font(17, BOLD, align=CENTRE, spacing=1.2)), 6
            )
            fill = GOLD if reaches_target(before, outcome.run) else page.palette.paper
            yield from self.tag(pointer, 0, 0.5, total, fill=fill, radius=10, raised=True)

    def popups(self, popups: Sequence[Popup]) -> Iterator[Widget]:
        """One that a newer one would overlap is left out."""
        shown: list[Widget] = []
        for cell, points, age in reversed(popups):
            if spot := self.spot(cell, 0, 0):
                pill = _pill(self._page, signed(points), 16 if points < 12 else 22)
                floating = sheet(pill, fill=colour_of(points), radius=14, floating=True)
                (popup,) = floating.around(spot[0], spot[1] - 22 - 34 * age**0.6)
                shown += [] if any(popup.rect.overlaps(other.rect) for other in shown) else [popup]
        return iter(shown)

    def pin(self, district: District, tiles: Tiles) -> list[Widget]:
        """An animal waits off its district's coast, so that it marks no tile and hides none."""
        assert district.animal
        content = padded(portrait(district.animal, min(max(self._tile * 0.6, 20), 34)), 2, 2)
        looks = {"fill": "#FFFFFF", "radius": content.width / 2, "raised": True}
        cell, (dx, dy) = _waiting_place(tiles, self._board.terrain)
        return self.tag(cell, dx * 0.75, -dy * 0.75, content, **looks)

    def badge(self, district: District, tiles: Tiles, offered: bool) -> list[Widget]:
        """What a district in the mist holds."""
        page, side = self._page, min(max(self._tile * 0.4, 14), 22) // 2 * 2
        boxes = [symbol("mist", side, page.palette.ink)] if offered else []
        boxes.append(small_cards(page, district.gift, side))
        if district.animal:
            boxes.append(portrait(district.animal, side * 1.3))
        looks = {"fill": GOLD if offered else page.palette.paper, "radius": 9, "raised": offered}
        content, cell = padded(row(*boxes, gap=3), 4, 2), _plainest(self._board, tiles)
        return self.tag(cell, 0, 0, content, id=f"mist {district.letter}", **looks)


@lru_cache(maxsize=32)
def _plainest(board: Board, tiles: Tiles) -> Cell:
    """Near the middle, where a badge three tiles wide hides least that matters."""
    dull = tiles & ~board.covers.any & (board.terrain.plain | ~board.terrain.land)
    middle = middle_of(board, tiles)

    def cost(cell: Cell) -> float:
        under = (Cell(cell.x + dx, cell.y) for dx in (-1, 0, 1))
        return dist(cell, middle) + 2.5 * sum(c in board and not dull & board.bit(c) for c in under)

    return min(board.cells(tiles), key=cost)


@lru_cache(maxsize=32)
def _waiting_place(tiles: Tiles, terrain: Terrain) -> tuple[Cell, tuple[int, int]]:
    """The tile nearest the middle that has sea beside it, and on which side. The front is best."""
    middle, land = _middle(tiles, terrain.stride), set(_cells(terrain.tiles, terrain.stride))
    edges = (
        (cell, (other.x - cell.x, other.y - cell.y))
        for cell in _cells(tiles, terrain.stride)
        for other in neighbours(cell)
        if other not in land
    )
    return min(edges, key=lambda edge: dist(edge[0], middle) - edge[1][1], default=(middle, (0, 0)))


def middle_of(board: Board, tiles: Tiles) -> Cell:
    """The tile nearest to the middle of them all."""
    return _middle(tiles, board.terrain.stride)


@lru_cache(maxsize=64)
def _middle(tiles: Tiles, stride: int) -> Cell:
    cells = _cells(tiles, stride)
    mean = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
    return min(cells, key=lambda cell: dist(cell, mean))


def _cells(tiles: Tiles, stride: int) -> list[Cell]:
    return [Cell(at % stride, at // stride) for at in bits(tiles)]


@lru_cache(maxsize=128)
def _pill(page: Page, words: str, size: int) -> Box[Detail]:
    return padded(one_line(page, words, Font(size, BOLD, "#FFFFFF", CENTRE)), size * 0.36)
