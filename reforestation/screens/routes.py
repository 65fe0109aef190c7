"""The ways between screens."""

import os
from functools import partial
from pathlib import Path

from reforestation.errors import ReforestationError, counted
from reforestation.formats.share_code import find_code, read_code
from reforestation.playthrough.course import Course
from reforestation.playthrough.visit import Visit, open_source
from reforestation.rules.level import Level
from reforestation.screens.base import Game, Screen
from reforestation.screens.board_screen import BoardScreen
from reforestation.screens.play import PlayScreen
from reforestation.screens.question import Question
from reforestation.screens.rows import Choice


class GameRoutes:
    """Screens other than play are imported when first opened, which keeps start-up short."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def play(self, visit: Visit) -> None:
        self._game.leave(lambda: self._show(PlayScreen(self._game, visit)))

    def _show(self, screen: BoardScreen) -> None:
        game = self._game
        leaving: Screen | None = game.screens[0] if game.screens else None
        game.replace_all(screen)
        game.machine.cancel_waiting_sounds()
        if isinstance(leaving, BoardScreen) and not game.settings.reduced_motion:
            screen.stage.arrive_after(leaving.stage)

    def play_next(self, visit: Visit) -> None:
        from reforestation.screens import made_levels

        game, course = self._game, visit.course
        if visit.endless_difficulty:
            made_levels.play_endless(game, visit.endless_difficulty)
        elif visit.day:
            game.push(made_levels.Calendar(game, visit.day))
        elif not course:
            self.level_map()
        elif visit.entry is not course.entries[-1] and (following := self._following(visit)):
            self.play(following)
        else:
            game.push(self._ending(course, visit))

    def _following(self, visit: Visit) -> Visit | None:
        game = self._game
        try:
            following = visit.next_in_course(game.saves, game.settings.open_all_levels)
        except ReforestationError as error:
            game.tell(str(error))
            return None
        if visit.course and visit.entry and following and following.entry:
            entries = visit.course.entries
            for passed in entries[entries.index(visit.entry) + 1 : entries.index(following.entry)]:
                if passed.reading.problems:
                    game.tell(f"Skipped {passed.path.name}: {passed.reading.problems[0]}")
        return following

    def _ending(self, course: Course, visit: Visit) -> Question:
        game = self._game
        left = sum(bool(entry.level) and not game.saves.has(entry.key) for entry in course.entries)
        title, words = "The last level", "That is the end of this pack."
        if course.is_campaign:
            title = "The valley is green"
            words = (
                "Where there were stumps there are woods, and the deer have found their way back."
                " Thank you for playing."
                " Reforestation grew from Noam Zeise's game for GMTK Jam 2023."
            )
        if left:
            words += f" You still have {counted(left, 'level')} to solve."
        return Question(
            game,
            title,
            words,
            Choice("Level map", partial(self.level_map, course, visit), primary=True),
            Choice("Stay and look", None),
        )

    def open(self, source: str) -> None:
        game = self._game
        try:
            visit, readings = open_source(source, game.saves, game.settings.open_all_levels)
        except ReforestationError as error:
            game.tell(str(error).splitlines()[0].removeprefix(os.path.dirname(source) + os.sep))
            return
        self.play(visit)
        for reading in readings:
            for problem in (reading.problems or reading.warnings)[:1]:
                game.tell(f"{Path(reading.source).name}: {problem}")

    def paste(self) -> None:
        code = find_code(self._game.machine.read_clipboard())
        if code is None:
            self._game.tell("The clipboard holds no share code. One starts with RF1-.")
        elif (reading := read_code(code)).level:
            self.play(Visit(reading.level, "Shared level"))
        else:
            self._game.tell(f"That share code cannot be read: {reading.problems[0]}")

    def pause(self, visit: Visit) -> None:
        from reforestation.screens.pause import PauseMenu

        self._game.push(PauseMenu(self._game, visit))

    def level_map(self, course: Course | None = None, at: Visit | None = None) -> None:
        from reforestation.screens.level_map import LevelMap

        self._game.push(LevelMap(self._game, course or Course(), at))

    def edit(self, path: Path) -> None:
        game = self._game
        if game.screens:
            game.leave(partial(game.trying, partial(self._open_editor, path)))
        else:
            self._open_editor(path)

    def edit_copy(self, level: Level) -> None:
        from reforestation.storage.own_levels import add_level

        def copy() -> None:
            self._open_editor(path := add_level(game.folders, level))
            game.tell(f"This is {path.name}, in My levels.")

        game = self._game
        game.leave(partial(game.trying, copy))

    def _open_editor(self, path: Path) -> None:
        from reforestation.screens.editor.painting import EditorScreen
        from reforestation.storage.draft import Draft

        game = self._game
        self._show(EditorScreen(game, Draft(path, game.folders.drafts, game.store)))
