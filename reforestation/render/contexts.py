"""An OpenGL context: the window's, or one that needs no display."""

import sys
from collections.abc import Callable
from functools import cache

import moderngl
from PIL import Image

from reforestation.errors import ReforestationError, printable
from reforestation.frame import Frame
from reforestation.render.renderer import Renderer
from reforestation.resources.graphics_driver import driver_advice


class _Loader:
    """moderngl's own looks for the unversioned libGL.so, which users do not have."""

    def __init__(self, address_of: Callable[[str], int]) -> None:
        self.load_opengl_function = self.load = address_of

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass

    def release(self) -> None:
        pass


def window_renderer(address_of: Callable[[str], int]) -> Renderer:
    moderngl.init_context(_Loader(address_of))
    return Renderer(moderngl.get_context())


@cache
def offscreen_renderer() -> Renderer:
    egl = {"backend": "egl", "libgl": "libGL.so.1", "libegl": "libEGL.so.1"}
    try:
        settings = egl if sys.platform == "linux" else {}
        return Renderer(moderngl.create_context(require=330, standalone=True, **settings))
    except Exception as error:  # glcontext raises nothing more exact
        raise ReforestationError(
            f"OpenGL 3.3 is not available without a window ({printable(error)}). {driver_advice()}"
        ) from None


def capture(renderer: Renderer, frame: Frame, aside: bool = False) -> Image.Image:
    colour = renderer.context.renderbuffer(frame.size)
    target = renderer.context.framebuffer(colour)
    try:
        renderer.draw(frame, target, at_once=True, aside=aside)
        return Image.frombytes("RGB", frame.size, target.read(), "raw", "RGB", 0, -1)
    finally:
        renderer.gpu.release(target, colour)


class CapturerAside:
    """Captures frames with a renderer that is drawing a window too."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    def release(self) -> None:
        self._renderer.release_aside()

    def capture(self, frame: Frame) -> Image.Image:
        return capture(self._renderer, frame, aside=True)
