"""What surrounds a board: its title, counter, message and tray, and the space left free."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reforestation.language import sentences
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.ui.boxes import Box, column, one_line, padded, row, share, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, footer, symbol_only
from reforestation.ui.widgets import CENTRE, GAP, LEFT, LINE, Detail, Font, Patch, Widget

SIDE = 232  # the columns that the title and the counter take in a wide window
_WIDEST_PARAGRAPH = 620
_CORNER = 254  # the counter and the two buttons beside it
PADDING = 14
_ASIDE = 250  # its greatest height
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
    sky: tuple[str, str] | None = None  # the title's ink and what is behind it; None for paper
    tray_height: Length = Length.TRAY
    aside: Aside | None = None
    more: Sequence[str] = ()  # paragraphs after the message, which then is their heading
    has_open_sky: bool = False  # so those can go over the board, and not beside it


def has_side_columns(page: Page, board_aspect: float) -> bool:
    """Words go beside the board, unless it would be much larger with them above and below."""
    _, _, width, height = page.rect
    between = min((width - 2 * (SIDE + 28)) / board_aspect, height - 150)
    across = min((width - 40) / board_aspect, height - 280)
    return not page.short and between * 1.08 >= across


def arrange(page: Page, hud: Hud, board_aspect: float) -> tuple[list[Widget], Rect, Rect]:
    """The widgets, the tray, and the room that is left for the board."""
    room = page.rect.inset(page[Length.MARGIN], round(page[Length.MARGIN] * 0.7))
    columns, corner = has_side_columns(page, board_aspect), _corner(page, hud)
    widest = SIDE if columns else room.width - corner.width - GAP
    (title,) = _title(page, widest, hud, columns).placed(room, 0, 0)
    widgets = [*corner.placed(room, 1, 0), title]
    least_tray = max(hud.slots * page[Length.CARD_WIDTH], 200), page[hud.tray_height]
    tools, tray = footer(page, room, hud.left_tools, hud.right_tools, least_tray)
    room = room._replace(height=min(tray.y, room.bottom - page[Length.TOOL]) - 4 - room.y)
    if columns:
        words, free = _words_beside(page, room, title.rect, hud)
    else:
        words, free = _words_below(page, room, title.rect, hud, board_aspect)
    if hud.aside:
        place, free = _room_for_aside(page, room, free, columns, board_aspect)
        # On the right it would cover the landmark.
        if columns and all(w.rect.bottom < place.y for w in words if w.rect.x < room.x + SIDE):
            place = place._replace(x=room.x)
        if hud.aside.shown:
            words += _aside(page, place, hud.aside).placed(place, 0, 0)
    return [*widgets, *tools, *words], tray, free


def below_tip(page: Page, tray: Rect) -> Rect:
    """What is left of the right column."""
    right, top = page.rect.right - page[Length.MARGIN], 230
    foot = min(tray.y, page.rect.bottom - page[Length.MARGIN] - page[Length.TOOL]) - GAP
    return Rect(right - SIDE, top, SIDE, foot - top)


def _room_for_aside(
    page: Page, room: Rect, free: Rect, columns: bool, board_aspect: float
) -> tuple[Rect, Rect]:
    """An aside goes at the foot of a column, or else where it leaves most for the board."""
    if columns:
        top = max(room.bottom - _ASIDE - GAP, room.y + 200)
        return Rect(room.right - SIDE, top, SIDE, _ASIDE), free
    top = max(free.y, room.y + page[Length.TITLE_ROOM] + 4)
    side = Rect(room.x, top, page[Length.ASIDE_WIDTH], min(free.bottom - top, _ASIDE))
    left = max(free.x, side.right + GAP)
    beside = side, free._replace(x=left, width=free.right - left)
    strip = room._replace(y=top).aligned(440, page[Length.ASIDE_HEIGHT], y=0)
    above = strip, room._replace(y=strip.bottom + 4, height=free.bottom - strip.bottom - 4)
    return max(beside, above, key=lambda pair: _tile_size(pair[1], board_aspect))


def _aside(page: Page, place: Rect, aside: Aside) -> Box[Widget]:
    """The sentence is left out where it would not fit whole."""
    size, padding = page[Length.SMALL_TEXT], page[Length.ASIDE_PADDING]
    width, height = place.width - 2 * padding, place.height - 2 * padding
    if is_strip := place.width > place.height * 2:
        picture = Box(height * 1.6, height, aside.picture)
        width -= picture.width + GAP
    else:
        picture = Box(width, min(width * 0.52, height - 22), aside.picture)
        height -= picture.height + 3
    heading = one_line(page, aside.heading, Font(size + 2, BOLD), width)
    tries = (
        column(heading, wrapped(page, aside.words, Font(size - less), width, 9))
        for less in range(3)
    )
    words = next((each for each in tries if each.height <= height + 2), heading)
    words = column(words._replace(width=width))
    content = row(picture, words, gap=GAP) if is_strip else column(picture, words, gap=3)
    return paper(padded(content, padding, padding), "aside", page.palette.paper)


def _words_beside(page: Page, room: Rect, title: Rect, hud: Hud) -> tuple[list[Widget], Rect]:
    widgets, top, width = list[Widget](), max(title.bottom, room.y + 64) + GAP, SIDE - 2 * PADDING
    if hud.more:
        beside = Rect(room.x, top, SIDE, room.bottom - top)
        widgets += _paragraphs(
            page, hud, room.inset(_CORNER + GAP, 0) if hud.has_open_sky else beside
        )
    elif hud.message:
        message = message_box(
            page, hud.message, hud.alarm, width, 17, int((room.bottom - top - 28) / 23), LEFT
        )
        widgets += message.fill(Rect(room.x, top, SIDE, message.height + 10))
    if hud.tip:
        tip = tip_box(page, hud.tip)
        widgets += tip.fill(Rect(room.right - SIDE, room.y + 60, SIDE, tip.height))
    return widgets, room.inset(SIDE + GAP, 0)._replace(y=6, height=room.bottom - 6)


def _paragraphs(page: Page, hud: Hud, room: Rect) -> list[Widget]:
    width = min(_WIDEST_PARAGRAPH, room.width) - 2 * PADDING
    heading = wrapped(page, hud.message, Font(17, BOLD, page.palette.primary, CENTRE), width, 4)
    most = max(int((room.height - heading.height - 30) / 21 / len(hud.more)), 1)
    rest = (wrapped(page, words, Font(15, align=CENTRE), width, most) for words in hud.more)
    lines = padded(column(heading, *rest, gap=3), PADDING, 7)
    return paper(lines, "message", page.palette.paper).placed(room, y=0)


def _words_below(
    page: Page, room: Rect, title: Rect, hud: Hud, board_aspect: float
) -> tuple[list[Widget], Rect]:
    size, width = page[Length.MESSAGE_TEXT], room.width - 2 * PADDING
    words = sentences(hud.message, *hud.more)
    widgets = message_box(page, words, hud.alarm, width, size, _MOST_LINES, CENTRE).placed(
        room, y=1
    )
    usual = (page.wrap(message, width, size, _MOST_LINES) for message in hud.usual_messages)
    reserved = max(*map(len, usual), 2 if width < 41 * size else 1)
    ceiling, floor = room.y + page[Length.TITLE_ROOM], room.bottom - reserved * size * LINE - 14
    below = Rect(room.x, ceiling, room.width, floor - ceiling)
    between = Rect(0, 4, page.rect.width, floor - 4).inset(max(title.right, _CORNER) + 4, 0)
    free = max(below, between, key=lambda rect: _tile_size(rect, board_aspect))
    return widgets if hud.message else [], free


def _tile_size(free: Rect, board_aspect: float) -> float:
    return min(free.width / board_aspect, free.height)


def tip_box(page: Page, tip: tuple[str, str]) -> Box[Widget]:
    width = SIDE - 2 * PADDING
    heading = wrapped(page, tip[0], Font(16, BOLD), width, 2)
    body = wrapped(page, tip[1], Font(15, colour=page.palette.soft_ink), width, 10)
    return paper(padded(column(heading, body), PADDING, 10), "tip", page.palette.paper)


def message_box(
    page: Page, words: str, alarm: bool, width: float, size: float, most: int, align: float
) -> Box[Widget]:
    fill, ink = (page.palette.warning, "#FFFFFF") if alarm else (page.palette.paper, None)
    lines = wrapped(page, words, Font(size, colour=ink, align=align), width, most)
    return paper(padded(lines, PADDING, 5), "message", fill)


def paper(content: Box[Detail], id: str, fill: str) -> Box[Widget]:
    return sheet(content, fill=fill, radius=PADDING, raised=True, id=id, passive=True)


def _corner(page: Page, hud: Hud) -> Box[Widget]:
    """The counter, and then the tools, the first of which is furthest right."""
    side, swatch = page[Length.CORNER_BUTTON], _swatch(None if page.short else hud.swatch)
    size, widest = page[Length.LARGE_TEXT], 124 - 16 - swatch.width
    number = one_line(page, hud.counter, Font(size, SEMIBOLD, align=CENTRE), widest)
    content = row(swatch, padded(share(number), 8))
    width = min(number.width + swatch.width + side * 0.6, 124)
    counter = sheet(content, fill=page.palette.paper, radius=side / 2, raised=True, id="counter")
    tools = (symbol_only(page, tool, side) for tool in reversed(hud.corner_tools))
    return row(counter._replace(width=width, height=side), *tools, gap=GAP)


def _swatch(colour: str | None) -> Box[Detail]:
    if not colour:
        return Box(0, 0)

    def fill(rect: Rect) -> list[Detail]:
        tile = rect._replace(x=rect.x + 8.5).square(18)
        return [Patch(tile, "#B08E62", 5), Patch(tile.inset(1.5), colour, 4)]

    return Box(27, 18, fill)


def _title(page: Page, widest: float, hud: Hud, may_wrap: bool) -> Box[Widget]:
    ink, behind = hud.sky or (None, page.palette.paper)
    side = 8 if page.short or hud.sky else 13
    width = widest - 2 * side
    if page.short:
        lines = [(hud.title, 18, BOLD), (hud.subtitle or hud.caption, 12, SEMIBOLD)]
    else:
        too_long = page.fit(hud.title, width, 22, BOLD) != hud.title
        titles = page.wrap(hud.title, width, 24, 3, BOLD) if may_wrap and too_long else [hud.title]
        notes = page.wrap(hud.subtitle, width, 15, 8, SEMIBOLD) if may_wrap else [hud.subtitle]
        lines = [(hud.caption.upper(), 13, SEMIBOLD)]
        lines += [(line, 24 if too_long else 26, BOLD) for line in titles] + [
            (line, 15, SEMIBOLD) for line in notes
        ]
    fonts = ((words, Font(size, weight, ink, spacing=1.2)) for words, size, weight in lines)
    boxes = [one_line(page, words, font, width) for words, font in fonts if words]
    content = padded(column(Box(0, 0), *boxes), side, round(page[Length.MARGIN] / 5))
    # A haze behind the words keeps them clear of clouds and of the horizon.
    return sheet(content, fill=behind, **({"blur": 36, "opacity": 0.6} if hud.sky else {}))
