"""Endless: a difficulty, with the wins at each, and the mechanics that it may use."""

from functools import partial

from reforestation.language import _, ngettext
from reforestation.playthrough.lessons import MECHANIC_LESSONS
from reforestation.playthrough.ways.endless import chosen_mechanics, endless_wins
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    buttons,
    heading,
    note,
    side_by_side,
    toggle,
)
from reforestation.solver.mechanics import Mechanic
from reforestation.ui.page import Page
from reforestation.words.made_levels import DIFFICULTIES


def open_endless_menu(context: Context) -> None:
    player, preferences = context.player, context.preferences

    def level_at(difficulty: int) -> Choice:
        label = name = _(DIFFICULTIES[difficulty].name)
        if wins := endless_wins(difficulty, player.saves):
            label = ngettext("{name} · {count} won", "{name} · {count} won", wins, name=name)
        play = partial(context.routes.endless_level, difficulty)
        return Choice(f"endless {difficulty}", label, play)

    def flip(mechanic: Mechanic) -> None:
        without = set(preferences.settings.endless_without) ^ {mechanic.value}
        preferences.change(endless_without=tuple(sorted(without)))

    def switch(page: Page, mechanic: Mechanic) -> Row:
        name, on = _(MECHANIC_LESSONS[mechanic].name), mechanic in chosen_mechanics(player)
        return toggle(page, mechanic, name, on, partial(flip, mechanic))

    def rows(page: Page, width: float) -> list[Row]:
        switches = [switch(page, mechanic) for mechanic in Mechanic]
        if width > 480:
            switches = [side_by_side(*switches[at : at + 2]) for at in range(0, len(switches), 2)]
        return [
            *(buttons(page, level_at(difficulty)) for difficulty in DIFFICULTIES),
            heading(page, _("Mechanics")),
            note(page, width, _("Set these first. The game explains each as you meet it.")),
            *switches,
        ]

    context.menus.open(_("Endless"), rows, 560)
