"""Which sound goes with which wave of a move."""

from collections.abc import Sequence

from reforestation.rules import Card, Cause, Event
from reforestation.screens.machine import Machine

GROWTH_NOTES = 10
CARD_SOUNDS = {Card.FOREST: None, Card.LAKE: None, Card.RAIN: "rain", Card.BEAVER: "beaver"}
# A name may hold the number of the wave of growth, so that each is a note higher.
CAUSE_SOUNDS = {
    Cause.PLANTED: "plant",
    Cause.GREW: "grow/{note}",
    Cause.DUG: "water",
    Cause.FLOODED: "water",
    Cause.SPILLED: "trickle",
    Cause.DOUSED: "steam",
    Cause.BURNED: "fire",
}
_MOST_WAVES = 24


def sound_move(
    machine: Machine, card: Card | None, events: Sequence[Event], times: Sequence[float]
) -> None:
    if sound := card and CARD_SOUNDS[card]:
        machine.play_sound(sound)
    grown = 0
    every = len(events) // _MOST_WAVES + 1
    for event, time in zip(events[::every], times[::every], strict=True):
        if event.cause is Cause.GREW:
            grown += 1
        name = CAUSE_SOUNDS[event.cause].format(note=min(grown, GROWTH_NOTES))
        machine.play_sound(name, time)
