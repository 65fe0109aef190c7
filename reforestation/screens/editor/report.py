"""The whole verdict, with what each of its techniques and paradoxes means."""

from collections.abc import Iterable

from reforestation.language import _
from reforestation.screens.editor.document import Document
from reforestation.screens.parts.menu import Menu, Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, heading, note
from reforestation.ui.page import Page
from reforestation.words.techniques import PARADOX_WORDS, TECHNIQUE_WORDS, Term


def open_report(menus: Menus, document: Document) -> Menu:
    def rows(page: Page, width: float) -> list[Row]:
        def section(title: str, terms: Iterable[Term]) -> list[Row]:
            lines = [_("{name}: {meaning}", name=_(name), meaning=_(why)) for name, why in terms]
            notes = (note(page, width, line) for line in lines or ["—"])
            return [heading(page, title), *notes]

        appraisal = document.verdict.appraisal
        found = [note(page, width, line) for line in document.verdict.details(named=False) if line]
        if appraisal and appraisal.traits:
            terms = (t for each, t in TECHNIQUE_WORDS.items() if each in appraisal.traits.needs)
            found += section(_("Techniques that every solution needs"), terms)
        if appraisal and appraisal.paradoxes is not None:
            terms = (PARADOX_WORDS[each] for each in appraisal.paradoxes)
            found += section(_("Paradoxes: moves that look wrong"), terms)
        good = _(
            "A good level needs its whole hand, has one or two solutions, takes the hoverer over 30"
            " moves, and can be reasoned out or is a twist."
        )
        about = _(
            "The hoverer plays whatever looks best, undoes, and tries again: all those moves are"
            " counted. A twist has one solution, and needs a move that looks useless or harmful."
        )
        close = buttons(page, Choice("close", _("Close"), menus.close))
        aim = heading(page, _("What to aim for")), note(page, width, good), note(page, width, about)
        return [*found, *aim, close]

    return menus.open(lambda page: document.verdict.headline, rows, 520)
