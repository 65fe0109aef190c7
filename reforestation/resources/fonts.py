"""Our one typeface, and the system's where it lacks a script."""

import os
import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from reforestation.resources.system_fonts import REGIONS, FontFile, candidates

REGULAR, SEMIBOLD, BOLD = "Regular", "Semibold", "Bold"
_PROBE_SIZE = 24
_KANA, _HANGUL = re.compile("[\u3041-\u30fa]"), re.compile("[\uac00-\ud7a3]")
_HAN, _WIDE_IN_CHINESE = re.compile("[\u4e00-\u9fff]"), "“”‘’"
_found: dict[tuple[str, bool], list[FontFile]] = defaultdict(list)
_blocks_without_font: set[int] = set()


class Style(NamedTuple):
    pixels: int
    weight: str = REGULAR
    language: str = ""  # the player's, which settles the forms of Chinese characters


def _own(weight: str) -> FontFile:
    folder = font_source_sans_pro.font_directory
    return FontFile(os.path.join(folder, f"SourceSansPro-{weight}.ttf"))


@lru_cache(maxsize=128)
def _font(file: FontFile, size: int, shaped: bool) -> ImageFont.FreeTypeFont:
    # Basic layout gives our own text the same widths everywhere. Other scripts may need shaping.
    engine = None if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(file.path, size, file.face, layout_engine=engine)


def _has(file: FontFile, char: str) -> bool:
    try:
        # Given a file that is not there, Pillow would search every folder of fonts for it.
        font = _font(file, _PROBE_SIZE, False) if os.path.isfile(file.path) else None
        return font is not None and _mask(font, char) != _mask(font, "\U0010fffd")
    except OSError:
        return False


def _mask(font: ImageFont.FreeTypeFont, text: str) -> bytes:
    image = Image.new("L", (_PROBE_SIZE * 2, _PROBE_SIZE * 2))
    ImageDraw.Draw(image).text((8, 0), text, 255, font)
    return image.tobytes()


@cache
def _is_ours(char: str) -> bool:
    return char.isascii() or _has(_own(REGULAR), char)


@cache
def system_font(char: str, region: str = "", bold: bool = False) -> FontFile | None:
    known = _found[region, bold]
    if file := next((file for file in known if _has(file, char)), None):
        return file
    # Asking the system is slow, so one failure answers for the neighbouring characters too.
    if (block := ord(char) >> 7) not in _blocks_without_font:
        if file := next((f for f in candidates(char, region, bold) if _has(f, char)), None):
            known.append(file)
            return file
        _blocks_without_font.add(block)
    return None


def _region(text: str, language: str) -> str:
    if _KANA.search(text) or _HANGUL.search(text):
        return "ja" if _KANA.search(text) else "ko"
    return language[:2] if language[:2] in REGIONS else REGIONS[0]


def _files(text: str, style: Style) -> list[FontFile | None]:
    """A font for each character. None stands for ours, and for a character that no font has."""
    region, bold = _region(text, style.language), style.weight != REGULAR
    files: list[FontFile | None] = []
    for char in text:
        if files and unicodedata.category(char) in ("Mn", "Mc", "Cf"):  # part of the letter before
            files.append(files[-1])
        elif char in _WIDE_IN_CHINESE and region == "zh" and _HAN.search(text):
            files.append(system_font(char, region, bold))
        elif _is_ours(char):
            files.append(None)
        else:
            wide = unicodedata.east_asian_width(char) in "WF"
            files.append(system_font(char, region if wide else "", bold))
    for at in range(1, len(text) - 1):
        # A space between words of one script stays with them, so right-to-left keeps its order.
        if text[at] == " " and files[at - 1] == files[at + 1]:
            files[at] = files[at - 1]
    return files


def can_draw(text: str, language: str = "") -> bool:
    files = _files(text, Style(_PROBE_SIZE, REGULAR, language))
    return all(file or _is_ours(char) for char, file in zip(text, files, strict=True))


def _runs(text: str, style: Style) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    own = _font(_own(style.weight), style.pixels, False)
    if text.isascii():
        return [(text, own)]
    text = unicodedata.normalize("NFC", text)  # without raqm, Pillow draws each part alone
    pairs = zip(text, _files(text, style), strict=True)
    return [
        ("".join(char for char, _file in run), _font(file, style.pixels, True) if file else own)
        for file, run in groupby(pairs, key=lambda pair: pair[1])
    ]


@lru_cache(maxsize=4096)
def text_width(text: str, style: Style) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, style))


def draw_text(
    image: Image.Image, x: float, baseline: float, text: str, style: Style, fill: int | str
) -> None:
    draw = ImageDraw.Draw(image)
    for run, font in _runs(text, style):
        draw.text((x, baseline), run, fill, font, anchor="ls")
        x += font.getlength(run)
