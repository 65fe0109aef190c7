"""Widgets to quads. Everything lands on whole pixels, which is what keeps text crisp."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, cos, sin

from PIL import Image

from reforestation.frame import Picture, Quad
from reforestation.resources.colours import mix, rgba
from reforestation.resources.fonts import Style, draw_text, text_width
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Art, Patch, Text, Widget

_SHADOW = "#2A2430"


def hover_fill(fill: str) -> str:
    return mix(fill, "#F7C27E", 0.35) if fill > "#A0" else mix(fill, "#000000", 0.18)


def paint(
    page: Page, widgets: Sequence[Widget], hovered: str = "", focused: str = ""
) -> tuple[Quad, ...]:
    quads: list[Quad] = []
    for widget in widgets:
        hot = bool(widget.on_press and widget.id == hovered)
        looks = widget._replace(on_press=None, on_step=None)
        quads += _painted(page, looks, hot, bool(focused) and widget.id == focused)
    return tuple(quads)


@lru_cache(maxsize=256)
def _painted(page: Page, widget: Widget, hovered: bool, focused: bool) -> tuple[Quad, ...]:
    quads = _widget(page, widget, hovered, focused)
    if widget.shown < 1:
        quads = (q._replace(colour=(*q.colour[:3], q.colour[3] * widget.shown)) for q in quads)
    return tuple(_tilted(quads, _pixels(page, widget.rect), widget.tilt) if widget.tilt else quads)


def _pixels(page: Page, rect: Rect) -> Rect:
    x, y, width, height = (round(length * page.unit) for length in rect)
    return Rect(x, y, width or 1, height or 1)


def _widget(page: Page, widget: Widget, hovered: bool, focused: bool) -> Iterator[Quad]:
    unit, palette = page.unit, page.palette
    box, radius = _pixels(page, widget.rect), widget.radius * unit
    if widget.raised:
        shadow = box._replace(y=box.y + 2.5 * unit)
        yield Quad(*shadow, rgba(_SHADOW, 0.24 * widget.opacity), radius, blur=6 * unit)
    if widget.fill:
        fill = hover_fill(widget.fill) if hovered and not widget.selected else widget.fill
        blur = widget.blur * unit
        yield Quad(*box.inset(-blur * 0.6), rgba(fill, widget.opacity), radius + blur, blur)
        if palette.outlined and widget.radius and not blur:
            yield Quad(*box, rgba(palette.ink), radius, outline=2 * unit)
        elif widget.raised and widget.fill == palette.primary:  # or it is lost on a dark sea
            yield Quad(*box, rgba(palette.paper), radius, outline=2 * unit)
    if widget.selected or focused:
        colour = palette.ink if focused else palette.accent
        yield Quad(*box.inset(-2 * unit), rgba(colour), radius + 2 * unit, outline=3.5 * unit)
    for part in widget.parts:
        box = _pixels(page, part.rect)
        if isinstance(part, Patch):
            yield Quad(*box, rgba(part.colour), part.radius * unit)
        elif isinstance(part, Art):
            picture = Picture(int(box.width), int(box.height), part.paint, part.arguments)
            yield Quad(*box, rgba(part.colour), picture=picture)
        elif part.text.strip():
            yield _text(page, part, box)


def _text(page: Page, part: Text, box: Rect) -> Quad:
    style = page.style(part.size, part.weight)
    size = style.pixels
    width, margin = ceil(text_width(part.text, style)), _margin(size)
    picture = Picture(width + 2 * margin, ceil(size * 1.5), paint_text, (part.text, style))
    x = round(box.x + (box.width - width) * part.align) - margin
    y = round(box.y + box.height / 2 + size * 0.33) - _baseline(size)
    return Quad(x, y, picture.width, picture.height, rgba(part.colour), picture=picture)


def _margin(size: int) -> int:
    return size // 8 + 1


def _baseline(size: int) -> int:
    return round(size * 1.1)


def paint_text(width: int, height: int, words: str, style: Style) -> bytes:
    mask = Image.new("L", (width, height))
    draw_text(mask, _margin(style.pixels), _baseline(style.pixels), words, style, 255)
    return Image.merge("RGBA", [mask] * 4).tobytes()


def _tilted(quads: Iterator[Quad], about: Rect, angle: float) -> Iterator[Quad]:
    (centre_x, centre_y), c, s = about.centre, cos(angle), sin(angle)
    for quad in quads:
        dx, dy = quad.x + quad.width / 2 - centre_x, quad.y + quad.height / 2 - centre_y
        x, y = quad.x + c * dx - s * dy - dx, quad.y + s * dx + c * dy - dy
        yield quad._replace(x=x, y=y, angle=angle)
