"""A position, and the move that leads to the next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from reforestation.errors import ReforestationError
from reforestation.reasons import Reason, ReasonedError
from reforestation.reasons.moves import Refusal
from reforestation.rules.board import Board
from reforestation.rules.level import Level, require_sound_rows
from reforestation.rules.moves import Card, Cell, Move
from reforestation.rules.pieces import CARD_RULES, TILE_RULES, Cover, card_masks
from reforestation.rules.settling import Cause, Covers, Waves, advance

COVER_LEFT = {
    Cause.PLANTED: Cover.FOREST,
    Cause.GREW: Cover.FOREST,
    Cause.DUG: Cover.LAKE,
    Cause.FLOODED: Cover.LAKE,
    Cause.SPILLED: Cover.LAKE,
    Cause.BURNED: Cover.FIRE,
    Cause.DOUSED: None,
}


class MoveRefused(ReasonedError, ReforestationError):
    """The move cannot be played, and the player keeps the card. The message says why."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Event:
    """One wave of change: these cells now have this cover, or none."""

    cause: Cause
    cells: tuple[Cell, ...]
    cover: Cover | None


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hand: tuple[Card, ...]

    @property
    def rows(self) -> tuple[str, ...]:
        return self.board.rows()

    @property
    def to_go(self) -> int:
        return self.board.unfilled.bit_count()

    @property
    def status(self) -> Status:
        if self.board.spoiled:
            return Status.LOST
        if not self.board.unfilled:
            return Status.WON
        return Status.PLAYING if self.hand else Status.LOST


def start(level: Level) -> State:
    """The position in which a level begins, once it has settled."""
    require_sound_rows(level)
    return State(as_written(level).settled(), level.hand)


def as_written(level: Level) -> Board:
    """Its board before that settles."""
    board = Board.from_rows(level.board, level.heights)
    if not level.islands:
        return board
    named = board.mask(cell for cells in level.islands.values() for cell in cells)
    return replace(board, flats=board.terrain.tiles & ~named)


def play(state: State, move: Move | str) -> tuple[State, tuple[Event, ...]]:
    """The next position and what happened, wave by wave. Raises `MoveRefused`."""
    card, cell = Move.parse(move) if isinstance(move, str) else move
    move = Move(Card(card), Cell(*cell))
    if why := objection(state, move):
        raise MoveRefused(why)
    board = state.board
    waves: Waves = []
    covers = _covers_after(board, move, waves)
    if covers == board.covers:
        raise MoveRefused(CARD_RULES[move.card].no_change())
    played = state.hand.index(move.card)
    hand = state.hand[:played] + state.hand[played + 1 :]
    return State(replace(board, covers=covers), hand), events_of(board, waves)


def events_of(board: Board, waves: Waves) -> tuple[Event, ...]:
    return tuple(Event(why, (*board.cells(mask),), COVER_LEFT[why]) for why, mask in waves if mask)


def board_after(state: State, move: Move) -> Board | None:
    """Gives None if the move would be refused."""
    board = state.board
    if objection(state, move) or (covers := _covers_after(board, move)) == board.covers:
        return None
    return replace(board, covers=covers)


def states_along(level: Level, moves: Sequence[Move]) -> list[State]:
    """The start, and the position after each move, up to any that is refused."""
    states = [start(level)]
    with suppress(MoveRefused):
        for move in moves:
            states.append(play(states[-1], move)[0])
    return states


def ends_in_a_win(level: Level, moves: Sequence[Move]) -> bool:
    states = states_along(level, moves)
    return len(states) > len(moves) and states[-1].status is Status.WON


def legal_moves(state: State) -> Iterator[Move]:
    moves = (Move(card, cell) for card in dict.fromkeys(state.hand) for cell in state.board.cells())
    return (move for move in moves if board_after(state, move))


def is_stuck(state: State) -> bool:
    """Cards remain, but every move would be refused."""
    return state.status is Status.PLAYING and next(legal_moves(state), None) is None


def _covers_after(board: Board, move: Move, waves: Waves | None = None) -> Covers:
    return advance(board.terrain, board.covers, card_masks(move.card, board.bit(move.cell)), waves)


def objection(state: State, move: Move, ever: bool = False) -> Reason | None:
    """Why the move is refused, if it is. With `ever`, only what no change of cover could mend."""
    if state.status is not Status.PLAYING:
        return Refusal.ALREADY_WON() if state.status is Status.WON else Refusal.ALREADY_LOST()
    if move.card not in state.hand:
        return CARD_RULES[move.card].not_held()
    return placement_objection(state.board, move, ever)


def placement_objection(board: Board, move: Move, ever: bool = False) -> Reason | None:
    """Why the card may not go on that cell, whatever the hand."""
    cell, rule = move.cell, CARD_RULES[move.card]
    if not board.spans(cell):
        last = Cell(board.width - 1, board.height - 1)
        return Refusal.OFF_THE_BOARD(cell=cell, last=last)
    ground, cover = board.ground(cell), board.cover(cell)
    if ground not in rule.grounds:
        return (TILE_RULES[ground].refusal or rule.no_change)()
    if ever:
        return None
    if rule.needs and cover is not rule.needs[0]:
        return rule.needs[1]()
    blocked = cover and not rule.over_any_cover and TILE_RULES[cover].refusal
    return blocked() if blocked else None
