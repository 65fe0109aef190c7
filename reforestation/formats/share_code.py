"""A level as one line of letters and digits. docs/levels.md states the layout."""

import base64
import re
import zlib
from itertools import islice, pairwise

from reforestation.formats.code_body import BITS, Body
from reforestation.formats.decoding import INVISIBLE, visible
from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import MAX_BYTES, ParseResult, Problem
from reforestation.formats.spelling import CARD_NUMBERS, TILE_SPELLINGS
from reforestation.formats.theme_names import theme_warnings
from reforestation.formats.tidy import within_the_limit
from reforestation.formats.versions import Format
from reforestation.reasons import BadText
from reforestation.reasons.files import CodeFault, Place
from reforestation.rules import UNTITLED, Level, has_sea, has_tile

CODE_FORMAT = Format[bytes](lambda body: Body.unpacked(body, 1).packed(2))
PREFIXES = {"first": "RF1-", "last": f"RF{CODE_FORMAT.version}-"}  # for messages
MOST_CODES = 500  # in one message
_NUMBER_OF = {tile.value: spelling.number for tile, spelling in TILE_SPELLINGS.items()}
_SYMBOL_OF = {number: symbol for symbol, number in _NUMBER_OF.items()}
_CARD_OF = {number: card for card, number in CARD_NUMBERS.items()}
_TEXT_END = b"\xff"  # never part of UTF-8
_LONGEST_BODY = 4 * MAX_BYTES  # a character of a file may take three bytes here
_LONGEST_CODE = 2 * _LONGEST_BODY
_PLAIN, _DEFLATED = b"\0", b"\1"
_DAMAGED, _TOO_BIG = CodeFault.DAMAGED(), CodeFault.PAST_THE_LIMITS()
# What mail and chat add: line breaks, quoting, soft hyphens and spaces of no width.
_NOISE = re.compile(rf"[\s<>`\"'{INVISIBLE}]+")
_START = re.compile(r"RF([0-9]{1,9})[-\u2010-\u2014]", re.IGNORECASE)


def looks_like_code(text: str) -> bool:
    return bool(_START.match(_NOISE.sub("", text[:1000])))


def find_codes(text: str) -> list[ParseResult]:
    """Those in a message, each read. A checksum tells where one ends and other words begin."""
    text = visible(text[: _LONGEST_CODE + 1])
    starts = [start.start() for start in islice(_START.finditer(text), MOST_CODES + 1)]
    found = [_first_code(text[start:end]) for start, end in pairwise([*starts, len(text)])]
    # "It starts with RF1-" is no code, and a code that is quoted again is no second level.
    whole = {parsed.level or at: parsed for at, parsed in enumerate(found) if parsed}
    return list(whole.values()) or [read_code(text)] * looks_like_code(text)


def _first_code(text: str) -> ParseResult | None:
    ends = (gap.start() for gap in islice(re.finditer(r"[\W_]+", text[:20_000]), 1, 200))
    attempts = (read_code(text[:end]) for end in ends)
    parsed = next((parsed for parsed in attempts if parsed.level), None) or read_code(text)
    return parsed if parsed.level or re.match(r"\w+.\w{8}", text) else None


def share_code(level: Level) -> str:
    """One line that holds all of a level but its solution."""
    symbols = "".join(level.board)
    heights = "".join(level.heights) if level.heights else "0" * len(symbols)
    tiles = [_NUMBER_OF[s] * 4 + int(h) for s, h in zip(symbols, heights, strict=True)]
    cards = [CARD_NUMBERS[card] for card in level.hand]
    name = "" if level.name == UNTITLED else level.name
    texts = name, level.author, level.intro, level.theme, level.outro
    joined = _TEXT_END.join(text.encode(errors="replace") for text in texts).rstrip(_TEXT_END)
    # The oldest version that loses nothing, so that more people can play it.
    version = 2 if has_sea(level.board) or level.theme or level.outro else 1
    body = Body(len(level.board[0]), len(level.board), level.par, tiles, cards, joined).packed(
        version
    )
    return wrap(min(_PLAIN + body, _DEFLATED + zlib.compress(body, 9, -15), key=len), version)


def wrap(payload: bytes, version: int = 1) -> str:
    checked = payload + zlib.crc32(payload).to_bytes(4, "big")
    return f"RF{version}-" + base64.b32encode(checked).decode().rstrip("=")


def read_code(text: str) -> ParseResult:
    source = str(Place.SHARE_CODE(start=_NOISE.sub("", text[:200])[:16]))
    try:
        level = _level(Body.unpacked(_unwrap(text), max(BITS)))
    except BadText as error:
        return ParseResult(source, problems=[Problem(error.reason)])
    return ParseResult(source, level, warnings=theme_warnings(level.theme))


def _unwrap(text: str) -> bytes:
    if len(text) > _LONGEST_CODE:
        raise BadText(_TOO_BIG)
    text = _NOISE.sub("", text)
    if not (start := _START.match(text)):
        raise BadText(CodeFault.NO_PREFIX(**PREFIXES))
    if (version := int(start[1])) > CODE_FORMAT.version:
        raise BadText(CodeFault.NEWER_CODE())
    digits = text[start.end() :].rstrip(".,!").upper()
    try:
        payload = base64.b32decode(digits + "=" * (-len(digits) % 8))[:-4]
    except ValueError:
        raise BadText(_DAMAGED) from None
    if not version or wrap(payload, version) != f"RF{start[1]}-{digits}":
        raise BadText(_DAMAGED)
    body = payload[1:] if payload[:1] == _PLAIN else _inflated(payload)
    return CODE_FORMAT.upgraded(body, version)


def _inflated(payload: bytes) -> bytes:
    inflater = zlib.decompressobj(-15)
    try:
        body = inflater.decompress(payload[1:], _LONGEST_BODY)
    except zlib.error:
        raise BadText(_DAMAGED) from None
    if payload[:1] != _DEFLATED or not inflater.eof:
        raise BadText(_TOO_BIG if len(body) == _LONGEST_BODY else _DAMAGED)
    return body


def _level(body: Body) -> Level:
    width = body.width
    rows = [body.tiles[at : at + width] for at in range(0, len(body.tiles), width)]
    try:
        # Texts past ours are a later release's, and the puzzle plays without them.
        texts = [*body.texts.split(_TEXT_END, 5), *[b""] * 4][:5]
        name, author, intro, theme, outro = (text.decode() for text in texts)
        board = tuple("".join(_SYMBOL_OF[tile // 4] for tile in row) for row in rows)
        hand = tuple(_CARD_OF[number] for number in body.cards)
    except UnicodeDecodeError:
        raise BadText(_DAMAGED) from None
    except KeyError:  # the checksum held, so this tile or card was meant
        raise BadText(CodeFault.NEWER_CODE()) from None
    if not has_tile(board):
        raise BadText(CodeFault.ALL_SEA())
    heights = tuple("".join(str(tile % 4) for tile in row) for row in rows)
    name = name or UNTITLED
    level = Level(board, hand, heights, name, author, intro, body.par, None, theme, outro)
    if not within_the_limit(level_to_json(level).encode()):
        raise BadText(_TOO_BIG)
    return level
