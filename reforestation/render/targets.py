"""A picture that can be drawn into. frame/tone.glsl says what it holds."""

import moderngl

from reforestation.frame import Size, Vector
from reforestation.render.culling import PixelBox
from reforestation.render.gpu import Gpu


class Target:
    def __init__(
        self, gpu: Gpu, size: Size, with_depth: bool = True, samples: int = 0, is_wide: bool = True
    ) -> None:
        """With `samples` it can only be resolved into a target that has none."""
        context, self._gpu, self.size = gpu.context, gpu, size
        self.depth, self.is_wide, dtype = None, is_wide, "f2" if is_wide else "f1"
        if samples:
            self.colour = context.texture(size, 4, samples=samples, dtype=dtype)
            self.depth = context.depth_texture(size, samples=samples)
        else:
            self.colour = gpu.texture(size, dtype=dtype)
            if with_depth:
                self.depth = context.depth_texture(size)
                self.depth.compare_func = ""
                self.depth.filter = moderngl.NEAREST, moderngl.NEAREST
        self.framebuffer = context.framebuffer(self.colour, self.depth)

    def use(self, part: PixelBox | None = None) -> None:
        self.framebuffer.scissor = part
        self.framebuffer.use()

    def clear(self, colour: Vector = (0, 0, 0), part: PixelBox | None = None) -> None:
        self.use(part)
        self.framebuffer.clear(*colour, 0.0, depth=1.0, viewport=part)

    def resolve_into(self, other: "Target", part: PixelBox | None = None) -> None:
        """A driver's own copy would do, but Mesa compiles that afresh at every start."""
        gpu = self._gpu
        other.use(part)
        gpu.context.enable_only(moderngl.DEPTH_TEST)
        gpu.context.depth_func = "1"
        program = gpu.program("frame/whole", "frame/resolve", SAMPLES=self.colour.samples)
        program.set(colours=self.colour, depths=self.depth)
        gpu.draw(program)
        gpu.context.depth_func = "<"

    def release(self) -> None:
        self._gpu.release(self.framebuffer, self.colour, *filter(None, [self.depth]))


def shrunk(size: Size, share: float) -> Size:
    return max(round(size[0] * share), 1), max(round(size[1] * share), 1)
