"""The game itself: instant, exact, and with no clock or pixels.

Other layers take its vocabulary from here. The arithmetic on masks is in `settling`.
"""

from reforestation.rules.board import MAX_HEIGHT, Board
from reforestation.rules.game import (
    Event,
    MoveRefused,
    State,
    Status,
    board_after,
    ends_in_a_win,
    is_stuck,
    play,
    start,
)
from reforestation.rules.level import (
    MAX_CARDS,
    MAX_SIDE,
    UNTITLED,
    Level,
    has_tile,
    notes_with,
    with_symbol,
)
from reforestation.rules.moves import Card, Cell, Move, column_name, parse_cards
from reforestation.rules.pieces import (
    CARD_RULES,
    CARDS,
    SEA,
    SYMBOLS,
    TILE_OF_SYMBOL,
    TILE_RULES,
    Cover,
    Ground,
    Tile,
)
from reforestation.rules.settling import Cause
