"""The hand as a row of cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import Card
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Art, Detail, Font, Patch, Widget, text

MOST_SLOTS = 9
LIFT = 0.1  # of the tray's height
_ASPECT = 0.76


class Slot(NamedTuple):
    card: Card
    copies: int = 1


def slots_of(hand: Sequence[Card]) -> list[Slot]:
    if len(hand) <= MOST_SLOTS:
        return [Slot(card) for card in hand]
    return [Slot(card, hand.count(card)) for card in dict.fromkeys(hand)]


def slot_rect(tray: Rect, count: int, column: float) -> Rect:
    """A card's place at rest, with room above to lift. `column` counts slots from the middle."""
    gap = 9 if tray.width / count > 70 else 5
    width = min(tray.height * (1 - LIFT) * _ASPECT, (tray.width + gap) / count - gap)
    height = min(tray.height * (1 - LIFT), width / 0.62)
    x = tray.centre[0] + column * (width + gap) - width / 2
    return Rect(x, tray.bottom - height, width, height)


@lru_cache(maxsize=64)
def card_widget(page: Page, rect: Rect, slot: Slot, label: str, prompt: str) -> Widget:
    palette = page.palette
    margin, foot = rect.width * 0.07, max(rect.height * 0.23, 16)
    picture = rect.inset(margin)._replace(height=rect.height - foot - margin)
    name = Rect(rect.x + 1, picture.bottom, rect.width - 2, foot)
    font = Font(round(min(foot * 0.7, rect.width / 3.5)), SEMIBOLD, align=CENTRE)
    parts: list[Detail] = [Art(picture, paint_card, (slot.card,)), text(page, name, label, font)]
    side = max(rect.width * 0.22, 14)
    if 0 < len(prompt) <= 1:
        corner = Rect(rect.x + margin * 0.5, rect.y + margin * 0.5, side, side)
        parts.append(Patch(corner, palette.paper, side * 0.36))
        parts.append(text(page, corner, prompt, Font(round(side * 0.72), SEMIBOLD, align=CENTRE)))
    if slot.copies > 1:
        width = side * 1.8
        badge = Rect(rect.right - width - 2, picture.bottom - side * 1.1, width, side * 1.1)
        parts.append(Patch(badge, palette.ink, side))
        font = Font(round(side * 0.8), BOLD, palette.paper, CENTRE)
        parts.append(text(page, badge, f"×{slot.copies}", font))
    return Widget(rect, tuple(parts), palette.paper, rect.width * 0.13, raised=True)
