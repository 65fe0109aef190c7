"""The hand as a row of stacks of cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from reforestation.resources.colours import mix
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import Card
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Art, Detail, Font, Patch, Widget, key_cap, text

_MOST_BEHIND = 2  # cards that show behind the top of a stack
LIFT = 0.1  # of the tray's height
_ASPECT = 0.76


class Slot(NamedTuple):
    card: Card
    copies: int = 1


def slots_of(hand: Sequence[Card], order: Iterable[Card] = ()) -> list[Slot]:
    """Equal cards stack. Those in `order` come first."""
    return [Slot(card, hand.count(card)) for card in dict.fromkeys((*order, *hand)) if card in hand]


def slot_rect(tray: Rect, count: int, column: float) -> Rect:
    """A card's place at rest, with room above to lift. `column` counts slots from the middle."""
    gap = 18 if tray.width / count > 90 else 9 if tray.width / count > 70 else 5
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
    side = max(rect.width * 0.27, 15)
    if 0 < len(prompt) <= 1:
        # A key is drawn as a key, with a lip, and as far from the count as it can be.
        cap = Rect(picture.x + 2, picture.bottom - side * 0.9 - 4, side * 0.9, side * 0.9)
        parts.append(Patch(cap.inset(-1)._replace(height=cap.height + 4), palette.soft_ink, 5))
        parts += key_cap(page, prompt, round(side * 0.6), cap)
    if slot.copies > 1:
        width = side * (1.5 if slot.copies < 10 else 1.9)
        badge = Rect(rect.right - width - 2, rect.y + 2, width, side * 1.05)
        parts.append(Patch(badge, palette.ink, side))
        font = Font(round(side * 0.8), BOLD, palette.paper, CENTRE)
        parts.append(text(page, badge, f"×{slot.copies}", font))
    return Widget(rect, tuple(parts), palette.paper, rect.width * 0.13, raised=True)


def cards_behind(page: Page, top: Widget, slot: Slot) -> list[Widget]:
    """The rest of a stack fans out behind its top card."""
    fill, rect = mix(page.palette.paper, "#B8A888", 0.3), top.rect
    return [
        Widget(
            rect._replace(x=rect.x + behind * rect.width * 0.055),
            fill=fill,
            radius=top.radius,
            raised=True,
            opacity=top.opacity,
            tilt=top.tilt + 0.055 * behind,
            floating=True,
        )
        for behind in range(min(slot.copies - 1, _MOST_BEHIND), 0, -1)
    ]
