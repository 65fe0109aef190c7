"""Levels as rows of thumbnails, each with its name and marks."""

from collections.abc import Callable, Sequence
from functools import partial

from reforestation.language import _
from reforestation.playthrough.journey import board_to_show
from reforestation.playthrough.level_set import Entry, theme_for
from reforestation.playthrough.ways.way import Routes
from reforestation.resources.colours import mix
from reforestation.resources.fonts import SEMIBOLD
from reforestation.screens.parts.marks import MARK_SYMBOLS, marks_of
from reforestation.screens.parts.rows import Choice, Row, buttons
from reforestation.storage.saves import Saves
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import CENTRE, GAP, Art, Detail, Patch, Widget, icon, paragraph


def more_levels_row(page: Page, routes: Routes, *more: Choice) -> Row:
    """The buttons that lead beyond the campaign."""
    return buttons(
        page,
        Choice("daily", _("Daily"), routes.daily),
        Choice("endless", _("Endless"), routes.endless),
        Choice("mine", _("My levels"), routes.my_levels),
        *more,
    )


def tile_id(entry: Entry) -> str:
    return f"level {entry.path}"


def tile_rows(
    page: Page,
    width: float,
    entries: Sequence[Entry],
    saves: Saves,
    on_press: Callable[[Entry], object] | None,
) -> list[Row]:
    """With no `on_press` the levels are shown locked."""
    columns = next((count for count in (6, 4) if width / count >= 135), 3)
    height = min(width / columns * 0.72, 76 if page.short else 150) + 40

    def build(some: Sequence[Entry], rect: Rect) -> list[Widget]:
        places = rect.columns(columns, GAP)
        return [_tile(saves, page, *pair, on_press) for pair in zip(places, some, strict=False)]

    groups = (entries[at : at + columns] for at in range(0, len(entries), columns))
    return [Row(height, tuple(map(tile_id, some)), partial(build, some)) for some in groups]


def _tile(
    saves: Saves, page: Page, rect: Rect, entry: Entry, on_press: Callable[[Entry], object] | None
) -> Widget:
    palette, level = page.palette, entry.level
    theme = theme_for(level, entry.chapter.pack.theme)
    picture = Rect(rect.x + 4, rect.y + 4, rect.width - 8, rect.height - 42)
    parts: list[Detail] = [Patch(picture, mix(theme.shallows, "#FFFFFF", 0.55), 9)]
    if level and on_press:
        rows = (
            board_to_show(level, entry.key, saves).rows() if len(level.board) < 17 else level.board
        )
        parts.append(Art(picture.inset(6, 5), paint_board, (rows, level.heights, theme)))
    else:
        parts.append(icon(picture.square(30), "lock" if level else "alert", palette.soft_ink))
    name = entry.title
    size = 13 if page.short else 15
    label = Rect(rect.x + 4, picture.bottom, rect.width - 8, 38)
    lines = page.wrap(name, label.width, size, 2, SEMIBOLD)
    parts += paragraph(label, lines, min(size, 14.5), palette.ink, CENTRE, SEMIBOLD)

    for at, mark in enumerate(marks_of(entry, saves)):
        badge = Rect(picture.right - 24, picture.y + 2 + at * 23, 22, 22)
        parts += [
            Patch(badge, palette.primary, 11),
            icon(badge.inset(4), MARK_SYMBOLS[mark], "#FFFFFF"),
        ]
    press = on_press and partial(on_press, entry)
    return Widget(rect, tuple(parts), palette.well, id=tile_id(entry), on_press=press)
