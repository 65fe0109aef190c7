"""What surrounds a board: its title, counter, message and tray, and the space left free."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, footer, symbol_only
from reforestation.ui.widgets import CENTRE, GAP, LEFT, LINE, Detail, Patch, Widget, paragraph, text

_SIDE = 232  # the columns that the title and the counter take in a wide window
_CORNER = 254  # the counter and the two buttons beside it
_PAD = 14
_ASIDE = 216  # its greatest height
_MOST_LINES = 7


class Aside(NamedTuple):
    """A picture with a heading and a sentence, beside the board."""

    heading: str
    words: str
    picture: Callable[[Rect], Sequence[Detail]]
    shown: bool = True  # its room is kept even so


class Hud(NamedTuple):
    title: str
    caption: str
    subtitle: str
    counter: str
    left_tools: Sequence[Tool]
    right_tools: Sequence[Tool]
    slots: int  # the most that the tray will hold, so that the board does not jump as it empties
    usual_messages: Sequence[str]  # under the board, room is kept for these; a longer one rises
    corner_tools: Sequence[Tool] = ()
    message: str = ""
    alarm: bool = False
    tip: tuple[str, str] | None = None
    swatch: str | None = None  # a tile's colour, beside the counter
    sky_ink: str | None = None  # None puts the title on paper
    tray_height: float = 122
    aside: Aside | None = None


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


def arrange(page: Page, hud: Hud, board_aspect: float) -> Arrangement:
    room = page.rect.inset(8, 6) if page.short else page.rect.inset(20, 14)
    columns = has_side_columns(page, board_aspect)
    corner = _corner(page, room, hud)
    title = _title(page, room, _SIDE if columns else corner[-1].rect.x - GAP - room.x, hud, columns)
    slot, tray_height = (46, hud.tray_height * 0.54) if page.short else (60, hud.tray_height)
    least_tray = max(hud.slots * slot, 200), tray_height
    tools, tray, top = footer(page, room, hud.left_tools, hud.right_tools, least_tray)
    room = room._replace(height=top - 4 - room.y)
    if columns:
        words, free = _words_beside(page, room, title.rect, hud)
    else:
        words, free = _words_below(page, room, title.rect, hud, board_aspect)
    if hud.aside:
        place, free = _room_for_aside(page, room, free, columns, board_aspect)
        words += [_aside(page, place, hud.aside)] * hud.aside.shown
    return Arrangement([*corner, title, *tools, *words], tray, free)


def _room_for_aside(
    page: Page, room: Rect, free: Rect, columns: bool, board_aspect: float
) -> tuple[Rect, Rect]:
    """At the foot of the right column, or else wherever it leaves the board larger."""
    if columns:
        return Rect(
            room.right - _SIDE, max(room.bottom - _ASIDE - GAP, room.y + 200), _SIDE, _ASIDE
        ), free
    top = max(free.y, room.y + (46 if page.short else 88))
    wide, high = (128, 62) if page.short else (190, 104)
    tall = min(free.bottom - top, _ASIDE)
    left = max(free.x, room.x + wide + GAP)
    beside = Rect(room.x, top, wide, tall), free._replace(x=left, width=free.right - left)
    strip = Rect(room.x, top, room.width, high).inset(max(room.width - 440, 0) / 2, 0)
    above = strip, room._replace(y=strip.bottom + 4, height=free.bottom - strip.bottom - 4)
    return max(beside, above, key=lambda pair: min(pair[1].width / board_aspect, pair[1].height))


def _aside(page: Page, rect: Rect, aside: Aside) -> Widget:
    """The sentence is left out where it would not fit whole."""
    size, inside = (12, rect.inset(5)) if page.short else (15, rect.inset(10))
    if rect.width > rect.height * 2:
        picture = inside._replace(width=inside.height * 1.6)
        words = inside._replace(x=picture.right + GAP, width=inside.right - picture.right - GAP)
    else:
        picture = inside._replace(height=min(inside.width * 0.52, inside.height - 22))
        words = inside._replace(y=picture.bottom + 3, height=inside.bottom - picture.bottom - 3)
    heading = words._replace(height=(size + 2) * LINE)
    parts = [*aside.picture(picture), text(page, heading, aside.heading, size + 2, BOLD)]
    for smaller in size, size - 1, size - 2:
        lines = page.wrap(aside.words, words.width, smaller, 9)
        below = Rect(words.x, heading.bottom, words.width, len(lines) * smaller * LINE)
        if below.bottom <= inside.bottom + 2:
            parts += paragraph(below, lines, smaller, page.palette.ink)
            break
    bottom = max(part.rect.bottom for part in parts) + inside.y - rect.y
    sheet = rect._replace(height=min(bottom - rect.y, rect.height))
    return Widget(sheet, tuple(parts), page.palette.paper, _PAD, True, id="aside", passive=True)


def _words_beside(page: Page, room: Rect, title: Rect, hud: Hud) -> tuple[list[Widget], Rect]:
    widgets, top = [], max(title.bottom, room.y + 64) + GAP
    if hud.message:
        lines = page.wrap(hud.message, _SIDE - 2 * _PAD, 17, int((room.bottom - top - 28) / 23))
        rect = Rect(room.x, top, _SIDE, len(lines) * 17 * LINE + 20)
        widgets.append(_message(page, rect, lines, 17, hud.alarm, LEFT))
    if hud.tip:
        widgets.append(_tip(page, room.right - _SIDE, room.y + 60, *hud.tip))
    return widgets, room.inset(_SIDE + GAP, 0)._replace(y=6, height=room.bottom - 6)


def _words_below(
    page: Page, room: Rect, title: Rect, hud: Hud, board_aspect: float
) -> tuple[list[Widget], Rect]:
    widgets, size, width = [], 14 if page.short else 18, room.width - 2 * _PAD
    if hud.message:
        lines = page.wrap(hud.message, width, size, _MOST_LINES)
        wide = max(page.measure(line, size) for line in lines) + 2 * _PAD
        high = len(lines) * size * LINE + 10
        rect = Rect(room.centre[0] - wide / 2, room.bottom - high, wide, high)
        widgets.append(_message(page, rect, lines, size, hud.alarm, CENTRE))
    usual = (page.wrap(message, width, size, _MOST_LINES) for message in hud.usual_messages)
    reserved = max(*map(len, usual), 1 + (width < 41 * size))
    # Room is kept for the tallest title, so that the board holds still when a line is added.
    ceiling, floor = room.y + (42 if page.short else 84), room.bottom - reserved * size * LINE - 14
    below = Rect(room.x, ceiling, room.width, floor - ceiling)
    between = Rect(0, 4, page.rect.width, floor - 4).inset(max(title.right, _CORNER) + 4, 0)
    return widgets, max(below, between, key=lambda at: min(at.width / board_aspect, at.height))


def _message(
    page: Page, rect: Rect, lines: list[str], size: int, alarm: bool, align: float
) -> Widget:
    palette = page.palette
    fill, ink = (palette.warning, "#FFFFFF") if alarm else (palette.paper, palette.ink)
    parts = paragraph(rect.inset(_PAD, 0), lines, size, ink, align)
    return Widget(rect, parts, fill, _PAD, raised=True, id="message", passive=True)


def _corner(page: Page, room: Rect, hud: Hud) -> list[Widget]:
    """From the right: the tools, then the counter."""
    side, size = (34, 16) if page.short else (46, 21)
    widgets, right = [], room.right
    for tool in hud.corner_tools:
        widgets.append(symbol_only(page, Rect(right - side, room.y, side, side), tool))
        right -= side + GAP
    swatch = hud.swatch if not page.short else None
    indent = 27 if swatch else 0
    width = min(page.measure(hud.counter, size, SEMIBOLD) + side * 0.6 + indent, 124)
    counter = Rect(right - width, room.y, width, side)
    number = Rect(counter.x + 8 + indent, room.y, width - 16 - indent, side)
    parts: tuple[Detail, ...] = (text(page, number, hud.counter, size, SEMIBOLD, None, CENTRE),)
    if swatch:
        tile = Rect(counter.x + 13, room.y + 14, 18, 18)
        parts += Patch(tile, "#B08E62", 5), Patch(tile.inset(1.5), swatch, 4)
    return [*widgets, Widget(counter, parts, page.palette.paper, side / 2, True, id="counter")]


def _title(page: Page, room: Rect, widest: float, hud: Hud, may_wrap: bool) -> Widget:
    side = 8 if page.short or hud.sky_ink else 13
    width, pad = widest - 2 * side, 2 if page.short else 4
    if page.short:
        rows = [(hud.title, 18, BOLD), (hud.subtitle or hud.caption, 12, SEMIBOLD)]
    else:
        too_long = page.fit(hud.title, width, 25, BOLD) != hud.title
        titles = page.wrap(hud.title, width, 30, 3, BOLD) if may_wrap and too_long else [hud.title]
        notes = page.wrap(hud.subtitle, width, 16, 8, SEMIBOLD) if may_wrap else [hud.subtitle]
        rows = [(hud.caption.upper(), 14, SEMIBOLD)]
        rows += [(line, 30, BOLD) for line in titles] + [(line, 16, SEMIBOLD) for line in notes]
    parts, y = [], room.y + pad
    for words, size, weight in rows:
        if words:
            rect = Rect(room.x + side, y, width, size * 1.2)
            parts.append(text(page, rect, words, size, weight, hud.sky_ink))
            y = rect.bottom
    width = max((page.measure(part.text, part.size, part.weight) for part in parts), default=0)
    parts = [part._replace(rect=part.rect._replace(width=width)) for part in parts]
    plate = Rect(room.x, room.y, width + 2 * side, y + pad - room.y)
    return Widget(plate, tuple(parts), None if hud.sky_ink else page.palette.paper)


def _tip(page: Page, x: float, y: float, heading: str, body: str) -> Widget:
    width, palette = _SIDE - 2 * _PAD, page.palette
    headings = page.wrap(heading, width, 16, 2, BOLD)
    lines = page.wrap(body, width, 15, 4) if body else []
    top = Rect(x + _PAD, y + 10, width, len(headings) * 16 * LINE)
    rest = Rect(top.x, top.bottom, width, len(lines) * 15 * LINE)
    parts = paragraph(top, headings, 16, palette.ink, weight=BOLD)
    parts += paragraph(rest, lines, 15, palette.soft_ink)
    rect = Rect(x, y, _SIDE, rest.bottom + 10 - y)
    return Widget(rect, parts, palette.paper, _PAD, raised=True, id="tip", passive=True)
