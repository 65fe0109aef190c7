"""Opens each screen. Only this module knows them all.

Those that a level can do without are imported on first use, as they would slow every start.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.progress import Feat, take_new_milestones
from reforestation.playthrough.resuming import resume
from reforestation.playthrough.ways.endless import Endless
from reforestation.playthrough.ways.way import Way
from reforestation.rules.run_moves import RunMove
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.map.flight import Flight
from reforestation.scene.map.sprite_cache import SpriteCache
from reforestation.screens.base import Screen
from reforestation.screens.machine import Machine
from reforestation.screens.map.model import MapModel
from reforestation.screens.map.screen import MapScreen
from reforestation.screens.menus.endless import open_endless_menu
from reforestation.screens.menus.endless_maker import EndlessMaker
from reforestation.screens.menus.pause import open_map_menu, open_pause_menu
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste
from reforestation.screens.parts.menu import Menus
from reforestation.screens.play.screen import PlayScreen
from reforestation.screens.services import Inputs, Notices, Preferences
from reforestation.screens.stack import ScreenStack
from reforestation.screens.views.title import TitleScreen
from reforestation.storage.draft import Draft
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store


class Router:
    """Screens and ways to play see it only as `Routes`."""

    def __init__(self, machine: Machine, player: Player) -> None:
        preferences, notices, stack = Preferences(player.settings), Notices(), ScreenStack()
        inputs = Inputs(preferences, machine.key_label)
        menus = Menus(stack, inputs, notices, machine, lambda: paste(self.context))
        self.context = Context(machine, player, preferences, inputs, notices, stack, menus, self)
        self._stack, self._player = stack, player
        self._endless_maker, self._sprites = EndlessMaker(self.context), SpriteCache()
        self._my_levels: Screen | None = None
        self._came_from: Path | None = None  # the folder of My levels that led to the editor

    def _replace_all(self, screen: Screen) -> None:
        flight = None
        if self._stack.screens and not self.context.preferences.settings.reduced_motion:
            flight = _flight(self._stack.screens[0], screen)
            if not flight and isinstance(screen.scene, BoardScene):
                screen.scene.arrive()
        self._stack.clear()
        self._stack.push(screen)
        self._stack.flight = flight
        self.context.machine.cancel_waiting_sounds()

    def back(self) -> None:
        self._stack.pop()

    def quit(self) -> None:
        self._stack.quit()

    def play(self, way: Way | Trip) -> None:
        if isinstance(way, Trip):
            self._stack.leave(partial(self._open_run, way))
        elif way.is_test:
            self._open_test(way)
        else:
            self._stack.leave(partial(self._open_level, way))

    def _open_level(self, way: Way) -> None:
        screen = PlayScreen(self.context, way)
        screen.parts += (self._endless_maker,)
        self._replace_all(screen)
        self._endless_maker.make_ahead(way)
        if words := way.warning or way.greeting(self._player):
            self.context.notices.tell(words, lasting=bool(way.warning))

    def _open_run(self, trip: Trip) -> None:
        from reforestation.screens.expedition.screen import ExpeditionScreen

        self._replace_all(ExpeditionScreen(self.context, trip))
        if trip.warning:
            self.context.notices.tell(trip.warning, lasting=True)

    def expeditions(self) -> None:
        from reforestation.screens.expedition.lobby import open_expeditions

        open_expeditions(self.context)

    def look_back(self, trip: Trip, moves: Sequence[RunMove], replay: bool = False) -> None:
        from reforestation.screens.expedition.look_back import LookBackScreen

        self._stack.leave(
            lambda: self._replace_all(LookBackScreen(self.context, trip, moves, replay))
        )

    def _open_test(self, way: Way) -> None:
        unsaved = self._player._replace(saves=Saves(Path(), Store(enabled=False)))
        screen = PlayScreen(replace(self.context, player=unsaved), way)
        if isinstance(below := self._stack.screens[-1].scene, BoardScene):
            screen.scene.viewpoint.look_as(below.viewpoint)
        self._stack.push(screen)

    def resume(self) -> None:
        self.play(resume(self._player))

    def endless_level(self, difficulty: int, fresh: bool = False) -> None:
        self.context.notices.trying(lambda: self.play(Endless.at(difficulty, self._player, fresh)))

    def level_map(self, level_set: LevelSet | None = None, at: Entry | None = None) -> None:
        """The sea or the list, as the player prefers."""
        show = self.level_list if self.context.preferences.settings.level_list else self.sea_map
        show(level_set or LevelSet(), at)

    def _model(self, level_set: LevelSet) -> MapModel:
        return MapModel(level_set, self._player, self._sprites)

    def title(self) -> None:
        self._replace_all(TitleScreen(self.context))

    def sea_map(self, level_set: LevelSet, at: Entry | None = None) -> None:
        self._stack.leave(partial(self._open_map, level_set, at))

    def _open_map(self, level_set: LevelSet, at: Entry | None) -> None:
        model, news = self._model(level_set), take_new_milestones(level_set, self._player)
        if any(milestone.feat in (Feat.ENDED, Feat.PERFECTED) for milestone in news):
            self.ending(level_set)
        else:
            self._replace_all(MapScreen(self.context, model, at, news))

    def ending(self, level_set: LevelSet) -> None:
        from reforestation.screens.map.ending import EndingScreen

        self._replace_all(EndingScreen(self.context, self._model(level_set)))

    def postcard(self) -> None:
        """Of the topmost screen that has a subject. The menus over it close."""
        from reforestation.screens.views.postcard import PostcardScreen

        while self._stack.screens[-1].scene is None:
            self._stack.pop()
        if subject := self._stack.screens[-1].subject():
            self._stack.push(PostcardScreen(self.context, subject))

    def pause(self, way: Way) -> None:
        open_pause_menu(self.context, way)

    def map_menu(self, level_set: LevelSet) -> None:
        open_map_menu(self.context, level_set)

    def level_list(self, level_set: LevelSet, at: Entry | None = None) -> None:
        from reforestation.screens.menus.level_list import open_level_list

        open_level_list(self.context, level_set, at)

    def daily(self, won: date | None = None) -> None:
        from reforestation.screens.menus.calendar import open_calendar

        open_calendar(self.context, won)

    def endless(self) -> None:
        open_endless_menu(self.context)

    def my_levels(self, pack: Path | None = None) -> None:
        from reforestation.screens.menus.my_levels import open_my_levels

        self._my_levels = open_my_levels(self.context, pack)

    def settings(self) -> None:
        from reforestation.screens.menus.settings import open_settings

        open_settings(self.context)

    def edit(self, path: Path) -> None:
        if self._stack.screens:
            self._stack.leave(partial(self.context.notices.trying, self._open_editor, path))
        else:  # with no screen to show a notice on, the command reports the fault
            self._open_editor(path)

    def _open_editor(self, path: Path) -> None:
        from reforestation.screens.editor.screen import EditorScreen

        draft = Draft(path, self._player.folders.drafts, self._player.saves.store)
        self._came_from = path.parent if self._my_levels in self._stack.screens else None
        self._replace_all(screen := EditorScreen(self.context, draft))
        screen.ask_about_gaps()

    def leave_editor(self) -> None:
        self.resume()
        if folder := self._came_from:
            self.my_levels(None if folder == self._player.folders.levels else folder)


def _flight(start: Screen, end: Screen) -> Flight | None:
    """The camera flies between a level and a map that shows its island."""
    for level, sea in (start, end), (end, start):
        if isinstance(level, PlayScreen) and isinstance(sea, MapScreen):
            left = level.scene.world(None) if level is start else sea.scene.chart(None)
            if (island := sea.model.island_in_view(level.way.path)) is not None:
                world = sea.model.archipelago
                return Flight(left, level.scene.board, world.place(island), world.size(island))
    return None
