"""The buttons that lead beyond the campaign."""

from reforestation.screens.base import Game
from reforestation.screens.menus.made_levels import Calendar, EndlessMenu
from reforestation.screens.menus.my_levels import MyLevels
from reforestation.screens.parts.menu import Row
from reforestation.screens.parts.rows import Choice, buttons
from reforestation.ui.page import Page


def more_levels_row(game: Game, page: Page) -> Row:
    return buttons(
        page,
        Choice("Daily", lambda: game.push(Calendar(game, game.machine.today()))),
        Choice("Endless", lambda: game.push(EndlessMenu(game))),
        Choice("My levels", lambda: game.push(MyLevels(game))),
    )
