"""JSON as the game writes it, which can be longer than the file that it was read from.

So that what loads can be saved, such a file is held to a limit on what it says, not on its bytes.
"""

import json
from collections.abc import Mapping

from reforestation.formats.problems import MAX_BYTES

MAX_TIDY_BYTES = 8 * MAX_BYTES  # one character may take six
_GRIDS = "board", "heights"
_LIMITED_ALREADY = *_GRIDS, "format", "hand", "par", "solution"
_LONGEST_FILE_NAME = 255  # which a level with no name is given


def tidy(entries: Mapping[str, object]) -> str:
    """A key to a line, and a row of the board to a line."""
    lines = []
    for key, value in entries.items():
        text = json.dumps(value, ensure_ascii=False, indent=2 if key in _GRIDS else None)
        lines.append(f"  {json.dumps(key, ensure_ascii=False)}: " + text.replace("\n", "\n  "))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def within_the_limit(data: bytes) -> bool:
    if not MAX_BYTES < len(data) <= MAX_TIDY_BYTES:
        return len(data) <= MAX_BYTES
    try:
        entries = json.loads(data)
        if not isinstance(entries, dict) or tidy(entries).encode() != data:
            return False
        said = {key: value for key, value in entries.items() if key not in _LIMITED_ALREADY}
        name = _least_bytes(said.pop("name", ""))
        return _least_bytes(said) + max(name - _LONGEST_FILE_NAME, 0) <= MAX_BYTES
    except (ValueError, RecursionError):
        return False


def _least_bytes(value: object) -> int:
    """No file holds it in fewer, however it is spelt."""
    if isinstance(value, str):
        return 1 + len(value.encode("utf-16-le")) // 2
    if isinstance(value, dict):
        return _least_bytes([*value, *value.values()])
    return 1 + sum(map(_least_bytes, value)) if isinstance(value, list) else 1
