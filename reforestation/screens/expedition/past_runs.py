"""The records, and every run that is over."""

from functools import partial

from reforestation.formats.theme_names import known_theme
from reforestation.language import _, ngettext
from reforestation.playthrough.expeditions.records import (
    Best,
    PastRun,
    best_of,
    past_runs,
    reopened,
)
from reforestation.playthrough.expeditions.unlocking import open_biomes
from reforestation.resources.themes import theme_named
from reforestation.rules.land import Difficulty
from reforestation.screens.expedition.land_rows import land_picture, land_row
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import (
    Row,
    caption,
    evenly,
    heading,
    labelled,
    note,
)
from reforestation.ui.boxes import centred, one_line, row, sheet
from reforestation.ui.page import Page
from reforestation.ui.run_panels import medal_disc
from reforestation.ui.widgets import Font
from reforestation.words.expeditions import DIFFICULTY_WORDS, MEDAL_NAMES, points
from reforestation.words.levels import theme_title

_NAMES = 0.34  # of the table's width


def best_in_words(best: Best | None) -> str:
    if not best:
        return ""
    return ngettext(
        "Your best is {score}, and your longest chain {count} wave.",
        "Your best is {score}, and your longest chain {count} waves.",
        best.chain,
        score=best.score,
    )


def open_past_runs(context: Context) -> None:
    saves = context.player.saves
    runs = past_runs(saves)
    biomes = dict.fromkeys(
        [*open_biomes(context.player), *(run.biome for run in runs if run.counts)]
    )
    bests = {(b, d): best_of(runs, b, d) for b in biomes for d in Difficulty}

    def look(past: PastRun) -> None:
        if found := reopened(past, saves):
            context.routes.look_back(*found)

    def best_row(page: Page, width: float, biome: str) -> Row:
        cells = (_cell(page, bests[biome, each], width * (1 - _NAMES) / 3) for each in Difficulty)
        return labelled(page, theme_title(biome), evenly(*cells, gap=0), _NAMES)

    def run_row(page: Page, width: float, past: PastRun) -> Row:
        picture = land_picture(page, past.rows, theme_named(known_theme(past.biome)), 62)
        ending = (
            _("Won")
            if past.won
            else _("{solved}/{total}", solved=past.opened, total=past.districts)
        )
        ending = _(MEDAL_NAMES[past.medal]) if past.medal else ending
        lines = past.title, past.caption, f"{points(past.score)} · {ending}"
        return land_row(page, width, f"run {past.name}", picture, lines, partial(look, past))

    def rows(page: Page, width: float) -> list[Row]:
        names = (caption(page, _(DIFFICULTY_WORDS[each].name), 15, 20) for each in Difficulty)
        listed = [
            heading(page, _("Best score · longest chain")),
            labelled(page, "", evenly(*names, gap=0), _NAMES),
            *(best_row(page, width, biome) for biome in biomes),
            note(
                page,
                width,
                _("A run enters the records once half of its land is filled."),
                page.palette.soft_ink,
            ),
        ]
        if runs:
            listed += [heading(page, _("Past runs")), *(run_row(page, width, run) for run in runs)]
        return listed

    context.menus.open(_("Records"), rows, 660)


def _cell(page: Page, best: Best | None, width: float) -> Row:
    medal = [medal_disc(best.medal, 18)] if best and best.medal and width > 100 else []
    words = f"{best.score} · {best.chain}" if best else "–"
    line = one_line(page, words, Font(spacing=1.76), width - 22 * len(medal))
    return sheet(centred(row(*medal, line, gap=4)))
