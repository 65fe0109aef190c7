"""The title, over the player's latest island."""

from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.latest import has_played, latest_island
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.resuming import resume
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.way import Way
from reforestation.resources.fonts import SEMIBOLD
from reforestation.scene.surroundings import Surroundings
from reforestation.scene.vista import Vista
from reforestation.screens.base import Layout, Screen
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.ui import logo
from reforestation.ui.boxes import padded, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.ui.widgets import CENTRE, GAP, Art, Font, Widget, main_button

_WIDEST_LOGO = 660
_PILL = "#17402E"


def _go_on(context: Context) -> None:
    """A level that was left won would reopen bare, which looks like lost progress."""
    way, saves = resume(context.player), context.player.saves
    if isinstance(way, Way) and not isinstance(way, LevelFile):
        attempt = Attempt(way.level, saves)
        if saves.has(attempt.key) and not (attempt.moves or attempt.pencilled):
            way.show_map(context.routes)
            return
    context.routes.play(way)


class TitleScreen(Screen):
    name = "title"
    scene: Vista

    def __init__(self, context: Context) -> None:
        self._context, routes = context, context.routes
        board, theme, won, around = latest_island(context.player)
        self.scene = Vista(board, theme, won, Surroundings(*around))
        self.scene.drifts, self._has_played = True, has_played(context.player.saves)
        self._open_menu = lambda: routes.map_menu(LevelSet())
        self._go_on = partial(_go_on, context)
        acts: ActionTable = {
            Action.PLAY: self._go_on,
            Action.MENU: self._open_menu,
            Action.LEVEL_MAP: routes.level_map,
            Action.PASTE_CODE: partial(paste, context),
        }
        super().__init__(Shortcuts(acts))

    def press(self, press: Press, action: Action | None) -> None:
        super().press(press, Action.PLAY if press.control == LEFT_BUTTON else action)

    def layout(self, page: Page) -> Layout:
        room, prompt = page.rect.inset(page[Length.MARGIN] + 2), self._context.inputs.prompt
        menu = Tool("menu", _("Menu"), "menu", prompt(Action.MENU), self._open_menu)
        corner = symbol_only(page, menu, page[Length.CORNER_BUTTON])
        width = min(room.width - 2 * (corner.width + 6), room.height * 0.98, _WIDEST_LOGO)
        top = room.aligned(width, width / logo.ASPECT, y=0)
        name = Widget(top, (Art(top, logo.paint_logo, ()),), id="logo", passive=True)

        place = room.aligned(240, page[Length.BUTTON] + 4, y=1)
        label, go = _("Continue") if self._has_played else _("Play"), self._go_on
        play = main_button(page, place, "play", label, go, prompt(Action.PLAY))
        tagline = "" if self._has_played else _("Bring the barren islands back to life.")
        widgets = [name, play, *corner.placed(room, 1, 0)]
        if words := self._context.notices.text or tagline:
            font = Font(page[Length.MESSAGE_TEXT], SEMIBOLD, "#FFFFFF", CENTRE)
            lines = padded(wrapped(page, words, font, min(room.width - 32, 700), 4), 16, 4)
            above = room._replace(height=place.y - GAP - room.y)
            widgets += sheet(lines, fill=_PILL, opacity=0.78, radius=15).placed(above, y=1)
        return Layout(widgets, scene_area=page.in_pixels(room))
