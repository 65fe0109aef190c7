"""The title, over the map. Only someone who has never played sees it."""

from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.language import _
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.scene.map.map_scene import MapScene
from reforestation.screens.base import Layout, Screen
from reforestation.screens.map.voyage import Voyage
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste, play_entry
from reforestation.screens.parts.shortcuts import Acts, Shortcuts
from reforestation.ui.banner import Line, banner
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.ui.widgets import button


class TitleScreen(Screen):
    name = "title"
    scene: MapScene

    def __init__(self, context: Context, voyage: Voyage) -> None:
        voyage.begin_at(0)
        self.voyage, self.scene, self._context = voyage, voyage.scene, context
        self._begin = partial(play_entry, context, voyage.level_set.entries[0])
        self._open_menu = partial(context.routes.map_menu, voyage.level_set)
        acts: Acts = {
            Action.PLAY: self._begin,
            Action.MENU: self._open_menu,
            Action.LEVEL_MAP: context.routes.level_map,
            Action.PASTE_CODE: partial(paste, context),
        }
        super().__init__(Shortcuts(acts), voyage)

    def press(self, press: Press, action: Action | None) -> None:
        super().press(press, Action.PLAY if press.control == LEFT_BUTTON else action)

    def layout(self, page: Page) -> Layout:
        room, prompt = page.rect.inset(10 if page.short else 22), self._context.inputs.prompt
        side, high = (34, 42) if page.short else (46, 62)
        tagline = self._context.notices.text or _("Bring the barren islands back to life.")
        lines = (
            Line(
                _("Reforestation"),
                40 if page.short else min(78, room.width // 9),
                BOLD,
                page.palette.primary,
            ),
            Line(tagline, 15 if page.short else 23, SEMIBOLD),
        )
        name = banner(page, room.inset(side + 6, 0), lines)
        place = Rect(room.centre[0] - 130, room.bottom - high - 8, 260, high)
        play = button(
            page,
            place,
            "play",
            _("Play"),
            self._begin,
            prompt(Action.PLAY),
            primary=True,
            raised=True,
        )
        menu = Tool("menu", _("Menu"), "menu", prompt(Action.MENU), self._open_menu)
        corner = symbol_only(page, Rect(room.right - side, room.y, side, side), menu)
        free = room._replace(y=name.rect.bottom, height=place.y + high / 2 - name.rect.bottom)
        return Layout([name, play, corner], scene_area=page.in_pixels(free))
