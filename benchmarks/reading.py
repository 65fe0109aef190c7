"""How long the worst input takes to refuse, against the largest that is sound."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.common import Row, board_of, typical, versus
from reforestation.formats.problems import MAX_BYTES
from reforestation.formats.share_code import MOST_CODES, find_codes, share_code
from reforestation.storage.level_files import read_any

_RUNS = {
    "tildes": ("x", "~", ""),
    "a list of numbers": ("[", "1,", "1]"),
    "a list of levels": ("[", '{"board":["."]},', "1]"),
    "rows": ('{"hand":[],"board":[', '".",', '"."]}'),
    "comments": ("{", "//a\n", ""),
    "a jam file's cells": ("F:", "9,9 ", "\nH:F"),
}


def reading() -> Iterator[Row]:
    cells = {"board": [["."] * 64] * 64, "heights": [[1] * 64] * 64, "hand": []}
    sound = typical(partial(read_any, json.dumps(cells).encode(), "a", "a"), 5)
    times = {}
    for name, (start, piece, end) in _RUNS.items():
        data = (start + piece * ((MAX_BYTES - 50) // len(piece)) + end).encode()
        times[name] = typical(partial(read_any, data, "a", "a"), 3)
    name = max(times, key=times.__getitem__)
    measure = "Refusing the worst of six 1 MB files, against reading 64x64 as lists of cells"
    yield Row(measure, times[name] / sound, 10, None, f"{name}: {versus(times[name], sound)}")

    codes = [share_code(replace(board_of(8), name=str(number))) for number in range(MOST_CODES)]
    whole, damaged = (
        typical(partial(find_codes, "".join(code[:end] + " word" * 200 + " " for code in codes)), 3)
        for end in (None, -3)
    )
    measure = f"{MOST_CODES} damaged codes among words, against whole ones"
    yield Row(measure, damaged / whole, 2, None, versus(damaged, whole))
