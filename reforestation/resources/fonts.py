"""Our one typeface, and the system's where it lacks a script."""

import os
import subprocess
import sys
from functools import cache, lru_cache
from itertools import groupby

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

REGULAR, SEMIBOLD, BOLD = "Regular", "Semibold", "Bold"
_PROBE_SIZE = 24
_SYSTEM_FONTS = {
    "darwin": (
        "/System/Library/Fonts",
        "Supplemental/Arial Unicode.ttf|Hiragino Sans GB.ttc|AppleSDGothicNeo.ttc|GeezaPro.ttc",
    ),
    "win32": (
        os.path.join(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        "segoeui.ttf|msyh.ttc|YuGothR.ttc|malgun.ttf|Nirmala.ttf|LeelawUI.ttf|seguisym.ttf",
    ),
}
_found: list[str] = []


def _own_path(weight: str) -> str:
    return os.path.join(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=64)
def _font(path: str, size: int) -> ImageFont.FreeTypeFont:
    # Basic layout gives our own text the same widths everywhere. Other scripts may need shaping.
    engine = None if path in _found else ImageFont.Layout.BASIC
    return ImageFont.truetype(path, size, layout_engine=engine)


def _has(path: str, char: str) -> bool:
    try:
        font = ImageFont.truetype(path, _PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)
        drawn, missing = (_mask(font, text).tobytes() for text in (char, "\U0010fffd"))
    except OSError:
        return False
    return drawn != missing


def _mask(font: ImageFont.FreeTypeFont, text: str) -> Image.Image:
    image = Image.new("L", (_PROBE_SIZE * 2, _PROBE_SIZE * 2))
    ImageDraw.Draw(image).text((8, 0), text, 255, font)
    return image


def _system_candidates(char: str) -> list[str]:
    if sys.platform in _SYSTEM_FONTS:
        folder, names = _SYSTEM_FONTS[sys.platform]
        return [os.path.join(folder, name) for name in names.split("|")]
    command = ["fc-match", "--format=%{file}", f"sans:scalable=true:charset={ord(char):x}"]
    try:
        return [os.fsdecode(subprocess.run(command, capture_output=True, timeout=2).stdout)]
    except (OSError, subprocess.TimeoutExpired):
        return []


_blocks_without_font: set[int] = set()


@cache
def fallback_for(char: str) -> str | None:
    """A system font for a character that ours lacks. None if ours has it, or none does."""
    if char.isascii() or char.isspace() or _has(_own_path(REGULAR), char):
        return None
    if known := next((path for path in _found if _has(path, char)), None):
        return known
    # Asking the system is slow, so one failure answers for the neighbouring characters too.
    if (block := ord(char) >> 8) not in _blocks_without_font:
        for path in _system_candidates(char):
            if _has(path, char):
                _found.append(path)
                return path
        _blocks_without_font.add(block)
    return None


def _runs(text: str, size: int, weight: str) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    if text.isascii():
        return [(text, _font(_own_path(weight), size))]
    paths = list(map(fallback_for, text))
    for at in range(1, len(text) - 1):
        # A space between words of one script stays with them, so right-to-left keeps its order.
        if text[at] == " " and paths[at - 1] == paths[at + 1]:
            paths[at] = paths[at - 1]
    return [
        ("".join(char for char, _ in run), _font(path or _own_path(weight), size))
        for path, run in groupby(zip(text, paths, strict=True), key=lambda pair: pair[1])
    ]


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, weight: str) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, size, weight))


def draw_text(
    image: Image.Image,
    x: float,
    baseline: float,
    text: str,
    size: int,
    weight: str,
    fill: int | str,
) -> None:
    draw = ImageDraw.Draw(image)
    for run, font in _runs(text, size, weight):
        draw.text((x, baseline), run, fill, font, anchor="ls")
        x += font.getlength(run)
