"""Lands for tests."""

import json
from pathlib import Path

from reforestation.formats.land_json import read_land

CASES = Path(__file__).parent / "cases"
RUNS = [json.loads(line) for line in (CASES / "expeditions.jsonl").read_text().splitlines()]


def land_of(**keys):
    return read_land(json.dumps(keys).encode(), "a test", "Test").require_land()
