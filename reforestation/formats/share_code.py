"""A level as one line of letters and digits. docs/levels.md states the layout."""

import base64
import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise

from reforestation.formats.code_body import BITS, Body
from reforestation.formats.decoding import INVISIBLE, visible
from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import MAX_BYTES, ParseResult, Problem
from reforestation.formats.spelling import CARD_NUMBERS, TILE_SPELLINGS
from reforestation.formats.theme_names import theme_warnings
from reforestation.formats.tidy import within_the_limit
from reforestation.formats.versions import Format
from reforestation.reasons import BadText, Reason
from reforestation.reasons.files import CodeFault, Remark
from reforestation.resources.palettes import usable
from reforestation.rules import UNTITLED, Level, has_tile

CODE_FORMAT = Format[bytes](lambda body: Body.unpacked(body, 1).packed(2))
PREFIXES = {"first": "RF1-", "last": f"RF{CODE_FORMAT.version}-"}  # for messages
MOST_CODES, _MOST_MB_OF_TEXT = 500, 4  # in one message
_NUMBER_OF = {tile.value: spelling.number for tile, spelling in TILE_SPELLINGS.items()}
_SYMBOL_OF = {number: symbol for symbol, number in _NUMBER_OF.items()}
_CARD_OF = {number: card for card, number in CARD_NUMBERS.items()}
_TEXT_END = b"\xff"  # never part of UTF-8
_LONGEST_BODY = 4 * MAX_BYTES  # a character of a file may take three bytes here
_LONGEST_CODE = 2 * _LONGEST_BODY
_LONGEST_PALETTE = 10_000
_PLAIN, _DEFLATED = b"\0", b"\1"
_DAMAGED, _TOO_BIG = CodeFault.DAMAGED(), CodeFault.PAST_THE_LIMITS()
_TOO_MUCH = CodeFault.TOO_MUCH_TEXT(most=_MOST_MB_OF_TEXT)
# A longer code must have nothing after it.
_LONGEST_IN_A_SENTENCE, _MOST_BREAKS = 20_000, 300
_WORD = re.compile("[A-Za-z2-7]+")
_FOR_INT = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHIJKLMNOPQRSTUV")
# What mail and chat add: line breaks, quoting, soft hyphens and spaces of no width.
_NOISE = re.compile(rf"[\s<>`\"'{INVISIBLE}]+")
_START = re.compile(r"RF([0-9]{1,9})[-\u2010-\u2014]", re.IGNORECASE)


def looks_like_code(text: str) -> bool:
    return bool(_START.match(_NOISE.sub("", text[:1000])))


def find_codes(text: str) -> list[ParseResult]:
    """Reads each code in a message. Past a limit, it gives one refusal of them all."""
    if len(text) > _LONGEST_CODE:
        return [_refusal(text, _TOO_MUCH)] if _START.search(text) else []
    text = visible(text)
    starts = [start.start() for start in islice(_START.finditer(text), 2 * MOST_CODES + 1)]
    # A code that is quoted again is no second level.
    found: dict[object, ParseResult] = {}
    room = _MOST_MB_OF_TEXT * MAX_BYTES
    for start, end in pairwise([*starts, len(text)]):
        if parsed := _first_code(text[start:end]):
            room -= _text_in(parsed)
            found[parsed.level or start] = parsed
        if room < 0:
            return [_refusal(text[starts[0] :], _TOO_MUCH)]
        if len(found) > MOST_CODES or len(starts) > 2 * MOST_CODES:
            return [_refusal(text[starts[0] :], CodeFault.TOO_MANY_CODES(most=MOST_CODES))]
    return list(found.values()) or ([read_code(text)] if looks_like_code(text) else [])


def _text_in(parsed: ParseResult) -> int:
    """The characters that a code held. One past the limits has still had to be unpacked."""
    if level := parsed.level:
        texts = level.name, level.author, level.intro, level.theme, level.outro, level.idea
        return sum(map(len, texts))
    return MAX_BYTES if parsed.problems[0].reason == _TOO_BIG else 0


def _first_code(text: str) -> ParseResult | None:
    """Gives None for words about codes, such as "it starts with RF1-"."""
    parsed = read_code(text[: _end_of_code(text)])
    return parsed if parsed.level or re.match(r"\w+.\w{8}", text) else None


def _end_of_code(text: str) -> int:
    """The checksum tells at which break in the text a code ends, and other words begin."""
    start = _START.match(text)
    assert start
    digits, ends = "", dict[int, int]()
    for word in islice(_WORD.finditer(text, start.end(), _LONGEST_IN_A_SENTENCE), _MOST_BREAKS):
        digits += word[0]
        ends[len(digits)] = word.end()
    data, checksum, checked = _bytes_of(digits), 0, 0
    for count, end in ends.items():
        if (size := count * 5 // 8 - 4) > 0:
            checksum, checked = zlib.crc32(data[checked:size], checksum), size
            if data[size : size + 4] == checksum.to_bytes(4, "big"):
                return end
    return len(text)


def _bytes_of(digits: str) -> bytes:
    """Decodes base 32. The standard library's reader is many times slower."""
    spare_bits = len(digits) * 5 % 8
    number = int(digits.upper().translate(_FOR_INT) or "0", 32) >> spare_bits
    return number.to_bytes(len(digits) * 5 // 8, "big")


def _refusal(text: str, reason: Reason) -> ParseResult:
    return ParseResult(_source(text), problems=[Problem(reason)])


def _source(text: str) -> str:
    return str(Remark.SHARE_CODE(start=_NOISE.sub("", text[:200])[:16]))


def share_code(level: Level) -> str:
    """One line that holds all of a level but its solution."""
    symbols = "".join(level.board)
    heights = "".join(level.heights) if level.heights else "0" * len(symbols)
    tiles = [_NUMBER_OF[s] * 4 + int(h) for s, h in zip(symbols, heights, strict=True)]
    cards = [CARD_NUMBERS[card] for card in level.hand]
    name = "" if level.name == UNTITLED else level.name
    palette = (
        json.dumps(colours, separators=(",", ":")) if (colours := usable(level.palette)) else ""
    )
    texts = name, level.author, level.intro, level.theme, level.outro, palette, level.idea
    joined = _TEXT_END.join(text.encode(errors="replace") for text in texts).rstrip(_TEXT_END)
    width, height = len(level.board[0]), len(level.board)
    body = Body(width, height, level.par, tiles, cards, joined).packed(max(BITS))
    payload = min(_PLAIN + body, _DEFLATED + zlib.compress(body, 9, -15), key=len)
    return wrap(payload, max(BITS))


def wrap(payload: bytes, version: int) -> str:
    checked = payload + zlib.crc32(payload).to_bytes(4, "big")
    return f"RF{version}-" + base64.b32encode(checked).decode().rstrip("=")


def read_code(text: str) -> ParseResult:
    parsed = ParseResult(_source(text))
    try:
        parsed.level = _level(Body.unpacked(_unwrap(text), max(BITS)))
    except BadText as error:
        parsed.problems.append(Problem(error.reason))
    else:
        parsed.warnings += theme_warnings(parsed.level.theme)
    return parsed


def _unwrap(text: str) -> bytes:
    if len(text) > _LONGEST_CODE:
        raise BadText(_TOO_BIG)
    text = _NOISE.sub("", text)
    if not (start := _START.match(text)):
        raise BadText(CodeFault.NO_PREFIX(**PREFIXES))
    if (version := int(start[1])) > CODE_FORMAT.version:
        raise BadText(CodeFault.NEWER_CODE())
    digits = text[start.end() :].rstrip(".,!")
    if not (version and _WORD.fullmatch(digits)):
        raise BadText(_DAMAGED)
    data = _bytes_of(digits)
    payload, last_bytes = data[:-4], data[len(data) - len(data) % 5 :]
    # The checksum misses a slip in the last digit's spare bits.
    ending = base64.b32encode(last_bytes).decode().rstrip("=")
    ends_rightly = digits[len(data) // 5 * 8 :].upper() == ending
    if data[-4:] != zlib.crc32(payload).to_bytes(4, "big") or not ends_rightly:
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
        texts = [*body.texts.split(_TEXT_END, 7), *[b""] * 6]
        name, author, intro, theme, outro, idea = (t.decode() for t in (*texts[:5], texts[6]))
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
    level = Level(
        board, hand, heights, name, author, intro, body.par, None, theme, outro, idea=idea
    )
    with suppress(ValueError, AttributeError, RecursionError):  # there is none
        level = replace(level, palette=usable(json.loads(texts[5][:_LONGEST_PALETTE])))
    if not within_the_limit(level_to_json(level).encode()):
        raise BadText(_TOO_BIG)
    return level
