"""The tool and the brush in hand, and the tray that offers them."""

from collections.abc import Callable, Mapping
from functools import partial

from reforestation.input.actions import CARD_ACTIONS, CARD_STEPS, Action
from reforestation.input.events import Device, Press
from reforestation.language import N_, _
from reforestation.resources.fonts import SEMIBOLD
from reforestation.resources.themes import Theme
from reforestation.screens.base import Part
from reforestation.screens.editor.edits import BRUSHES, brush_words
from reforestation.screens.services import Inputs
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.toolbar import Tool, symbol_only, with_prompt
from reforestation.ui.widgets import CENTRE, Art, Detail, Widget, text

TOOLS = {
    Action.BRUSH: N_("Drag to paint. Paint the sea round the island to grow it."),
    Action.FILL: N_("Paints all that joins a tile and is like it."),
    Action.RECTANGLE: N_("Drag from one corner to the other."),
    Action.EYEDROPPER: N_("Takes a tile as the brush. So does a right click."),
    Action.MOVE: N_("Drag a piece to move it. Or drag round some land, and then drag that."),
}
_TURNING = N_("The island, or the part that Move has marked.")
# A gamepad has no button to spare, and the editor has nothing to restart.
_NEXT_TOOL = Action.RESTART


class Palette(Part):
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.brush, self.tool = BRUSHES[1], Action.BRUSH
        self._painting_tool = Action.BRUSH

    def press(self, press: Press, action: Action | None) -> bool:
        if action in CARD_STEPS:
            step = CARD_STEPS[action]
            self.dip(BRUSHES[(BRUSHES.index(self.brush) + step) % len(BRUSHES)])
        elif action in CARD_ACTIONS:
            self.dip(BRUSHES[CARD_ACTIONS.index(action)])
        elif action in TOOLS:
            self._take(action)
        elif action is _NEXT_TOOL and not press.repeat and self._inputs.device is Device.GAMEPAD:
            self._take([*TOOLS, Action.BRUSH][[*TOOLS].index(self.tool) + 1])
        return False

    def dip(self, brush: str) -> None:
        """Whoever chooses a brush wants to paint with it."""
        self.brush, self.tool = brush, self._painting_tool

    def _take(self, tool: Action) -> None:
        self.tool = tool
        if tool not in (Action.EYEDROPPER, Action.MOVE):
            self._painting_tool = tool

    def widgets(
        self, page: Page, tray: Rect, theme: Theme, turns: Mapping[Action, Callable[[], object]]
    ) -> list[Widget]:
        side = tray.height * (0.4 if page.short else 0.31)
        lower = tray._replace(y=tray.y + side + 3, height=tray.height - side - 3)
        names = (page.measure(brush_words(brush)[1], 12, SEMIBOLD) + 6 for brush in BRUSHES)
        named = lower.width > 56 * len(BRUSHES) and not page.short
        widths = [max(name * named, 52) for name in names]
        places = lower.inset(max(lower.width - 74 * len(BRUSHES), 0) / 2, 3).shares(widths, 6)
        brushes = [
            self._brush_widget(page, *pair, theme, named)
            for pair in zip(places, BRUSHES, strict=True)
        ]
        tools = [self._tool(action, partial(self._take, action), TOOLS[action]) for action in TOOLS]
        tools += [self._tool(action, turn, _TURNING) for action, turn in turns.items()]
        row = tray._replace(height=side).inset(
            max(tray.width - side * 1.5 * (len(tools) + 1), 0) / 2, 0
        )
        places = row.columns(len(tools) + 1, 6)
        del places[len(TOOLS)]  # a gap between the tools and what acts at once
        return [*map(partial(symbol_only, page), places, tools), *brushes]

    def _tool(self, action: Action, on_press: Callable[[], object], tip: str) -> Tool:
        name, prompt = action.name.lower(), self._inputs.prompt(action)
        prompt = prompt or (self._inputs.prompt(_NEXT_TOOL) if action in TOOLS else "")
        return Tool(
            f"tool {name}",
            action.title,
            name,
            prompt,
            on_press,
            _(tip),
            selected=action is self.tool,
        )

    def _brush_widget(
        self, page: Page, rect: Rect, symbol: str, theme: Theme, named: bool
    ) -> Widget:
        name, short_name, about = brush_words(symbol)
        is_height = symbol.isdigit()
        picture = rect._replace(height=rect.height - 20 * named).inset(3)
        tile = ((".",), (symbol,)) if is_height else ((symbol,), None)
        parts: list[Detail] = [Art(picture, paint_board, (*tile, theme))]
        if named:
            label = Rect(rect.x + 1, rect.bottom - 23, rect.width - 2, 20)
            parts.append(text(page, label, short_name, 13, SEMIBOLD, None, CENTRE))
        elif is_height:
            parts.append(text(page, picture, symbol, 14, SEMIBOLD, None, CENTRE))
        at = BRUSHES.index(symbol)
        prompt = self._inputs.prompt(CARD_ACTIONS[at]) if at < len(CARD_ACTIONS) else ""
        return Widget(
            rect,
            tuple(parts),
            page.palette.paper,
            min(12, rect.width / 4),
            raised=True,
            selected=symbol == self.brush,
            id=f"brush {symbol}",
            on_press=partial(self.dip, symbol),
            tip=(with_prompt(name, prompt), about),
        )
