"""How long a chain a land offers, with and without digging."""

from reforestation.rules import Board, Card
from reforestation.rules.pieces import card_masks
from reforestation.rules.settling import Covers, Terrain, Tiles, advance, beside, bits

BEAM_WIDTH = 12


def longest_chain(board: Board, digs: int, within: Tiles = -1) -> int:
    """The most waves that one Forest was found to make `within` some tiles, after so many Lakes."""
    terrain, stride = board.terrain, board.terrain.stride
    shore = beside(board.covers.lake & within, stride) & terrain.plain & ~board.covers.any & within
    beam = [
        (*_lit(terrain, board.covers, 1 << at, within), 1 << at, board.covers) for at in bits(shore)
    ]
    best = max((waves for waves, *_ in beam), default=0)
    for _ in range(digs):
        found = {}
        for _, burnt, match, covers in sorted(beam, reverse=True)[:BEAM_WIDTH]:
            for at in bits(beside(burnt, stride) & terrain.plain & ~covers.any & ~match & within):
                dug = advance(terrain, covers, card_masks(Card.LAKE, 1 << at))
                if dug.forest == covers.forest and not dug.lake & match:
                    waves, reached = _lit(terrain, dug, match, within)
                    # One for each match and length, or the beam fills with near twins.
                    found[match, waves] = waves, reached, match, dug
        beam = list(found.values())
        best = max([best, *(waves for waves, *_ in beam)])
    return best


def _lit(terrain: Terrain, covers: Covers, match: Tiles, within: Tiles) -> tuple[int, Tiles]:
    """The waves of a Forest on `match`, and the tiles that they reach."""
    shore = beside(covers.lake & within, terrain.stride)
    bare = terrain.land & ~covers.any & within
    waves, reached, front = 0, match, match
    while front:
        front = beside(front & shore, terrain.stride) & bare & ~reached
        waves, reached = waves + 1, reached | front
    return waves, reached
