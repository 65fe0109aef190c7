"""JSON as the game writes it."""

import json
from collections.abc import Mapping

from reforestation.formats.problems import MAX_BYTES

LONGEST_COPY = 8 * MAX_BYTES  # the game's copy of a file may spell one character in six bytes
_GRIDS = "board", "heights"


def tidy(entries: Mapping[str, object]) -> str:
    """A key to a line, and a row of the board, an island or a land's district to a line."""
    lines, is_land = [], "districts" in entries and "hand" not in entries
    for key, value in entries.items():
        is_grid = key in _GRIDS or (is_land and key == "map")
        text = json.dumps(value, ensure_ascii=False, indent=2 if is_grid else None)
        if key == ("districts" if is_land else "islands") and isinstance(value, Mapping):
            text = tidy(value).rstrip()
        lines.append(f"  {json.dumps(key, ensure_ascii=False)}: " + text.replace("\n", "\n  "))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def within_the_limit(data: bytes) -> bool:
    """The game's own copy of a level is read though it is longer, or saving could lose one."""
    try:
        return len(data) <= MAX_BYTES or tidy(json.loads(data[:LONGEST_COPY])).encode() == data
    except (ValueError, AttributeError, RecursionError):
        return False
