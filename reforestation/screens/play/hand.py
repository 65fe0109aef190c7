"""The hand on the play screen: which card is selected or dragged, and how the cards move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import dist, exp

from reforestation.input.actions import CARD_ACTIONS
from reforestation.input.events import Device
from reforestation.language import _
from reforestation.rules.moves import Card
from reforestation.screens.base import Game
from reforestation.ui.hand import LIFT, card_widget, slot_rects, slots_of
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget
from reforestation.words.pieces import CARD_WORDS

_EASE_PER_SECOND = 18.0
_DRAG_THRESHOLD = 6  # units


@dataclass
class _Place:
    """Where a card is drawn, as it glides to where it belongs."""

    x: float
    y: float
    tilt: float = 0.0


class HeldCards:
    def __init__(self, game: Game, hand: Sequence[Card]) -> None:
        self._game = game
        self.slots = slots_of(hand)
        self.selected = 0
        self.dragging = False
        self._grabbed_at: tuple[float, float] | None = None
        self._places: list[_Place] = []
        self._goals: list[_Place] = []
        self._tray: Rect | None = None

    @property
    def card(self) -> Card | None:
        return self.slots[self.selected].card if self.slots else None

    @property
    def moving(self) -> bool:
        return self._places != self._goals

    def deal(self, hand: Sequence[Card], played: Card | None = None) -> None:
        """After a move the leftmost card is selected again, unless there are more of that kind."""
        kinds, slots = [slot.card for slot in self.slots], slots_of(hand)
        if played and len(slots) == len(self._places) - 1:
            del self._places[kinds.index(played)]
        self.slots, self.selected = slots, 0
        if played:
            self.select_kind(played)
        self.let_go()

    def select(self, index: int) -> None:
        if 0 <= index < len(self.slots) and index != self.selected:
            self.selected = index
            self._game.machine.play_sound("card")

    def select_kind(self, card: Card) -> None:
        self.selected = next((at for at, slot in enumerate(self.slots) if slot.card is card), 0)

    def grab(self, index: int) -> None:
        self.select(index)
        self._grabbed_at = self._game.cursor

    def follow_cursor(self) -> None:
        if self._grabbed_at and (cursor := self._game.cursor):
            self.dragging |= dist(cursor, self._grabbed_at) > _DRAG_THRESHOLD * self._game.page.unit

    def let_go(self) -> bool:
        """True if a card was being dragged."""
        dragged, self.dragging, self._grabbed_at = self.dragging, False, None
        return dragged

    def shake(self) -> None:
        if self.selected < len(self._places):
            self._places[self.selected].tilt = 0.3

    def update(self, seconds: float) -> bool:
        if not self.moving:
            return False
        share = 1 if self._game.settings.reduced_motion else 1 - exp(-_EASE_PER_SECOND * seconds)
        for place, goal in zip(self._places, self._goals, strict=False):
            # A card leans the way it is going.
            lean = max(min((goal.x - place.x) * 0.004, 0.3), -0.3) * (1 - share)
            place.x += (goal.x - place.x) * share
            place.y += (goal.y - place.y) * share
            place.tilt += (goal.tilt + lean - place.tilt) * share
            if dist((place.x, place.y, place.tilt * 99), (goal.x, goal.y, goal.tilt * 99)) < 0.4:
                place.x, place.y, place.tilt = goal.x, goal.y, goal.tilt
        return True

    def hide(self) -> None:
        self._places, self._goals = [], []

    def widgets(self, page: Page, tray: Rect, on_grab: Callable[[int], object]) -> list[Widget]:
        game, rects = self._game, slot_rects(tray, len(self.slots))
        hovered = game.hovered.key if game.hovered and game.device is Device.MOUSE else ""
        self._goals = []
        for at, rect in enumerate(rects):
            hot = hovered == f"card {at}" and at != self.selected
            lift = tray.height * LIFT * (0.8 if at == self.selected else 0.4 * hot)
            self._goals.append(_Place(rect.x, rect.y - lift, 0.045 * hot))
        if self.dragging and game.cursor:
            # Below and beside the cursor, so that it hides neither the tile nor the ghosts.
            x, y = (pixel / page.unit for pixel in game.cursor)
            self._goals[self.selected] = _Place(x + 30, y + 26, 0.12)
        resized, self._tray = tray != self._tray, tray
        if resized or len(self._places) != len(rects) or game.settings.reduced_motion:
            self._places = [replace(goal) for goal in self._goals]

        widgets = []
        for at, (slot, rect, place) in enumerate(zip(self.slots, rects, self._places, strict=True)):
            shown = rect._replace(x=place.x, y=place.y)
            carried = self.dragging and at == self.selected
            widget = card_widget(page, shown, slot, game.prompt(CARD_ACTIONS[at]))._replace(
                tilt=place.tilt,
                selected=at == self.selected,
                key=f"card {at}",
                on_press=partial(on_grab, at),
                tip=(_(CARD_WORDS[slot.card].title), _(CARD_WORDS[slot.card].rule)),
                # A card on its way back must not catch a click that is meant for the board.
                floating=carried or shown.y < tray.y - 1,
            )
            widgets.append(widget)
        return sorted(widgets, key=lambda widget: widget.selected)
