"""The brushes, and the stroke that one of them is making."""

from collections.abc import Iterator
from functools import partial
from math import ceil, dist

from reforestation.input.actions import CARD_ACTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.resources.fonts import SEMIBOLD
from reforestation.rules import Cell
from reforestation.scene.board_scene import BoardScene
from reforestation.screens.base import Part, Pixel
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import BRUSHES, brush_words, painted
from reforestation.screens.machine import Sounds
from reforestation.screens.parts.pointer import Pointer
from reforestation.screens.services import Inputs
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.toolbar import with_prompt
from reforestation.ui.widgets import CENTRE, Art, Detail, Widget, text


class Painting(Part):
    """It must come after the pointer, which it follows."""

    def __init__(
        self,
        document: Document,
        scene: BoardScene,
        pointer: Pointer,
        inputs: Inputs,
        sounds: Sounds,
    ) -> None:
        self._document, self._scene, self._pointer = document, scene, pointer
        self._inputs, self._sounds = inputs, sounds
        self._brush = 1
        self._held: str | None = None  # the control that makes the stroke
        self._begun = False
        # A stroke keeps to the board as it began, or raising a tile would move the next target.
        self._ground = scene.landscape

    def press(self, press: Press, action: Action | None) -> bool:
        if press.control == LEFT_BUTTON or (action is Action.PLAY and not press.repeat):
            self._begin(press.control)
        elif action in (Action.NEXT_CARD, Action.PREVIOUS_CARD):
            self._choose((self._brush + (1 if action is Action.NEXT_CARD else -1)) % len(BRUSHES))
        elif action in CARD_ACTIONS:
            self._choose(CARD_ACTIONS.index(action))
        elif self._held and self._held != LEFT_BUTTON:
            self._paint(self._pointer.cell)
        return False

    def move(self, previous: Pixel | None) -> None:
        cursor = self._inputs.cursor
        if self._held == LEFT_BUTTON and cursor and previous:
            self._paint(*self._cells_between(previous, cursor))

    def release(self, control: str) -> None:
        if control == self._held:
            self._held = None

    def interrupt(self) -> None:
        self._held = None

    def _choose(self, brush: int) -> None:
        self._brush = brush

    def _begin(self, control: str) -> None:
        if control == LEFT_BUTTON:
            self._pointer.follow_cursor()
        elif not self._pointer.cell:
            self._pointer.wake()
            return
        self._held, self._begun, self._ground = control, False, self._scene.landscape
        self._paint(self._pointer.cell)

    def _cells_between(self, start: Pixel, end: Pixel) -> Iterator[Cell | None]:
        """A fast drag skips over tiles, so the way between its ends is walked."""
        steps = min(ceil(dist(start, end) * 4 / self._scene.viewpoint.camera.tile_pixels), 400)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * (step / steps) for a, b in zip(start, end, strict=True))
            yield self._scene.pick((x, y), self._ground)

    def _paint(self, *cells: Cell | None) -> None:
        level = before = self._document.draft.level
        for cell in dict.fromkeys(cells):
            if cell and self._scene.board.spans(cell):
                after = painted(level, cell, BRUSHES[self._brush])
                level = after if self._document.accepts(after) else level
        if level != before:
            self._document.change(level, self._begun)
            self._begun = True
            self._sounds.play_sound("card")

    def widgets(self, page: Page, tray: Rect) -> list[Widget]:
        places = tray.inset(max(tray.width - 74 * len(BRUSHES), 0) / 2, 3).columns(len(BRUSHES), 6)
        return [self._widget(page, place, at) for at, place in enumerate(places)]

    def _widget(self, page: Page, rect: Rect, at: int) -> Widget:
        symbol = BRUSHES[at]
        name, short_name, about = brush_words(symbol)
        is_height, named = symbol.isdigit(), rect.width > 52 and not page.short
        picture = rect._replace(height=rect.height - 20 * named).inset(3)
        tile = ((".",), (symbol,)) if is_height else ((symbol,), None)
        parts: list[Detail] = [Art(picture, paint_board, (*tile, self._scene.landscape.theme))]
        if named:
            label = Rect(rect.x + 1, rect.bottom - 23, rect.width - 2, 20)
            parts.append(text(page, label, short_name, 13, SEMIBOLD, None, CENTRE))
        elif is_height:
            parts.append(text(page, picture, symbol, 14, SEMIBOLD, None, CENTRE))
        prompt = self._inputs.prompt(CARD_ACTIONS[at]) if at < len(CARD_ACTIONS) else ""
        return Widget(
            rect,
            tuple(parts),
            page.palette.paper,
            min(12, rect.width / 4),
            raised=True,
            selected=at == self._brush,
            id=f"brush {symbol}",
            on_press=partial(self._choose, at),
            tip=(with_prompt(name, prompt), about),
        )
