"""The hand: which card is selected or dragged, and how the cards move."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import exp, inf
from typing import NamedTuple

from reforestation.input.actions import CARD_ACTIONS, CARD_STEPS, Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.language import _
from reforestation.reasons import Reason
from reforestation.rules import Card, Cell
from reforestation.screens.base import Part
from reforestation.screens.parts.context import Context
from reforestation.ui.hand import LIFT, card_widget, cards_behind, slot_rect, slots_of
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget
from reforestation.words.pieces import CARD_WORDS

_EASE_PER_SECOND = 18.0


class _CardPose(NamedTuple):
    """Where a card is, in terms that hold for any tray, so that moving needs no layout."""

    column: float  # slots from the middle
    lift: float = 0.0  # shares of the highest
    tilt: float = 0.0
    carried: float = 0.0  # the share of the way from its slot to x, y
    x: float = 0.0
    y: float = 0.0

    def across(self, middle: float) -> float:
        """Roughly where its left edge is, in units."""
        slot = middle + (self.column - 0.5) * _UNITS.column
        return slot + (self.x - slot) * self.carried


# About how many units a card moves for 1 of each.
_UNITS = _CardPose(92, 12, 99, 400, 1, 1)


class Hand(Part):
    def __init__(
        self, context: Context, cards: Sequence[Card], on_drop: Callable[[], object]
    ) -> None:
        self._inputs, self._preferences = context.inputs, context.preferences
        self._machine, self._on_drop = context.machine, on_drop
        self.slots, self.selected = slots_of(cards), 0
        self._order = dict.fromkeys(cards)  # a stack keeps its place among the others
        self.dragging = False
        self.refusal: tuple[Cell, Reason] | None = None  # until another card is taken up
        self._grabbed = False
        self._carried_to = 0.0, 0.0
        self._poses = self._goals()

    @property
    def card(self) -> Card | None:
        return self.slots[self.selected].card if self.slots else None

    def deal(self, cards: Sequence[Card], played: Card | None = None) -> None:
        """After a move the leftmost card is selected again, unless there are more of that kind."""
        self._order |= dict.fromkeys(cards)
        kinds, slots = [slot.card for slot in self.slots], slots_of(cards, self._order)
        if played and len(slots) == len(kinds) - 1:
            del self._poses[kinds.index(played)]
        self.slots, self.selected, self.refusal = slots, 0, None
        if played:
            self.select_kind(played)
        self.let_go()
        if len(self._poses) != len(slots):
            self._poses = self._goals()

    def select_kind(self, card: Card) -> None:
        self.selected = next((at for at, slot in enumerate(self.slots) if slot.card is card), 0)

    def refuse(self, cell: Cell, reason: Reason) -> None:
        self.refusal = cell, reason
        if self._poses:
            self._poses[self.selected] = self._poses[self.selected]._replace(tilt=0.3)

    def let_go(self) -> bool:
        """True if a card was being dragged."""
        dragged, self.dragging, self._grabbed = self.dragging, False, False
        return dragged

    def _select(self, index: int) -> None:
        self.refusal = None
        if index < len(self.slots) and index != self.selected:
            self.selected = index
            self._machine.play_sound("card")

    def _grab(self, index: int) -> None:
        self._select(index)
        self._grabbed = True

    def press(self, press: Press, action: Action | None) -> bool:
        if action in CARD_STEPS:
            step = CARD_STEPS[action]
            self._select((self.selected + step) % max(len(self.slots), 1))
        elif action in CARD_ACTIONS:
            self._select(CARD_ACTIONS.index(action))
        return False

    def release(self, control: str) -> None:
        if control == LEFT_BUTTON and self.let_go():
            self._on_drop()

    def drag(self, hold: Hold, start: Pixel, end: Pixel) -> None:
        if self._grabbed and hold.on_widget:
            self.dragging, unit = True, self._inputs.page.unit
            # Below and beside the cursor, so that it hides neither the tile nor the ghosts.
            x, y = self._carried_to = end[0] / unit + 30, end[1] / unit + 26
            self._poses = [p if p.carried else p._replace(x=x, y=y) for p in self._poses]

    def interrupt(self) -> None:
        self.let_go()

    def _goals(self) -> list[_CardPose]:
        goals, hovered = [], self._inputs.hovered
        for at in range(len(self.slots)):
            column, chosen = at - (len(self.slots) - 1) / 2, at == self.selected
            hot = not chosen and hovered is not None and hovered.id == f"card {at}"
            carried = chosen and self.dragging and self._inputs.cursor is not None
            lift = 0.8 if chosen else 0.4 if hot else 0.0
            tilt = 0.12 if carried else 0.045 if hot else 0.0
            goals.append(_CardPose(column, lift, tilt, carried, *self._carried_to))
        return goals

    def update(self, seconds: float) -> bool:
        if self._poses == (goals := self._goals()):
            return False
        still = self._preferences.settings.reduced_motion
        left = 0.0 if still else exp(-_EASE_PER_SECOND * seconds)
        middle = self._inputs.page.rect.centre[0]
        self._poses = list(map(partial(_eased, left, middle), self._poses, goals))
        return True

    @property
    def wake_in(self) -> float:
        return inf if self._poses == self._goals() else 0.0

    def widgets(self, page: Page, tray: Rect, planned: Sequence[Card] = ()) -> list[Widget]:
        """The `planned` cards leave their stacks, and a stack with none left is faded."""
        stacks, spoken_for = [], Counter(planned)
        by_keys = self._inputs.device is not Device.MOUSE
        poses = self._goals() if self._preferences.settings.reduced_motion else self._poses
        for at, (slot, pose) in enumerate(zip(self.slots, poses, strict=True)):
            rect = slot_rect(tray, len(poses), pose.column)
            x, y = rect.x, rect.y - tray.height * LIFT * pose.lift
            x, y = x + (pose.x - x) * pose.carried, y + (pose.y - y) * pose.carried
            words = CARD_WORDS[slot.card]
            prompt = self._inputs.prompt(CARD_ACTIONS[at]) if by_keys else ""
            slot = slot._replace(copies=slot.copies - spoken_for[slot.card])
            widget = card_widget(page, rect._replace(x=x, y=y), slot, _(words.name), prompt)
            widget = widget._replace(
                opacity=1.0 if slot.copies > 0 else 0.5,
                tilt=pose.tilt,
                selected=at == self.selected,
                id=f"card {at}",
                on_press=partial(self._grab, at),
                sound="",
                tip=(_(words.title), _(words.rule)),
                # A card on its way back must not catch a click that is meant for the board.
                floating=(self.dragging and at == self.selected) or y < tray.y - 1,
            )
            stacks.append([*cards_behind(page, widget, slot), widget])
        return [*chain(*sorted(stacks, key=lambda stack: stack[-1].selected))]


def _eased(left: float, middle: float, pose: _CardPose, goal: _CardPose) -> _CardPose:
    """The pose with only this share of its way left. A card leans the way it is going."""
    ahead = goal.across(middle) - pose.across(middle)
    leaning = goal._replace(tilt=goal.tilt + max(min(ahead * 0.004, 0.3), -0.3) * left)
    pose = _CardPose(*(end + (now - end) * left for now, end in zip(pose, leaning, strict=True)))
    gaps = (abs(now - end) * units for now, end, units in zip(pose, goal, _UNITS, strict=True))
    return goal if max(gaps) < 0.4 else pose
