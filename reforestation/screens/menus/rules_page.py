"""The rules that the player has met, each with a moving example, and the marks."""

from collections.abc import Callable, Sequence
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
from reforestation.ui.examples import example_parts
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import LINE, Detail, Widget, icon, paragraph, text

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
        size = (112, 66) if page.short else (146, 80)
        listed = []
        for lesson in met:
            picture = partial(
                example_parts, page, example=lesson.example, time=clock.time, smooth=clock.smooth
            )
            listed.append(_entry(page, width, lesson.id, lesson.name, lesson.rule, size, picture))
        if MECHANIC_LESSONS[Mechanic.FIRE] in met:
            listed.append(note(page, width, _(_ORDER)))
        if len(met) < len(LESSONS):
            more = _("More rules will appear here as you meet them.")
            listed.append(note(page, width, more, page.palette.soft_ink))
        listed += [heading(page, _("Marks on the map")), note(page, width, _(_PAR))]
        for mark, (name, rule) in _MARKS.items():
            listed.append(
                _entry(page, width, mark, name, rule, (54, 54), partial(_badge, page, mark))
            )
        return listed

    context.menus.open(_("Rules"), rows, 720, clock)


def _badge(page: Page, mark: Mark, rect: Rect) -> list[Detail]:
    return [icon(rect.inset(12), MARK_SYMBOLS[mark], page.palette.primary)]


def _entry(
    page: Page,
    width: float,
    id: str,
    name: str,
    rule: str,
    size: tuple[float, float],
    picture: Callable[[Rect], Sequence[Detail]],
) -> Row:
    indent = size[0] + 18
    lines = page.wrap(_(rule), width - indent - 4, 16, 6)
    words_height = 24 + len(lines) * 16 * LINE

    def build(rect: Rect) -> list[Widget]:
        art = picture(Rect(rect.x + 4, rect.centre[1] - size[1] / 2, *size))
        top = Rect(rect.x + indent, rect.centre[1] - words_height / 2, width - indent - 4, 24)
        body = paragraph(
            top._replace(y=top.bottom, height=words_height - 24), lines, 16, page.palette.ink
        )
        return [Widget(rect, (*art, text(page, top, _(name), 18, BOLD), *body), id=id)]

    return Row(max(words_height, size[1]) + 8, (id,), build)
