"""The buttons round a board. Each has a key of its own, so none needs the focus."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from reforestation.language import _
from reforestation.resources.fonts import SEMIBOLD
from reforestation.ui.boxes import Box, centred, row
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import (
    CENTRE,
    FAINT,
    GAP,
    Detail,
    Font,
    Patch,
    Widget,
    button,
    icon,
    key_cap,
    text,
)

_WIDEST = 96
_IDLE, _IDLE_PLATE = 0.8, 0.42  # how much shows of a tool that can do nothing just now


class Tool(NamedTuple):
    id: str
    label: str
    symbol: str
    prompt: str
    on_press: Callable[[], object] | None
    tip: str = ""
    primary: bool = False
    selected: bool = False  # it is a mode, and is on


def footer(
    page: Page, room: Rect, left: Sequence[Tool], right: Sequence[Tool], tray: tuple[float, float]
) -> tuple[list[Widget], Rect]:
    """The tools' widgets, and a tray of at least this size: between them, or else above them."""
    least_width, tray_height = tray
    first, last = ([_labelled(page, tool) for tool in tools] for tools in (left, right))
    whole = row(*first, *last, gap=GAP)
    # The two groups part as far as they can. With no room to part, every tool shrinks.
    line = row(*first, Box(max(room.width - whole.width, 0) - GAP, 0), *last, gap=GAP)
    widgets = list(line.fill(room.aligned(room.width, whole.height, y=1)))
    widths = [widget.rect.width + GAP for widget in widgets]
    start, end = sum(widths[: len(left)]), sum(widths[len(left) :])
    foot = room.aligned(room.width, tray_height, y=1)
    off_centre = foot._replace(x=room.x + start, width=room.width - start - end)
    for place in foot.inset(max(start, end) + GAP, 0), off_centre.inset(GAP, 0):
        if place.width >= least_width:
            return widgets, place
    return widgets, foot._replace(y=foot.y - whole.height - GAP)


def tray_buttons(page: Page, tray: Rect, tools: Sequence[Tool]) -> list[Widget]:
    def plain(tool: Tool) -> Box[Widget]:
        def fill(rect: Rect) -> list[Widget]:
            made = button(
                page,
                rect,
                tool.id,
                tool.label,
                tool.on_press,
                tool.prompt,
                primary=tool.primary,
                raised=True,
            )
            return [made]

        return Box(240, min(52, tray.height - 14), fill, grow=1)

    return row(*map(plain, tools), gap=GAP).placed(tray)


def with_prompt(name: str, prompt: str) -> str:
    return _("{name} ({control})", name=name, control=prompt) if prompt else name


def symbol_only(page: Page, tool: Tool, side: float) -> Box[Widget]:
    def fill(rect: Rect) -> list[Widget]:
        id, label, symbol, prompt, on_press, tip, primary, selected = tool
        widget = button(
            page, rect, id, label, on_press, symbol=symbol, primary=primary, raised=True
        )
        return [widget._replace(tip=(with_prompt(label, prompt), tip), selected=selected)]

    return Box(side, side, fill)


def _labelled(page: Page, tool: Tool) -> Box[Widget]:
    """On a short page a tool has only its symbol."""

    def fill(rect: Rect) -> list[Widget]:
        (plain,) = symbol_only(page, tool, 0).fill(rect)
        parts = plain.parts if page.short else tuple(_label_parts(page, tool, rect))
        if not (tool.on_press or tool.selected or page.palette.outlined):
            pale = (
                part._replace(colour="#FFFFFF") for part in parts if not isinstance(part, Patch)
            )
            faint = plain._replace(fill=page.palette.ink, opacity=_IDLE_PLATE, raised=False)
            return [faint._replace(parts=tuple(pale), radius=rect.height / 3.4, shown=_IDLE)]
        return [plain._replace(parts=parts, radius=rect.height / 3.4)]

    label = 0 if page.short else page.measure(tool.label, 13, SEMIBOLD)
    width = min(max(page[Length.TOOL_WIDTH], label + 10), _WIDEST)
    return Box(width, page[Length.TOOL], fill, grow=width)


def _label_parts(page: Page, tool: Tool, rect: Rect) -> Iterable[Detail]:
    palette = page.palette
    ink = palette.paper if tool.primary else palette.ink if tool.on_press else palette.soft_ink
    shade = ink if tool.on_press else FAINT
    top: Box[Detail] = Box(21, 21, lambda at: [icon(at, tool.symbol, shade)])
    cap_width = page.measure(tool.prompt, 12, SEMIBOLD) + 8
    if tool.prompt and cap_width < rect.width - 29:
        cap: Box[Detail] = Box(max(cap_width, 18), 18, partial(key_cap, page, tool.prompt, 12))
        top = row(top, centred(cap), gap=4)
    line = Rect(rect.x + 4, rect.y + 31, rect.width - 8, 18)
    name = text(page, line, tool.label, Font(14, SEMIBOLD, ink, CENTRE))
    return name, *top.placed(rect.inset(0, 8), y=0)
