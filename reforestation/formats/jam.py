"""The jam game's `.txt` levels: lists of forests, lakes and mountains on 5x5, and a hand."""

import re
import unicodedata

from reforestation.formats.decoding import decode, visible
from reforestation.formats.problems import ParseResult, Problem, quoted
from reforestation.reasons.files import JamFault
from reforestation.rules import MAX_CARDS, Card, Level

_SIDE = 5
_SYMBOLS = {"F": "F", "L": "L", "M": "#"}  # each wins over those before it
_LINE = re.compile(r"([FLMH])\s*:(.*)", re.IGNORECASE)


def _lines(text: str) -> list[str]:
    """A chat's fences and a mail's quoting become nothing."""
    plain = unicodedata.normalize("NFKC", visible(text))
    return [re.sub(r"^[>\s]*(```\w*)?", "", line) for line in plain.split("\n")]


def looks_like_jam(data: bytes) -> bool:
    """Tells a level, even a faulty one, from other text that lies in a pack's folder."""
    found = decode(data)
    lines = [] if isinstance(found, Problem) else _lines(found.text)
    matches = [_LINE.fullmatch(line.strip()) for line in lines if line.strip()]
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
    for number, line in enumerate(_lines(found.text), 1):
        if not (match := _LINE.fullmatch(line.strip())):
            if line.strip():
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
        for word in ",".join(part.strip() for part in listed.split(",")).split():
            if re.fullmatch("[0-4],[0-4]", word):
                rows[int(word[2])][int(word[0])] = symbol
            else:
                problems.append(Problem(JamFault.NOT_A_CELL(found=quoted(word)), number))

    number, listed = lists.get("H", (0, ""))
    letters = "".join(listed.replace(",", " ").split()).upper()
    if strays := "".join(dict.fromkeys(letter for letter in letters if letter not in "FL")):
        problems.append(Problem(JamFault.NOT_A_JAM_CARD(found=quoted(strays)), number))
    elif len(letters) > MAX_CARDS:
        problems.append(Problem(JamFault.HAND_TOO_BIG(count=len(letters), most=MAX_CARDS), number))
    if not problems:
        hand = tuple(map(Card.parse, letters))
        parsed.level = Level(tuple(map("".join, rows)), hand, name=name)
    return parsed
