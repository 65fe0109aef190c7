"""Deals levels for blind play: shuffled, with nothing but a number, a board and a tight hand."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from reforestation import Level, load_level, save_level


def deal(files: Sequence[Path], players: int, seed: int, folder: Path) -> None:
    """Each player gets a folder, and a like share of the numbered levels. `key.json` tells all."""
    rng, key = Random(seed), {}
    pile = sorted(rng.sample(files, len(files)), key=lambda file: file.stem[:2].isdigit())
    for player in range(players):
        own = pile[player::players]
        for number, file in enumerate(rng.sample(own, len(own)), 1):
            level, name = load_level(file), f"{player + 1}/{number:02}.json"
            hand = tuple(sorted(move.card for move in level.solution or ()))
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            save_level(Level(level.board, hand, level.heights, str(number)), folder / name)
            key[name] = str(file)
    (folder / "key.json").write_text(json.dumps(key, indent=2) + "\n", "utf-8")
