"""The kinds of row that menus are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reforestation.language import _
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, GAP, LINE, Widget, button, label, paragraph, text


class Row(NamedTuple):
    """`build` is called only while the row is in view. `ids` are its stops for the focus."""

    height: float
    ids: tuple[str, ...]
    build: Callable[[Rect], Sequence[Widget]]


class Choice(NamedTuple):
    id: str
    label: str
    on_press: Callable[[], object] | None
    primary: bool = False


def row_height(page: Page) -> float:
    return 36 if page.short else 44


def buttons(page: Page, *choices: Choice) -> Row:
    def build(rect: Rect) -> list[Widget]:
        places = zip(rect.columns(len(choices), GAP), choices, strict=True)
        return [button(page, at, c.id, c.label, c.on_press, primary=c.primary) for at, c in places]

    return Row(row_height(page), tuple(choice.id for choice in choices), build)


def stepper(page: Page, id: str, title: str, value: str, on_step: Callable[[int], object]) -> Row:
    """A value between two arrows. With no title the value takes the whole row."""

    def build(rect: Rect) -> list[Widget]:
        side = rect.height
        name = rect._replace(width=rect.width * 0.48 if title else 0)
        control = rect._replace(x=name.right, width=rect.width - name.width)
        middle = control.inset(side + 4, 0)
        shown = label(page, middle.inset(4, 0), value, 17 if title else 20, SEMIBOLD, None, CENTRE)
        widgets = [Widget(middle, shown, page.palette.well, id=id, on_step=on_step)]
        for symbol, step, x in (("left", -1, control.x), ("right", 1, control.right - side)):
            place, on_press = Rect(x, rect.y, side, side), partial(on_step, step)
            widgets.append(button(page, place, f"{id} {symbol}", "", on_press, symbol=symbol))
        if title:
            widgets.append(Widget(name, label(page, name.inset(3, 0), title)))
        return widgets

    return Row(row_height(page), (id,), build)


def labelled(page: Page, title: str, choice: Choice) -> Row:
    """A button that shows a value, beside its name."""

    def build(rect: Rect) -> list[Widget]:
        name = rect._replace(width=rect.width * 0.48)
        control = rect._replace(x=name.right, width=rect.width - name.width)
        pressed = buttons(page, choice).build(control)
        return [Widget(name, label(page, name.inset(3, 0), title)), *pressed]

    return Row(row_height(page), (choice.id,), build)


def toggle(page: Page, id: str, title: str, on: bool, flip: Callable[[], object]) -> Row:
    row = labelled(page, title, Choice(id, _("On") if on else _("Off"), flip, on))

    def build(rect: Rect) -> Sequence[Widget]:
        name, control = row.build(rect)
        return name, control._replace(on_step=lambda step: flip())

    return row._replace(build=build)


def side_by_side(*rows: Row) -> Row:
    def build(rect: Rect) -> list[Widget]:
        places = zip(rect.columns(len(rows), 3 * GAP), rows, strict=True)
        # Left and right go from one to the next, so they cannot also change a value.
        return [widget._replace(on_step=None) for at, row in places for widget in row.build(at)]

    return Row(max(row.height for row in rows), sum((row.ids for row in rows), ()), build)


def heading(page: Page, words: str) -> Row:
    def build(rect: Rect) -> list[Widget]:
        return [
            Widget(rect, (text(page, rect.inset(3, 0), words, 18, BOLD, page.palette.primary),))
        ]

    return Row(26, (), build)


def heading_with(page: Page, words: str, choice: Choice) -> Row:
    def build(rect: Rect) -> list[Widget]:
        width = min(page.measure(choice.label, 18, SEMIBOLD) + 32, rect.width / 2)
        name = heading(page, words).build(rect._replace(width=rect.width - width - GAP))
        return [
            *name,
            *buttons(page, choice).build(rect._replace(x=rect.right - width, width=width)),
        ]

    return Row(36, (choice.id,), build)


def note(page: Page, width: float, words: str, colour: str | None = None) -> Row:
    size = 15 if page.short else 17
    lines = page.wrap(words, width - 6, size, 7)

    def build(rect: Rect) -> list[Widget]:
        return [Widget(rect, paragraph(rect.inset(3, 0), lines, size, colour or page.palette.ink))]

    return Row(len(lines) * size * LINE + 2, (), build)
