"""A few centred lines on a sheet of paper."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.resources.fonts import REGULAR
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Text, Widget, text


class Line(NamedTuple):
    words: str
    size: float
    weight: str = REGULAR
    colour: str | None = None


def banner(page: Page, room: Rect, lines: Sequence[Line], at_foot: bool = False) -> Widget:
    """At the head of the room, or at its foot. The first line shrinks to fit, and the rest wrap."""
    pad = 12 if page.short else 20
    widest, parts, y = room.width - 3 * pad, list[Text](), 0.0
    for at, (words, size, weight, colour) in enumerate(lines):
        for line in page.wrap(words, widest, size, 5, weight) if at else [words]:
            parts.append(
                text(page, Rect(0, y, widest, size * 1.25), line, size, weight, colour, CENTRE)
            )
            y = parts[-1].rect.bottom
    width = max(page.measure(part.text, part.size, part.weight) for part in parts)
    height = y + 1.2 * pad
    top = room.bottom - height if at_foot else room.y
    sheet = Rect(room.centre[0] - width / 2 - 1.5 * pad, top, width + 3 * pad, height)
    left, top = sheet.x + 1.5 * pad, top + 0.45 * pad
    placed = (p._replace(rect=Rect(left, top + p.rect.y, width, p.rect.height)) for p in parts)
    return Widget(sheet, tuple(placed), page.palette.paper, pad * 1.2, raised=True)
