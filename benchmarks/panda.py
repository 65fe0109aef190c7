"""The yardstick for frames: Panda3D drawing the same models, shadows and anti-aliasing.

The scene is flattened, as Panda3D's manual advises for a static one. Its shadow map is redrawn each
frame, which is Panda3D's way. The ground and the sea are handed our paint as ready-made textures.
It does less than we do: no sky, occlusion or grain, and its tone curve is in each shader.
With --draft it has no anti-aliasing and one shadow tap, as we have in motion.

For each line of input it prints the seconds of a frame.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core
from PIL import Image

from benchmarks.common import SIZE, board_of, typical
from reforestation.cli.at_rest import app_at_rest
from reforestation.frame import MODEL, SEA_LEVEL, Floats, Frame, Quality, World
from reforestation.playthrough.ways.way import Way
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.gpu import shader_source
from reforestation.render.qualities import TIERS
from reforestation.resources.models import mesh
from reforestation.scene.pieces import Piece, model_name, rows_of

_MOST_DIFFERENCE = 25  # of 255, on average
_CASTERS = core.BitMask32.bit(1)
_VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform vec3 towards_sun, sun, sky, bounce;
in vec4 p3d_Vertex, p3d_Color; in vec3 p3d_Normal;
out vec3 lit, shaded, place, world;
void main() {
    world = p3d_Vertex.xyz;
    vec3 ambient = mix(bounce, sky, p3d_Normal.z * 0.5 + 0.5);
    shaded = p3d_Color.rgb * ambient;
    vec3 direct = sun * max(dot(p3d_Normal, towards_sun), 0.0);
    lit = p3d_Color.rgb * (ambient + direct);
    vec4 lifted = p3d_Vertex + vec4(p3d_Normal * 0.025, 0);
    place = (p3d_LightSource[0].shadowViewMatrix * p3d_ModelViewMatrix * lifted).xyz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}"""
_FRAGMENT = """#version 330
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform sampler2D paint; uniform vec4 area;
in vec3 lit, shaded, place, world; out vec4 pixel;
INCLUDED
void main() {
    float sunlight = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = vec2(cos(tap * 2.4), sin(tap * 2.4)) * 0.001;
        sunlight += texture(p3d_LightSource[0].shadowMap, place + vec3(offset, 0));
    }
#if PAINTED
    vec2 at = (world.xy - area.xy) * area.zw;
    vec3 painted = from_paint(texture(paint, (PAINTED == 2 ? squeezed(at) : at) * 0.5 + 0.5).rgb);
    pixel = vec4(toned(painted * (0.8 + 0.2 * sunlight / TAPS)), 1);
#else
    pixel = vec4(toned(mix(shaded, lit, sunlight / TAPS)), 1);
#endif
}"""


def _node(name: str, vertices: Floats) -> Any:
    """A row a vertex: position, normal and colour."""
    columns = core.GeomVertexArrayFormat()
    for column, kind in ("vertex", "point"), ("normal", "normal"), ("color", "color"):
        columns.add_column(column, 3, core.Geom.NT_float32, getattr(core.Geom, f"C_{kind}"))
    layout = core.GeomVertexFormat.register_format(columns)
    data = core.GeomVertexData(name, layout, core.Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(vertices, np.float32))
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.add_consecutive_vertices(0, len(vertices))
    geometry, node = core.Geom(data), core.GeomNode(name)
    geometry.add_primitive(triangles)
    node.add_geom(geometry)
    return node


def _flattened(parent: Any, instances: Floats) -> Any:
    group = parent.attach_new_node("group")
    for row in instances:
        vertices = mesh(name := model_name(row[MODEL])).vertices.copy()
        vertices[:, 6:9] *= np.where(vertices[:, 9:10], row[8:11], 1)
        piece = group.attach_new_node(_node(name, vertices[:, :9]))
        piece.set_pos_hpr_scale(tuple(row[:3]), (np.degrees(row[3]), 0, 0), tuple(row[4:7]))
    group.flatten_strong()
    return group


def _paint(frame: Frame) -> tuple[list[tuple[Any, tuple[float, ...]]], Image.Image]:
    """Each sheet of paint with the area that it covers, and our own picture."""
    renderer = offscreen_renderer()
    picture = capture(renderer, replace(frame, quads=()))
    sheets: list[tuple[Any, tuple[float, ...]]] = []
    for sheet in renderer.world_picture(frame).paint.sheets:
        texture = core.Texture()
        texture.setup_2d_texture(*sheet.texture.size, texture.T_unsigned_byte, texture.F_rgba8)
        texture.set_ram_image_as(sheet.texture.read(), "RGBA")
        sheets.append((texture, sheet.box))
    return sheets, picture


def _build(base: Any, world: World, paint: list[tuple[Any, tuple[float, ...]]], taps: int) -> None:
    assert world.land
    board = base.render.attach_new_node("board")
    ours = "".join(shader_source(name, set()) for name in ("frame/tone.glsl", "world/paint.glsl"))
    sea = rows_of([Piece("tile", (4, -14, SEA_LEVEL - 0.01), size=32)])
    # From the front to the back, as we draw. Each has the number of its sheet of paint, from 1.
    groups = (
        *((world.solids, 0, True), (world.effects, 0, False), (world.land.tops, 1, True)),
        *((world.land.beaches, 2, False), (sea, 2, False)),
    )
    for order, (instances, sheet, casts) in enumerate(groups):
        group = _flattened(board, instances)
        fragment = _FRAGMENT.replace("TAPS", str(taps)).replace("PAINTED", str(sheet))
        fragment = fragment.replace("INCLUDED", ours)
        group.set_shader(core.Shader.make(core.Shader.SL_GLSL, _VERTEX, fragment))
        group.set_bin("fixed", order)
        group.set_shader_inputs(paint=paint[sheet - 1][0], area=paint[sheet - 1][1])
        if not casts:
            group.hide(_CASTERS)

    side, light = TIERS[Quality.LOW].shadow_map_side, core.DirectionalLight("sun")
    light.set_shadow_caster(True, side, side)
    light.set_initial_state(
        core.RenderState.make(
            core.ShaderAttrib.make().set_shader_off(1), core.ColorWriteAttrib.make(0)
        )
    )
    light.get_lens().set_film_size(16, 14)
    light.get_lens().set_near_far(-10, 10)
    sun = base.render.attach_new_node(light)
    sun.set_pos(4, -4, 0)
    sun.look_at(sun.get_pos() - core.Vec3(*world.light.towards_sun))
    board.set_light(sun)
    board.set_shader_inputs(**world.light._asdict())
    base.render.set_antialias(core.AntialiasAttrib.M_multisample)

    light.set_camera_mask(_CASTERS)

    lens = core.MatrixLens()
    lens.set_user_mat(core.Mat4(*world.view_projection.T.flat))
    base.cam.node().set_lens(lens)


def main() -> None:
    draft = "--draft" in sys.argv
    low = TIERS[Quality.LOW]
    samples, taps, *_ = low.in_motion if draft else low.at_rest[0]
    frame = app_at_rest(Way(board_of(8)), (), SIZE, Quality.LOW).frame()
    with ThreadPoolExecutor() as other_thread:  # our context must not be current in Panda3D's
        paint, ours = other_thread.submit(_paint, frame).result()
    core.load_prc_file_data(
        "",
        f"win-size {SIZE[0]} {SIZE[1]}\n"
        f"framebuffer-multisample {int(not draft)}\nmultisamples {samples}\n"
        "sync-video 0\ngl-finish 1\naudio-library-name null\nnotify-level fatal\n"
        "print-pipe-types 0\ntextures-power-2 none",
    )
    base = ShowBase()
    base.disable_mouse()
    base.set_background_color(0.75, 0.85, 0.92)
    assert base.win.get_fb_properties().get_multisamples() == samples
    assert frame.world
    _build(base, frame.world, paint, taps)
    typical(base.graphics_engine.render_frame, 1)
    theirs = np.frombuffer(base.win.get_screenshot().get_ram_image_as("RGB"), np.uint8)
    difference = np.abs(np.asarray(ours, int)[::-1].ravel() - theirs).mean()
    assert difference < _MOST_DIFFERENCE, f"Panda3D's picture differs from ours by {difference}"
    for _ in sys.stdin:
        print(typical(base.graphics_engine.render_frame, 9), flush=True)


if __name__ == "__main__":
    main()
