"""What a lens does to a picture: bright things bloom, and in a postcard the distance blurs."""

from itertools import pairwise

import moderngl

from reforestation.render.culling import PixelBox
from reforestation.render.gpu import Gpu
from reforestation.render.targets import Target, shrunk

_HALVINGS = 4


class Lens:
    def __init__(self, gpu: Gpu, picture: Target) -> None:
        self._gpu, self._picture = gpu, picture
        # The picture's depths are read, so they cannot be drawn to at the same time.
        self._colour_only = gpu.context.framebuffer(picture.colour)
        self._defines = {"WIDE": int(picture.is_wide)}
        sizes = (shrunk(picture.size, 0.5**times) for times in range(1, _HALVINGS + 1))
        self._halves = [Target(gpu, size, with_depth=False) for size in sizes]

    def release(self) -> None:
        self._gpu.release(self._colour_only, *self._halves)

    def gather(self) -> None:
        """The first half is the picture, blurred. The second ends as the glow of what is bright."""
        gpu, (half, *smaller) = self._gpu, self._halves
        self._picture.colour.filter = moderngl.LINEAR, moderngl.LINEAR
        gpu.context.enable_only(moderngl.NOTHING)
        for source, target in pairwise((self._picture, half, *smaller)):
            self._blur(source, target, 1.0, glow=source is half)
        gpu.context.enable_only(moderngl.BLEND)
        for source, target in pairwise(reversed(smaller)):
            self._blur(source, target, 0.68)

    def _blur(self, source: Target, target: Target, share: float, glow: bool = False) -> None:
        target.use()
        program = self._gpu.program("frame/whole", "lens/blur", GLOW=int(glow), **self._defines)
        program.set(source=source.colour, share=share)
        self._gpu.draw(program)

    def apply(self, part: PixelBox | None, scenic: float, horizon: object) -> None:
        self._colour_only.scissor = part
        self._colour_only.use()
        self._gpu.context.enable_only(moderngl.BLEND)
        program = self._gpu.program("frame/whole", "lens/lens", BLURS=int(scenic > 0))
        blurred, glow = (half.colour for half in self._halves[:2])
        program.set(
            blurred=blurred, glow=glow, depths=self._picture.depth, scenic=scenic, horizon=horizon
        )
        self._gpu.draw(program)
