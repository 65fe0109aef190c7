"""Rough levels to start from, and small edits to them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from reforestation.generator.recipe import Recipe, SeededRandom
from reforestation.rules import CARDS, MAX_HEIGHT, SEA, Board, Card, Cell, Level, with_symbol
from reforestation.rules.settling import beside, bits, flood, uphill
from reforestation.solver.mechanics import CARD_OF, SYMBOL_OF, Mechanic
from reforestation.solver.placements import Placements

_TRIES_A_TILE = 25
_MOST_PLAYS = 15_000


def first_sketch(recipe: Recipe, rng: SeededRandom, with_sea: bool) -> Level:
    """A random board, with mountains wherever the best play that could be found misses."""
    width, height = recipe.width, recipe.height
    # Bigger boards need more shore for the same cards to cover them.
    lakes = "L" * (3 + width * height // (recipe.cards * 4))
    symbols = "." * 20 + lakes + "F" + "".join(SYMBOL_OF.get(m, "") for m in recipe.mechanics)
    rows = tuple("".join(rng.pick(symbols) for _ in range(width)) for _ in range(height))
    for cell in _sea(width, height, rng) if with_sea else ():
        rows = with_symbol(rows, cell, SEA)
    for mechanic in recipe.mechanics:
        if mechanic in SYMBOL_OF:
            rows = with_symbol(rows, _any_tile(rows, rng), SYMBOL_OF[mechanic])
    hand = [CARD_OF[mechanic] for mechanic in recipe.mechanics if mechanic in CARD_OF]
    hand += [rng.pick(_cards(recipe)) for _ in range(recipe.cards - len(hand))]
    if Mechanic.SLOPES in recipe.mechanics and Card.LAKE not in hand[:-1] and len(hand) > 1:
        hand[-1] = hand[-1] if hand[-1] in CARD_OF.values() else Card.LAKE
    heights = _hill(width, height, rng) if Mechanic.SLOPES in recipe.mechanics else None
    if (board := Board.from_rows(rows, heights)).terrain.drops:
        # A lake that spills at once would leave the player no slope to use.
        for cell in board.cells(uphill(board.terrain.land, board.terrain) & board.covers.lake):
            rows = with_symbol(rows, cell, ".")
    level = Level(rows, tuple(sorted(hand, key=CARDS.index)), board.heights)
    board = Board.from_rows(rows, heights).settled()
    for cell in board.cells(_missed(board, level.hand, rng) | board.spoiled):
        rows = with_symbol(rows, cell, "#")
    return replace(level, board=rows)


def _sea(width: int, height: int, rng: SeededRandom) -> list[Cell]:
    """A fifth of the box, bitten from its corners, and from some more deeply than from others."""
    corners = [(x, y, rng.below(50)) for x in (0, width - 1) for y in (0, height - 1)]
    inland = {
        Cell(x, y): rng.below(25)
        + min(200 * abs(x - a) // width + 200 * abs(y - b) // height + c for a, b, c in corners)
        for y in range(height)
        for x in range(width)
        # The middle of each side stays, so that the box is the size that was asked for.
        if x != width // 2 and y != height // 2
    }
    wanted = -(-width * height // 5) if min(width, height) > 2 else 0
    return sorted(inland, key=inland.__getitem__)[:wanted]


def _any_tile(rows: Sequence[str], rng: SeededRandom) -> Cell:
    while True:
        cell = Cell(rng.below(len(rows[0])), rng.below(len(rows)))
        if rows[cell.y][cell.x] != SEA:
            return cell


def _cards(recipe: Recipe) -> list[Card]:
    return [Card.FOREST, Card.LAKE] * 3 + [CARD_OF[m] for m in recipe.mechanics if m in CARD_OF]


def _hill(width: int, height: int, rng: SeededRandom) -> tuple[str, ...]:
    """High at the back, where it hides nothing."""
    peak, top = rng.below(width), 2 + rng.below(2)
    across, down = 1 + rng.below(3), 2 + rng.below(2)
    run = max((width * across // 2 + height * down) // (top + 1), 1)
    return tuple(
        "".join(str(max(top - (abs(x - peak) * across + y * down) // run, 0)) for x in range(width))
        for y in range(height)
    )


def _missed(board: Board, hand: Sequence[Card], rng: SeededRandom) -> int:
    placements, terrain = Placements(board), board.terrain
    choices = [list(bits(placements.of_kind[CARDS.index(card)])) for card in hand]
    if not all(choices):
        return 0

    def left_by(line: list[int]) -> int:
        covers = board.covers
        for placement in line:
            covers = placements.play(covers, placement) or covers
        return terrain.goal & ~covers.filled

    line = [rng.pick(cells) for cells in choices]
    missed = left_by(line)
    for _ in range(min(_TRIES_A_TILE * board.width * board.height, _MOST_PLAYS // len(hand))):
        trial = list(line)
        old = trial.pop(rng.below(len(trial)))
        card = hand.index(CARDS[old // placements.plane])
        trial.insert(rng.below(len(line)), rng.pick(choices[card]))
        leeway = 1 if rng.percent(3) else 0
        if (left := left_by(trial)).bit_count() <= missed.bit_count() + leeway:
            line, missed = trial, left
    return missed


def edited(level: Level, recipe: Recipe, rng: SeededRandom) -> Level:
    cell = _any_tile(level.board, rng)
    if rng.percent(5):
        hand = list(level.hand)
        hand[rng.below(len(hand))] = rng.pick(_cards(recipe))
        return replace(level, hand=tuple(sorted(hand, key=CARDS.index)))
    if level.heights and rng.percent(25):
        step = int(level.heights[cell.y][cell.x]) + rng.pick((-1, 1))
        digit = str(min(max(step, 0), MAX_HEIGHT))
        return replace(level, heights=with_symbol(level.heights, cell, digit))
    old = level.board[cell.y][cell.x]
    if old != "." and rng.percent(35):
        # Moving a piece one tile keeps more of a level alive than removing it does.
        dx, dy = rng.pick(((1, 0), (-1, 0), (0, 1), (0, -1)))
        x = min(max(cell.x + dx, 0), recipe.width - 1)
        other = Cell(x, min(max(cell.y + dy, 0), recipe.height - 1))
        if (there := level.board[other.y][other.x]) != SEA:
            rows = with_symbol(level.board, cell, there)
            return replace(level, board=with_symbol(rows, other, old))
    symbols = "....LL#F" + "".join(SYMBOL_OF.get(m, "") * 2 for m in recipe.mechanics)
    return replace(level, board=with_symbol(level.board, cell, rng.pick(symbols.replace(old, ""))))


def sides(board: Board) -> tuple[int, int, int, int]:
    """The back, front, left and right edges of the box."""
    stride, row = board.terrain.stride, (1 << board.width) - 1
    column = sum(1 << y * stride for y in range(board.height))
    return row, row << (board.height - 1) * stride, column, column << board.width - 1


def coast(board: Board) -> int:
    """The mountains and sea that reach the edge, and so give the land its outline."""
    back, front, left, right = sides(board)
    outside = back * left & ~board.terrain.land  # a row times a column is the whole box
    return flood(outside & (back | front | left | right), outside, board.terrain.stride)


def ugliness(level: Level, board: Board) -> int:
    """Zero for one piece of open land, in a frame of few mountains, on smooth slopes."""
    terrain, area = board.terrain, board.terrain.tiles.bit_count()
    land, stride = terrain.land, terrain.stride
    stranded = land ^ flood(land & -land, land, stride)
    stranded = min(stranded.bit_count(), (land ^ stranded).bit_count())
    mountains = area - land.bit_count()
    columns = list(zip(*level.board, strict=True))
    edges = level.board[0], level.board[-1], *columns[:: board.width - 1 or 1]
    total = (
        8 * stranded
        + 2 * (mountains - (coast(board) & terrain.tiles).bit_count())
        + 3 * max(mountains - area // (5 if area == board.width * board.height else 8), 0)
        + 3 * max(board.covers.lake.bit_count() - area // 4, 0)
        + 2 * max(board.covers.forest.bit_count() - area // 7, 0)
        + 3 * max(area // 2 - board.unfilled.bit_count(), 0)
        + 8 * sum(set(edge) <= {"#", SEA} for edge in edges)
        + (board.covers.lake & ~beside(board.covers.lake, stride)).bit_count() // 2
    )
    for rows in (level.heights, tuple(zip(*level.heights, strict=True))) if level.heights else ():
        for row in rows:
            steps = [int(b) - int(a) for a, b in pairwise(row) if a != b]
            total += sum(abs(step) > 1 for step in steps)
            total += sum(a * b < 0 for a, b in pairwise(steps))
    return total
