"""A sheet of rows over the scene. Every menu has one, so all scroll and take focus alike."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from reforestation.input.actions import CARD_STEPS, DIRECTIONS, Action
from reforestation.input.bindings import Bindings
from reforestation.input.events import LEFT_BUTTON, Device, Press, device_of
from reforestation.input.holds import Pixel
from reforestation.resources.fonts import BOLD
from reforestation.screens.base import Layout, Part
from reforestation.screens.machine import Machine
from reforestation.screens.parts.rows import Row, symbol_button
from reforestation.screens.services import Inputs, Notices
from reforestation.ui.boxes import Box, column, row, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import GAP, Font, Patch, Widget, label

BACK, SCROLL_BAR = "back", "scroll bar"
# Menus answer to the default controls first, so that no rebinding can lock the player out.
_MENU_BINDINGS = Bindings()
_PAGES = {Action.TILT_UP: -1, Action.TILT_DOWN: 1}
RowsFor = Callable[[Page, float], list[Row]]  # given the width of a row


class _Fitted(NamedTuple):
    """A menu fitted to one page."""

    rows: list[Row]
    focus: str
    first: int
    shown: int
    sheet: Rect
    header: Rect
    body: float  # its height
    notice: Row

    @property
    def stops(self) -> list[tuple[str, ...]]:
        return _stops(self.rows)

    @property
    def last_first(self) -> int:
        """The first row in view, when scrolled to the end."""
        return len(self.rows) - _fitting(self.rows[::-1], self.body)


@dataclass(eq=False)
class RowList(Part):
    _inputs: Inputs
    _notices: Notices
    _machine: Machine
    _paste: Callable[[], object]
    _back: Callable[[], object]
    _rows: RowsFor
    _width: float
    on_shoulder: Callable[[int], object] | None = None  # in place of moving the focus
    follows_cursor: bool = True
    beside: bool = False  # it stands beside the scene if it can, so that its changes show
    # What the player last asked for. A plan bends these to the rows and the room there are.
    _focus: str = ""
    _first: int = 0
    _reveal_focus: bool = True
    _scrolled: float = 0.0
    _thumb_held_at: float | None = None  # how far below its top

    def press(self, press: Press, action: Action | None) -> bool:
        action, plan = _MENU_BINDINGS.action(press) or action, self._settle()
        widgets = self._row_widgets(plan) + self._header(self._inputs.page, plan, "")
        focused = next((widget for widget in widgets if widget.id == plan.focus), None)
        gamepad = device_of(press.control) is Device.GAMEPAD
        if action in DIRECTIONS:
            right, up = DIRECTIONS[action]
            if right and focused and focused.on_step:
                focused.on_step(right)
            else:
                self._move_focus(plan, right, -up)
        elif action in CARD_STEPS and gamepad and self.on_shoulder:
            self.on_shoulder(CARD_STEPS[action])
        elif action in CARD_STEPS:
            ids = [id for stops in plan.stops for id in stops]
            self.focus_on(ids[(ids.index(plan.focus) + CARD_STEPS[action]) % len(ids)])
        elif action in _PAGES:
            self._turn_page(_PAGES[action])
            self._focus = next((row.ids[0] for row in plan.rows[self._first :] if row.ids), BACK)
        elif press.repeat:
            pass
        elif action is Action.MENU or (action is Action.UNDO and gamepad):
            self._back()
        elif action is Action.PASTE_CODE:
            self._paste()
        elif action is Action.PLAY and focused and focused.on_press:
            self._machine.play_sound(focused.sound or "click")
            focused.on_press()
        elif action is Action.PLAY and focused and focused.on_step:
            focused.on_step(1)
        return True

    @property
    def focused(self) -> str:
        return self._plan(self._inputs.page).focus

    def focus_on(self, id: str) -> None:
        self._focus, self._reveal_focus = id, True

    def move(self, previous: Pixel | None) -> None:
        hovered = self._inputs.under_cursor
        if self._thumb_held_at is not None:
            self._drag_thumb()
        elif self.follows_cursor and hovered and any(hovered.id in s for s in self._settle().stops):
            self._focus = hovered.id

    def release(self, control: str) -> None:
        if control == LEFT_BUTTON:
            self.interrupt()

    def interrupt(self) -> None:
        self._thumb_held_at = None

    def _drag_thumb(self) -> None:
        """A press beside the thumb brings its middle there."""
        plan, cursor = self._settle(), self._inputs.cursor
        if cursor and plan.last_first:
            (track, thumb), y = _track_and_thumb(plan), cursor[1] / self._inputs.page.unit
            if self._thumb_held_at is None:
                on_thumb = thumb.y <= y < thumb.bottom
                self._thumb_held_at = y - thumb.y if on_thumb else thumb.height / 2
            share = (y - self._thumb_held_at - track.y) / max(track.height - thumb.height, 1)
            self._first = round(share * plan.last_first)

    def scroll(self, notches: float) -> None:
        self._settle()
        # Touchpads send fractions of a notch.
        self._scrolled -= notches
        self._first += int(self._scrolled)
        self._scrolled -= int(self._scrolled)

    def _settle(self) -> _Fitted:
        """Input starts from what is on the screen."""
        plan = self._plan(self._inputs.page)
        self._focus, self._first, self._reveal_focus = plan.focus, plan.first, False
        return plan

    def _turn_page(self, step: int) -> None:
        plan = self._settle()
        self._first = min(max(plan.first + step * plan.shown, 0), max(len(plan.rows) - 1, 0))

    def _move_focus(self, plan: _Fitted, right: int, down: int) -> None:
        stops = plan.stops
        y = next(at for at, ids in enumerate(stops) if plan.focus in ids)
        x = stops[y].index(plan.focus) + right
        ids = stops[(y + down) % len(stops)]
        self.focus_on(ids[min(x, len(ids) - 1) if down else x % len(ids)])

    def row_width(self, page: Page) -> float:
        return self._plan(page).header.width

    def _plan(self, page: Page) -> _Fitted:
        room = page.rect.inset(page[Length.MENU_MARGIN])
        pad, head = page[Length.MENU_PADDING], page[Length.ROW]
        width = min(self._width, room.width) - 2 * pad
        rows = self._rows(page, width)
        stops = _stops(rows)
        focus = self._focus if any(self._focus in ids for ids in stops) else stops[0][0]

        warning = Font(15, colour=page.palette.warning)
        notice = sheet(wrapped(page, self._notices.text, warning, width, 3))
        fixed = 2 * pad + head + notice.height
        body = min(sum(row.height + GAP for row in rows), room.height - fixed)
        paper = room.aligned(width + 2 * pad, body + fixed, 0 if self._is_beside(page) else 0.5)
        first = _first_in_view(rows, body, self._first, focus if self._reveal_focus else None)
        header = paper.inset(pad)._replace(height=head)
        return _Fitted(
            rows, focus, first, _fitting(rows[first:], body), paper, header, body, notice
        )

    def _is_beside(self, page: Page) -> bool:
        return self.beside and page.rect.width >= 2 * self._width

    def layout(self, page: Page, title: str) -> Layout:
        plan, palette = self._plan(page), page.palette
        shade, area = 0.38, None
        if self._is_beside(page):
            free = page.rect._replace(x=plan.sheet.right, width=page.rect.width - plan.sheet.right)
            shade, area = 0.0, page.in_pixels(free.inset(24))
        veil = Widget(page.rect, fill="#1D2A2C", radius=0, opacity=shade, floating=True)
        paper = veil._replace(rect=plan.sheet, fill=palette.paper, radius=20, opacity=1.0)
        widgets = [veil, paper, *self._header(page, plan, title), *self._row_widgets(plan)]
        if plan.shown < len(plan.rows):
            widgets.append(self._scroll_bar(page, plan))
        if plan.notice.height:
            top = plan.header.bottom + plan.body + 4
            widgets += plan.notice.fill(plan.header._replace(y=top, height=plan.notice.height))
        return Layout(widgets, plan.focus, area)

    def _scroll_bar(self, page: Page, plan: _Fitted) -> Widget:
        (track, thumb), palette = _track_and_thumb(plan), page.palette
        hovered = self._inputs.hovered
        hot = self._thumb_held_at is not None or (hovered and hovered.id == SCROLL_BAR)
        colour = palette.ink if hot else palette.soft_ink
        parts = Patch(track, palette.well, 3), Patch(thumb, colour, 3)
        margin = track._replace(x=plan.header.right, width=plan.sheet.right - plan.header.right)
        return Widget(margin, parts, id=SCROLL_BAR, on_press=self._drag_thumb, sound="")

    def _row_widgets(self, plan: _Fitted) -> list[Widget]:
        rows = (each._replace(grow=0) for each in plan.rows[plan.first : plan.first + plan.shown])
        return list(column(*rows, gap=GAP).fill(plan.header._replace(y=plan.header.bottom + GAP)))

    def _header(self, page: Page, plan: _Fitted, title: str) -> list[Widget]:
        def name(rect: Rect) -> list[Widget]:
            font = Font(rect.height * 0.62, BOLD)
            return [Widget(rect, label(page, rect.inset(2, 0), title, font))]

        tools = [symbol_button(page, BACK, "close", self._back)]
        if plan.shown < len(plan.rows):
            more = plan.first + plan.shown < len(plan.rows)
            for symbol, step, shown in ("down", 1, more), ("up", -1, plan.first > 0):
                turn = partial(self._turn_page, step)
                tool = symbol_button(page, f"scroll {symbol}", symbol, turn)
                tools.insert(0, tool if shown else Box(tool.width, 0))
        return list(row(Box(0, 0, name, grow=1), *tools, gap=4).fill(plan.header))


def _stops(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    return [*(row.ids for row in rows if row.ids), (BACK,)]


def _track_and_thumb(plan: _Fitted) -> tuple[Rect, Rect]:
    x, last = (plan.header.right + plan.sheet.right) / 2 - 3, plan.last_first
    track = Rect(x, plan.header.bottom + GAP, 6, plan.body - GAP)
    length = min(max(track.height * (1 - last / len(plan.rows)), 28), track.height)
    top = track.y + (track.height - length) * plan.first / max(last, 1)
    return track, track._replace(y=top, height=length)


def _fitting(rows: Sequence[Row], height: float) -> int:
    """How many of these rows, from the first, fit in that height. Always one, if there is one."""
    ends = list(accumulate(each.height + GAP for each in rows))
    return min(max(bisect_right(ends, height + 0.01), 1), len(rows))


def _first_in_view(rows: list[Row], height: float, wanted: int, reveal: str | None) -> int:
    at = next((at for at, row in enumerate(rows) if reveal in row.ids), None)
    if at is not None:
        # Headings and notes come into view with the row that they lead to.
        top, end = at, at + 1
        while top and not rows[top - 1].ids:
            top -= 1
        if not any(row.ids for row in rows[end:]):
            end = min(len(rows), at + _fitting(rows[at:], height))
        wanted = max(min(wanted, top), end - _fitting(rows[:end][::-1], height))
    return max(min(wanted, len(rows) - _fitting(rows[::-1], height)), 0)
