"""What the ground is painted from: layers of four numbers a tile, from 0 to 1 if not said.

| Layer | Holds |
|---|---|
| covers | A tile at all, forest, lake, watered |
| grounds | Meadow, fire, mountain, wilderness |
| relief | Height in steps, the sum of the heights of what stands there, firelight, lake |
| story | Tidal flats, dunes, dry lake, ash |

The shader draws sharp shapes from the others, and blends the relief smoothly.
"""

import numpy as np

from reforestation.frame import SCALE_Z, Floats, X, Y
from reforestation.rules import Board, Ground
from reforestation.rules.settling import around, beside
from reforestation.scene.measures import grid_of, height_grid

WATERED = 0, ..., 3
_STANDING, _STORY = (2, ..., 1), (3, ..., slice(1, None))


def fields_of(board: Board) -> Floats:
    """Every field but those that `completed` adds."""
    covers, terrain = board.covers, board.terrain
    masks = (
        (terrain.tiles, covers.forest, covers.lake, board.watered | covers.lake),
        (terrain.meadow, covers.fire, *map(board.mask_of, (Ground.MOUNTAIN, Ground.WILDERNESS))),
        (0, 0, 0, covers.lake),
        (board.flats,),
    )
    fields = np.zeros((len(masks), board.height + 2, board.width + 2, 4), np.float32)
    for layer, channels in zip(fields[:, 1:-1, 1:-1], masks, strict=True):
        for channel, mask in enumerate(channels):
            if mask:
                layer[..., channel] = grid_of(board, mask)
    fields[2, 1:-1, 1:-1, 0] = height_grid(board).clip(0)
    fire, stride = covers.fire, terrain.stride
    for lit, glow in (around(fire, stride), 0.24), (beside(fire, stride), 0.42), (fire, 1.0):
        fields[2, 1:-1, 1:-1, 2][grid_of(board, lit)] = glow
    return fields


def completed(fields: Floats, standing: Floats, story: Floats) -> Floats:
    """No shader reads what stands on a tile, but the ground is painted again where it changes."""
    _, rows, columns, _ = fields.shape
    tiles = (1 - standing[:, Y]).astype(int) * columns + (standing[:, X] + 1).astype(int)
    fields = fields.copy()
    fields[_STANDING] = np.bincount(tiles, standing[:, SCALE_Z], rows * columns).reshape(rows, -1)
    fields[_STORY] = story
    return fields
