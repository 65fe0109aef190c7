"""Recorded games and puzzles with their right answers, one JSON object a line."""

import json
from pathlib import Path

from reforestation import Card, Level


def cases(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def level_of(case):
    level = case["level"]
    heights = tuple(level["heights"]) if level.get("heights") else None
    return Level(tuple(level["board"]), tuple(map(Card, level["hand"])), heights)
