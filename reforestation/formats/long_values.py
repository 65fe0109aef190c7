"""Notes with too many parts for our own parser, read by the standard one under our limits."""

import json

MAX_DEPTH = 40


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(entries := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return entries


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def strict_value_at(text: str, start: int) -> tuple[object, int] | None:
    """The value and where it ends. None unless it could be saved and read again."""
    try:
        value, end = _DECODER.raw_decode(text, start)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        return None
    layer = [value]
    for _depth in range(MAX_DEPTH):
        holders = (held for held in layer if isinstance(held, list | dict))
        layer = [part for h in holders for part in (h.values() if isinstance(h, dict) else h)]
    return None if layer else (value, end)
