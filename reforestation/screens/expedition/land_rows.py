"""A land as a row of a menu: its picture, its name and a line or two about it."""

from collections.abc import Callable, Sequence

from reforestation.resources.colours import mix
from reforestation.resources.fonts import BOLD
from reforestation.resources.themes import Theme
from reforestation.rules.level import Rows
from reforestation.screens.parts.rows import Row
from reforestation.ui.boxes import Box, centred, column, one_line, padded, row, sheet, wrapped
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import Art, Detail, Font, Patch, icon


def land_picture(page: Page, rows: Rows | None, theme: Theme, height: float) -> Box[Detail]:
    """With no rows it is a land that is still to be made."""

    def fill(rect: Rect) -> list[Detail]:
        sea = Patch(rect, mix(theme.shallows, "#FFFFFF", 0.4), 9)
        if rows is None:
            return [sea, icon(rect.square(rect.height * 0.4), "mist", "#FFFFFF")]
        return [sea, Art(rect.inset(5, 4), paint_board, (rows, None, theme))]

    return Box(height * 1.5, height, fill)


def land_row(
    page: Page,
    width: float,
    id: str,
    picture: Box[Detail],
    lines: Sequence[str],
    on_press: Callable[[], object],
) -> Row:
    room = width - picture.width - 22
    name = one_line(page, lines[0], Font(18, BOLD, spacing=1.2), room)
    font = Font(15, colour=page.palette.soft_ink, spacing=1.2)
    words = column(name, *(wrapped(page, line, font, room, 4) for line in lines[1:] if line))
    content = padded(row(centred(picture), centred(words._replace(width=room)), gap=10), 4, 4)
    return sheet(content, id=id, fill=page.palette.well, on_press=on_press)._replace(ids=(id,))
