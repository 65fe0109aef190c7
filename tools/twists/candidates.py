"""Fills the outlines of `outlines.txt` by the generator, and notes the command for each level."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reforestation import Level, ReforestationError, generate, save_level, start
from reforestation.formats.share_code import share_code
from reforestation.rules import Ground

OUTLINES = Path(__file__).with_name("outlines.txt")
_EFFORT = 2  # many short searches give more to choose from than a few long ones


class Outline(NamedTuple):
    chapter: int
    name: str
    rows: list[str]
    cards: int
    mechanics: str
    needs: str


def outlines() -> Iterator[Outline]:
    for line in OUTLINES.read_text("utf-8").splitlines()[1:]:
        chapter, name, rows, cards, mechanics, needs = map(str.strip, line.split("|"))
        yield Outline(int(chapter), name, rows.split("/"), int(cards), mechanics, needs)


def file_stem(name: str) -> str:
    return re.sub("[^a-z]+", "-", name.lower().replace("'", ""))


def make(outline: Outline, seed: int, folder: Path) -> bool:
    """False if the search misses."""
    base = Level(tuple(outline.rows), ())
    board = start(base).board
    peaks = list(map(str, board.cells(board.mask_of(Ground.MOUNTAIN))))
    try:
        level = generate(
            seed,
            cards=outline.cards,
            mechanics=outline.mechanics,
            needs=outline.needs or (),
            style="twist",
            effort=_EFFORT,
            base=base,
            keep=peaks,
        )
    except ReforestationError:
        return False
    flags = {"seed": seed, "style": "twist", "effort": _EFFORT, "cards": outline.cards}
    flags |= {"with": outline.mechanics, "needs": outline.needs, "keep": ",".join(peaks)}
    flags |= {"from": share_code(base)}
    given = (word for flag, value in flags.items() if value for word in (f"--{flag}", str(value)))
    command = shlex.join(["reforestation", "generate", *given, "-o", "twist.json"])
    path = folder / f"{outline.chapter}-{file_stem(outline.name)}-{seed}.json"
    save_level(replace(level, name=outline.name, notes={"command": command}), path)
    return True
