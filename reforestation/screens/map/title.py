"""The title, over the map. Only someone who has never played sees it."""

from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.language import _
from reforestation.scene.map.map_scene import MapScene
from reforestation.screens.base import Layout, Screen
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste, play_entry
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.ui.banner import banner
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.ui.widgets import main_button


class TitleScreen(Screen):
    name = "title"
    scene: MapScene

    def __init__(self, context: Context, model: MapModel) -> None:
        model.begin_at(0)
        self.model, self.scene, self._context = model, model.scene, context
        self._begin = partial(play_entry, context, model.level_set.entries[0])
        self._open_menu = partial(context.routes.map_menu, model.level_set)
        acts: ActionTable = {
            Action.PLAY: self._begin,
            Action.MENU: self._open_menu,
            Action.LEVEL_MAP: context.routes.level_map,
            Action.PASTE_CODE: partial(paste, context),
        }
        super().__init__(Shortcuts(acts), model)

    def press(self, press: Press, action: Action | None) -> None:
        super().press(press, Action.PLAY if press.control == LEFT_BUTTON else action)

    def layout(self, page: Page) -> Layout:
        room, prompt = page.rect.inset(page[Length.MARGIN] + 2), self._context.inputs.prompt
        menu = Tool("menu", _("Menu"), "menu", prompt(Action.MENU), self._open_menu)
        corner = symbol_only(page, menu, page[Length.CORNER_BUTTON])
        tagline = self._context.notices.text or _("Bring the barren islands back to life.")
        sizes = min(page[Length.TITLE_TEXT], room.width // 9), page[Length.TAGLINE_TEXT]
        width = room.width - 2 * (corner.width + 6)
        (name,) = banner(page, width, _("Reforestation"), tagline, sizes).placed(room, y=0)
        place = room.inset(8).aligned(260, page[Length.LARGE_BUTTON], y=1)
        play = main_button(page, place, "play", _("Play"), self._begin, prompt(Action.PLAY))
        free = room._replace(y=name.rect.bottom, height=place.centre[1] - name.rect.bottom)
        return Layout([name, play, *corner.placed(room, 1, 0)], scene_area=page.in_pixels(free))
