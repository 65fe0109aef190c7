"""The kinds of row that menus are made of. A row is filled only while it is in view."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from reforestation.language import _
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.ui.boxes import Box, padded, row, share, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, GAP, Detail, Font, Widget, button, label, text

Row = Box[Widget]
_LEAST_BUTTON_WIDTH = 130


class Choice(NamedTuple):
    id: str
    label: str
    on_press: Callable[[], object] | None
    primary: bool = False


def button_for(page: Page, choice: Choice, symbol: str = "") -> Row:
    """A square, until it is given a width or a share of one."""

    def fill(rect: Rect) -> list[Widget]:
        id, words, on_press, primary = choice
        return [button(page, rect, id, words, on_press, symbol=symbol, primary=primary)]

    return Box(page[Length.ROW], page[Length.ROW], fill, ids=(choice.id,))


def symbol_button(page: Page, id: str, symbol: str, on_press: Callable[[], object] | None) -> Row:
    return button_for(page, Choice(id, "", on_press), symbol)


def evenly(*boxes: Row, gap: float = GAP) -> Row:
    return row(*map(share, boxes), gap=gap)


def buttons(page: Page, *choices: Choice) -> Row:
    return evenly(*(button_for(page, choice) for choice in choices))


def button_rows(page: Page, width: float, *choices: Choice) -> list[Row]:
    """As few rows as leave each button room for its label, all about equally full."""
    count = ceil(len(choices) / max(width // _LEAST_BUTTON_WIDTH, 3))
    each = ceil(len(choices) / count)
    return [buttons(page, *choices[at : at + each]) for at in range(0, len(choices), each)]


def name_label(page: Page, words: str) -> Row:
    name: Box[Detail] = Box(0, 0, lambda rect: label(page, rect.inset(3, 0), words, Font()))
    return sheet(name)._replace(grow=1)


def name_over(page: Page, name: str, remark: str) -> Row:
    """A name with a smaller line beneath it."""

    def fill(rect: Rect) -> list[Detail]:
        upper, lower = (rect.aligned(rect.width - 6, rect.height / 2, y=y) for y in (0, 1))
        small = Font(14, colour=page.palette.soft_ink)
        return [text(page, upper, name, Font()), text(page, lower, remark, small)]

    return sheet(Box(0, 0, fill))._replace(grow=1)


def caption(page: Page, words: str, size: float, height: float) -> Row:
    font = Font(size, align=CENTRE)
    return sheet(Box(0, height, lambda rect: [text(page, rect, words, font)]))


def labelled(page: Page, title: str, control: Row, title_share: float = 0.48) -> Row:
    return row(share(name_label(page, title), title_share), share(control, 1 - title_share))


def stepper(
    page: Page,
    id: str,
    title: str,
    value: str,
    on_step: Callable[[int], object],
    on_press: Callable[[], object] | None = None,
) -> Row:
    """A value between two arrows. With no title the value takes the whole row."""

    def shown(rect: Rect) -> list[Widget]:
        font = Font(17 if title else 20, SEMIBOLD, align=CENTRE)
        parts = label(page, rect.inset(4, 0), value, font)
        return [Widget(rect, parts, page.palette.well, id=id, on_press=on_press, on_step=on_step)]

    left = symbol_button(page, f"{id} left", "left", partial(on_step, -1))
    right = symbol_button(page, f"{id} right", "right", partial(on_step, 1))
    control = row(left, Box(0, 0, shown, grow=1), right, gap=4)._replace(ids=(id,))
    return labelled(page, title, control) if title else control


def toggle(page: Page, id: str, title: str, on: bool, flip: Callable[[], object]) -> Row:
    control = button_for(page, Choice(id, _("On") if on else _("Off"), flip, on))
    return labelled(page, title, restyled(control, on_step=lambda step: flip()))


def side_by_side(*rows: Row) -> Row:
    # Left and right go from one to the next, so they cannot also change a value.
    return restyled(evenly(*rows, gap=3 * GAP), on_step=None)


def restyled(box: Row, **fields: Any) -> Row:
    """The box with these fields changed in each of its widgets."""
    return box._replace(fill=lambda rect: [widget._replace(**fields) for widget in box.fill(rect)])


def heading(page: Page, words: str) -> Row:
    def fill(rect: Rect) -> list[Widget]:
        line = text(page, rect.inset(3, 0), words, Font(18, BOLD, page.palette.primary))
        return [Widget(rect, (line,))]

    return Box(0, 26, fill, grow=1)


def heading_with(page: Page, width: float, words: str, choice: Choice) -> Row:
    wide = min(page.measure(choice.label, 18, SEMIBOLD) + 32, width / 2)
    control = button_for(page, choice)._replace(width=wide, height=36)
    return row(heading(page, words), control, gap=GAP)


def note(page: Page, width: float, words: str, colour: str | None = None) -> Row:
    font = Font(page[Length.TEXT], colour=colour)
    return sheet(padded(wrapped(page, words, font, width - 6, 7), 3, 1))
