"""How a board looks, whatever it is like to play."""

from reforestation.rules import Board
from reforestation.rules.settling import beside, flood


def sides(board: Board) -> tuple[int, int, int, int]:
    """The back, front, left and right edges of the box."""
    stride, row = board.terrain.stride, (1 << board.width) - 1
    column = ((1 << stride * board.height) - 1) // ((1 << stride) - 1)
    return row, row << (board.height - 1) * stride, column, column << board.width - 1


def coast(board: Board) -> int:
    """The mountains and sea that reach the edge, and so give the land its outline."""
    back, front, left, right = sides(board)
    outside = back * left & ~board.terrain.land  # a row times a column is the whole box
    return flood(outside & (back | front | left | right), outside, board.terrain.stride)


def ugliness(board: Board, free: int, may_sink: bool) -> int:
    """Least for open land on smooth slopes. Only `free` tiles count, as the rest were chosen."""
    terrain, covers = board.terrain, board.covers
    land, stride = terrain.land, terrain.stride
    outside = coast(board) if may_sink else 0
    free &= ~outside
    mountains, area = free & ~land, free.bit_count()
    # An author's outline may have several islands, but mountains should part none of them.
    joined = flood(land & -land, land, stride)
    stranded = flood(joined, terrain.tiles, stride) & land & ~joined
    total = (
        8 * min(stranded.bit_count(), joined.bit_count())
        + (free & ~board.unfilled).bit_count()
        + 4 * mountains.bit_count()
        + 5 * max(mountains.bit_count() - area // 8, 0)
        + 3 * max((covers.lake & free).bit_count() - area // 4, 0)
        + 3 * max((covers.forest & free).bit_count() - area // 5, 0)
        + 3 * max((covers.fire & free).bit_count() - area // 7, 0)
        + 3 * max((terrain.meadow & free).bit_count() - area // 7, 0)
        + 2 * max((terrain.goal & ~terrain.plain & free).bit_count() - area // 4, 0)
        + (covers.lake & free & ~beside(covers.lake, stride)).bit_count() // 2
    )
    if may_sink:
        box, sea = board.width * board.height, outside.bit_count()
        total += 12 * sum(not side & land for side in sides(board))
        total += 12 * max(box - 5 * sea + 4, 0) // 5 + 2 * max(sea - box // 5, 0)
        total += 3 * max(sea - box // 3, 0)
    if terrain.drops:
        east, west, south, north = terrain.drops
        # A tile that is above or below both its neighbours is a bump, and one over the tile
        # behind it hides that.
        pits = east << 1 & west >> 1 | south << stride & north >> stride
        total += 3 * ((east & west | south & north | pits) & free).bit_count()
        total += 3 * (north & free).bit_count()
    return total
