"""A screen is a flat list of these, shared by drawing, hit testing and keyboard focus."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import NamedTuple

from reforestation.resources.fonts import REGULAR, SEMIBOLD
from reforestation.ui.icons import paint_icon
from reforestation.ui.line_breaks import line_ends
from reforestation.ui.page import ELLIPSIS, Page, Rect

LEFT, CENTRE = 0.0, 0.5
GAP = 8
FAINT = "#B5B2A4"  # the symbol of a button that does nothing just now
LINE = 1.3  # the height of a line of text, by its size
_TIGHT_LINE = 1.15
_LEAST_WRAPPED = 11


class Text(NamedTuple):
    rect: Rect
    text: str
    size: float
    weight: str
    colour: str
    align: float


class Art(NamedTuple):
    """`paint` is as for a `Picture`. The colour multiplies it."""

    rect: Rect
    paint: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    colour: str = "#FFFFFF"


class Patch(NamedTuple):
    rect: Rect
    colour: str
    radius: float


Detail = Text | Art | Patch


class Widget(NamedTuple):
    rect: Rect
    parts: tuple[Detail, ...] = ()
    fill: str | None = None
    radius: float = 12
    raised: bool = False
    opacity: float = 1.0
    shown: float = 1.0  # fades all of it, where `opacity` is only of its fill
    blur: float = 0.0  # of its fill's edge
    tilt: float = 0.0
    selected: bool = False
    id: str = ""  # for what can be pointed at or focused; never shown, and unique on its screen
    on_press: Callable[[], object] | None = None
    on_step: Callable[[int], object] | None = None  # left and right, while it has the focus
    sound: str = "click"  # when it is pressed
    tip: tuple[str, str] | None = None
    floating: bool = False  # follows the pointer or the board, so it may pass over others
    passive: bool = False  # only to be read, so the pointer reaches what is under it


class Font(NamedTuple):
    size: float = 17
    weight: str = REGULAR
    colour: str | None = None  # by default, the page's ink
    align: float = LEFT
    spacing: float = LINE


@lru_cache(maxsize=512)
def text(page: Page, rect: Rect, words: str, font: Font) -> Text:
    """One line. It shrinks a little to fit, and only then is cut short."""
    size, weight, colour, align, _spacing = font
    while size > font.size * 0.74 and not page.fits(words, rect.width, size, weight):
        size -= 1
    fitted = page.fit(words, rect.width, size, weight)
    return Text(rect, fitted, size, weight, colour or page.palette.ink, align)


@lru_cache(maxsize=512)
def label(page: Page, rect: Rect, words: str, font: Font) -> tuple[Text, ...]:
    """One line, or two where that lets the letters stay larger."""
    line = text(page, rect, words, font)
    cut_short = line.text.endswith(ELLIPSIS) and line.text != words
    largest = int(min(font.size, rect.height / 2 / _TIGHT_LINE))
    for smaller in range(largest, _LEAST_WRAPPED - 1 if cut_short else int(line.size) + 1, -1):
        lines = page.wrap(words, rect.width, smaller, 2, font.weight)
        if len(lines) == 2 and len(lines[0]) in line_ends(words) and ELLIPSIS not in lines[1][-1:]:
            return paragraph(page, rect, lines, font._replace(size=smaller, spacing=_TIGHT_LINE))
    return (line,)


def paragraph(page: Page, rect: Rect, lines: list[str], font: Font) -> tuple[Text, ...]:
    """Lines already wrapped, centred from top to bottom."""
    step, colour = font.size * font.spacing, font.colour or page.palette.ink
    top = rect.centre[1] - step * len(lines) / 2
    places = (Rect(rect.x, top + at * step, rect.width, step) for at in range(len(lines)))
    return tuple(
        Text(place, line, font.size, font.weight, colour, font.align)
        for place, line in zip(places, lines, strict=True)
    )


def icon(rect: Rect, name: str, colour: str) -> Art:
    return Art(rect, paint_icon, (name,), colour)


def key_cap(page: Page, prompt: str, size: float, rect: Rect) -> list[Detail]:
    name = text(page, rect, prompt, Font(size, SEMIBOLD, align=CENTRE))
    return [Patch(rect, page.palette.well, size // 2), name]


def progress_bar(page: Page, rect: Rect, share: float) -> Widget:
    done = rect._replace(width=max(rect.width * share, rect.height))
    parts = (Patch(done, page.palette.primary, rect.height / 2),)
    return Widget(rect, parts, page.palette.well, rect.height / 2, id="progress")


def button(
    page: Page,
    rect: Rect,
    id: str,
    words: str,
    on_press: Callable[[], object] | None,
    prompt: str = "",
    *,
    symbol: str = "",
    primary: bool = False,
    raised: bool = False,
) -> Widget:
    """With no `on_press` it is shown sunk and pale. With a `symbol` the words are not drawn."""
    palette = page.palette
    colour = palette.paper if primary else palette.ink if on_press else palette.soft_ink
    parts: list[Detail] = []
    inside = rect.inset(min(10, rect.width / 8), 0)
    if prompt:
        width = min(page.measure(prompt, 13, SEMIBOLD) + 14, inside.width / 3)
        cap = Rect(inside.right - width, rect.centre[1] - 11, width, 22)
        parts += key_cap(page, prompt, 13, cap)
        inside = inside._replace(width=inside.width - width - 4)
    if symbol:
        shade = colour if on_press else FAINT
        parts.append(icon(rect.square(min(rect.width, rect.height) * 0.56), symbol, shade))
    else:
        parts += label(page, inside, words, Font(18, SEMIBOLD, colour, CENTRE))
    fill = palette.primary if primary else palette.paper if raised else palette.well
    radius = min(rect.height / 2, 22 if raised else 12)
    return Widget(rect, tuple(parts), fill, radius, raised, id=id, on_press=on_press)


main_button = partial(button, primary=True, raised=True)
