"""The passes that put each frame together, from the back to the front."""

from collections.abc import Callable
from typing import NamedTuple

import moderngl

from reforestation.frame import Frame
from reforestation.render.atlas import Atlas
from reforestation.render.culling import merged
from reforestation.render.gpu import Gpu
from reforestation.render.world_picture import WorldPicture


class FrameDrawing(NamedTuple):
    gpu: Gpu
    frame: Frame
    picture: WorldPicture
    atlas: Atlas

    @property
    def over_picture(self) -> dict[str, object]:
        """The uniforms with which a shader hides behind the world's depths."""
        return {
            "view_projection": self.frame.world.view_projection,
            "frame_size": self.frame.size,
            "scene_depth": self.picture.depth,
        }


def world(drawing: FrameDrawing) -> None:
    gpu, picture, shown = drawing.gpu, drawing.picture, drawing.frame.world
    gpu.context.enable_only(moderngl.NOTHING)
    sampling = moderngl.NEAREST if picture.size == drawing.frame.size else moderngl.LINEAR
    picture.colour.filter = sampling, sampling
    program = gpu.program("frame/stretch")
    program.set(
        scene=picture.colour, haze=shown.haze, haziness=float(bool(shown.land)), grade=shown.grade
    )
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
    if frame.ghosts:
        gpu.context.enable_only(moderngl.BLEND | moderngl.CULL_FACE)
        program = gpu.program("frame/ghost")
        program.set(towards_sun=frame.world.light.towards_sun, **drawing.over_picture)
        for name, instances in merged(frame.ghosts, frame.world.distant):
            gpu.draw(program, instances, name)


def interface(drawing: FrameDrawing) -> None:
    gpu, rows = drawing.gpu, drawing.atlas.rows(drawing.frame.quads)
    gpu.context.enable_only(moderngl.BLEND)
    program = gpu.program("frame/quad")
    program.set(frame_size=drawing.frame.size, atlas=drawing.atlas.texture)
    gpu.draw(program, rows)


FRAME_PASSES: list[Callable[[FrameDrawing], None]] = [world, marks, ghosts, interface]
