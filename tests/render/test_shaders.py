"""Every shader is sound GLSL, and a second driver draws the same pictures."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from reforestation.cli.at_rest import fill_in
from reforestation.formats.looks import Look
from reforestation.frame import Quality
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.way import Way
from reforestation.render import gpu
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.renderer import Renderer
from reforestation.resources.shipped import ASSETS, LEVELS
from reforestation.scene.map.ebb import SECONDS
from tests.levels import VALLEY
from tests.systems import linux_only

SIZE = 320, 200
pytestmark = linux_only("glslangValidator and zink are set up only there")


def visit_everything(driver, draw):
    low_tide = LevelSet().chapters[0].low_tide
    for way in Way(VALLEY, look=Look("rainfall")), open_entry(low_tide):
        driver.app.routes.play(way)
        driver.point("c3")
        draw()
        driver.wait()
        draw()
    driver.win()
    draw()
    driver.keys("v")
    draw()
    driver.keys("v")
    driver.set_out(first_trip())
    draw()
    driver.app.preferences.change(open_all_levels=True)
    driver.app.routes.level_map()
    driver.screen.scene.raise_rainbow()
    driver.screen.scene.misted.add(0)
    driver.wait(SECONDS)
    fill_in(driver.app)
    draw()


def test_every_shader_passes_the_reference_compiler(drive, monkeypatch, tmp_path):
    made, read, whole_shader = {}, set(), gpu.whole_shader

    def noting(name, defines):
        gpu.shader_source(name, included := set())
        read.update(included)
        made[text := whole_shader(name, defines)] = name
        return text

    monkeypatch.setattr(gpu, "whole_shader", noting)
    renderer = Renderer(offscreen_renderer().context)
    for quality in Quality:
        driver = drive(size=SIZE, quality=quality)
        visit_everything(driver, lambda app=driver.app: capture(renderer, app.frame()))
    shaders = ASSETS / "shaders"
    assert read == {path.relative_to(shaders).as_posix() for path in shaders.glob("*/*")}
    files = [tmp_path / f"{at}-{name.replace('/', '-')}" for at, name in enumerate(made.values())]
    for file, text in zip(files, made, strict=True):
        file.write_text(text)
    checked = subprocess.run(["glslangValidator", *files], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize(
    "words", ["--quality low", "--quality high --postcard", "--quality medium forest:e5"]
)
def test_the_pictures_agree_under_zink(tmp_path, words):
    script = """
import sys
from reforestation.cli import main
from reforestation.render.contexts import offscreen_renderer
main(sys.argv[1:])
print(offscreen_renderer().name)
"""

    def drawn(**environment):
        level, file = LEVELS / "04-highlands" / "12-the-great-falls.json", tmp_path / "a.png"
        command = sys.executable, "-c", script, "screenshot", level, *words.split()
        options = "--size", "480x270", "-o", file
        said = subprocess.check_output(
            [*command, *options], env=os.environ | environment, text=True
        )
        return said, np.asarray(Image.open(file)).astype(int)

    said, through_vulkan = drawn(
        LIBGL_ALWAYS_SOFTWARE="1", GALLIUM_DRIVER="zink", MESA_LOADER_DRIVER_OVERRIDE="zink"
    )
    assert "zink" in said
    differences = np.abs(through_vulkan - drawn()[1]).max(axis=2)
    assert differences.mean() < 2 and (differences > 24).mean() < 0.005
