"""A sheet of rows over the board. Every menu is one, so all scroll and take focus alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reforestation.input.actions import DIRECTIONS, Action
from reforestation.input.bindings import Bindings
from reforestation.input.events import Device, Press
from reforestation.resources.fonts import BOLD
from reforestation.screens.base import Game, Screen
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import GAP, LINE, Patch, Widget, button, paragraph, text

BACK = "Back"
# Menus answer to the default controls first, so that no rebinding can lock the player out.
_MENU_BINDINGS = Bindings()
_PAGES = {Action.TILT_UP: -1, Action.TILT_DOWN: 1}


class Row(NamedTuple):
    """`build` is called only while the row is in view. `keys` are its stops for the focus."""

    height: float
    keys: tuple[str, ...]
    build: Callable[[Rect], Sequence[Widget]]


class Listing(Screen):
    title = ""
    width = 460.0

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._first = 0
        self._shown = 1
        self._scrolled = 0.0
        self._reveal_focus = True
        self._rows: list[Row] = []
        self._widgets: list[Widget] = []

    def rows(self, page: Page, width: float) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.game.pop()

    def press(self, press: Press, action: Action | None) -> None:
        action = _MENU_BINDINGS.action(press) or action
        focused = next((widget for widget in self._widgets if widget.key == self.focus), None)
        if action in DIRECTIONS:
            right, up = DIRECTIONS[action]
            if right and focused and focused.on_step:
                focused.on_step(right)
            else:
                self._move_focus(right, -up)
        elif action in (Action.NEXT_CARD, Action.PREVIOUS_CARD):
            self.tab(1 if action is Action.NEXT_CARD else -1)
        elif action in _PAGES:
            self._turn_page(_PAGES[action])
            self.focus = next((row.keys[0] for row in self._rows[self._first :] if row.keys), BACK)
        elif press.repeat:
            return
        elif action is Action.MENU or (action, self.game.device) == (Action.UNDO, Device.GAMEPAD):
            self.back()
        elif action is Action.PASTE_CODE:
            self.game.routes.paste()
        elif action is Action.PLAY and focused and focused.on_press:
            self.game.machine.play_sound("click")
            focused.on_press()
        elif action is Action.PLAY and focused and focused.on_step:
            focused.on_step(1)

    def tab(self, step: int) -> None:
        keys = [key for stops in self._stops() for key in stops]
        self.focus_on(keys[(keys.index(self.focus) + step) % len(keys)])

    def focus_on(self, key: str) -> None:
        self.focus, self._reveal_focus = key, True

    def move(self, previous: tuple[float, float] | None) -> None:
        hovered = self.game.hovered
        if hovered and any(hovered.key in stops for stops in self._stops()):
            self.focus = hovered.key

    def scroll(self, notches: float) -> None:
        # Touchpads send fractions of a notch.
        self._scrolled -= notches
        self._first += int(self._scrolled)
        self._scrolled -= int(self._scrolled)

    def _turn_page(self, step: int) -> None:
        self._first = min(max(self._first + step * self._shown, 0), max(len(self._rows) - 1, 0))

    def _stops(self) -> list[tuple[str, ...]]:
        return [*(row.keys for row in self._rows if row.keys), (BACK,)]

    def _move_focus(self, right: int, down: int) -> None:
        stops = self._stops()
        row = next(at for at, keys in enumerate(stops) if self.focus in keys)
        column = stops[row].index(self.focus) + right
        keys = stops[(row + down) % len(stops)]
        self.focus_on(keys[min(column, len(keys) - 1) if down else column % len(keys)])

    def layout(self, page: Page) -> list[Widget]:
        palette, room = page.palette, page.rect.inset(6 if page.short else 24)
        pad, head = (10, 36) if page.short else (22, 44)
        width = min(self.width, room.width) - 2 * pad
        rows = self._rows = self.rows(page, width)
        stops = self._stops()
        if not any(self.focus in keys for keys in stops):
            self.focus = stops[0][0]

        notice = page.wrap(self.game.notice, width, 15, 3) if self.game.notice else []
        fixed = 2 * pad + head + len(notice) * 15 * LINE
        body = min(sum(row.height + GAP for row in rows), room.height - fixed)
        sheet = room.inset((room.width - width) / 2 - pad, (room.height - body - fixed) / 2)
        self._scroll_within(body)

        inner = sheet.inset(pad)
        widgets = self._header(page, inner._replace(height=head))
        y = inner.y + head + GAP
        for row in rows[self._first : self._first + self._shown]:
            widgets += row.build(Rect(inner.x, y, width, row.height))
            y += row.height + GAP
        if self._shown < len(rows):
            track = Rect(inner.right + pad / 2 - 2, inner.y + head + GAP, 4, body - GAP)
            widgets.append(self._scroll_bar(page, track))
        if notice:
            rect = Rect(inner.x, inner.y + head + body + 4, width, len(notice) * 15 * LINE)
            widgets.append(Widget(rect, paragraph(rect, notice, 15, palette.warning)))
        veil = Widget(page.rect, fill="#1D2A2C", radius=0, opacity=0.38, floating=True)
        paper = veil._replace(rect=sheet, fill=palette.paper, radius=20, opacity=1.0)
        self._widgets = [veil, paper, *widgets]
        return self._widgets

    def _header(self, page: Page, rect: Rect) -> list[Widget]:
        step, more = rect.height + 4, self._first + self._shown < len(self._rows)
        tools: tuple[tuple[str, str, Callable[[], object], bool], ...] = (
            (BACK, "close", self.back, True),
            ("Scroll down", "down", partial(self._turn_page, 1), more),
            ("Scroll up", "up", partial(self._turn_page, -1), self._first > 0),
        )
        widgets = []
        for at, (label, symbol, on_press, shown) in enumerate(tools, 1):
            place = rect._replace(x=rect.right - at * step + 4, width=rect.height)
            widgets += [button(page, place, label, on_press, symbol=symbol)] * shown
        taken = step * (len(tools) if len(widgets) > 1 else 1)
        title = rect._replace(width=rect.width - taken).inset(2, 0)
        return [*widgets, Widget(title, (text(page, title, self.title, rect.height * 0.62, BOLD),))]

    def _scroll_bar(self, page: Page, track: Rect) -> Widget:
        count = len(self._rows)
        length = max(track.height * self._shown / count, 12)
        top = track.y + (track.height - length) * self._first / (count - self._shown)
        thumb = Patch(track._replace(y=top, height=length), page.palette.soft_ink, 2)
        return Widget(track, (thumb,), page.palette.well, 2)

    def _scroll_within(self, height: float) -> None:
        rows = self._rows

        def fitting(some: Sequence[Row]) -> int:
            used = 0.0
            for count, row in enumerate(some):
                used += row.height + GAP
                if used > height + 0.01:
                    return max(count, 1)
            return len(some)

        at = next((at for at, row in enumerate(rows) if self.focus in row.keys), None)
        if self._reveal_focus and at is not None:
            # Headings and notes come into view with the row that they lead to.
            top, end = at, at + 1
            while top and not rows[top - 1].keys:
                top -= 1
            if not any(row.keys for row in rows[end:]):
                end = min(len(rows), at + fitting(rows[at:]))
            self._first = max(min(self._first, top), end - fitting(rows[:end][::-1]))
        self._reveal_focus = False
        self._first = max(min(self._first, len(rows) - fitting(rows[::-1])), 0)
        self._shown = fitting(rows[self._first :])
