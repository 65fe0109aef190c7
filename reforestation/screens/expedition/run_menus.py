"""The menus over a run: its pause menu, and how to play."""

from collections.abc import Callable
from functools import partial

from reforestation.language import _
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice, Row, buttons, heading, note
from reforestation.screens.parts.rules_page import open_rules
from reforestation.ui.page import Page
from reforestation.words.expeditions import RUN_RULES

Act = Callable[[], object]


def open_run_menu(context: Context, end: Act | None, try_again: Act | None) -> None:
    """A run that is left without being ended waits among the expeditions."""
    routes, close_then = context.routes, context.menus.close_then

    def rows(page: Page, width: float) -> list[Row]:
        run = [Choice("again", _("Try again"), partial(close_then, try_again))] if try_again else []
        if end:
            run.append(
                Choice(
                    "end", _("End the run"), partial(close_then, partial(ask_to_end, context, end))
                )
            )
        elsewhere = Choice("expeditions", _("Expeditions"), routes.expeditions)
        postcard = Choice("postcard", _("Postcard"), routes.postcard)
        rules = Choice("how", _("How to play"), partial(open_how_to_play, context))
        return [
            buttons(page, Choice("resume", _("Resume"), context.menus.close, primary=True)),
            *([buttons(page, *run)] if run else []),
            buttons(page, elsewhere, Choice("map", _("Level map"), routes.level_map), postcard),
            buttons(page, rules, Choice("settings", _("Settings"), routes.settings)),
            buttons(page, Choice("quit", _("Quit"), routes.quit)),
        ]

    context.menus.open(_("Expedition"), rows)


def ask_to_end(context: Context, then: Act) -> None:
    words = _("It will be kept with your past runs, and you cannot go on with it.")
    answers = Choice("keep", _("Keep playing"), None, True), Choice("end", _("End the run"), then)
    context.menus.ask(_("End this run?"), words, *answers)


def open_how_to_play(context: Context) -> None:
    def rows(page: Page, width: float) -> list[Row]:
        listed = []
        for name, rule in RUN_RULES:
            listed += [heading(page, _(name)), note(page, width, _(rule))]
        more = Choice("rules", _("Rules of cards and tiles"), partial(open_rules, context))
        return [*listed, buttons(page, more)]

    context.menus.open(_("How to play"), rows, 720)
