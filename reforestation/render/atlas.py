"""One texture that holds every picture in use, so that the interface is one draw call."""

from collections.abc import Collection

import moderngl
import numpy as np

from reforestation.frame import Floats, Picture, Quad

# Quads reach a pixel past their picture, and filtering a little further.
_GAP = 3


class Atlas:
    def __init__(self, context: moderngl.Context) -> None:
        self._boxes: dict[Picture, tuple[int, int, int, int]] = {}
        self._context = context
        self._largest = min(context.info["GL_MAX_TEXTURE_SIZE"], 8192)
        self._quads: tuple[Quad, ...] | None = None
        self._start(512)

    def rows(self, quads: tuple[Quad, ...]) -> Floats:
        """The quads as instances, each with its picture's place in the texture."""
        if quads is not self._quads:
            self._hold(dict.fromkeys(quad.picture for quad in quads if quad.picture))
            boxes = self._boxes
            rows = [
                (*quad[:4], *quad.colour, *quad[5:9], *(boxes[key] if key else (0, 0, 0, 0)))
                for quad in quads
                if (key := quad.picture) is None or key in boxes
            ]
            self._quads, self._rows = quads, np.array(rows, np.float32).reshape(-1, 16)
        return self._rows

    def _hold(self, pictures: Collection[Picture]) -> None:
        """Gives each picture a box. A full texture starts again with only these, and may grow."""
        emptied = False
        while not self._add([picture for picture in pictures if picture not in self._boxes]):
            side = self.texture.width
            if emptied and side >= self._largest:
                return
            self.texture.release()
            # With little room to spare, changing numbers would soon have it all painted again.
            crowded = emptied or sum(p.width * p.height for p in pictures) > side * side / 8
            self._start(min(side * 2, self._largest) if crowded else side)
            emptied = True

    def _start(self, side: int) -> None:
        self.texture = self._context.texture((side, side), 4)
        blank = bytes(side * 64 * 4)
        for y in range(0, side, 64):
            self.texture.write(blank, (0, y, side, 64))
        self._boxes.clear()
        self._x = self._y = self._shelf_end = _GAP

    def _add(self, pictures: list[Picture]) -> bool:
        side = self.texture.width
        for picture in sorted(pictures, key=lambda picture: -picture.height):
            width, height = picture.width, picture.height
            if self._x + width + _GAP > side:
                self._x, self._y = _GAP, self._shelf_end
            if max(self._x + width, self._y + height) + _GAP > side:
                return False
            box = self._boxes[picture] = self._x, self._y, width, height
            self.texture.write(picture.paint(width, height, *picture.arguments), box)
            self._x += width + _GAP
            self._shelf_end = max(self._shelf_end, self._y + height + _GAP)
        return True
