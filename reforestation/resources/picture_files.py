"""Pictures as the bytes of a file, still or moving."""

import io
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageChops

MOVING = {".webp": "WEBP", ".gif": "GIF"}
MOST_BYTES = 2_900_000  # of a moving picture, so that a chat or a forum takes it
_STILL = {".jpg": "JPEG", ".jpeg": "JPEG", ".bmp": "BMP", **MOVING}
_WEBP = {"quality": 72, "method": 3, "kmin": 0, "kmax": 0}  # no key frames, as nobody seeks
_COLOUR_SAMPLES = 6
_UNNOTICED, _FADING_SHARE = 6, 0.08  # of 255, by libwebp; and of a picture


def still_bytes(picture: Image.Image, suffix: str) -> bytes:
    """A PNG, unless the suffix names another kind."""
    picture.save(file := io.BytesIO(), _STILL.get(suffix.lower(), "PNG"), quality=92)
    return file.getvalue()


def moving_bytes(
    frames: Sequence[tuple[Image.Image, float]], suffix: str, most: float = MOST_BYTES
) -> bytes:
    """Each frame comes with its seconds. They are made smaller, if that is what it takes to fit."""
    pictures, seconds = zip(*frames, strict=True)
    scale, kind, (width, height) = 1.0, MOVING[suffix.lower()], pictures[0].size
    while True:
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        sized = [each.resize(size, Image.Resampling.LANCZOS) for each in pictures]
        first, *rest = _with_palettes(sized) if kind == "GIF" else _whole_in_fades(sized)
        timing = {"duration": [round(each * 1000) for each in seconds], "loop": 0}
        file = io.BytesIO()
        first.save(file, kind, save_all=True, append_images=rest, **_WEBP, **timing)
        if file.tell() <= most:
            return file.getvalue()
        scale *= 0.96 * (most / file.tell()) ** 0.5


def _whole_in_fades(pictures: Sequence[Image.Image]) -> list[Image.Image]:
    """libwebp keeps any block that changes only a little, so a fade would leave stale ones.

    It must store a frame whole if opposite corners change in opacity, however slightly.
    """
    marked, opacity = [pictures[0].convert("RGBA")], 255
    for before, picture in pairwise(pictures):
        changes = ImageChops.difference(before, picture).convert("L").histogram()
        fades = sum(changes[1:_UNNOTICED]) > _FADING_SHARE * sum(changes)
        if fades or picture is pictures[-1]:
            opacity = 253 if opacity == 254 else 254
        alpha = Image.new("L", picture.size, 255)
        for corner in (0, 0), (-1, -1):
            alpha.putpixel(corner, opacity)
        marked.append(Image.merge("RGBA", (*picture.split(), alpha)))
    return marked


def _with_palettes(pictures: Sequence[Image.Image]) -> list[Image.Image]:
    """They share one, so that what holds still costs nothing, but the last has its own."""
    samples = pictures[:: max(len(pictures) // _COLOUR_SAMPLES, 1)]
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for at, sample in enumerate(samples):
        strip.paste(sample, (0, at * height))
    shared, last = strip.quantize(255), pictures[-1]
    plain = [each.quantize(palette=shared, dither=Image.Dither.NONE) for each in pictures[:-1]]
    return [*plain, last.quantize(palette=last.quantize(255))]
