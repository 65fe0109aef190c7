"""python -m tools.low_tides CHAPTER SEED FILE"""

import sys
from dataclasses import replace
from pathlib import Path

from reforestation import Level, load_level, save_level
from reforestation.generator.chance import SeededRandom
from reforestation.resources.shipped import LEVELS
from reforestation.rules import parse_cards
from reforestation.solver.mechanics import Mechanic
from tools.low_tides.climbing import climb, first_flats
from tools.low_tides.judging import WRONG_PAR, Judge
from tools.low_tides.laying import laid_out

# For each chapter: its islands, its Forests and Lakes, other cards, and what must matter.
TIDES = {
    1: ("pebble mitten seal-rock", 3, 3, "", ""),
    2: ("toadstool oak-leaf owl", 3, 4, "", ""),
    3: ("back-door bears-paw hedgehog", 3, 4, "", "wilderness"),
    4: ("a-green-wall cairn eagles-nest", 4, 3, "", "slopes"),
    5: ("a-passing-shower stray-cloud lily-pad", 3, 3, "rain", "rain"),
    6: ("wildflowers tulip hare", 4, 4, "", "meadow"),
    7: ("a-spark flint candle the-wet-edge", 3, 5, "", "fire"),
    8: ("supper paddle logjam", 3, 3, "beaver", "beaver"),
    9: ("mitten bears-paw stray-cloud dry-feet flint", 4, 4, "rain", "wilderness rain meadow fire"),
}
# Layouts that are left in each round, and the steps that each then gets.
_ROUNDS = (10, 250_000), (3, 700_000), (1, 2_500_000)


def make(chapter: int, seed: int) -> Level:
    stems, forests, lakes, others, mechanics = TIDES[chapter]
    levels = [load_level(next(LEVELS.glob(f"0*/??-{stem}.json"))) for stem in stems.split()]
    hand = tuple(parse_cards("forest " * forests + "lake " * lakes + others))
    rng, needed = SeededRandom(chapter, seed), list(map(Mechanic, mechanics.split()))
    judges = [Judge(laid_out(levels, rng), hand, needed) for _ in range(_ROUNDS[0][0])]
    tried = [(0.0, first_flats(judge, rng), judge) for judge in judges]
    for count, steps in _ROUNDS:
        tried = [(*climb(judge, rows, rng, steps), judge) for _, rows, judge in tried[:count]]
        tried.sort(key=lambda each: each[0])
        print(*(round(cost) for cost, *_ in tried), flush=True)
    cost, rows, judge = tried[0]
    if cost >= WRONG_PAR:
        raise SystemExit("No flats gave that par. Try another seed, or another hand.")
    return replace(
        judge.level(rows),
        name="Low Tide",
        islands=judge.layout.islands,
        notes={"command": f"python -m tools.low_tides {chapter} {seed} low-tide.json"},
    )


if __name__ == "__main__":
    chapter, seed, path = sys.argv[1:]
    save_level(make(int(chapter), int(seed)), Path(path))
