"""A position, and the move that leads to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from reforestation.errors import ReforestationError
from reforestation.rules.board import Board, Cover, Ground
from reforestation.rules.level import Level
from reforestation.rules.moves import Card, Cell, Move
from reforestation.rules.settling import Cause, Covers, Waves, advance

CARDS = tuple(Card)  # in the order of `advance`'s masks
_COVER_LEFT = {
    Cause.PLANTED: Cover.FOREST,
    Cause.GREW: Cover.FOREST,
    Cause.DUG: Cover.LAKE,
    Cause.FLOODED: Cover.LAKE,
    Cause.SPILLED: Cover.LAKE,
    Cause.BURNED: Cover.FIRE,
    Cause.DOUSED: None,
}
_NO_CHANGE = {
    Card.FOREST: "That tile is already forest.",
    Card.LAKE: "That tile is already a lake.",
    Card.RAIN: "Rain there would change nothing.",
    Card.BEAVER: "The beaver needs forest beside that lake.",
}
_CLOSED_GROUND = {
    Ground.MOUNTAIN: "Only Rain can be played on a mountain.",
    Ground.WILDERNESS: "Wilderness takes no card: nature has to reach it.",
    Ground.MEADOW: "A meadow must stay clear.",
}


class MoveRefused(ReforestationError):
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
    return State(Board.from_rows(level.board, level.heights).settled(), level.hand)


def play(state: State, move: Move | str) -> tuple[State, tuple[Event, ...]]:
    """The next position and what happened, wave by wave. Raises `MoveRefused`."""
    card, cell = Move.parse(move) if isinstance(move, str) else move
    move = Move(Card(card), Cell(*cell))
    if why := _objection(state, move):
        raise MoveRefused(why)
    board = state.board
    waves: Waves = []
    covers = _covers_after(board, move, waves)
    if covers == board.covers:
        raise MoveRefused(_NO_CHANGE[move.card])
    played = state.hand.index(move.card)
    hand = state.hand[:played] + state.hand[played + 1 :]
    return State(replace(board, covers=covers), hand), events_of(board, waves)


def events_of(board: Board, waves: Waves) -> tuple[Event, ...]:
    return tuple(
        Event(cause, tuple(board.cells(mask)), _COVER_LEFT[cause]) for cause, mask in waves if mask
    )


def legal_moves(state: State) -> Iterator[Move]:
    for card in dict.fromkeys(state.hand):
        for cell in state.board.cells():
            move = Move(card, cell)
            if not _objection(state, move) and (
                _covers_after(state.board, move) != state.board.covers
            ):
                yield move


def is_stuck(state: State) -> bool:
    """Cards remain, but every move would be refused."""
    return state.status is Status.PLAYING and next(legal_moves(state), None) is None


def _covers_after(board: Board, move: Move, waves: Waves | None = None) -> Covers:
    plant, dig, rain, beaver = (board.bit(move.cell) * (card == move.card) for card in CARDS)
    return advance(board.terrain, board.covers, plant, dig, rain, beaver, waves)


def _objection(state: State, move: Move) -> str | None:
    card, cell = move
    board = state.board
    if state.status is not Status.PLAYING:
        return f"The level is already {state.status}."
    if card not in state.hand:
        return f"There is no {card.title()} card in the hand."
    if cell not in board:
        last = Cell(board.width - 1, board.height - 1)
        return f"{cell} is off the board, which runs from a1 to {last}."
    if card is Card.RAIN:
        return None
    if why := _CLOSED_GROUND.get(board.ground(cell)):
        return why
    if card is Card.BEAVER and board.cover(cell) is not Cover.LAKE:
        return "The beaver goes on a lake."
    if board.cover(cell) is Cover.FIRE:
        return "That tile is on fire: water it first."
    return None
