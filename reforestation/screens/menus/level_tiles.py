"""Levels as rows of thumbnails, each with its name and marks."""

from collections.abc import Callable, Sequence
from functools import partial

from reforestation.playthrough.level_set import Entry
from reforestation.playthrough.progress import board_to_show
from reforestation.playthrough.returning import is_new
from reforestation.resources.colours import mix
from reforestation.resources.fonts import SEMIBOLD
from reforestation.screens.parts.marks import MARK_SYMBOLS, marks_of, new_badge
from reforestation.screens.parts.rows import Row, evenly
from reforestation.storage.saves import Saves
from reforestation.ui.boxes import wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import ELLIPSIS, Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import CENTRE, Art, Detail, Font, Patch, Widget, icon


def tile_id(entry: Entry) -> str:
    return f"level {entry.path}"


def tile_rows(
    page: Page,
    width: float,
    entries: Sequence[Entry],
    saves: Saves,
    on_press: Callable[[Entry], object] | None,
    small: bool = False,
) -> list[Row]:
    """With no `on_press` the levels are shown locked. If `small`, a route fits in a wide row."""
    counts, narrowest = ((9, 5, 4), 115) if small else ((6, 4), 135)
    columns = next((count for count in counts if width / count >= narrowest), 3)
    height = min(width / columns * 0.72, page[Length.THUMBNAIL]) + 40
    tiles = [
        Row(0, height, partial(_tile, saves, page, entry, on_press), ids=(tile_id(entry),))
        for entry in entries
    ]
    tiles += [Row(0, 0)] * (-len(tiles) % columns)
    return [evenly(*tiles[at : at + columns]) for at in range(0, len(tiles), columns)]


def _name_size(page: Page, name: str, width: float) -> float:
    """The largest at which it is whole on two lines, within reason."""
    sizes = [page[Length.NAME_TEXT] - less for less in range(4)]
    whole = (s for s in sizes if not page.wrap(name, width, s, 2, SEMIBOLD)[-1].endswith(ELLIPSIS))
    return next(whole, sizes[-1])


def _tile(
    saves: Saves, page: Page, entry: Entry, on_press: Callable[[Entry], object] | None, rect: Rect
) -> list[Widget]:
    palette, level = page.palette, entry.level
    theme = entry.chapter.pack.look.theme_for(level)
    picture = Rect(rect.x + 4, rect.y + 4, rect.width - 8, rect.height - 42)
    parts: list[Detail] = [Patch(picture, mix(theme.shallows, "#FFFFFF", 0.55), 9)]
    if level and on_press:
        is_small = len(level.board) < 17  # replaying the win of a large one would be slow
        rows = board_to_show(level, entry.key, saves).rows() if is_small else level.board
        parts.append(Art(picture.inset(6, 5), paint_board, (rows, level.heights, theme)))
    else:
        parts.append(icon(picture.square(30), "lock" if level else "alert", palette.soft_ink))
    font = Font(_name_size(page, entry.title, picture.width), SEMIBOLD, align=CENTRE)
    name = wrapped(page, entry.title, font, picture.width, 2)
    parts += name.fill(picture._replace(y=picture.bottom, height=38))
    for at, mark in enumerate(marks_of(entry, saves)):
        badge = Rect(picture.right - 24, picture.y + 2 + at * 23, 22, 22)
        parts.append(Patch(badge, palette.primary, 11))
        parts.append(icon(badge.inset(4), MARK_SYMBOLS[mark], "#FFFFFF"))
    if on_press and is_new(entry, saves):
        parts += new_badge(page).placed(picture.inset(3), 0, 0)
    press = on_press and partial(on_press, entry)
    return [Widget(rect, tuple(parts), palette.well, id=tile_id(entry), on_press=press)]
