"""The ways between screens."""

import os
from functools import partial
from pathlib import Path

from reforestation.errors import ReforestationError, counted
from reforestation.formats.share_code import find_code, read_code
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_source
from reforestation.rules.level import Level
from reforestation.screens.base import Game, Screen
from reforestation.screens.parts.board_view import BoardScreen
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice
from reforestation.screens.play.screen import PlayScreen


class GameRoutes:
    """Screens other than play are imported when first opened, which keeps start-up short."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def play(self, opened: OpenLevel) -> None:
        self._game.leave(lambda: self._show(PlayScreen(self._game, opened)))

    def _show(self, screen: BoardScreen) -> None:
        game = self._game
        leaving: Screen | None = game.screens[0] if game.screens else None
        game.replace_all(screen)
        game.machine.cancel_waiting_sounds()
        if isinstance(leaving, BoardScreen) and not game.settings.reduced_motion:
            screen.scene.arrive_after(leaving.scene)

    def play_next(self, opened: OpenLevel) -> None:
        from reforestation.screens.menus import made_levels

        game, level_set = self._game, opened.level_set
        if opened.endless_difficulty:
            made_levels.play_endless(game, opened.endless_difficulty)
        elif opened.day:
            game.push(made_levels.Calendar(game, opened.day))
        elif not level_set:
            self.level_map()
        elif opened.entry is not level_set.entries[-1] and (following := self._following(opened)):
            self.play(following)
        else:
            game.push(self._ending(level_set, opened))

    def _following(self, opened: OpenLevel) -> OpenLevel | None:
        game = self._game
        try:
            following = opened.next_in_set(game.saves, game.settings.open_all_levels)
        except ReforestationError as error:
            game.tell(str(error))
            return None
        if opened.level_set and opened.entry and following and following.entry:
            entries = opened.level_set.entries
            for passed in entries[entries.index(opened.entry) + 1 : entries.index(following.entry)]:
                if passed.parsed.problems:
                    game.tell(f"Skipped {passed.path.name}: {passed.parsed.problems[0]}")
        return following

    def _ending(self, level_set: LevelSet, opened: OpenLevel) -> Question:
        game = self._game
        left = sum(
            bool(entry.level) and not game.saves.has(entry.key) for entry in level_set.entries
        )
        title, words = "The last level", "That is the end of this pack."
        if level_set.is_campaign:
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
            Choice("Level map", partial(self.level_map, level_set, opened), primary=True),
            Choice("Stay and look", None),
        )

    def open(self, source: str) -> None:
        game = self._game
        try:
            opened, parsed_files = open_source(source, game.saves, game.settings.open_all_levels)
        except ReforestationError as error:
            game.tell(str(error).splitlines()[0].removeprefix(os.path.dirname(source) + os.sep))
            return
        self.play(opened)
        for parsed in parsed_files:
            for problem in (parsed.problems or parsed.warnings)[:1]:
                game.tell(f"{Path(parsed.source).name}: {problem}")

    def paste(self) -> None:
        code = find_code(self._game.machine.read_clipboard())
        if code is None:
            self._game.tell("The clipboard holds no share code. One starts with RF1-.")
        elif (parsed := read_code(code)).level:
            self.play(OpenLevel(parsed.level, "Shared level"))
        else:
            self._game.tell(f"That share code cannot be read: {parsed.problems[0]}")

    def pause(self, opened: OpenLevel) -> None:
        from reforestation.screens.menus.pause import PauseMenu

        self._game.push(PauseMenu(self._game, opened))

    def level_map(self, level_set: LevelSet | None = None, at: OpenLevel | None = None) -> None:
        from reforestation.screens.menus.level_map import LevelMap

        self._game.push(LevelMap(self._game, level_set or LevelSet(), at))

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
        from reforestation.screens.editor.screen import EditorScreen
        from reforestation.storage.draft import Draft

        game = self._game
        self._show(EditorScreen(game, Draft(path, game.folders.drafts, game.store)))
