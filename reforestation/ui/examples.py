"""A rule as a small moving picture: cards are played on a tiny board, by the real rules."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from reforestation.resources.colours import mix
from reforestation.resources.themes import themes
from reforestation.rules import (
    Card,
    Cell,
    Level,
    Move,
    MoveRefused,
    Status,
    play,
    start,
    with_symbol,
)
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board, place_of
from reforestation.ui.widgets import Art, Detail, Patch, icon

_WAIT, _SLIDE, _WAVE, _REST = 0.9, 0.55, 0.5, 1.7


class Beat(NamedTuple):
    seconds: float
    rows: tuple[str, ...]
    move: Move | None = None  # whose card is shown
    carried: tuple[float, float] = 0.0, 0.0  # how far to its tile, at the start and at the end
    rained_on: tuple[Cell, ...] = ()
    verdict: bool | None = None  # a tick or a cross


@cache
def beats_of(example: Level) -> tuple[Beat, ...]:
    *beats, last = _beats(example)
    return *beats, last._replace(seconds=_REST)


def _beats(example: Level) -> Iterator[Beat]:
    state = start(example)
    for move in example.solution or ():
        rows = state.rows
        yield Beat(_WAIT, rows, move)
        yield Beat(_SLIDE, rows, move, (0, 1))
        try:
            state, events = play(state, move)
        except MoveRefused:
            yield Beat(_WAIT, rows, move, (1, 1), verdict=False)
            continue
        rain: tuple[Cell, ...] = ()
        if move.card is Card.RAIN:
            near = product(*(range(at - 1, at + 2) for at in move.cell))
            rain = tuple(Cell(x, y) for x, y in near)
            yield Beat(_WAVE, rows, rained_on=rain)
        for event in events:
            for cell in event.cells:
                rows = with_symbol(rows, cell, (event.cover or state.board.ground(cell)).value)
            yield Beat(_WAVE, rows, rained_on=rain)
    verdict = None if state.status is Status.PLAYING else state.status is Status.WON
    yield Beat(_REST, state.rows, verdict=verdict)


def length_of(example: Level) -> float:
    return sum(beat.seconds for beat in beats_of(example))


def beat_at(example: Level, time: float) -> tuple[Beat, float]:
    """It goes round and round. Also gives the seconds that the beat has left."""
    time %= length_of(example)
    for beat in beats_of(example):
        if (time := time - beat.seconds) < 0:
            break
    return beat, max(-time, 0.0)


def next_change(example: Level, time: float, smooth: bool) -> float:
    """Seconds until it looks different."""
    beat, left = beat_at(example, time)
    return 0.0 if smooth and beat.carried == (0, 1) else left


def example_parts(
    page: Page, example: Level, time: float, smooth: bool, rect: Rect
) -> list[Detail]:
    (beat, left), theme = beat_at(example, time), themes()[0]
    card = min(rect.width * 0.19, rect.height * 0.36)
    board = rect.inset(5)._replace(width=rect.width - card - 14)
    parts: list[Detail] = [
        Patch(rect, mix(theme.deep, "#FFFFFF", 0.72), 10),
        Art(board, paint_board, (beat.rows, example.heights, theme, beat.rained_on)),
    ]
    home = Rect(rect.right - card - 5, rect.centre[1] - card * 0.55, card, card * 1.1)
    if beat.move:
        share = 1 - left / beat.seconds if smooth else 1.0
        carried = beat.carried[0] + (beat.carried[1] - beat.carried[0]) * share**2 * (3 - 2 * share)
        x, y = place_of(board.width, board.height, beat.rows, example.heights, beat.move.cell)
        x, y = board.x + x - card / 2, max(board.y + y - card * 0.6, rect.y)
        held = home._replace(x=home.x + (x - home.x) * carried, y=home.y + (y - home.y) * carried)
        parts.append(Patch(held, page.palette.paper, 4))
        parts.append(Art(held.inset(2), paint_card, (beat.move.card,)))
    if beat.verdict is not None:
        badge, palette = home.square(card * 0.9), page.palette
        colour, symbol = (palette.primary, "tick") if beat.verdict else (palette.warning, "close")
        parts += Patch(badge, colour, card), icon(badge.inset(card * 0.18), symbol, "#FFFFFF")
    return parts
