"""The screen on which a level is chosen from the sea of islands."""

from collections.abc import Callable
from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, sentences
from reforestation.playthrough.level_set import Entry
from reforestation.playthrough.progress import Milestone, solved_of
from reforestation.playthrough.returning import take_news_for_returning
from reforestation.scene.map.camera import camera_for
from reforestation.scene.map.layout import Region
from reforestation.scene.map.map_scene import MapScene
from reforestation.screens.base import Layout, Screen
from reforestation.screens.map.celebration import Celebration
from reforestation.screens.map.input import MapInput
from reforestation.screens.map.labels import clear_of, map_labels
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste, play_entry
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.ui.boxes import Box, row
from reforestation.ui.hud import Hud, arrange
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.ui.widgets import GAP, Widget, main_button

_WIDE = 9.0  # a shape that keeps words below the map, and never beside it
_ROOM_FOR_MORE_LEVELS = 900


class MapScreen(Screen):
    name = "map"
    scene: MapScene

    def __init__(
        self, context: Context, model: MapModel, left: Entry | None, news: list[Milestone]
    ) -> None:
        self._celebration = Celebration(model, news, context.machine)
        model.arrive_from(left)
        self.model, self.scene, routes = model, model.scene, context.routes
        self._context, self._inputs, self._routes = context, context.inputs, routes
        self._input = MapInput(context, model, self._open_chosen)
        welcome = take_news_for_returning(model.saves) if model.level_set.is_campaign else ""
        if welcome:  # the level that was left told it too, and a milestone has its own caption
            context.notices.tell("" if news else welcome)
        self._open_menu = partial(routes.map_menu, model.level_set)
        shortcuts = Shortcuts(
            {
                Action.PLAY: self._go_on,
                Action.MENU: self._open_menu,
                Action.LEVEL_MAP: routes.resume,
                Action.UNDO: routes.resume,
                Action.RESET_VIEW: self._input.switch_zoom,
                Action.PLAN_VIEW: self._open_list,
                Action.PASTE_CODE: partial(paste, context),
            }
        )
        super().__init__(self._celebration, shortcuts, self._input, model)

    @property
    def _chosen_region(self) -> Region:
        return self.model.archipelago.region_of[self.model.chosen]

    def _open_list(self) -> None:
        level_set = self.model.level_set
        self._routes.level_list(level_set, level_set.entries[self.model.chosen])

    def _go_on(self) -> None:
        if self.model.in_overview:
            self._input.switch_zoom()
        else:
            self._open_chosen()

    def _open_chosen(self) -> None:
        model = self.model
        if model.is_open(self._chosen_region):
            play_entry(self._context, model.level_set.entries[model.chosen])
        else:
            model.show(self._chosen_region)
            misted = _("That island is still in the mist.")
            self._context.notices.tell(sentences(misted, model.what_is_needed))

    def layout(self, page: Page) -> Layout:
        model, level_set, region = self.model, self.model.level_set, self.scene.region
        info = level_set.chapters[region.chapter].pack.info
        solved, total = model.total_solved, model.archipelago.count
        title, caption = level_set.name, ""
        subtitle = "" if solved is None else solved_of(solved, total)
        if not model.in_overview:
            title, subtitle = model.name_of(region), _("In the mist")
            if model.is_open(region):
                subtitle = solved_of(model.solved_in(region), model.count_of(region))
            if level_set.is_campaign:
                caption = _("Chapter {number}", number=region.chapter + 1)
            elif len(level_set.chapters) > 1:
                caption = level_set.name
            if info.author:
                subtitle = _("{name}, by {author}", name=subtitle, author=info.author)
        count = _("{solved}/{total}", solved=solved, total=total)
        hud = Hud(
            title=title,
            caption=caption,
            subtitle=subtitle,
            counter=_("Counting…") if solved is None else count,
            left_tools=self._more_levels() if page.rect.width >= _ROOM_FOR_MORE_LEVELS else [],
            right_tools=self._views(),
            corner_tools=[self._tool("menu", Action.MENU, _("Menu"), self._open_menu)],
            slots=6,
            usual_messages=[model.what_is_needed],
            message=self._message(region),
            tray_height=Length.TOOL,
        )
        widgets, tray, free = arrange(page, hud, _WIDE)
        # A region's corners are open sea, so it may reach up between the title and the counter.
        top = free.y * (0.4 if page.rect.width >= _ROOM_FOR_MORE_LEVELS else 1)
        area = page.in_pixels(Rect(free.x, top, free.width, free.bottom - top))
        camera = camera_for(self.scene.camera.look_in(area), page.size, area)
        labels = map_labels(page, camera, model)
        message = next((widget.rect for widget in widgets if widget.id == "message"), None)
        labels = (clear_of(message, label) for label in labels if label.rect.bottom < tray.y)
        return Layout([*labels, *widgets, *self._tray(page, tray)], scene_area=area)

    def _message(self, region: Region) -> str:
        model, hovered = self.model, self._inputs.hovered
        if self._context.notices.text:
            return self._context.notices.text
        if hovered and hovered.tip:
            return sentences(_("{name}.", name=hovered.tip[0]), hovered.tip[1])
        chapter = model.level_set.chapters[region.chapter]
        at_the_gate = model.in_overview or region.chapter >= model.open_chapters - 1
        needed = model.what_is_needed if at_the_gate else ""
        usual = "" if model.in_overview else model.what_the_tide_needs(region) or chapter.intro
        return self._celebration.news or ("" if self._celebration.away else needed or usual)

    def _tool(
        self, symbol: str, action: Action, label: str, on_press: Callable[[], object] | None
    ) -> Tool:
        def press() -> None:
            self._celebration.interrupt()
            if on_press:
                on_press()

        return Tool(symbol, label, symbol, self._inputs.prompt(action), on_press and press)

    def _more_levels(self) -> list[Tool]:
        """Keys and gamepads reach these through the menu."""
        routes = self._routes
        if not self.model.level_set.is_campaign:
            about = _("Back to the campaign's map.")
            return [Tool("campaign", _("Campaign"), "left", "", routes.level_map, about)]
        long_game = _("A long game for a score, on one great land.")
        return [
            Tool("expeditions", _("Expeditions"), "compass", "", routes.expeditions, long_game),
            Tool("daily", _("Daily"), "daily", "", routes.daily, _("A new puzzle every day.")),
            Tool(
                "endless", _("Endless"), "endless", "", routes.endless, _("New levels without end.")
            ),
            Tool("mine", _("My levels"), "edit", "", routes.my_levels, _("Make your own.")),
        ]

    def _views(self) -> list[Tool]:
        tools = [self._tool("list", Action.PLAN_VIEW, _("List"), self._open_list)]
        if len(self.model.archipelago.regions) > 1:
            near = ("near", _("Zoom in")) if self.model.in_overview else ("far", _("Zoom out"))
            tools.append(self._tool(near[0], Action.RESET_VIEW, near[1], self._input.switch_zoom))
        return tools

    def _tray(self, page: Page, tray: Rect) -> list[Widget]:
        model, side = self.model, min(tray.height, 52)
        ready = model.in_overview or model.is_open(self._chosen_region)
        if model.in_overview:
            label = _("Go to {chapter}", chapter=model.name_of(self._chosen_region))
        elif self._celebration.away:
            label = _("Next level")
        elif ready:
            label = _("Play {level}", level=model.level_set.entries[model.chosen].title)
        else:
            label = _("In the mist")
        crowded = page.short and self._inputs.device is Device.MOUSE
        prompt = "" if crowded else self._inputs.prompt(Action.PLAY)

        def go_on(rect: Rect) -> list[Widget]:
            on_press = self._go_on if ready else None
            return [main_button(page, rect, "go", label, on_press, prompt, primary=ready)]

        def arrow(symbol: str, step: int, action: Action, name: str) -> Box[Widget]:
            if len(model.archipelago.regions) == 1:
                return Box(side, side)
            turn = partial(self._input.turn, step) if self._input.region_beyond(step) else None
            return symbol_only(page, self._tool(symbol, action, name, turn), side)

        previous = arrow("left", -1, Action.PREVIOUS_CARD, _("Previous chapter"))
        following = arrow("right", 1, Action.NEXT_CARD, _("Next chapter"))
        return row(previous, Box(380, side, go_on, grow=1), following, gap=GAP).placed(tray)
