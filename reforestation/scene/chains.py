"""How a chain of waves builds: its timing, the birds that go up, and the camera's lean."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import cos, exp, sin, tau
from statistics import fmean

from reforestation.rules import Board, Cause, Event
from reforestation.scene.measures import centre, eased
from reforestation.scene.pieces import Piece, TileRandom
from reforestation.scene.viewpoint import Sway

FLIGHT_SECONDS = 1.6
_FIRST_GAP, _LAST_GAP, _QUICKENING = 0.22, 0.11, 0.93
_LONGEST_SPREAD = 4.5
FIRST_WITH_BIRDS, _MOST_BIRDS = 4, 3
_LEAN, _MOST_LEAN, _CLOSER = 0.16, 0.9, 0.05


def chain_times(lead: float, waves: int) -> list[float]:
    """Each wave follows a little sooner than the last."""
    gaps = [max(_FIRST_GAP * _QUICKENING**wave, _LAST_GAP) for wave in range(waves - 1)]
    hurry = min(_LONGEST_SPREAD / (sum(gaps) or 1), 1)
    return list(accumulate((gap * hurry for gap in gaps), initial=lead))[:waves]


def lean(events: Sequence[Event], times: Sequence[float], time: float) -> Sway:
    """The camera follows the front of a long chain a little way, and then comes back."""
    if len(events) <= FIRST_WITH_BIRDS:
        return Sway()
    share = eased((time - times[1]) / 0.9) * eased((times[-1] + FLIGHT_SECONDS - time) / 1.1)
    nearness = [exp(-abs(time - start) * 2) for start in times]
    fronts = [event.cells[len(event.cells) // 2] for event in events]
    x = (fmean((cell.x for cell in fronts), nearness) - events[0].cells[0].x) * _LEAN
    y = (events[0].cells[0].y - fmean((cell.y for cell in fronts), nearness)) * _LEAN
    x, y = (min(max(way, -_MOST_LEAN), _MOST_LEAN) * share for way in (x, y))
    return Sway(0, 1 + _CLOSER * share, x, y)


def startled_birds(
    model: str, board: Board, events: Sequence[Event], times: Sequence[float], time: float
) -> Iterator[Piece]:
    """The longer the chain has run, the more there are."""
    for wave, (event, start) in enumerate(zip(events, times, strict=True)):
        age = (time - start + 0.1) / FLIGHT_SECONDS
        if wave < FIRST_WITH_BIRDS or event.cause is not Cause.GREW or not 0 < age < 1:
            continue
        for bird in range(min(wave // FIRST_WITH_BIRDS, _MOST_BIRDS)):
            cell = event.cells[bird % len(event.cells)]
            (x, y, z), heading = centre(board, cell), TileRandom(*cell, 72 + bird).uniform(0, tau)
            place = x + cos(heading) * age * 2.4, y + sin(heading) * age * 2.4, z + 0.3 + age * 2.2
            yield Piece(model, place, heading, 1.1 * min(age * 8, (1 - age) * 4, 1))
