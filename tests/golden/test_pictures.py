"""Reference images, with time frozen. `scripts/test --regenerate` draws them anew."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops

from reforestation import Move
from reforestation.frame import Quality
from reforestation.playthrough.open_level import OpenLevel
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.storage.own_levels import add_level
from tests.levels import NURSE, VALLEY, level

HERE = Path(__file__).parent
# Versions of Mesa and FreeType differ a little along edges.
TOLERANCE, SHARE_ALLOWED = 24, 0.002
SIZE = 800, 450


def pointing(card, cell):
    return lambda driver: (driver.keys(card), driver.point(cell))


def partway(move, seconds):
    return lambda driver: (
        driver.screen.play(Move.parse(move)),
        driver.screen.scene.update(seconds),
    )


def editing(driver):
    driver.app.routes.edit(add_level(driver.folders, VALLEY))
    driver.finish_jobs()
    driver.wait()


def accessible(driver):
    driver.app.preferences.change(high_contrast=True, cell_names=True, interface_size=150)


SCENES = {
    "low": (VALLEY, "", lambda driver: None),
    "high": (VALLEY, "", lambda driver: None),
    "ghosts": (VALLEY, "highlands", pointing("2", "a3")),
    "rain-ghosts": (VALLEY, "rainfall", pointing("3", "b4")),
    "rain": (replace(VALLEY, hand=level(".", "flbr").hand), "rainfall", partway("rain:b4", 0.6)),
    "beaver": (VALLEY, "beaver-creek", partway("beaver:e6", 0.62)),
    "high-won": (NURSE, "meadows", lambda driver: (driver.win(), driver.wait())),
    "lost": (level("x../...", "f"), "embers", lambda driver: (driver.click("c2"), driver.wait())),
    "tall-32-cards": (replace(VALLEY, hand=VALLEY.hand * 8), "wilderness", lambda driver: None),
    "largest": (level("/".join([r * 9 for r in VALLEY.board] * 10), "l"), "", lambda driver: None),
    "accessible": (VALLEY, "deep-roots", accessible),
    "map": (NURSE, "the-whole-valley", lambda driver: driver.keys("m")),
    "editor": (NURSE, "", editing),
}


@pytest.mark.parametrize("name", SCENES)
def test_it_looks_as_it_did(drive, request, name):
    puzzle, theme, act = SCENES[name]
    quality = Quality.HIGH if name.startswith("high") else Quality.LOW
    driver = drive(size=(450, 700) if name.startswith("tall") else SIZE, quality=quality)
    driver.app.routes.play(OpenLevel(puzzle, theme=theme))
    driver.wait()
    act(driver)
    driver.keys("f1")
    driver.wait(0) if name in ("rain", "beaver") else driver.wait(2)
    drawn, path = capture(offscreen_renderer(), driver.app.frame()), HERE / f"{name}.png"
    if request.config.getoption("--regenerate"):
        drawn.save(path, optimize=True)

    difference = ImageChops.difference(drawn, Image.open(path))
    share = (np.asarray(difference).max(axis=2) > TOLERANCE).mean()
    if share > SHARE_ALLOWED:
        (HERE / "failures").mkdir(exist_ok=True)
        drawn.save(HERE / "failures" / path.name)
        difference.point(lambda value: value * 4).save(HERE / "failures" / f"{name}-difference.png")
    assert share <= SHARE_ALLOWED, f"see {HERE / 'failures'}"
