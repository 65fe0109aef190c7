"""The two banners above a land: what the aimed move would score, and a chain as it runs."""

from reforestation.language import _, ngettext
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules.expedition import RESTORED_POINTS, Outcome, Run
from reforestation.ui.boxes import centred, column, one_line, padded, row, sheet
from reforestation.ui.page import Page, Rect
from reforestation.ui.run_panels import PALE_GOLD, portrait
from reforestation.ui.widgets import CENTRE, Font, Widget
from reforestation.words.expeditions import ANIMAL_WORDS, signed

_RICH = 12
# The least points for each colour, so that the rich end of a chain stands out.
_POINT_COLOURS = (_RICH, "#A64B06"), (6, "#3F7A12"), (0, "#1D7040")
_MOST_ARRIVALS = 3


def colour_of(points: int) -> str:
    return next((colour for least, colour in _POINT_COLOURS if points >= least), "#C2361A")


def reaches_target(before: Run, after: Run) -> bool:
    return after.target is not None and before.score < after.target <= after.score


def _waves(count: int) -> str:
    return ngettext("{count} wave", "{count} waves", count)


def total_banner(page: Page, area: Rect, before: Run, outcome: Outcome) -> list[Widget]:
    gain, small = outcome.run.score - before.score, Font(14, SEMIBOLD)
    head = [one_line(page, signed(gain), Font(22, BOLD, colour_of(min(gain, 0)), spacing=1.15))]
    if outcome.chain > 1:
        head.append(one_line(page, _waves(outcome.chain), small))
    lines = [row(*map(centred, head), gap=7)]
    for district in outcome.arrivals[:_MOST_ARRIVALS]:
        assert district.animal
        words = one_line(page, _(ANIMAL_WORDS[district.animal].arrives), small, 240)
        lines.append(row(portrait(district.animal, 28), centred(words), gap=5))
    if count := len(outcome.restored):
        full = ngettext(
            "with {points} for filling {count} district",
            "with {points} for filling {count} districts",
            count,
            points=RESTORED_POINTS * count,
        )
        lines.insert(1, one_line(page, full, small, 300))
    fill = PALE_GOLD if reaches_target(before, outcome.run) else page.palette.paper
    looks = {"fill": fill, "radius": 12, "raised": True, "floating": True}
    content = padded(column(*map(centred, lines), gap=2), 10, 4)
    return sheet(content, id="total", **looks).placed(area, y=0)


def chain_banner(page: Page, area: Rect, waves: int, gain: int) -> list[Widget]:
    """It grows with the chain."""
    size = 24 if page.short else min(28 + waves // 4 * 7, 63)
    number = one_line(page, signed(gain), Font(size, BOLD, colour_of(waves), CENTRE, 1.05))
    lines = column(number, one_line(page, _waves(waves), Font(17, SEMIBOLD, align=CENTRE)))
    fill = PALE_GOLD if waves >= _RICH else page.palette.paper
    looks = {"fill": fill, "radius": 20, "raised": True, "floating": True}
    return sheet(padded(lines, 20, 7), id="chain", **looks).placed(area, y=0)
