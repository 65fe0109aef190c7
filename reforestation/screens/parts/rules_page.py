"""The rules that the player has met, each with a moving example, and the marks."""

from functools import partial

from reforestation.language import N_, _
from reforestation.playthrough.lessons import LESSONS, MECHANIC_LESSONS, lessons_met
from reforestation.resources.fonts import BOLD
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.example_clock import ExampleClock
from reforestation.screens.parts.marks import MARK_SYMBOLS
from reforestation.screens.parts.rows import Row, heading, note
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.saves import Mark
from reforestation.ui.boxes import Box, centred, column, one_line, padded, row, sheet, wrapped
from reforestation.ui.examples import example_parts
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Detail, Font, icon

_MARKS = {
    Mark.SOLVED: (N_("Solved"), N_("You have won this level.")),
    Mark.UNAIDED: (N_("Without hints"), N_("You won it without asking for a hint.")),
    Mark.PAR: (N_("At par"), N_("It has cards to spare, and you won it with the fewest.")),
}
_PAR = N_("Par is the fewest cards that can win a level.")
_ORDER = N_("After each card, water moves first, then forest grows, and last fire spreads.")


def open_rules(context: Context) -> None:
    met = list(LESSONS) if context.player.all_open else lessons_met(context.player.saves)
    clock = ExampleClock(context.preferences, lambda time: ((each.example, time) for each in met))

    def rows(page: Page, width: float) -> list[Row]:
        listed, size = [], (page[Length.EXAMPLE_WIDTH], page[Length.EXAMPLE_HEIGHT])
        for lesson in met:
            moment = lesson.example, clock.time, clock.smooth
            picture = Box(*size, partial(example_parts, page, *moment))
            listed.append(_entry(page, width, lesson.id, lesson.name, lesson.rule, picture))
        if MECHANIC_LESSONS[Mechanic.FIRE] in met:
            listed.append(note(page, width, _(_ORDER)))
        if len(met) < len(LESSONS):
            more = _("More rules will appear here as you meet them.")
            listed.append(note(page, width, more, page.palette.soft_ink))
        listed += [heading(page, _("Marks on the map")), note(page, width, _(_PAR))]
        for mark, (name, rule) in _MARKS.items():
            badge = Box(54, 54, partial(_badge, page, mark))
            listed.append(_entry(page, width, mark, name, rule, badge))
        return listed

    context.menus.open(_("Rules"), rows, 720, clock)


def _badge(page: Page, mark: Mark, rect: Rect) -> list[Detail]:
    return [icon(rect.inset(12), MARK_SYMBOLS[mark], page.palette.primary)]


def _entry(page: Page, width: float, id: str, name: str, rule: str, picture: Box[Detail]) -> Row:
    room = width - picture.width - 22
    title = one_line(page, _(name), Font(18, BOLD), room)._replace(height=24)
    words = column(title, wrapped(page, _(rule), Font(16), room, 6))._replace(width=room)
    content = padded(row(centred(picture), centred(words), gap=14), 4, 4)
    return sheet(content, id=id)._replace(ids=(id,))
