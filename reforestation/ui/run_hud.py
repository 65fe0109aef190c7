"""What surrounds an expedition's land, and the space that is left free."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.resources.fonts import SEMIBOLD
from reforestation.ui.boxes import Box, column, padded, row, wrapped
from reforestation.ui.hud import PADDING, SIDE, message_box, paper, tip_box
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.run_panels import Gauge, MistFacts, Want, gauge_panel, mist_facts, want_card
from reforestation.ui.toolbar import Tool, footer, symbol_only
from reforestation.ui.widgets import CENTRE, GAP, LEFT, LINE, Font, Widget

_LEAST_FOR_COLUMNS = 1000, 620
_LEAST_TRAY, _PAIRED_PORTRAIT = 300, 37


class RunHud(NamedTuple):
    title: str
    caption: str
    gauge: Gauge
    corner_tools: Sequence[Tool]
    left_tools: Sequence[Tool]
    right_tools: Sequence[Tool]
    wants: Sequence[Want] = ()
    message: str = ""
    news: str = ""  # of the last move
    alarm: bool = False
    tip: tuple[str, str] | None = None
    mist: MistFacts | None = None


def has_columns(page: Page) -> bool:
    """Without them, `tip` and `mist` are not shown."""
    return all(has >= needs for has, needs in zip(page.rect[2:], _LEAST_FOR_COLUMNS, strict=True))


def arrange_run(page: Page, hud: RunHud) -> tuple[list[Widget], Rect, Rect]:
    """The widgets, the tray, and the room that is left for the land."""
    room = page.rect.inset(page[Length.MARGIN], round(page[Length.MARGIN] * 0.7))
    side = page[Length.CORNER_BUTTON]
    corner = row(*(symbol_only(page, tool, side) for tool in reversed(hud.corner_tools)), gap=GAP)
    least_tray = _LEAST_TRAY * page[Length.CARD_WIDTH] / 60, page[Length.TRAY]
    tools, tray = footer(page, room, hud.left_tools, hud.right_tools, least_tray)
    room = room._replace(height=tray.y - 4 - room.y)
    panels, free = (_beside if has_columns(page) else _above)(page, room, hud)
    return [*panels, *corner.placed(room, 1, 0), *tools], tray, free


def _beside(page: Page, room: Rect, hud: RunHud) -> tuple[list[Widget], Rect]:
    """The left column has the score and the news, and the right the animals and the tip."""
    inside, fill = SIDE - 2 * PADDING, page.palette.paper
    left = [gauge_panel(page, hud.gauge, hud.title, hud.caption, SIDE)]
    if hud.message:
        left.append(message_box(page, hud.message, hud.alarm, inside, 17, 12, LEFT))
    if hud.news:
        lines = wrapped(page, hud.news, Font(15, SEMIBOLD, page.palette.primary), inside, 7)
        left.append(paper(padded(lines, PADDING, 6), "news", fill))
    if column(*left, gap=GAP).height > room.height:
        del left[2:]
    widgets = column(*left, gap=GAP).placed(room, 0, 0)
    right = room.aligned(SIDE, room.height - page[Length.CORNER_BUTTON] - GAP, 1, 1)
    if hud.mist:
        tip = paper(padded(mist_facts(page, hud.mist, inside), PADDING, 10), "tip", fill)
    else:
        tip = tip_box(page, hud.tip) if hud.tip else Box(0, 0)
    wants = _wants_down(page, hud.wants, right._replace(height=right.height - 130))
    top = right.bottom + page[Length.TRAY] - page[Length.TOOL] - GAP - tip.height
    place = right._replace(y=top, height=tip.height)
    if any(want.rect.overlaps(place.inset(-4)) for want in wants):
        place = place._replace(x=place.x - SIDE - GAP, y=room.bottom - tip.height)
    widgets += [*wants, *tip.fill(place)]
    return widgets, room.inset(SIDE + GAP, 0)


def _wants_down(page: Page, wants: Sequence[Want], room: Rect) -> list[Widget]:
    """Small cards, in pairs, where large ones would not fit. Any left over are not shown."""
    if not wants:
        return []
    large = column(*(want_card(page, want, page[Length.PORTRAIT], SIDE) for want in wants), gap=6)
    if large.height <= room.height:
        return large.placed(room, 1, 0)
    small = [want_card(page, want, _PAIRED_PORTRAIT)._replace(width=SIDE / 2 - 3) for want in wants]
    pairs = [row(*small[at : at + 2], gap=6) for at in range(0, len(small), 2)]
    return column(*pairs[: int(room.height // (pairs[0].height + 6))], gap=6).placed(room, 1, 0)


def _above(page: Page, room: Rect, hud: RunHud) -> tuple[list[Widget], Rect]:
    """The score is in the corner, the animals down the right edge, and words at the foot."""
    (gauge,) = gauge_panel(page, hud.gauge, "", "", 150 if page.short else 200).placed(room, 0, 0)
    size, words = page[Length.MESSAGE_TEXT], hud.message or hud.news
    floor, edge = room.bottom - 2 * size * LINE - 14, page[Length.PORTRAIT] * 3.1 + GAP
    top, wants = room.y + page[Length.CORNER_BUTTON] + GAP, list[Widget]()
    for want in hud.wants:
        card = want_card(page, want, page[Length.PORTRAIT])
        if top + card.height < floor:
            wants += card.placed(room._replace(y=top), 1, 0)
        top += card.height + 4
    # A long message keeps clear of the wants, which must hold still under the cursor.
    for place, lines in (room, 5), (room._replace(width=room.width - edge), 12):
        box = message_box(page, words, hud.alarm, place.width - 2 * PADDING, size, lines, CENTRE)
        (message,) = box.placed(place, y=1)
        if not any(want.rect.overlaps(message.rect) for want in wants):
            break
    free = Rect(room.x, gauge.rect.bottom + 4, room.width - edge, floor - gauge.rect.bottom - 4)
    return [gauge, *wants, *([message] if words else ())], free
