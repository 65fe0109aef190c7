import gc
import os
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import moderngl
import numpy as np
import psutil
import pytest
from PIL import Image

from reforestation.cli.at_rest import fill_in
from reforestation.formats.share_code import share_code
from reforestation.frame import Picture, Quad, Quality
from reforestation.input.events import Resize
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.render import world_passes
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.frame_passes import FRAME_PASSES
from reforestation.render.gpu import Program
from reforestation.render.qualities import quality_for
from reforestation.render.renderer import picture_size
from reforestation.resources.shipped import ASSETS
from tests.levels import VALLEY, level
from tests.sweeps import amount


def pixels(frame):
    return np.asarray(capture(offscreen_renderer(), frame)).astype(int)


def tiled(times):
    def grid(rows):
        return tuple(row * times for row in rows) * times

    return replace(VALLEY, board=grid(VALLEY.board), heights=grid(VALLEY.heights))


def test_a_software_renderer_gets_the_low_tier():
    assert quality_for("llvmpipe (LLVM 15.0.6, 256 bits)") is Quality.LOW
    assert quality_for("AMD Radeon RX 6600 (radeonsi, LLVM 15.0.6)") is Quality.HIGH


@pytest.mark.parametrize(
    ("window", "scale", "size"),
    [
        ((1280, 720), 2, (2560, 1440)),
        ((3840, 2160), 2, (5120, 2880)),
        ((7680, 4320), 1, (5120, 2880)),
        ((7680, 4320), 0.5, (3840, 2160)),
        ((5000, 400), 2, (8192, 655)),
    ],
)
def test_render_scale_stops_at_a_cap(window, scale, size):
    assert picture_size(window, scale, longest_side=8192) == size


def test_plain_opengl_3_3_draws_the_same_picture(tmp_path):
    def drawn(**environment):
        command = sys.executable, "-m", "reforestation", "screenshot", share_code(VALLEY)
        options = "--quality", "high", "--size", "480x360", "-o", tmp_path / "a.png"
        subprocess.run([*command, *options], env=os.environ | environment, check=True)
        return np.asarray(Image.open(tmp_path / "a.png"))

    plain = {
        "MESA_GL_VERSION_OVERRIDE": "3.3",
        "MESA_EXTENSION_OVERRIDE": "-GL_ARB_ES2_compatibility",
    }
    assert np.array_equal(drawn(**plain), drawn())


@pytest.mark.parametrize("times", [1, 9])
def test_a_few_draw_calls_whatever_the_board_and_none_of_the_world_for_a_hover(drive, times):
    driver, calls = (
        drive(tiled(times), quality=Quality.HIGH, size=(640, 480)),
        offscreen_renderer().gpu.draw_calls,
    )
    pixels(driver.app.frame())
    assert calls.total() <= 20 and {"world/shadow", "world/solid"} <= calls.keys()
    driver.point("g6")
    pixels(driver.app.frame())
    assert not {"world/shadow", "world/solid"} & calls.keys()


@pytest.mark.parametrize("quality", Quality)
def test_culling_changes_no_pixel(drive, monkeypatch, quality):
    driver = drive(tiled(4), quality=quality, size=(640, 480))
    viewpoint = driver.screen.scene.viewpoint
    viewpoint.zoom(5)
    viewpoint.pan(0.7, -0.4)
    viewpoint.orbit(1.0, -0.2)
    driver.wait(1.7)
    frame, culled, dropped = driver.app.frame(), world_passes.culled, []

    def counting(batches, planes):
        kept = culled(batches, planes)
        dropped.append(len(kept) / len(batches))
        return kept

    monkeypatch.setattr(world_passes, "culled", counting)
    with_culling = pixels(frame)
    world = replace(frame.world)
    offscreen_renderer().world_picture(frame).draw(world, cull=False)
    assert dropped[0] < 0.4
    assert (pixels(replace(frame, world=world)) == with_culling).all()


@pytest.mark.parametrize("scale", [50, 100, 200])
def test_the_pixel_that_shows_a_lake_picks_it_at_any_render_scale(drive, scale):
    blues = []
    for rows in "...../...../...../.....", "...../...../...L./.....":
        driver = drive(level(rows, "f"), size=(900, 500))
        driver.app.preferences.change(render_scale=scale)
        red, _, blue = pixels(replace(driver.app.frame(), quads=())).transpose(2, 0, 1)
        blues.append(blue - red)
    ys, xs = np.nonzero((blues[1] > 100) & (blues[0] < 0))
    assert len(xs) > 200
    assert {
        str(driver.screen.scene.pick((x, y))) for x, y in zip(xs[::9], ys[::9], strict=True)
    } == {"d3"}


def test_every_uniform_of_every_shader_is_set(drive, monkeypatch):
    given, real_set = defaultdict(set), Program.set

    def noting(program, *shared, **uniforms):
        given[program].update(*shared, uniforms)
        real_set(program, *shared, **uniforms)

    monkeypatch.setattr(Program, "set", noting)
    for quality in Quality:
        driver = drive(VALLEY, size=(400, 360), quality=quality)
        driver.point("g5")
        pixels(driver.app.frame())
        driver.app.routes.play(open_entry(LevelSet().entries[0]))
        driver.app.routes.title()
        pixels(driver.app.frame())
        driver.keys("m home")
        fill_in(driver.app)
        driver.screen.scene.raise_rainbow()
        driver.wait(1, 2)
        pixels(driver.app.frame())
        driver.set_out(first_trip())
        pixels(driver.app.frame())
    shaders = {f"{path.parent.name}/{path.stem}" for path in ASSETS.glob("shaders/*/*.vert")}
    assert {program.name for program in given} == shaders
    for program, names in given.items():
        used = {name for name in program.handle if type(program.handle[name]) is moderngl.Uniform}
        assert used - {"meshes"} <= names, program.name


def test_a_misspelt_uniform_is_an_error():
    with pytest.raises(KeyError, match="no uniform view_projektion"):
        offscreen_renderer().gpu.program("world/shadow", ALIVE=0).set(view_projektion=np.eye(4))


def test_a_pass_can_be_added_or_taken_out(drive, monkeypatch):
    driver = drive(VALLEY, size=(400, 360))
    driver.point("g5")
    frame = replace(driver.app.frame(), quads=())
    *others, _ = FRAME_PASSES
    without_ghosts = pixels(replace(frame, ghosts=()))
    assert (pixels(frame) != without_ghosts).any()
    monkeypatch.setattr("reforestation.render.renderer.FRAME_PASSES", others)
    assert (pixels(frame) == without_ghosts).all()
    others.append(lambda drawing: drawing.gpu.context.fbo.clear(1, 0, 0))
    assert (pixels(frame) == (255, 0, 0)).all()


def test_the_atlas_copes_with_more_pictures_than_it_holds(drive):
    def grey(width, height, shade):
        return bytes((shade, shade, shade, 255)) * width * height

    frame = drive(VALLEY, size=(400, 360)).app.frame()
    for first in 0, 100:
        pictures = (Picture(300, 300, grey, (first + at,)) for at in range(30))
        quads = tuple(
            Quad(at * 10, 0, 10, 10, (1, 1, 1, 1), picture=p) for at, p in enumerate(pictures)
        )
        assert pixels(replace(frame, quads=quads))[5, 5:300:10, 0].tolist() == list(
            range(first, first + 30)
        )


def test_memory_and_gl_objects_stay_flat_over_many_changes(drive, monkeypatch):
    driver, level_set, context = drive(), LevelSet(), offscreen_renderer().context
    driver.app.preferences.change(reduced_motion=True)
    made = []

    def recording(make):
        return lambda *arguments, **keys: made.append(make(*arguments, **keys)) or made[-1]

    kinds = "buffer texture depth_texture renderbuffer depth_renderbuffer framebuffer vertex_array"
    for kind in *kinds.split(), "program":
        monkeypatch.setattr(context, kind, recording(getattr(context, kind)))

    def measure_after(changes):
        for change in range(changes):
            driver.app.routes.play(open_entry(level_set.entries[change % 25 * 4]))
            size = 160 + change % 5 * 20, 120
            driver.send(Resize(size, size))
            pixels(driver.app.frame())
            if change % 25 == 0:
                driver.keys("m")
                fill_in(driver.app)
                pixels(driver.app.frame())
                driver.keys("m")
                pixels(driver.app.frame())
        made[:] = [thing for thing in made if not isinstance(thing.mglo, moderngl.InvalidObject)]
        gc.collect()
        return len(made), psutil.Process().memory_info().rss

    objects, memory = measure_after(amount(50, 25))
    later_objects, later_memory = measure_after(amount(500, 25))
    assert later_objects == objects
    assert later_memory < memory + 16_000_000


def test_no_smoothstep_has_reversed_edges_which_glsl_leaves_undefined():
    sources = "".join(path.read_text("utf-8") for path in (ASSETS / "shaders").rglob("*.*"))
    edges = re.findall(r"(?:smoothstep|falling)\(([^,]+), ([^,]+),", sources)
    rising = {("-soft", "soft"), ("low", "high"), ("float low", "float high")}
    assert len(edges) > 40 and all(a_b in rising or float(a_b[0]) < float(a_b[1]) for a_b in edges)
