"""The buttons round a board. Each has a key of its own, so none needs the focus."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reforestation.language import _
from reforestation.resources.fonts import SEMIBOLD
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, FAINT, GAP, Detail, Patch, Widget, button, icon, text

_WIDEST = 96


class Tool(NamedTuple):
    id: str
    label: str
    symbol: str
    prompt: str
    on_press: Callable[[], object] | None
    tip: str = ""
    primary: bool = False
    selected: bool = False  # it is a mode, and is on


class Footer(NamedTuple):
    widgets: list[Widget]
    tray: Rect
    top: float


def footer(
    page: Page, room: Rect, left: Sequence[Tool], right: Sequence[Tool], tray: tuple[float, float]
) -> Footer:
    """The tools flank a tray of at least this size if they can, or else take a row below it."""
    least_width, tray_height = tray
    width, height = (38.0, 36) if page.short else (68.0, 62)
    tools, y = (*left, *right), room.bottom - height
    labels = (0 if page.short else page.measure(tool.label, 14, SEMIBOLD) for tool in tools)
    widths = [min(max(width, label + 10), _WIDEST) for label in labels]
    whole = min(sum(widths) + GAP * (len(tools) - 1), room.width)
    places = Rect(room.x, y, whole, height).shares(widths, GAP)
    before = sum(place.width + GAP for place in places[: len(left)])
    after = whole + GAP - before
    places[len(left) :] = (at._replace(x=at.x + room.width - whole) for at in places[len(left) :])
    widgets = [_labelled(page, *pair) for pair in zip(places, tools, strict=True)]
    row = Rect(room.x, room.bottom - tray_height, room.width, tray_height)
    centred = row.inset(max(before, after), 0)
    off_centre = row._replace(x=room.x + before, width=room.width - before - after)
    for place in centred.inset(GAP, 0), off_centre.inset(GAP, 0):
        if place.width >= least_width:
            return Footer(widgets, place, min(place.y, y))
    above = row._replace(y=y - GAP - tray_height)
    return Footer(widgets, above, above.y)


def with_prompt(name: str, prompt: str) -> str:
    return _("{name} ({control})", name=name, control=prompt) if prompt else name


def symbol_only(page: Page, rect: Rect, tool: Tool) -> Widget:
    id, label, symbol, prompt, on_press, tip, primary, selected = tool
    widget = button(page, rect, id, label, on_press, symbol=symbol, primary=primary, raised=True)
    return widget._replace(tip=(with_prompt(label, prompt), tip), selected=selected)


def _labelled(page: Page, rect: Rect, tool: Tool) -> Widget:
    palette, prompt = page.palette, tool.prompt
    plain = symbol_only(page, rect, tool)._replace(radius=rect.height / 4)
    if page.short:
        return plain
    ink = palette.paper if tool.primary else palette.ink if tool.on_press else palette.soft_ink
    cap_width = page.measure(prompt, 12, SEMIBOLD) + 8 if prompt else 0
    cap_width = max(cap_width, 18) if 0 < cap_width < rect.width - 32 else 0
    picture = Rect(rect.centre[0] - (24 + cap_width + 4 * bool(cap_width)) / 2, rect.y + 9, 24, 24)
    name = Rect(rect.x + 4, rect.y + 36, rect.width - 8, 20)
    parts: list[Detail] = [
        icon(picture, tool.symbol, ink if tool.on_press else FAINT),
        text(page, name, tool.label, 15, SEMIBOLD, ink, CENTRE),
    ]
    if cap_width:
        cap = Rect(picture.right + 4, picture.y + 3, cap_width, 18)
        parts += [Patch(cap, palette.well, 5), text(page, cap, prompt, 12, SEMIBOLD, None, CENTRE)]
    return plain._replace(parts=tuple(parts))
