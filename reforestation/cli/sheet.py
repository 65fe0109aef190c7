"""Every level of a pack on one sheet."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt

from PIL import Image, ImageDraw

from reforestation.frame import Size
from reforestation.resources.fonts import BOLD, REGULAR, SEMIBOLD, draw_text
from reforestation.ui.page import Page

_USUAL_WIDTH, _WIDEST_SHEET = 480, 4800  # of each picture, and of them all
_PAPER, _INK, _GREEN = "#FBF6EA", 0x22302E, 0x2B6E4F
_GAP, _CAPTION, _HEADING = 0.035, 0.1, 0.26  # in widths of a picture
_FULL_ROWS = 1.15  # they are worth slightly smaller pictures
Card = tuple[str, Callable[[Size], Image.Image]]  # a caption, and what draws its picture


def sheet_of(title: str, byline: str, cards: Sequence[Card], size: Size | None) -> Image.Image:
    """With no `size`, the sheet is as large as the pictures need."""

    def extent(columns: int) -> tuple[float, float]:
        rows = ceil(len(cards) / columns)
        return columns * (1 + _GAP) + _GAP, rows * (9 / 16 + _CAPTION) + _HEADING + _GAP / 2

    def width_with(columns: int, sheet: Size) -> float:
        return min(side / length for side, length in zip(sheet, extent(columns), strict=True))

    def merit(columns: int, sheet: Size) -> float:
        return width_with(columns, sheet) * (_FULL_ROWS if len(cards) % columns == 0 else 1)

    if size:
        columns = max(range(1, len(cards) + 1), key=lambda count: merit(count, size))
        width = width_with(columns, size)
    else:
        columns = len(cards) if len(cards) < 4 else ceil(sqrt(len(cards)))
        width = min(_USUAL_WIDTH, _WIDEST_SHEET / columns)
    across, down = size or (ceil(length * width) for length in extent(columns))
    sheet, (wide, high) = Image.new("RGB", (across, down), _PAPER), extent(columns)
    left, top = (across - wide * width) / 2, (down - high * width) / 2
    picture_size = max(round(width), 1), max(round(width * 9 / 16), 1)
    corners = Image.new("L", picture_size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture_size), round(width * 0.025), 255)
    room = across - 2 * (left + _GAP * width)
    margin = left + _GAP * width
    _write(sheet, title, (margin, top + width * 0.135), width * 0.085, room, BOLD, _GREEN)
    _write(sheet, byline, (margin, top + width * 0.21), width * 0.046, room, REGULAR, _INK)
    for at, (caption, draw) in enumerate(cards):
        x = left + width * (_GAP + at % columns * (1 + _GAP))
        y = top + width * (_HEADING + at // columns * (9 / 16 + _CAPTION))
        sheet.paste(draw(picture_size), (round(x), round(y)), corners)
        _write(sheet, caption, (x, y + width * 0.62), width * 0.046, width, SEMIBOLD, _INK)
    return sheet


def _write(
    sheet: Image.Image,
    words: str,
    at: tuple[float, float],
    size: float,
    room: float,
    weight: str,
    colour: int,
) -> None:
    page, size = Page.for_window((1280, 720)), max(round(size), 1)
    mask = Image.new("L", (max(round(room), 1), size * 2))
    fitted = page.fit(words, room, size, weight)
    draw_text(mask, 0, round(size * 1.3), fitted, page.style(size, weight), 255)
    sheet.paste(f"#{colour:06X}", (round(at[0]), round(at[1] - size * 1.3)), mask)
