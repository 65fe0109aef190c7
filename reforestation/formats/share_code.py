"""A level as one line of letters and digits. docs/levels.md states the layout."""

import base64
import re
import zlib
from itertools import islice

from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import MAX_BYTES, ParseResult, Problem
from reforestation.formats.spelling import CARD_NUMBERS, TILE_SPELLINGS
from reforestation.formats.versions import Format
from reforestation.reasons import BadText
from reforestation.reasons.files import CodeFault, Place
from reforestation.rules import MAX_CARDS, MAX_SIDE, Level

CODE_FORMAT = Format[bytes]()  # of the body
PREFIX = "RF1-"  # for messages
TILE_BITS, CARD_BITS = 5, 2  # a tile's lowest two are its height
_NUMBER_OF = {tile.value: spelling.number for tile, spelling in TILE_SPELLINGS.items()}
_SYMBOL_OF = {number: symbol for symbol, number in _NUMBER_OF.items()}
_CARD_OF = {number: card for card, number in CARD_NUMBERS.items()}
_NO_PAR = 255
_TEXT_END = b"\xff"  # never part of UTF-8
_PLAIN, _DEFLATED = b"\0", b"\1"
_DAMAGED, _TOO_BIG = CodeFault.DAMAGED(), CodeFault.PAST_THE_LIMITS()
# What mail and chat add: line breaks, quoting, soft hyphens and spaces of no width.
_NOISE = re.compile(r"[\s<>`\"'\u00ad\u200b-\u200d\u2060\ufeff]+")
_START = re.compile(r"RF([0-9]{1,9})[-\u2010-\u2014]", re.IGNORECASE)


def looks_like_code(text: str) -> bool:
    return bool(_START.match(_NOISE.sub("", text[:1000])))


def find_code(text: str) -> str | None:
    """The code in a pasted message. Its checksum tells where it ends and other words begin."""
    if not (start := _START.search(text[: 4 * MAX_BYTES])):
        return None
    rest = text[start.start() :]
    ends = (gap.start() for gap in islice(re.finditer(r"[^\w-]+", rest[:20_000]), 200))
    return next((rest[:end] for end in ends if read_code(rest[:end]).level), rest)


def share_code(level: Level) -> str:
    """One line that holds all of a level but its solution."""
    symbols = "".join(level.board)
    heights = "".join(level.heights) if level.heights else "0" * len(symbols)
    tiles = [_NUMBER_OF[s] * 4 + int(h) for s, h in zip(symbols, heights, strict=True)]
    par = _NO_PAR if level.par is None else level.par
    body = (
        bytes((len(level.board[0]), len(level.board), len(level.hand), par))
        + _pack(tiles, TILE_BITS)
        + _pack([CARD_NUMBERS[card] for card in level.hand], CARD_BITS)
        + _TEXT_END.join(
            text.encode(errors="replace")
            for text in ("" if level.name == "Untitled" else level.name, level.author, level.intro)
        ).rstrip(_TEXT_END)
    )
    return wrap(
        min(_PLAIN + body, _DEFLATED + zlib.compress(body, 9, -15), key=len), CODE_FORMAT.version
    )


def wrap(payload: bytes, version: int = 1) -> str:
    checked = payload + zlib.crc32(payload).to_bytes(4, "big")
    return f"RF{version}-" + base64.b32encode(checked).decode().rstrip("=")


def read_code(text: str) -> ParseResult:
    source = str(Place.SHARE_CODE(start=_NOISE.sub("", text[:200])[:16]))
    try:
        return ParseResult(source, _level(_unwrap(text)))
    except BadText as error:
        return ParseResult(source, problems=[Problem(error.reason)])


def _unwrap(text: str) -> bytes:
    if len(text) > 4 * MAX_BYTES:
        raise BadText(_TOO_BIG)
    text = _NOISE.sub("", text)
    if not (start := _START.match(text)):
        raise BadText(CodeFault.NO_PREFIX(prefix=PREFIX))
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
        body = inflater.decompress(payload[1:], MAX_BYTES)
    except zlib.error:
        raise BadText(_DAMAGED) from None
    if payload[:1] != _DEFLATED or not inflater.eof:
        raise BadText(_TOO_BIG if len(body) == MAX_BYTES else _DAMAGED)
    return body


def _level(body: bytes) -> Level:
    if len(body) < 4 or not all(body[:2]):
        raise BadText(_DAMAGED)
    width, height, cards, par = body[:4]
    if max(width, height) > MAX_SIDE or cards > MAX_CARDS or MAX_CARDS < par < _NO_PAR:
        raise BadText(_TOO_BIG)
    tiles, rest = _unpack(body[4:], width * height, TILE_BITS)
    numbers, rest = _unpack(rest, cards, CARD_BITS)
    try:
        name, author, intro = (t.decode() for t in [*rest.split(_TEXT_END, 2), b"", b""][:3])
        rows = [tiles[at : at + width] for at in range(0, len(tiles), width)]
        board = tuple("".join(_SYMBOL_OF[tile // 4] for tile in row) for row in rows)
        hand = tuple(_CARD_OF[number] for number in numbers)
    except (UnicodeDecodeError, KeyError):
        raise BadText(_DAMAGED) from None
    heights = tuple("".join(str(tile % 4) for tile in row) for row in rows)
    level = Level(
        board, hand, heights, name or "Untitled", author, intro, None if par == _NO_PAR else par
    )
    if len(level_to_json(level).encode()) > MAX_BYTES:
        raise BadText(_TOO_BIG)
    return level


def _pack(values: list[int], width: int) -> bytes:
    packed = sum(value << at * width for at, value in enumerate(values))
    return packed.to_bytes((len(values) * width + 7) // 8, "little")


def _unpack(data: bytes, count: int, width: int) -> tuple[list[int], bytes]:
    size = (count * width + 7) // 8
    if len(data) < size:
        raise BadText(_DAMAGED)
    packed = int.from_bytes(data[:size], "little")
    return [packed >> at * width & (1 << width) - 1 for at in range(count)], data[size:]
