"""The jam game's `.txt` levels: lists of forests, lakes and mountains on 5x5, and a hand."""

import re
from collections.abc import Iterator
from itertools import islice

from reforestation.formats.decoding import decode, plain_characters
from reforestation.formats.problems import ParseResult, Problem, quoted
from reforestation.reasons.files import JamFault
from reforestation.rules import MAX_CARDS, Card, Level

_SIDE = 5
_SYMBOLS = {"F": "F", "L": "L", "M": "#"}  # each wins over those before it
_LINE = re.compile(r"([FLMH])\s*:(.*)", re.IGNORECASE)
_WORDS = re.compile(r"(?=[^>\s])(?:```\w*+)?(?P<words>.*)")
_MOST_LINES = 1000  # a level has four, so by then there are faults enough


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number, less blank ones, a chat's fences and a mail's quoting."""
    number, at = 1, 0
    for found in _WORDS.finditer(plain := plain_characters(text)):
        number, at = number + plain.count("\n", at, found.start()), found.start()
        if words := found["words"].strip():
            yield number, words


def looks_like_jam(data: bytes) -> bool:
    """Tells a level, even a faulty one, from other text that lies in a pack's folder."""
    found = decode(data)
    lines = () if isinstance(found, Problem) else islice(_lines(found.text), _MOST_LINES)
    matches = [_LINE.fullmatch(line) for _number, line in lines]
    labels = {match[1].upper() for match in matches if match}
    return len(labels) >= 2 and matches.count(None) < len(labels)


def read_jam(data: bytes, source: str, name: str) -> ParseResult:
    parsed = ParseResult(source)
    problems = parsed.problems
    found = decode(data)
    if isinstance(found, Problem):
        problems.append(found)
        return parsed

    lists: dict[str, tuple[int, str]] = {}
    for number, line in islice(_lines(found.text), _MOST_LINES):
        if not (match := _LINE.fullmatch(line)):
            problems.append(Problem(JamFault.STRAY_LINE(), number))
        elif (label := match[1].upper()) in lists:
            problems.append(Problem(JamFault.REPEATED_LINE(label=label), number))
        else:
            lists[label] = number, match[2]
    if not lists:
        return ParseResult(source, problems=[Problem(JamFault.NOT_A_LEVEL())])
    if "H" not in lists:
        problems.append(Problem(JamFault.NO_HAND()))

    rows = [["."] * _SIDE for _ in range(_SIDE)]
    for label, symbol in _SYMBOLS.items():
        number, listed = lists.get(label, (0, ""))
        for word in dict.fromkeys(",".join(map(str.strip, listed.split(","))).split()):
            if re.fullmatch("[0-4],[0-4]", word):
                rows[int(word[2])][int(word[0])] = symbol
            elif len(problems) < _MOST_LINES:
                problems.append(Problem(JamFault.NOT_A_CELL(found=quoted(word)), number))

    number, listed = lists.get("H", (0, ""))
    letters = "".join(listed.replace(",", " ").split()).upper()
    if strays := "".join(letter for letter in dict.fromkeys(letters) if letter not in "FL"):
        problems.append(Problem(JamFault.NOT_A_JAM_CARD(found=quoted(strays)), number))
    elif len(letters) > MAX_CARDS:
        problems.append(Problem(JamFault.HAND_TOO_BIG(count=len(letters), most=MAX_CARDS), number))
    if not problems:
        hand = tuple(map(Card.parse, letters))
        parsed.level = Level(tuple(map("".join, rows)), hand, name=name)
    return parsed
