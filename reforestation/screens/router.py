"""Opens each screen, and hands it what it uses. Only this module knows them all."""

import os
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from reforestation.errors import ReforestationError
from reforestation.formats.share_code import PREFIXES, share_code
from reforestation.language import N_, _, sentences
from reforestation.playthrough.journey import Feat, milestones, new_milestones
from reforestation.playthrough.lessons import learn, meet
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import (
    OpenLevel,
    enter,
    gathered,
    open_entry,
    open_source,
    pasted_levels,
    resume,
    trouble_with,
)
from reforestation.playthrough.records import record_start, record_win
from reforestation.resources.catalogues import speak
from reforestation.resources.code_pages import set_players_language
from reforestation.rules import Level
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.map.flight import Flight
from reforestation.scene.map.shelf import Shelf
from reforestation.screens.base import Screen
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.screen import EditorScreen
from reforestation.screens.machine import Machine
from reforestation.screens.map.ending import EndingScreen
from reforestation.screens.map.screen import MapScreen
from reforestation.screens.map.title import TitleScreen
from reforestation.screens.map.voyage import Voyage
from reforestation.screens.menus.calendar import open_calendar
from reforestation.screens.menus.endless import open_endless_menu
from reforestation.screens.menus.keeping import keep_pack
from reforestation.screens.menus.languages import keep_legible
from reforestation.screens.menus.level_list import open_level_list
from reforestation.screens.menus.made_levels import LevelMaker
from reforestation.screens.menus.my_levels import open_my_levels
from reforestation.screens.menus.pause import open_map_menu, open_pause_menu
from reforestation.screens.menus.rules_page import open_rules
from reforestation.screens.menus.settings import open_settings
from reforestation.screens.parts.menu import Menus
from reforestation.screens.play.screen import PlayScreen
from reforestation.screens.services import Inputs, Notices, Preferences
from reforestation.screens.stack import ScreenStack
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.storage import own_packs
from reforestation.storage.draft import Draft
from reforestation.storage.folders import Folders
from reforestation.storage.locations import locate
from reforestation.storage.own_levels import add_level
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store

_SECONDS_FOR_PAR = 0.5


@dataclass
class Router:
    """Screens see it only as `Routes`."""

    machine: Machine
    folders: Folders
    saves: Saves
    preferences: Preferences
    inputs: Inputs
    notices: Notices
    stack: ScreenStack

    def __post_init__(self) -> None:
        machine, notices = self.machine, self.notices
        self._menus = Menus(self.stack, self.inputs, notices, machine, self.paste, machine)
        self._maker = LevelMaker(
            self._menus, self.saves, self.preferences, machine, notices, self.play
        )
        self._shelf = Shelf()
        self._my_levels: Screen | None = None
        self._came_from: Path | None = None  # the folder of My levels that led to the editor

    @property
    def _all_open(self) -> bool:
        return self.preferences.settings.open_all_levels

    def _replace_all(self, screen: Screen) -> None:
        flight = None
        if self.stack.screens and not self.preferences.settings.reduced_motion:
            flight = _flight(self.stack.screens[0], screen)
            if not flight and isinstance(screen.scene, BoardScene):
                screen.scene.arrive()
        self.stack.clear()
        self.stack.push(screen)
        self.stack.flight = flight
        self.machine.cancel_waiting_sounds()

    def quit(self) -> None:
        self.stack.quit()

    # Play

    def _play_screen(self, opened: OpenLevel, saves: Saves, testing: bool = False) -> PlayScreen:
        return PlayScreen(
            opened,
            saves,
            inputs=self.inputs,
            preferences=self.preferences,
            notices=self.notices,
            jobs=self.machine,
            sounds=self.machine,
            routes=self,
            on_win=None if testing else self._note_win,
            # With no saves, as in a test play or a screenshot, nobody is being taught.
            lessons=meet(opened, saves) if saves.store.enabled else (),
            back_to_editor=self.stack.pop if testing else None,
        )

    def _note_win(self, opened: OpenLevel) -> None:
        learn(opened, self.saves)
        record_win(opened, self.saves, self.machine.today())

    def play(self, opened: OpenLevel) -> None:
        def begin() -> None:
            record_start(opened, self.saves, self.machine.today())
            screen = self._play_screen(opened, self.saves)
            screen.parts += (self._maker,)
            self._replace_all(screen)
            self._maker.make_ahead(opened)
            if words := opened.warning or self._greeting(opened):
                self.notices.tell(words, lasting=bool(opened.warning))

        self.stack.leave(begin)

    def play_entry(self, level_set: LevelSet, entry: Entry) -> None:
        self.notices.trying(lambda: self.play(open_entry(level_set, entry)))

    def _greeting(self, opened: OpenLevel) -> str:
        """For the first level of someone's pack, until it is won."""
        level_set, entry = opened.level_set, opened.entry
        if not level_set or level_set.is_shipped or not entry or entry is not level_set.entries[0]:
            return ""
        keep = _("Keep this pack, in the menu, adds it to My levels.") * self.can_keep(level_set)
        return "" if self.saves.has(entry.key) else sentences(entry.chapter.intro, keep)

    def play_endless(self, difficulty: int, fresh: bool = False) -> None:
        self._maker.play_endless(difficulty, fresh)

    def resume(self) -> None:
        self.play(resume(self.saves, self._all_open))

    def speak(self, language: str) -> None:
        self.preferences.change(language=language)
        set_players_language(language)
        if self.notices.trying(partial(speak, language)):
            self.notices.tell(keep_legible(), lasting=True)
        for screen in self.stack.screens:
            screen.reword()

    def reset_progress(self) -> None:
        def start_again() -> None:
            self.saves.reset()
            self.play(enter(LevelSet(), self.saves, all_open=False))

        self.stack.leave(start_again)

    def play_next(self, opened: OpenLevel) -> None:
        level_set = opened.level_set
        if opened.endless_difficulty:
            self.play_endless(opened.endless_difficulty)
        elif opened.day:
            self.daily(opened.day)
        elif not level_set:
            self.level_map()
        else:
            following = self._following(opened)
            if new_milestones(level_set, self.saves, self._all_open):
                self.sea_map(level_set, opened.entry)
            elif following:
                self.play(following)
            else:
                self.level_map(level_set, opened)

    def _following(self, opened: OpenLevel) -> OpenLevel | None:
        try:
            following = opened.next_in_set(self.saves, self._all_open)
        except ReforestationError as error:
            self.notices.tell(str(error))
            return None
        if opened.level_set and opened.entry and following and following.entry:
            entries = opened.level_set.entries
            for passed in entries[entries.index(opened.entry) + 1 : entries.index(following.entry)]:
                for fault in passed.parsed.problems[:1]:
                    name = passed.path.name
                    self.notices.tell(_("Skipped {name}: {fault}", name=name, fault=fault))
        return following

    def open(self, source: str) -> None:
        try:
            source, damaged = gathered(source, self.folders)
            opened, parsed_files = open_source(source, self.saves, self._all_open)
        except ReforestationError as error:
            fault = str(error).splitlines()[0]
            self.notices.tell(fault.removeprefix(os.path.dirname(source) + os.sep))
            return
        self.play(opened)
        if news := trouble_with(parsed_files, damaged):
            self.notices.tell(news, lasting=True)

    def is_own(self, path: Path | None) -> bool:
        return bool(path and locate(path).real_path.is_relative_to(self.folders.levels.resolve()))

    def can_keep(self, level_set: LevelSet | None) -> bool:
        return bool(level_set and not level_set.is_shipped and not self.is_own(level_set.root))

    def keep_level(self, level: Level) -> None:
        def copy() -> None:
            self.open(str(add_level(self.folders, level)))
            self.notices.tell(_("{name} is now in My levels.", name=level.name))

        self.notices.trying(copy)

    def keep(self, level_set: LevelSet) -> None:
        def go_on_in(path: Path) -> None:
            self.play(enter(LevelSet(path), self.saves, self._all_open))

        self.notices.trying(
            partial(keep_pack, self._menus, self.notices, self.folders, level_set, go_on_in)
        )

    def copy_code(self, level: Level, par_is_true: bool = False) -> None:
        proven = level if par_is_true else with_proven_par(level, Budget(seconds=_SECONDS_FOR_PAR))
        self.machine.write_clipboard(share_code(proven))
        self.notices.tell(_("The level's share code is on the clipboard."))

    def paste(self) -> None:
        tell, text = self.notices.tell, self.machine.read_clipboard()
        codes = pasted_levels(text)
        if not codes:
            none = N_("The clipboard holds no share code. One starts like {first} or {last}.")
            tell(_(none, **PREFIXES))
        elif len(codes) > 1 and any(parsed.level for parsed in codes):
            self.open(text)
        elif (parsed := codes[0]).problems:
            tell(_("What was pasted cannot be read: {fault}", fault=parsed.problems[0]))
        else:
            warning = str(parsed.warnings[0]) if parsed.warnings else ""
            self.play(OpenLevel(parsed.require(), shared=True, warning=warning))

    # The map

    def level_map(self, level_set: LevelSet | None = None, at: OpenLevel | None = None) -> None:
        """The sea or the list, as the player prefers."""
        entry = at.entry if at and at.level_set is level_set else None
        show = self.level_list if self.preferences.settings.level_list else self.sea_map
        show(level_set or LevelSet(), entry)

    def _voyage(self, level_set: LevelSet) -> Voyage:
        self.saves.refresh()
        return Voyage(level_set, self.saves, self.preferences, self._shelf)

    def title(self) -> None:
        voyage = self._voyage(LevelSet())
        voyage.begin_at(0)
        self._replace_all(TitleScreen(voyage, self.inputs, self.notices, self))

    def sea_map(self, level_set: LevelSet, at: Entry | None = None) -> None:
        self.stack.leave(partial(self._open_map, level_set, at))

    def _open_map(self, level_set: LevelSet, at: Entry | None) -> None:
        saves, entries, voyage = self.saves, level_set.entries, self._voyage(level_set)
        news = new_milestones(level_set, saves, self._all_open)
        for milestone in news:
            saves.journal.add(milestone.name)
        if any(milestone.feat in (Feat.ENDED, Feat.PERFECTED) for milestone in news):
            self.ending(level_set)
            return
        onward = (
            at
            if at and not saves.has(at.key)
            else level_set.next_unsolved(at, saves, self._all_open)
        )
        voyage.begin_at(entries.index(at or onward or entries[0]))
        voyage.count_if_quick()
        voyage.choose(entries.index(onward) if onward else voyage.chosen)
        screen = MapScreen(
            voyage,
            news,
            inputs=self.inputs,
            preferences=self.preferences,
            notices=self.notices,
            sounds=self.machine,
            routes=self,
        )
        self._replace_all(screen)

    def ending(self, level_set: LevelSet) -> None:
        feats = (milestone.feat for milestone in milestones(level_set, self.saves, self._all_open))
        voyage, still = self._voyage(level_set), self.preferences.settings.reduced_motion
        to_map = partial(self.sea_map, level_set)
        perfect = Feat.PERFECTED in feats
        self._replace_all(EndingScreen(voyage, perfect, still, self.inputs, self.machine, to_map))

    # Menus

    def map_menu(self, level_set: LevelSet) -> None:
        open_map_menu(self._menus, level_set, self.saves, self)

    def pause(self, opened: OpenLevel) -> None:
        open_pause_menu(self._menus, opened, self)

    def level_list(self, level_set: LevelSet, at: Entry | None = None) -> None:
        open_level_list(self._menus, level_set, at, self.saves, self._all_open, self)

    def daily(self, showing: date | None = None) -> None:
        open_calendar(self._menus, self._maker, self.saves, self.machine, showing)

    def endless(self) -> None:
        open_endless_menu(self._menus, self._maker, self.saves, self.preferences)

    def my_levels(self, pack: Path | None = None) -> None:
        services = self._menus, self.folders, self.saves, self.notices, self.machine
        self._my_levels = open_my_levels(*services, self, pack)

    def rules(self) -> None:
        open_rules(self._menus, self.saves, self.preferences)

    def settings(self) -> None:
        open_settings(self._menus, self.preferences, self.machine.key_label, self)

    # The editor

    def edit(self, path: Path) -> None:
        if self.stack.screens:
            self.stack.leave(partial(self.notices.trying, partial(self._open_editor, path)))
        else:
            self._open_editor(path)

    def edit_copy(self, level: Level, pack: Path | None = None) -> None:
        def copy() -> None:
            path = own_packs.add_to_pack(pack, level) if pack else add_level(self.folders, level)
            self._open_editor(path)
            self.notices.tell(_("This is {name}, in My levels.", name=path.name))

        self.stack.leave(partial(self.notices.trying, copy))

    def _open_editor(self, path: Path) -> None:
        draft = Draft(path, self.folders.drafts, self.saves.store)
        self._came_from = path.parent if self._my_levels in self.stack.screens else None
        screen = EditorScreen(
            Document(draft, self._menus, self.notices, self.machine),
            inputs=self.inputs,
            preferences=self.preferences,
            notices=self.notices,
            machine=self.machine,
            stack=self.stack,
            menus=self._menus,
            routes=self,
        )
        self._replace_all(screen)
        screen.ask_about_gaps()

    def leave_editor(self) -> None:
        self.resume()
        if folder := self._came_from:
            self.my_levels(None if folder == self.folders.levels else folder)

    def test_play(self, level: Level, editor: BoardScene) -> None:
        opened = OpenLevel(level, _("Test play"), editor.landscape.theme.name)
        screen = self._play_screen(opened, Saves(self.folders.saves, Store(enabled=False)), True)
        screen.scene.viewpoint.look_as(editor.viewpoint)
        self.stack.push(screen)


def _flight(start: Screen, end: Screen) -> Flight | None:
    """There is one between a level and a map that shows its island."""
    for level, sea in (start, end), (end, start):
        if isinstance(level, PlayScreen) and isinstance(sea, MapScreen | TitleScreen):
            left = level.scene.world(None) if level is start else sea.scene.chart(None)
            if place := sea.voyage.place_in_view(level.opened.path):
                return Flight(left, level.scene.board, place)
    return None
