"""A heading and a few centred lines, on a sheet of paper."""

from reforestation.resources.fonts import BOLD, REGULAR, SEMIBOLD
from reforestation.ui.boxes import Box, column, one_line, padded, sheet, wrapped
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.widgets import CENTRE, Font, Widget


def banner(
    page: Page,
    width: float,
    heading: str,
    words: str,
    sizes: tuple[float, float],
    plain: bool = False,
) -> Box[Widget]:
    """`sizes` are those of the heading, which shrinks to fit the width, and of the words."""
    padding, (large, small) = page[Length.BANNER_PADDING], sizes
    colour, weight = (None, REGULAR) if plain else (page.palette.primary, SEMIBOLD)
    lines = column(
        one_line(page, heading, Font(large, BOLD, colour, CENTRE, 1.25), width - 3 * padding),
        wrapped(
            page, words, Font(small, weight, align=CENTRE, spacing=1.25), width - 3 * padding, 5
        ),
        Box(0, 0.3 * padding),
    )
    content = padded(lines, 1.5 * padding, 0.45 * padding)
    return sheet(content, fill=page.palette.paper, radius=1.2 * padding, raised=True)
