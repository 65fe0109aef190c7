"""Anneals the flats, with the solver as judge."""

from reforestation.generator.chance import SeededRandom
from reforestation.rules import Board, Cell, Move, with_symbol
from reforestation.rules.level import Rows
from reforestation.solver.lines import Replay
from reforestation.solver.placements import Placements
from tools.low_tides.judging import SPARE, Judge

_SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)
_TRIES_FOR_A_WIN = 30_000


def first_flats(judge: Judge, rng: SeededRandom) -> Rows:
    """Flats that some line of par wins, if it can. On others the solver would only run out."""
    rows, straits = judge.layout.rows, judge.layout.straits
    for cell in straits:
        rows = with_symbol(rows, cell, rng.pick("..L"))
    tiles = list(judge.board(rows).cells())
    cards = [card for card in judge.hand if card not in SPARE]
    cards += [card for card in SPARE for _ in range(judge.hand.count(card) - 1)]
    line = [Move(card, rng.pick(tiles)) for card in cards]
    missed = _missed(judge.board(rows), line)
    for _ in range(_TRIES_FOR_A_WIN):
        if not missed:
            break
        other, moves = rows, list(line)
        if rng.percent(40):
            other = _edited(rows, straits, rng)
        else:
            card, cell = moves.pop(at := rng.below(len(moves)))
            cell = rng.pick((cell, rng.pick(missed), rng.pick(tiles)))
            cell = near if (near := _beside(cell, rng)) in tiles and rng.percent(60) else cell
            moves.insert(rng.below(len(line)) if rng.percent(30) else at, Move(card, cell))
        left = _missed(judge.board(other), moves)
        if len(left) <= len(missed) + rng.leeway(1) // 5:
            rows, line, missed = other, moves, left
    return rows


def _missed(board: Board, line: list[Move]) -> list[Cell]:
    """The tiles left bare and the meadows covered, or all if the board is not settled."""
    positions = Replay(board).positions(tuple(map(Placements(board).of, line)))
    missed = board.terrain.goal & ~positions[-1].filled
    for covers in positions:
        missed |= board.terrain.meadow & covers.any
    return list(board.cells(missed if board.settled() == board else None))


def climb(judge: Judge, rows: Rows, rng: SeededRandom, steps: int) -> tuple[float, Rows]:
    """The best that it meets, with its cost."""
    cost = sum(judge.costs(rows))
    best, end = (cost, rows), judge.tally.used + steps
    while (left := end - judge.tally.used) > 0:
        heat = 0.5 + 2 * left / steps
        to_beat, total = cost + rng.leeway(8) * heat / 8, 0.0
        trial = _edited(rows, judge.layout.straits, rng)
        while rng.percent(30):
            trial = _edited(trial, judge.layout.straits, rng)
        for part in judge.costs(trial):
            if (total := total + part) > to_beat:
                break
        else:
            cost, rows = total, trial
            best = min(best, (cost, rows))
    return best


def _edited(rows: Rows, straits: list[Cell], rng: SeededRandom) -> Rows:
    """A short walk, which repaints the flats that it crosses."""
    cell = rng.pick(straits)
    for _ in range(rng.pick((1, 1, 1, 2, 2, 3))):
        if cell in straits:
            rows = with_symbol(rows, cell, rng.pick("..LL~"))
        cell = _beside(cell, rng)
    return rows


def _beside(cell: Cell, rng: SeededRandom) -> Cell:
    dx, dy = rng.pick(_SIDES)
    return Cell(cell.x + dx, cell.y + dy)
