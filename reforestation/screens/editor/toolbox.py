"""The tool and the brush in hand, and the tray that offers them."""

from collections.abc import Callable, Mapping
from functools import partial

from reforestation.input.actions import CARD_ACTIONS, CARD_STEPS, Action
from reforestation.input.events import Device, Press
from reforestation.language import N_, _
from reforestation.resources.fonts import SEMIBOLD
from reforestation.resources.themes import Theme
from reforestation.rules import CARDS, Card
from reforestation.screens.base import Part
from reforestation.screens.editor.edits import BRUSHES, brush_words
from reforestation.screens.parts.rows import Choice, button_for, restyled
from reforestation.screens.services import Inputs
from reforestation.ui.boxes import Box, row, share
from reforestation.ui.card_art import paint_card
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.toolbar import Tool, symbol_only, with_prompt
from reforestation.ui.widgets import CENTRE, Art, Detail, Font, Widget, text
from reforestation.words.pieces import CARD_WORDS

TOOLS = {
    Action.BRUSH: N_("Drag to paint. Paint the sea round the island to grow it."),
    Action.FILL: N_("Paints all that joins a tile and is like it."),
    Action.RECTANGLE: N_("Drag from one corner to the other."),
    Action.EYEDROPPER: N_("Takes a tile as the brush. So does a right click."),
    Action.MOVE: N_("Drag a piece to move it. Or drag round some land, and then drag that."),
    Action.LOCK: N_("Drag over the tiles that Find levels must leave as they are."),
    Action.PENCIL: N_(
        "Choose a card and click a tile, for each move of the solution that you want."
    ),
}
_TURNING = N_("The island, or the part that Move has marked.")
# A gamepad has no button to spare, and the editor has nothing to restart.
_NEXT_TOOL = Action.RESTART


class Toolbox(Part):
    def __init__(self, inputs: Inputs, clear_line: Callable[[], object]) -> None:
        self._inputs, self._clear_line = inputs, clear_line
        self.brush, self.tool = BRUSHES[1], Action.BRUSH
        self._painting_tool = Action.BRUSH
        self.card = CARDS[0]  # for the intended line

    def press(self, press: Press, action: Action | None) -> bool:
        if self.tool is Action.PENCIL and action in CARD_STEPS:
            self.card = CARDS[(CARDS.index(self.card) + CARD_STEPS[action]) % len(CARDS)]
        elif self.tool is Action.PENCIL and action in CARD_ACTIONS[: len(CARDS)]:
            self.card = CARDS[CARD_ACTIONS.index(action)]
        elif action in CARD_STEPS:
            step = CARD_STEPS[action]
            self.choose_brush(BRUSHES[(BRUSHES.index(self.brush) + step) % len(BRUSHES)])
        elif action in CARD_ACTIONS:
            self.choose_brush(BRUSHES[CARD_ACTIONS.index(action)])
        elif action in TOOLS:
            self._take(action)
        elif action is _NEXT_TOOL and not press.repeat and self._inputs.device is Device.GAMEPAD:
            self._take([*TOOLS, Action.BRUSH][[*TOOLS].index(self.tool) + 1])
        return False

    def choose_brush(self, brush: str) -> None:
        """Whoever chooses a brush wants to paint with it."""
        self.brush, self.tool = brush, self._painting_tool

    def _take(self, tool: Action) -> None:
        self.tool = tool
        if tool not in (Action.EYEDROPPER, Action.MOVE, Action.LOCK, Action.PENCIL):
            self._painting_tool = tool

    def widgets(
        self, page: Page, tray: Rect, theme: Theme, turns: Mapping[Action, Callable[[], object]]
    ) -> list[Widget]:
        side = page[Length.EDITORS_TOOL]
        named = tray.width > 56 * len(BRUSHES) and not page.short

        def brush(symbol: str) -> Box[Widget]:
            name = page.measure(brush_words(symbol)[1], 12, SEMIBOLD) + 6 if named else 0
            return Box(0, 0, partial(self._brush, page, symbol, theme, named), grow=max(name, 52))

        def tool(action: Action, on_press: Callable[[], object], tip: str) -> Box[Widget]:
            made = self._tool(action, on_press, tip)
            if action is Action.PENCIL and named:  # no symbol says what this one is
                label = button_for(page, Choice(made.id, made.label, on_press))
                about = with_prompt(made.label, made.prompt), made.tip
                return share(restyled(label, raised=True, selected=made.selected, tip=about), 3)
            return share(symbol_only(page, made, side))

        modes = (tool(action, partial(self._take, action), tip) for action, tip in TOOLS.items())
        acts = (tool(action, turn, _TURNING) for action, turn in turns.items())
        tools = row(*modes, Box(0, 0, grow=1), *acts, gap=6)
        top = tray.aligned(side * 1.5 * (len(TOOLS) + 1 + 2 * named + len(turns)), side, y=0)
        lower = tray.aligned(74 * len(BRUSHES), tray.height - side - 3, y=1).inset(0, 3)
        if self.tool is not Action.PENCIL:
            return [*tools.fill(top), *row(*map(brush, BRUSHES), gap=6).fill(lower)]
        cards = (Box(0, 0, partial(self._card, page, card, named), grow=1) for card in CARDS)
        clear = share(button_for(page, Choice("clear", _("Clear the line"), self._clear_line)), 2)
        lower = lower.aligned(74 * (len(CARDS) + 2), lower.height)
        return [*tools.fill(top), *row(*cards, restyled(clear, raised=True), gap=6).fill(lower)]

    def _tool(self, action: Action, on_press: Callable[[], object], tip: str) -> Tool:
        name, prompt = action.name.lower(), self._inputs.prompt(action)
        prompt = prompt or (self._inputs.prompt(_NEXT_TOOL) if action in TOOLS else "")
        selected = action is self.tool
        title = _("Intended line") if action is Action.PENCIL else action.title
        return Tool(f"tool {name}", title, name, prompt, on_press, _(tip), selected=selected)

    def _card(self, page: Page, card: Card, named: bool, rect: Rect) -> list[Widget]:
        picture, name = _picture_in(rect, named), _(CARD_WORDS[card].name)
        art = Art(picture.square(min(picture.width, picture.height)), paint_card, (card,))
        slot = _slot(page, rect, [art], name if named else "")
        prompt = self._inputs.prompt(CARD_ACTIONS[CARDS.index(card)])
        tip, choose = (with_prompt(name, prompt), ""), partial(setattr, self, "card", card)
        return [
            slot._replace(id=f"card {card}", selected=card is self.card, on_press=choose, tip=tip)
        ]

    def _brush(
        self, page: Page, symbol: str, theme: Theme, named: bool, rect: Rect
    ) -> list[Widget]:
        name, short_name, about = brush_words(symbol)
        is_height, picture = symbol.isdigit(), _picture_in(rect, named)
        tile = ((".",), (symbol,)) if is_height else ((symbol,), None)
        parts: list[Detail] = [Art(picture, paint_board, (*tile, theme))]
        if is_height and not named:
            parts.append(text(page, picture, symbol, Font(14, SEMIBOLD, align=CENTRE)))
        at = BRUSHES.index(symbol)
        prompt = self._inputs.prompt(CARD_ACTIONS[at]) if at < len(CARD_ACTIONS) else ""
        widget = _slot(page, rect, parts, short_name if named else "")._replace(
            selected=symbol == self.brush,
            id=f"brush {symbol}",
            on_press=partial(self.choose_brush, symbol),
            tip=(with_prompt(name, prompt), about),
        )
        return [widget]


def _picture_in(rect: Rect, named: bool) -> Rect:
    return rect._replace(height=rect.height - (20 if named else 0)).inset(3)


def _slot(page: Page, rect: Rect, parts: list[Detail], name: str) -> Widget:
    if name:
        label = Rect(rect.x + 1, rect.bottom - 23, rect.width - 2, 20)
        parts = [*parts, text(page, label, name, Font(13, SEMIBOLD, align=CENTRE))]
    return Widget(rect, tuple(parts), page.palette.paper, min(12, rect.width / 4), raised=True)
