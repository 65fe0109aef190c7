"""The yardstick for frames: Panda3D drawing the same models, shadows and anti-aliasing.

The scene is flattened, as Panda3D's manual advises for a static one, and models are lit by our own
shader's sums. Its shadow map is redrawn each frame, which is Panda3D's way. The ground and the sea
are handed our paint as ready-made textures, or with --unpainted run our shaders for every pixel.
With --draft it has no anti-aliasing and one shadow tap, as we have in motion.

For each line of input it prints the seconds of a frame.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core
from PIL import Image

from benchmarks.common import SIZE, board_of, typical
from reforestation.cli.screenshot import app_at_rest
from reforestation.frame import SEA_LEVEL, STEP, Batch, Floats, Frame, GroundAndSea, Quality, World
from reforestation.playthrough.ways.way import Way
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.gpu import shader_source
from reforestation.render.surfaces import FIELDS, SEA_PERIOD
from reforestation.render.world_picture import SAMPLES, SHADING, SHADOW_MAP_SIDE
from reforestation.resources.models import mesh
from reforestation.resources.shipped import GRAIN

_MOST_DIFFERENCE = 25  # of 255, on average; it has no haze
_CASTERS = core.BitMask32.bit(1)
_VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform vec3 towards_sun, sun, sky, bounce;
in vec4 p3d_Vertex, p3d_Color; in vec3 p3d_Normal;
out vec3 lit, shaded, place, world, slope;
void main() {
    world = p3d_Vertex.xyz;
    slope = vec3(1);
    vec3 ambient = mix(bounce, sky, p3d_Normal.z * 0.5 + 0.5);
    shaded = pow(p3d_Color.rgb * ambient, vec3(0.4545));
    vec3 direct = sun * max(dot(p3d_Normal, towards_sun), 0.0);
    lit = pow(p3d_Color.rgb * (ambient + direct), vec3(0.4545));
    vec4 lifted = p3d_Vertex + vec4(p3d_Normal * 0.025, 0);
    place = (p3d_LightSource[0].shadowViewMatrix * p3d_ModelViewMatrix * lifted).xyz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}"""
_FRAGMENT = """#version 330
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform sampler2D paint; uniform vec4 area;
in vec3 lit, shaded, place, world; out vec4 pixel;
void main() {
    float sunlight = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = vec2(cos(tap * 2.4), sin(tap * 2.4)) * 0.001;
        sunlight += texture(p3d_LightSource[0].shadowMap, place + vec3(offset, 0));
    }
#if PAINTED
    vec3 painted = texture(paint, (world.xy - area.xy) / area.zw).rgb;
    pixel = vec4(painted * (0.8 + 0.2 * sunlight / TAPS), 1);
#else
    pixel = vec4(mix(shaded, lit, sunlight / TAPS), 1);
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


def _flattened(parent: Any, batches: Iterable[Batch]) -> Any:
    group = parent.attach_new_node("group")
    for name, instances in batches:
        for row in instances:
            vertices = mesh(name).vertices.copy()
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
        sheets.append((texture, sheet.area))
    return sheets, picture


def _our_shader(name: str) -> str:
    """Changed only to read Panda3D's shadow map."""
    text = shader_source(f"world/{name}.frag")
    for ours, theirs in (
        ("uniform sampler2DShadow shadow_map;", ""),
        ("texture(shadow_map", "texture(p3d_LightSource[0].shadowMap"),
        ("(to_shadow_map * vec4(world + facing * shadow_lift, 1)).xyz", "place"),
    ):
        assert ours in text
        text = text.replace(ours, theirs)
    defines = {"RICH": 0, "STEP": STEP, "SEA": SEA_LEVEL, "SEA_PERIOD": SEA_PERIOD}
    head = _FRAGMENT.splitlines()[:2] + [f"#define {k} {v}" for k, v in defines.items()]
    return "\n".join([*head, "in vec3 place;", text])


def _land_inputs(land: GroundAndSea) -> dict[str, object]:
    inputs = {**land.ground_look, **land.sea_look, "shore_box": land.shore.box, "swell": land.swell}
    inputs |= {"clock": 0.0, "shadow_blur": 0.001}
    fields = dict(zip(FIELDS, land.fields, strict=True), shore=land.shore.field)
    for name, texels in (*fields.items(), ("grain", np.asarray(Image.open(GRAIN)) / 255)):
        texture = inputs[name] = core.Texture()
        texture.setup_2d_texture(*texels.shape[1::-1], core.Texture.T_float, core.Texture.F_rgba32)
        texture.set_ram_image(texels[..., (2, 1, 0, 3)].astype(np.float32).tobytes())
        if name != "grain":
            texture.wrap_u = texture.wrap_v = core.SamplerState.WM_clamp
    return inputs


def _sea(area: tuple[float, ...], z: float) -> list[Batch]:
    west, south, width, depth = area
    row = west + width / 2, south + depth / 2, z, 0, width, depth, 1, 1, 1, 1, 1, 0
    return [Batch("tile", np.array([row], np.float32))]


def _build(
    base: Any, world: World, paint: list[tuple[Any, tuple[float, ...]]], taps: int, unpainted: bool
) -> None:
    assert world.land
    board = base.render.attach_new_node("board")

    def shade(group: Any, painted: bool, order: int, fragment: str = _FRAGMENT) -> None:
        fragment = fragment.replace("TAPS", str(taps)).replace("PAINTED", str(int(painted)))
        group.set_shader(core.Shader.make(core.Shader.SL_GLSL, _VERTEX, fragment))
        group.set_bin("fixed", order)  # from the front to the back, as we draw

    shade(_flattened(board, world.solids), False, 0)
    shade(effects := _flattened(board, world.effects), False, 1)
    effects.hide(_CASTERS)
    surfaces = world.land.tops, _sea(paint[1][1], SEA_LEVEL), _sea((-14, -20, 36, 36), -0.4)
    for order, (batches, (texture, area)) in enumerate(zip(surfaces, paint, strict=True), 2):
        fragment = _our_shader("sea" if order > 2 else "ground") if unpainted else _FRAGMENT
        shade(surface := _flattened(board, batches), True, order, fragment)
        surface.set_shader_inputs(paint=texture, area=area)
        if order > 2:
            surface.hide(_CASTERS)

    side, light = SHADOW_MAP_SIDE[Quality.LOW], core.DirectionalLight("sun")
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
    board.set_shader_inputs(**world.light._asdict(), **_land_inputs(world.land))
    base.render.set_antialias(core.AntialiasAttrib.M_multisample)

    light.set_camera_mask(_CASTERS)

    lens = core.MatrixLens()
    lens.set_user_mat(core.Mat4(*world.view_projection.T.flat))
    base.cam.node().set_lens(lens)


def main() -> None:
    draft = "--draft" in sys.argv
    samples, taps = (0, 1) if draft else (SAMPLES, SHADING[Quality.LOW].taps)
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
    assert base.win.get_fb_properties().get_multisamples() == samples
    assert frame.world
    _build(base, frame.world, paint, taps, "--unpainted" in sys.argv)
    typical(base.graphics_engine.render_frame, 1)
    theirs = np.frombuffer(base.win.get_screenshot().get_ram_image_as("RGB"), np.uint8)
    difference = np.abs(np.asarray(ours, int)[::-1].ravel() - theirs).mean()
    assert difference < _MOST_DIFFERENCE, f"Panda3D's picture differs from ours by {difference}"
    for _ in sys.stdin:
        print(typical(base.graphics_engine.render_frame, 9), flush=True)


if __name__ == "__main__":
    main()
