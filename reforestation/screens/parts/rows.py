"""The kinds of row that menus are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.screens.parts.menu import Row
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, GAP, LINE, Widget, button, paragraph, text


class Choice(NamedTuple):
    label: str
    on_press: Callable[[], object] | None
    primary: bool = False
    key: str = ""  # where the label may change, or is not the only one of its kind


def row_height(page: Page) -> float:
    return 36 if page.short else 44


def buttons(page: Page, *choices: Choice) -> Row:
    def build(rect: Rect) -> list[Widget]:
        return [
            button(page, place, label, on_press, key=key, primary=primary)
            for place, (label, on_press, primary, key) in zip(
                rect.columns(len(choices), GAP), choices, strict=True
            )
        ]

    return Row(row_height(page), tuple(choice.key or choice.label for choice in choices), build)


def stepper(
    page: Page, label: str, value: str, on_step: Callable[[int], object], key: str = ""
) -> Row:
    """A value between two arrows. With no label the value takes the whole row."""
    key = key or label

    def build(rect: Rect) -> list[Widget]:
        side = rect.height
        name = rect._replace(width=rect.width * 0.48 if label else 0)
        control = rect._replace(x=name.right, width=rect.width - name.width)
        middle = control.inset(side + 4, 0)
        shown = text(page, middle.inset(4, 0), value, 17 if label else 20, SEMIBOLD, None, CENTRE)
        widgets = [Widget(middle, (shown,), page.palette.well, key=key, on_step=on_step)]
        for symbol, step, x in (("left", -1, control.x), ("right", 1, control.right - side)):
            place = Rect(x, rect.y, side, side)
            widgets.append(
                button(page, place, f"{key} {symbol}", partial(on_step, step), symbol=symbol)
            )
        if label:
            widgets.append(Widget(name, (text(page, name.inset(3, 0), label),)))
        return widgets

    return Row(row_height(page), (key,), build)


def labelled(
    page: Page, label: str, value: str, on_press: Callable[[], object], on: bool = False
) -> Row:
    """A button that shows a value, beside its name."""

    def build(rect: Rect) -> list[Widget]:
        name = rect._replace(width=rect.width * 0.48)
        control = rect._replace(x=name.right, width=rect.width - name.width)
        pressed = button(page, control, value, on_press, key=label, primary=on)
        return [Widget(name, (text(page, name.inset(3, 0), label),)), pressed]

    return Row(row_height(page), (label,), build)


def toggle(page: Page, label: str, on: bool, flip: Callable[[], object]) -> Row:
    row = labelled(page, label, "On" if on else "Off", flip, on)

    def build(rect: Rect) -> Sequence[Widget]:
        name, control = row.build(rect)
        return name, control._replace(on_step=lambda _: flip())

    return row._replace(build=build)


def heading(page: Page, words: str) -> Row:
    def build(rect: Rect) -> list[Widget]:
        return [
            Widget(rect, (text(page, rect.inset(3, 0), words, 18, BOLD, page.palette.primary),))
        ]

    return Row(26, (), build)


def note(page: Page, width: float, words: str, colour: str | None = None) -> Row:
    size = 15 if page.short else 17
    lines = page.wrap(words, width - 6, size, 7)

    def build(rect: Rect) -> list[Widget]:
        return [Widget(rect, paragraph(rect.inset(3, 0), lines, size, colour or page.palette.ink))]

    return Row(len(lines) * size * LINE + 2, (), build)
