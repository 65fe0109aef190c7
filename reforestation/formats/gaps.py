"""Rows as people draw them: which spaces are only for looks, and which leave a cell empty."""

import re
from collections.abc import Sequence
from itertools import pairwise

from reforestation.rules import column_name

GAP = " "
_SYMBOL = re.compile(r"\S")


def without_labels(texts: Sequence[str], has_digits: bool) -> tuple[int, list[str]]:
    """Text mode and spreadsheets name the columns above, and number the rows at the left.

    Gives how many lines came before the first row, and the rows.
    """
    names = texts[0].lower().split() if len(texts) > 1 else []
    headed = bool(names) and names == [column_name(x) for x in range(len(names))]
    rows = list(texts[1:] if headed else texts)
    numbers = [re.match(rf"\s*+{y}\s", row) for y, row in enumerate(rows, 1)]
    if all(numbers) and (headed or not has_digits):
        rows = [found.string[found.end() :] for found in numbers if found]
    return len(texts) - len(rows), rows


def cells_of(texts: Sequence[str]) -> list[str]:
    """A character for each cell, with `GAP` where one was left empty."""
    if any("\t" in text.strip() for text in texts) and all("\t" in text for text in texts):
        rows = ["".join(cell.strip() or GAP for cell in text.split("\t")) for text in texts]
    elif _only_some_are_spaced_out(texts):
        rows = ["".join(text.split()) for text in texts]
    else:
        rows = _by_their_columns(texts)
    rows = [re.sub(r"\s", GAP, row.rstrip()) for row in rows]
    width = max(map(len, rows), default=0)
    # A row that simply stops is too short. One that goes on in spaces ends in a gap.
    drawn = zip(rows, texts, strict=True)
    return [row.ljust(width, GAP) if text[-1:].isspace() else row for row, text in drawn]


def _only_some_are_spaced_out(texts: Sequence[str]) -> bool:
    """True of `#..` above `. L .`. Rows that are drawn equally long show a shape instead."""
    tight = [text for text in texts if len(text.split()) == 1]
    spaced = [text for text in texts if len(text.split()) > 1]
    if not tight or len(set(map(len, texts))) == 1:
        return False
    if any(len(word) > 1 for text in spaced for word in text.split()):
        return False
    widths = {len("".join(text.split())) for text in texts}
    return len(widths) == 1 and set(map(_indent, tight)) == {min(map(_indent, texts))}


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _by_their_columns(texts: Sequence[str]) -> list[str]:
    """A cell is as wide as the least step from one symbol to the next."""
    places = [[symbol.start() for symbol in _SYMBOL.finditer(text)] for text in texts]
    step = min((after - before for row in places for before, after in pairwise(row)), default=1)
    left = min((row[0] for row in places if row), default=0)
    rows = []
    for text, row in zip(texts, places, strict=True):
        symbols = {(place - left) // step: text[place] for place in row}
        rows.append("".join(symbols.get(x, GAP) for x in range(max(symbols, default=-1) + 1)))
    return rows
