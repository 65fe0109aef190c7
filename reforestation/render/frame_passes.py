"""The passes that put the world's picture in the frame, and then what lies over it."""

from collections.abc import Callable
from typing import NamedTuple

import moderngl

from reforestation.frame import Frame, World
from reforestation.render.culling import simplified
from reforestation.render.gpu import Gpu
from reforestation.render.world_picture import WorldPicture


class FrameDrawing(NamedTuple):
    gpu: Gpu
    frame: Frame
    world: World
    picture: WorldPicture

    @property
    def over_picture(self) -> dict[str, object]:
        """The uniforms with which a shader hides behind the world's depths."""
        return {
            "view_projection": self.world.view_projection,
            "frame_size": self.frame.size,
            "scene_depth": self.picture.latest.depth,
        }


def world(drawing: FrameDrawing) -> None:
    gpu, picture, shown = drawing.gpu, drawing.picture, drawing.world
    opacity = drawing.frame.world_opacity
    gpu.context.enable_only(moderngl.BLEND if opacity < 1 else moderngl.NOTHING)
    sampling = moderngl.NEAREST if picture.latest.size == drawing.frame.size else moderngl.LINEAR
    picture.latest.colour.filter = sampling, sampling
    defines = {"MIST": int(bool(drawing.frame.mist)), "ON_LAND": int(bool(shown.land))}
    program = gpu.program("frame/whole", "frame/film", WIDE=int(picture.latest.is_wide), **defines)
    mist = {"mist": picture.mist_layer.texture} if drawing.frame.mist else {}
    air = {"haze": shown.light.haze, "whiteout": shown.whiteout}
    program.set(scene=picture.latest.colour, opacity=opacity, **air, **mist)
    gpu.draw(program)


def marks(drawing: FrameDrawing) -> None:
    gpu = drawing.gpu
    if len(drawing.frame.marks):
        gpu.context.enable_only(moderngl.BLEND | moderngl.CULL_FACE)
        program = gpu.program("frame/decal")
        program.set(**drawing.over_picture)
        gpu.draw(program, drawing.frame.marks)


def ghosts(drawing: FrameDrawing) -> None:
    gpu, frame = drawing.gpu, drawing.frame
    if len(frame.ghosts):
        gpu.context.enable_only(moderngl.BLEND | moderngl.CULL_FACE)
        program = gpu.program("frame/ghost")
        program.set(towards_sun=drawing.world.light.towards_sun, **drawing.over_picture)
        shown = simplified(frame.ghosts) if drawing.world.distant else frame.ghosts
        gpu.draw_models(program, shown)


FRAME_PASSES: list[Callable[[FrameDrawing], None]] = [world, marks, ghosts]
