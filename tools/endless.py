"""Writes the stock of Endless in `assets/puzzles`: `python -m tools.endless [DIFFICULTY...]`.

Each difficulty has levels with no further mechanic, and with each one alone, so that any choice
of mechanics finds some.
"""

import json
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from reforestation.formats.level_json import level_to_json
from reforestation.generator.endless import endless_level
from reforestation.playthrough.stock import endless_path
from reforestation.rules import Level
from reforestation.solver.mechanics import Mechanic

ROUNDS = {1: 4, 2: 4, 3: 4, 4: 3, 5: 2}
# With every mechanic off, only these can stand in.
_MORE_PLAIN = 5


def write_lines(path: Path, levels: Iterable[Level]) -> None:
    documents = (json.loads(level_to_json(level)) for level in levels)
    lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in documents)
    path.write_text(lines, encoding="utf-8", newline="\n")


def main(arguments: list[str]) -> int:
    if not set(arguments) <= set(map(str, ROUNDS)):
        print("usage: python -m tools.endless [1] [2] [3] [4] [5]", file=sys.stderr)
        return 2
    for difficulty in map(int, arguments or ROUNDS):
        choices = [(), *((mechanic,) for mechanic in Mechanic)] * ROUNDS[difficulty]
        choices += [()] * _MORE_PLAIN
        seeds = range(0, 1000 * len(choices), 1000)
        with ProcessPoolExecutor() as pool:
            levels = list(pool.map(endless_level, repeat(difficulty), seeds, choices))
        write_lines(endless_path(difficulty), levels)
        print(difficulty, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
