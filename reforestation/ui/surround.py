"""What surrounds a board: its title, buttons, message line and tray, and the space left free."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import (
    CENTRE,
    LEFT,
    LINE,
    Part,
    Patch,
    Widget,
    button,
    icon,
    paragraph,
    text,
)

_SIDE = 232  # the columns that the title and the counter take in a wide window
_CORNER = 200  # the counter and the menu's button
_GAP = 8
_LEAST_SLOT = 46


class Tool(NamedTuple):
    label: str
    symbol: str
    prompt: str
    on_press: Callable[[], object] | None
    tip: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Surround:
    title: str
    caption: str
    subtitle: str
    counter: str
    corner_tools: Sequence[Tool]
    left_tools: Sequence[Tool]
    right_tools: Sequence[Tool]
    slots: int  # the most that the tray will hold, so that the board does not jump as it empties
    usual_message: str  # under the board, room is kept for this and a longer one rises
    message: str = ""
    alarm: bool = False
    tip: tuple[str, str] | None = None
    swatch: str | None = None  # a tile's colour, beside the counter
    sky_ink: str | None = None  # None puts the title on paper
    tray_height: float = 122


class Arrangement(NamedTuple):
    widgets: list[Widget]
    tray: Rect
    free: Rect  # for the board


def has_side_columns(page: Page, board_aspect: float) -> bool:
    """Words go beside the board, unless it would be much larger with them above and below."""
    _, _, width, height = page.rect
    between = min((width - 2 * (_SIDE + 28)) / board_aspect, height - 150)
    across = min((width - 40) / board_aspect, height - 280)
    return not page.short and between * 1.08 >= across


def arrange(page: Page, model: Surround, board_aspect: float) -> Arrangement:
    inner = page.rect.inset(8 if page.short else 20, 6 if page.short else 14)
    columns = has_side_columns(page, board_aspect)
    widgets, plate = _header(page, inner, model, columns)
    tools, tray, top = _footer(page, inner, model)
    widgets += tools
    if columns:
        if model.message:
            lines = page.wrap(model.message, _SIDE - 28, 17, int((top - plate.bottom - 40) / 23))
            rect = Rect(inner.x, plate.bottom + _GAP, _SIDE, len(lines) * 17 * LINE + 20)
            widgets.append(_message(page, rect, lines, 17, model.alarm, LEFT))
        if model.tip:
            widgets.append(_tip(page, inner.right - _SIDE, inner.y + 60, *model.tip))
        return Arrangement(
            widgets, tray, inner.inset(_SIDE + _GAP, 0)._replace(y=6, height=top - 10)
        )

    size = 14 if page.short else 18
    width = inner.width - 28
    reserved = max(
        len(page.wrap(model.usual_message, width, size, 4)), 1 if width > 41 * size else 2
    )
    floor = top - reserved * size * LINE - 10 - _GAP
    if model.message:
        lines = page.wrap(model.message, width, size, 4)
        wide = max(page.measure(line, size) for line in lines) + 28
        high = len(lines) * size * LINE + 10
        rect = Rect(inner.centre[0] - wide / 2, top - 4 - high, wide, high)
        widgets.append(_message(page, rect, lines, size, model.alarm, CENTRE))
    below = Rect(inner.x, plate.bottom + 2, inner.width, floor - plate.bottom - 2)
    between = Rect(0, 4, page.rect.width, floor - 4).inset(max(plate.right, _CORNER) + 4, 0)
    free = max(below, between, key=lambda area: min(area.width / board_aspect, area.height))
    return Arrangement(widgets, tray, free)


def _message(
    page: Page, rect: Rect, lines: list[str], size: int, alarm: bool, align: float
) -> Widget:
    palette = page.palette
    fill, ink = (palette.warning, "#FFFFFF") if alarm else (palette.paper, palette.ink)
    parts = paragraph(rect.inset(13.9, 0), lines, size, ink, align)
    return Widget(rect, parts, fill, 14, raised=True, key="message")


def _header(page: Page, inner: Rect, model: Surround, columns: bool) -> tuple[list[Widget], Rect]:
    """Also gives the space that the title takes."""
    palette, side = page.palette, 34 if page.short else 46
    widgets, right = [], inner.right
    for label, symbol, prompt, on_press, tip, _ in model.corner_tools:
        rect = Rect(right - side, inner.y, side, side)
        tool = button(page, rect, label, on_press, symbol=symbol, raised=True)
        widgets.append(replace(tool, tip=(f"{label} ({prompt})" if prompt else label, tip)))
        right -= side + _GAP
    size = 16 if page.short else 21
    swatch = 24 if model.swatch and len(model.counter) < 9 and not page.short else 0
    width = min(page.measure(model.counter, size, SEMIBOLD) + side * 0.6 + swatch, 124)
    counter = Rect(right - width, inner.y, width, side)
    number = Rect(counter.x + 8 + swatch, inner.y, width - 16 - swatch, side)
    count: tuple[Part, ...] = (text(page, number, model.counter, size, SEMIBOLD, None, CENTRE),)
    if swatch and model.swatch:
        tile = Rect(counter.x + 13, inner.y + 14, 18, 18)
        count += Patch(tile, "#B08E62", 5), Patch(tile.inset(1.5), model.swatch, 4)
    widgets.append(Widget(counter, count, palette.paper, side / 2, True, key="counter"))

    room = (_SIDE if columns else counter.x - _GAP - inner.x) - 16
    if page.short:
        rows = [(model.title, 18, BOLD), (model.subtitle or model.caption, 12, SEMIBOLD)]
    else:
        wraps = columns and page.fit(model.title, room, 25, BOLD) != model.title
        titles = page.wrap(model.title, room, 30, 3, BOLD) if wraps else [model.title]
        rows = [(model.caption.upper(), 14, SEMIBOLD)]
        rows += [(line, 30, BOLD) for line in titles]
        notes = page.wrap(model.subtitle, room, 16, 8, SEMIBOLD) if columns else [model.subtitle]
        rows += [(line, 16, SEMIBOLD) for line in notes]
    parts, y = [], inner.y + (2 if page.short else 3)
    for words, size, weight in rows:
        if words:
            rect = Rect(inner.x + 8, y, room, size * 1.2)
            parts.append(text(page, rect, words, size, weight, model.sky_ink))
            y = rect.bottom
    width = max((page.measure(part.text, part.size, part.weight) for part in parts), default=0)
    parts = [part._replace(rect=part.rect._replace(width=width)) for part in parts]
    plate = Rect(inner.x, inner.y, width + 16, y - inner.y + (2 if page.short else 6))
    widgets.append(Widget(plate, tuple(parts), None if model.sky_ink else palette.paper))
    return widgets, plate._replace(height=max(plate.height, 38 if page.short else 64))


def _footer(page: Page, inner: Rect, model: Surround) -> tuple[list[Widget], Rect, float]:
    """The tools flank the tray where there is room, and otherwise take a row below it."""
    width, height = (38.0, 36) if page.short else (68.0, 62)
    width = min(
        width, (inner.width + _GAP) / (len(model.left_tools) + len(model.right_tools)) - _GAP
    )
    tray_height = model.tray_height * (0.54 if page.short else 1)
    y = inner.bottom - height
    left, right = (len(tools) * (width + _GAP) for tools in (model.left_tools, model.right_tools))
    widgets = [
        _tool(page, Rect(start + at * (width + _GAP), y, width, height), tool)
        for start, tools in (
            (inner.x, model.left_tools),
            (inner.right - right + _GAP, model.right_tools),
        )
        for at, tool in enumerate(tools)
    ]
    beside = Rect(inner.x, inner.bottom - tray_height, inner.width, tray_height)
    for tray in (
        beside.inset(max(left, right) + _GAP, 0),
        beside._replace(x=inner.x + left, width=inner.width - left - right).inset(_GAP, 0),
    ):
        if tray.width >= max(model.slots * _LEAST_SLOT * (1 if page.short else 1.3), 200):
            return widgets, tray, min(tray.y, y)
    tray = beside._replace(y=y - _GAP - tray_height)
    return widgets, tray, tray.y


def _tool(page: Page, rect: Rect, tool: Tool) -> Widget:
    palette = page.palette
    label, symbol, prompt, on_press, tip, primary = tool
    plain = button(page, rect, label, on_press, symbol=symbol, primary=primary, raised=True)
    plain = replace(
        plain, radius=rect.height / 4, tip=(f"{label} ({prompt})" if prompt else label, tip)
    )
    if page.short:
        return plain
    ink = palette.paper if primary else palette.ink if on_press else palette.soft_ink
    cap_width = page.measure(prompt, 12, SEMIBOLD) + 8 if prompt else 0
    cap_width = max(cap_width, 18) if 0 < cap_width < rect.width - 32 else 0
    picture = Rect(rect.centre[0] - (24 + cap_width + 4 * bool(cap_width)) / 2, rect.y + 9, 24, 24)
    name = Rect(rect.x + 2, rect.y + 36, rect.width - 4, 20)
    parts: list[Part] = [
        icon(picture, symbol, ink if on_press else "#B5B2A4"),
        text(page, name, label, 15, SEMIBOLD, ink, CENTRE),
    ]
    if cap_width:
        cap = Rect(picture.right + 4, picture.y + 3, cap_width, 18)
        parts += [Patch(cap, palette.well, 5), text(page, cap, prompt, 12, SEMIBOLD, None, CENTRE)]
    return replace(plain, parts=tuple(parts))


def _tip(page: Page, x: float, y: float, heading: str, body: str) -> Widget:
    width, palette = _SIDE, page.palette
    headings = page.wrap(heading, width - 28, 16, 2, BOLD)
    lines = page.wrap(body, width - 28, 15, 4) if body else []
    top = Rect(x + 14, y + 10, width - 28, len(headings) * 16 * LINE)
    rest = Rect(top.x, top.bottom, top.width, len(lines) * 15 * LINE)
    parts = paragraph(top, headings, 16, palette.ink, weight=BOLD)
    parts += paragraph(rest, lines, 15, palette.soft_ink)
    return Widget(
        Rect(x, y, width, rest.bottom + 10 - y), parts, palette.paper, 14, True, key="tip"
    )
