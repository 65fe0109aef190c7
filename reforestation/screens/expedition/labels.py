"""What floats over an expedition's land: points, the total, and each district's badge."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import dist
from statistics import fmean

from reforestation.language import _, ngettext
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import Board, Cell
from reforestation.rules.expedition import Outcome
from reforestation.rules.land import District
from reforestation.rules.settling import Tiles
from reforestation.screens.expedition.tally import Popup
from reforestation.screens.parts.board_labels import BoardLabels
from reforestation.ui.boxes import Box, centred, column, one_line, padded, row, sheet
from reforestation.ui.page import Page, Rect
from reforestation.ui.run_panels import GOLD, PALE_GOLD, portrait, small_cards, symbol
from reforestation.ui.widgets import CENTRE, Detail, Font, Widget
from reforestation.words.expeditions import ANIMAL_WORDS, signed

_LEAST_TILE = 20  # in units. On smaller tiles, numbers would hide each other.
# The least points for each colour, so that the rich end of a chain stands out.
_POINT_COLOURS = (12, "#B4540A"), (6, "#3F7A12"), (0, "#1D7040")
_MOST_ARRIVALS = 3


class RunLabels(BoardLabels):
    @property
    def _tile(self) -> float:
        return self._camera.tile_pixels / self._page.unit

    def points(self, outcome: Outcome) -> Iterator[Widget]:
        totals = Counter[Cell]()
        for wave in outcome.points if self._tile >= _LEAST_TILE else ():
            totals.update(wave)
        for cell, points in totals.items():
            pill = _pill(self._page, str(points).replace("-", "−"), 14 if self._tile > 34 else 12)
            yield from self.tag(cell, 0, -0.3, pill, fill=_colour_of(points), radius=9)

    def popups(self, popups: Iterable[Popup]) -> Iterator[Widget]:
        for cell, points, age in popups:
            if spot := self.spot(cell, 0, 0):
                pill = _pill(self._page, signed(points), 16 if points < 12 else 22)
                floating = sheet(pill, fill=_colour_of(points), radius=14, floating=True)
                yield from floating.around(spot[0], spot[1] - 22 - 34 * age**0.6)

    def total(self, cell: Cell, gain: int, outcome: Outcome, reaches: bool) -> list[Widget]:
        """Above the pointer. It is gold if the move reaches the target."""
        page, spot = self._page, self.spot(cell, 0, 0.5)
        if not spot:
            return []
        colour = page.palette.warning if gain < 0 else page.palette.primary
        head = [centred(one_line(page, signed(gain), Font(22, BOLD, colour, spacing=1.15)))]
        if outcome.chain > 1:
            waves = ngettext("{count} wave", "{count} waves", outcome.chain)
            head.append(centred(one_line(page, waves, Font(14, SEMIBOLD, page.palette.soft_ink))))
        lines = [centred(row(*head, gap=7))]
        for district in outcome.arrivals[:_MOST_ARRIVALS]:
            assert district.animal
            words = one_line(
                page, _(ANIMAL_WORDS[district.animal].arrives), Font(14, SEMIBOLD), 220
            )
            lines.append(row(portrait(district.animal, 28), centred(words), gap=5))
        if outcome.restored:
            lines.append(
                centred(one_line(page, _("It fills a district."), Font(14, SEMIBOLD), 250))
            )
        content = padded(column(*lines, gap=2), 9, 4)
        fill = PALE_GOLD if reaches else page.palette.paper
        tag = sheet(content, fill=fill, radius=12, raised=True, floating=True, id="total")
        x = min(max(spot[0] - tag.width / 2, 4), page.rect.width - tag.width - 4)
        return list(tag.fill(Rect(x, max(spot[1] - tag.height - 26, 2), tag.width, tag.height)))

    def pin(self, district: District, tiles: Tiles) -> list[Widget]:
        """An open district's animal, small and at the corner of a tile so that it hides little."""
        assert district.animal
        content = padded(portrait(district.animal, min(max(self._tile * 0.5, 20), 32)), 2, 2)
        looks = {"fill": "#FFFFFF", "radius": content.width / 2, "raised": True}
        return self.tag(middle_of(self._board, tiles), 0.5, 0.5, content, **looks)

    def badge(self, district: District, tiles: Tiles, offered: bool) -> list[Widget]:
        """What a district in the mist holds."""
        page, side = self._page, 22 if offered else 17
        boxes = [small_cards(page, district.gift, side)]
        if district.animal:
            boxes.append(portrait(district.animal, side * 1.4))
        content: Box[Detail] = centred(row(*boxes, gap=4))
        if offered:
            lift = one_line(page, _("Lift"), Font(15, BOLD, spacing=1.15), 110)
            head = row(symbol("mist", 16, page.palette.ink), lift, gap=4)
            content = column(centred(head), content, gap=1)
        looks = {"fill": GOLD if offered else page.palette.paper, "radius": 11, "raised": offered}
        tag = padded(content, 6, 3)
        cell = middle_of(self._board, tiles)
        return self.tag(cell, 0, 0, tag, id=f"mist {district.letter}", **looks)


def chain_banner(page: Page, area: Rect, waves: int, gain: int) -> list[Widget]:
    """It grows with the chain."""
    size = 24 if page.short else min(28 + waves // 4 * 7, 63)
    number = one_line(page, signed(gain), Font(size, BOLD, _colour_of(waves), CENTRE, 1.05))
    words = ngettext("{count} wave", "{count} waves", waves)
    lines = column(number, one_line(page, words, Font(17, SEMIBOLD, align=CENTRE)))
    fill = PALE_GOLD if waves >= _POINT_COLOURS[0][0] else page.palette.paper
    looks = {"fill": fill, "radius": 20, "raised": True, "floating": True}
    return sheet(padded(lines, 20, 7), id="chain", **looks).placed(area, y=0)


def middle_of(board: Board, tiles: Tiles) -> Cell:
    """The tile nearest to the middle of them all."""
    return _middle(tiles, board.terrain.stride)


@lru_cache(maxsize=64)
def _middle(tiles: Tiles, stride: int) -> Cell:
    cells = [Cell(*divmod(at, stride)[::-1]) for at in range(tiles.bit_length()) if tiles >> at & 1]
    mean = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
    return min(cells, key=lambda cell: dist(cell, mean))


def _colour_of(points: int) -> str:
    return next((colour for least, colour in _POINT_COLOURS if points >= least), "#C2361A")


@lru_cache(maxsize=128)
def _pill(page: Page, words: str, size: int) -> Box[Detail]:
    return padded(one_line(page, words, Font(size, BOLD, "#FFFFFF", CENTRE)), size * 0.36)
