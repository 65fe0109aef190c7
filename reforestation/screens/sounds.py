"""Which sound goes with which wave of a move."""

from collections.abc import Sequence

from reforestation.rules.game import Event, Status
from reforestation.rules.moves import Card, Move
from reforestation.rules.settling import Cause
from reforestation.screens.services import Machine

GROWTH_NOTES = 10
_CAUSES = {
    Cause.PLANTED: "plant",
    Cause.DUG: "water",
    Cause.FLOODED: "water",
    Cause.SPILLED: "trickle",
    Cause.DOUSED: "steam",
    Cause.BURNED: "fire",
}
_MOST_WAVES = 24


def sound_move(
    machine: Machine, move: Move, events: Sequence[Event], times: Sequence[float], status: Status
) -> None:
    if move.card in (Card.RAIN, Card.BEAVER):
        machine.play_sound(move.card.value)
    grown = 0
    every = len(events) // _MOST_WAVES + 1
    for event, time in zip(events[::every], times[::every], strict=True):
        grown += event.cause is Cause.GREW
        name = _CAUSES.get(event.cause) or f"grow_{min(grown, GROWTH_NOTES)}"
        machine.play_sound(name, time)
    if status is not Status.PLAYING:
        machine.play_sound(status.value, times[-1] + 0.3)
