"""How a run went, once it is over."""

from functools import partial

from reforestation.frame import NO_OVERLAY
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.expeditions.records import (
    PastRun,
    best_of,
    past_runs,
    result_to_copy,
)
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.resources.fonts import BOLD
from reforestation.rules.run_moves import parse_run_move
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.ui.boxes import centred, one_line, row, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.run_panels import medal_disc, portrait
from reforestation.ui.widgets import CENTRE, Font
from reforestation.words.expeditions import MEDAL_NAMES, next_medals, points


def open_results(context: Context, trip: Trip, past: PastRun) -> None:
    routes, copied = context.routes, False
    others = [run for run in past_runs(context.player.saves) if run.name != past.name]

    def copy() -> None:
        nonlocal copied
        context.machine.write_clipboard(result_to_copy(past))
        copied = True

    def rows(page: Page, width: float) -> list[Row]:
        font = Font(page[Length.HEADING_TEXT] * 1.25, BOLD, page.palette.primary, CENTRE, 1.2)
        score = [one_line(page, points(past.score), font, width - 60)]
        score[:0] = [medal_disc(past.medal, font.size * 1.2)] if past.medal else []
        listed = [
            sheet(wrapped(page, f"{past.title} · {past.caption}", Font(16, align=CENTRE), width, 3))
        ]
        listed.append(sheet(centred(row(*score, gap=10))))
        if past.animals:
            side = min(width / len(past.animals) - 2, page[Length.PORTRAIT])
            listed.append(sheet(centred(row(*(portrait(a, side) for a in past.animals), gap=2))))
        again = Choice("again", _("Try again"), partial(routes.play, trip), primary=not past.won)
        new = Choice("new", _("Another land"), routes.expeditions, primary=past.won)
        moves = list(map(parse_run_move, past.moves))
        replay = Choice("replay", _("Replay"), partial(routes.look_back, trip, moves, replay=True))
        share = Choice("copy", _("Copied") if copied else _("Copy result"), copy)
        return [
            *listed,
            note(
                page, width, sentences(_medals(trip, past), _summary(past), _against(past, others))
            ),
            buttons(page, *((new, again) if past.won else (again, new))),
            buttons(page, replay, share, Choice("postcard", _("Postcard"), routes.postcard)),
        ]

    title = _("The land is green again") if past.won else _("The run is over")
    context.menus.open(title, rows, 440).show_beside_scene(lambda: NO_OVERLAY)


def _medals(trip: Trip, past: PastRun) -> str:
    if not past.medal:
        return ""
    names = _(MEDAL_NAMES[past.medal]), *next_medals(trip.land, past.score)[:1]
    return sentences(*(_("{name}.", name=name) for name in names))


def _summary(past: PastRun) -> str:
    opened = _("Districts opened: {opened} of {total}.", opened=past.opened, total=past.districts)
    chain = ngettext("Longest chain: {count} wave", "Longest chain: {count} waves", past.chain)
    return sentences(opened, _("{name}.", name=chain))


def _against(past: PastRun, others: list[PastRun]) -> str:
    if past.origin is Origin.FIRST:
        return (
            _("A real land has twelve districts. Try the plan view for its long shores.")
            if past.won
            else ""
        )
    if past.difficulty is None:
        return ""
    if not past.counts:
        return _("A run enters the records once half of its land is filled.")
    if not (best := best_of(others, past.biome, past.difficulty)):
        return _("It is your first record here.")
    score = _("Your best here is {score}.", score=best.score)
    if past.score > best.score:
        score = _("A new best! The old one was {score}.", score=best.score)
    return sentences(score, _("It is your longest chain yet.") if past.chain > best.chain else "")
