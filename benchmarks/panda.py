"""The yardstick for frames: Panda3D drawing the same models, shadows and anti-aliasing.

The scene is flattened into one node, as Panda3D's manual advises for a static one. It is lit by
our own shader's sums, and its shadow map is redrawn each frame, which is Panda3D's way.
For each line of input it prints the seconds of a frame. Given a file name, it ends by saving a
picture, to check that like is compared with like.
"""

import sys
from typing import Any

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from benchmarks.common import SIZE, board_of, typical
from reforestation.cli.screenshot import app_at_rest
from reforestation.frame import Floats, Quality, World
from reforestation.playthrough.open_level import OpenLevel
from reforestation.render.world_passes import SHADOW_TAPS
from reforestation.render.world_picture import SAMPLES, SHADOW_MAP_SIDE
from reforestation.resources.models import mesh

_VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform struct { sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
uniform vec3 towards_sun, sun, sky, bounce;
in vec4 p3d_Vertex, p3d_Color; in vec3 p3d_Normal;
out vec3 lit, shaded, place;
void main() {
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
in vec3 lit, shaded, place; out vec4 pixel;
void main() {
    float sunlight = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = vec2(cos(tap * 2.4), sin(tap * 2.4)) * 0.001;
        sunlight += texture(p3d_LightSource[0].shadowMap, place + vec3(offset, 0));
    }
    pixel = vec4(mix(shaded, lit, sunlight / TAPS), 1);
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


def _build(base: Any, world: World) -> None:
    board = base.render.attach_new_node("board")
    for name, instances in world.solids:
        for row in instances:
            vertices = mesh(name).vertices.copy()
            vertices[:, 6:9] *= np.where(vertices[:, 9:10], row[8:11], 1)
            piece = board.attach_new_node(_node(name, vertices[:, :9]))
            piece.set_pos_hpr_scale(tuple(row[:3]), (np.degrees(row[3]), 0, 0), tuple(row[4:7]))
    board.flatten_strong()

    side, light = SHADOW_MAP_SIDE[Quality.LOW], core.DirectionalLight("sun")
    light.set_shadow_caster(True, side, side)
    light.set_initial_state(
        core.RenderState.make(
            core.ShaderAttrib.make().set_shader_off(1), core.ColorWriteAttrib.make(0)
        )
    )
    light.get_lens().set_film_size(12, 12)
    light.get_lens().set_near_far(-10, 10)
    sun = base.render.attach_new_node(light)
    sun.set_pos(4, -4, 0)
    sun.look_at(sun.get_pos() - core.Vec3(*world.light.towards_sun))
    board.set_light(sun)
    fragment = _FRAGMENT.replace("TAPS", str(SHADOW_TAPS[Quality.LOW]))
    board.set_shader(core.Shader.make(core.Shader.SL_GLSL, _VERTEX, fragment))
    board.set_shader_inputs(**world.light._asdict())
    base.render.set_antialias(core.AntialiasAttrib.M_multisample)

    x, y, *colour = world.backdrop.T
    sky = np.column_stack((x, x * 0, y, x * 0, x * 0, x * 0, *colour))
    backdrop = base.render.attach_new_node(_node("sky", sky))
    # Our backdrop is given in clip space. This undoes the camera, and puts it at the far end.
    at_back = core.Mat4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0.999, 1)
    matrix = core.Mat4(*world.view_projection.T.flat)
    backdrop.set_mat(at_back * core.invert(matrix))
    backdrop.set_two_sided(True)
    backdrop.set_bin("fixed", 0)
    backdrop.node().set_bounds(core.OmniBoundingVolume())
    backdrop.hide(core.BitMask32.bit(1))
    light.set_camera_mask(core.BitMask32.bit(1))

    lens = core.MatrixLens()
    lens.set_user_mat(matrix)
    base.cam.node().set_lens(lens)


def main() -> None:
    core.load_prc_file_data(
        "",
        f"win-size {SIZE[0]} {SIZE[1]}\nframebuffer-multisample 1\nmultisamples {SAMPLES}\n"
        "sync-video 0\ngl-finish 1\naudio-library-name null\nnotify-level fatal\n"
        "print-pipe-types 0",
    )
    base = ShowBase()
    base.disable_mouse()
    assert base.win.get_fb_properties().get_multisamples() == SAMPLES
    _build(base, app_at_rest(OpenLevel(board_of(8)), (), SIZE, Quality.LOW).frame().world)
    for _ in sys.stdin:
        print(typical(base.graphics_engine.render_frame, 9), flush=True)
    if sys.argv[1:]:
        base.win.save_screenshot(sys.argv[1])


if __name__ == "__main__":
    main()
