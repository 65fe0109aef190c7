"""What the editor's search should keep and aim at, and the menu that changes that."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from reforestation.generator.recipe import FOR_A_LINE, USUAL, Recipe, Style, kept_of, recipe_for
from reforestation.language import N_, _, comma_list, ngettext, sentences
from reforestation.playthrough.lessons import MECHANIC_LESSONS
from reforestation.reasons import BadText
from reforestation.rules import Cell, Level
from reforestation.screens.parts.menu import Menu, Menus
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    button_for,
    buttons,
    heading,
    labelled,
    note,
    stepper,
    toggle,
)
from reforestation.solver.mechanics import Mechanic, mechanics_in
from reforestation.solver.twists import LEAST_CARDS
from reforestation.ui.page import Page

_MOST_CARDS = 7
_LOCKING = N_("To keep a tile as it is, mark it in the editor with the Lock tool.")
_STYLES = {
    None: (N_("Either"), N_("Levels that can be reasoned out, and twists.")),
    Style.REASONED: (N_("Reasoned"), N_("A player can work out every move, with no guessing.")),
    Style.TWIST: (
        N_("Twist"),
        N_("It wins only by a move that looks useless or harmful. Meadows or fire help."),
    ),
}
# A switch's title, and the same thing in a list of what is kept.
_PARTS = {
    "intended": (N_("Keep my intended line"), N_("your intended line")),
    "hand": (N_("Keep my hand"), N_("your hand")),
    "heights": (N_("Keep my heights"), N_("your heights")),
}


@dataclass
class SearchOptions:
    """Whatever the author has not switched follows the level."""

    style: Style | None = None
    cards: int | None = None
    difficulty: int | None = None
    switched: dict[str, bool] = field(default_factory=dict)

    def keeps(self, level: Level) -> dict[str, bool]:
        """Each part that there is to keep, and whether it is kept."""
        parts = {}
        if level.intended:
            parts["intended"] = self.switched.get("intended", True)
        if level.hand and not parts.get("intended"):
            # A smaller hand is most likely the one that every new level starts with.
            parts["hand"] = self.switched.get("hand", len(level.hand) >= LEAST_CARDS)
        if level.heights:
            parts["heights"] = self.switched.get("heights", True)
        return parts

    def mechanics(self, level: Level) -> list[Mechanic]:
        present = mechanics_in(level)
        return [each for each in Mechanic if self.switched.get(each, each in present)]

    def optional(self, level: Level) -> tuple[Mechanic, ...]:
        decided = *self.switched, *mechanics_in(level)
        wanted = FOR_A_LINE if self.keeps(level).get("intended") else ()
        return tuple(each for each in wanted if each not in decided)

    def recipes(self, level: Level, locked: frozenset[Cell]) -> list[Recipe]:
        """Those that take turns. Raises `BadText`."""
        kept = kept_of(level, [*(part for part, on in self.keeps(level).items() if on), *locked])
        cards = None if kept.cards else self.cards

        def recipe(style: Style | None) -> Recipe:
            asked = recipe_for(
                None, cards, self.mechanics(level), self.difficulty, style=style, kept=kept
            )
            return replace(asked, optional=self.optional(level))

        first = recipe(self.style)
        if self.style or first.cards < LEAST_CARDS:
            return [first]
        return [first, first, recipe(Style.TWIST)]

    def in_words(self, level: Level, locked: frozenset[Cell]) -> str:
        parts = [_("your outline")]
        parts += [_(_PARTS[part][1]) for part, on in self.keeps(level).items() if on]
        if locked:
            parts.append(ngettext("{count} locked tile", "{count} locked tiles", len(locked)))
        return sentences(
            _("Keeping {parts}.", parts=comma_list(parts)),
            "" if locked else _(_LOCKING),
            _("It may add wilderness or meadows.") if self.optional(level) else "",
        )


def open_search_options(
    menus: Menus,
    options: SearchOptions,
    level: Level,
    locked: frozenset[Cell],
    search: Callable[[], object],
) -> Menu:
    def switch(page: Page, key: str, title: str, on: bool) -> Row:
        flip = partial(options.switched.__setitem__, key, not on)
        if key in options.optional(level):
            return labelled(page, title, button_for(page, Choice(key, _("If it helps"), flip)))
        return toggle(page, key, title, on, flip)

    def step_style(by: int) -> None:
        options.style = [*_STYLES][([*_STYLES].index(options.style) + by) % len(_STYLES)]

    def step_difficulty(by: int) -> None:
        options.difficulty = ((options.difficulty or 0) + by) % (len(USUAL) + 1) or None

    def step_cards(cards: int, by: int) -> None:
        options.cards = min(max(cards + by, 1), _MOST_CARDS)

    def rows(page: Page, width: float) -> list[Row]:
        keeps, chosen = options.keeps(level), options.mechanics(level)
        try:
            cards, misfit = options.recipes(level, locked)[0].cards, ""
        except BadText as error:
            cards, misfit = options.cards or LEAST_CARDS, str(error.reason)
        start = None if misfit else partial(menus.close_then, search)
        name, meaning = map(_, _STYLES[options.style])
        count = stepper(page, "cards", _("Cards"), str(cards), partial(step_cards, cards))
        difficulty = str(options.difficulty or _("Any"))
        return [
            *([note(page, width, misfit, page.palette.warning)] if misfit else []),
            buttons(page, Choice("search", _("Search"), start, primary=not misfit)),
            stepper(page, "style", _("Kind of level"), name, step_style),
            note(page, width, meaning),
            stepper(page, "difficulty", _("Difficulty"), difficulty, step_difficulty),
            *(switch(page, part, _(_PARTS[part][0]), on) for part, on in keeps.items()),
            *([] if keeps.get("intended") or keeps.get("hand") else [count]),
            note(page, width, _(_LOCKING)),
            heading(page, _("Mechanics")),
            *(switch(page, m, _(MECHANIC_LESSONS[m].name), m in chosen) for m in Mechanic),
        ]

    return menus.open(_("Search options"), rows, 480)
