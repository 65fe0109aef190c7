"""The title, over the map. Only someone who has never played sees it."""

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.language import _
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.scene.map.map_scene import MapScene
from reforestation.screens.base import Layout, Screen
from reforestation.screens.map.voyage import Voyage
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.screens.routes import Routes
from reforestation.screens.services import Inputs, Notices
from reforestation.ui.banner import Line, banner
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.ui.widgets import button


class TitleScreen(Screen):
    name = "title"
    scene: MapScene

    def __init__(self, voyage: Voyage, inputs: Inputs, notices: Notices, routes: Routes) -> None:
        self.voyage, self.scene = voyage, voyage.scene
        self._inputs, self._notices, self._routes = inputs, notices, routes
        acts = {
            Action.PLAY: self._begin,
            Action.MENU: self._open_menu,
            Action.LEVEL_MAP: routes.level_map,
            Action.PASTE_CODE: routes.paste,
        }
        super().__init__(Shortcuts(acts), voyage)

    def press(self, press: Press, action: Action | None) -> None:
        super().press(press, Action.PLAY if press.control == LEFT_BUTTON else action)

    def _begin(self) -> None:
        level_set = self.voyage.level_set
        self._routes.play_entry(level_set, level_set.entries[0])

    def _open_menu(self) -> None:
        self._routes.map_menu(self.voyage.level_set)

    def layout(self, page: Page) -> Layout:
        room, prompt = page.rect.inset(10 if page.short else 22), self._inputs.prompt
        side, high = (34, 42) if page.short else (46, 62)
        tagline = self._notices.text or _("Bring the barren islands back to life.")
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
