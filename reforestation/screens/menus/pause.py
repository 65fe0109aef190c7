"""The menu over a level."""

from functools import partial

from reforestation.playthrough.open_level import OpenLevel
from reforestation.screens.base import Game
from reforestation.screens.menus.made_levels import play_endless
from reforestation.screens.menus.more_levels import more_levels_row
from reforestation.screens.menus.rules_page import RulesPage
from reforestation.screens.menus.settings import SettingsMenu
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import Choice, buttons
from reforestation.ui.page import Page


class PauseMenu(Listing):
    title = "Reforestation"

    def __init__(self, game: Game, opened: OpenLevel) -> None:
        super().__init__(game)
        self._opened = opened

    def rows(self, page: Page, width: float) -> list[Row]:
        game, opened = self.game, self._opened
        maps = [Choice("Level map", partial(game.routes.level_map, opened.level_set, opened))]
        if opened.level_set and not opened.level_set.is_campaign:
            maps.append(Choice("Campaign", game.routes.level_map))
        if opened.endless_difficulty:
            another = partial(play_endless, game, opened.endless_difficulty, fresh=True)
            maps.append(Choice("Another level", another))
        edit = Choice("Edit a copy", partial(game.routes.edit_copy, opened.level))
        path = opened.path
        if (
            path
            and path.suffix == ".json"
            and not (opened.level_set and opened.level_set.is_campaign)
        ):
            edit = Choice("Edit this level", partial(game.routes.edit, path))
        return [
            buttons(page, Choice("Resume", self.back, primary=True)),
            buttons(page, *maps),
            more_levels_row(game, page),
            buttons(
                page, edit, Choice("Copy code", self._copy), Choice("Paste code", game.routes.paste)
            ),
            buttons(
                page,
                Choice("Rules", lambda: game.push(RulesPage(game))),
                Choice("Settings", lambda: game.push(SettingsMenu(game))),
            ),
            buttons(page, Choice("Quit", game.quit)),
        ]

    def _copy(self) -> None:
        self.game.copy_code(self._opened.level)
