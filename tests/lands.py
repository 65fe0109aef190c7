"""Lands for tests."""

import json
from pathlib import Path

from reforestation.formats.land_json import read_land
from reforestation.playthrough.expeditions.offers import stocked_trip
from reforestation.playthrough.expeditions.stock import shipped_land
from reforestation.rules.land import Difficulty
from reforestation.rules.run_moves import parse_run_move

CASES = Path(__file__).parent / "cases"
RUNS = [json.loads(line) for line in (CASES / "expeditions.jsonl").read_text().splitlines()]


def land_of(**keys):
    return read_land(json.dumps(keys).encode(), "a test", "Test").require_land()


def moves_of(text):
    return [parse_run_move(word) for word in text.split()]


def stock_run(biome="highlands", seed=1, difficulty=Difficulty.FAIR):
    """A stock land's trip, and the moves that win it."""
    return stocked_trip(seed, biome, difficulty), shipped_land(seed, biome).moves


# The line that the first expedition teaches.
FIRST_WIN = moves_of(
    "forest:b7 lift:b lake:j4 forest:m5 lift:c lake:o3 forest:q6 trade:lake finish"
)
PONDS = {
    "name": "Ponds",
    "board": ["LLL.L.", "......", "..L..."],
    "map": ["aaaabb", "aaaabb", "aaaccc"],
    "districts": {
        "a": {"gift": ["forest", "lake", "lake", "lake"], "animal": "frog", "brings": ["rain"]},
        "b": {"gift": ["forest"], "animal": "duck", "brings": ["lake"]},
        "c": {"gift": ["lake"]},
    },
    "targets": [10, 20, 30],
}
