"""Smooth little drawings. Pillow has no anti-aliasing, so they are made large and then reduced."""

from collections.abc import Sequence
from math import cos, radians, sin

from PIL import Image, ImageDraw

Point = tuple[float, float]


class Canvas:
    """Coordinates run from 0 to 100 across, and are as long downwards, from `origin`."""

    def __init__(self, width: int, height: int, background: str | None = None) -> None:
        self._factor = 4 if width * height < 12_000 else 2
        size = width * self._factor, height * self._factor
        self._image = Image.new("RGBA", size, background or (0, 0, 0, 0))
        self._draw = ImageDraw.Draw(self._image)
        self.scale = size[0] / 100
        self.bottom = size[1] / self.scale
        self.origin: Point = 0, 0

    def _at(self, x: float, y: float) -> Point:
        return (x + self.origin[0]) * self.scale, (y + self.origin[1]) * self.scale

    def polygon(self, colour: str, *points: Point) -> None:
        self._draw.polygon([self._at(*point) for point in points], colour)

    def oval(
        self, colour: str, x: float, y: float, across: float, down: float | None = None
    ) -> None:
        down = across if down is None else down
        self._draw.ellipse((self._at(x - across, y - down), self._at(x + across, y + down)), colour)

    def box(
        self, colour: str, x: float, y: float, width: float, height: float, radius: float = 0
    ) -> None:
        corners = self._at(x, y), self._at(x + width, y + height)
        if min(width, height) * self.scale < 8:
            self._draw.rectangle(corners, colour)
        else:
            self._draw.rounded_rectangle(corners, int(radius * self.scale), colour)

    def line(self, colour: str, width: float, points: Sequence[Point]) -> None:
        self._draw.line([self._at(*p) for p in points], colour, max(round(width * self.scale), 1))
        for x, y in points:
            self.oval(colour, x, y, width / 2)

    def mosaic(
        self, colours: list[list[str | None]], x: float, y: float, width: float, height: float
    ) -> None:
        """A colour of None leaves a hole."""
        digits = (f"{colour[1:]}FF" if colour else "00000000" for row in colours for colour in row)
        data = bytes.fromhex("".join(digits))
        tiles = Image.frombytes("RGBA", (len(colours[0]), len(colours)), data)
        left, top = map(round, self._at(x, y))
        size = max(round(width * self.scale), 1), max(round(height * self.scale), 1)
        tiles = tiles.resize(size, Image.Resampling.NEAREST)
        self._image.paste(tiles, (left, top), tiles)

    def pixels(self, corner_radius: float = 0) -> bytes:
        """The picture as premultiplied RGBA."""
        image = self._image
        if corner_radius:
            mask = Image.new("L", image.size)
            box = 0, 0, image.width - 1, image.height - 1
            radius = min(int(corner_radius * self.scale), min(image.size) // 2 - 2)
            ImageDraw.Draw(mask).rounded_rectangle(box, max(radius, 0), 255)
            image.putalpha(mask)
        return image.convert("RGBa").reduce(self._factor).tobytes()


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """The angles are in degrees, clockwise from the right."""
    angles = (radians(start + (end - start) * step / 20) for step in range(21))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
