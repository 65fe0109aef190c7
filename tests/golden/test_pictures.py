"""Reference images, with time frozen. `scripts/test --regenerate` draws them anew."""

import sys
from dataclasses import replace
from gettext import NullTranslations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops

from reforestation import Move, language
from reforestation.cli.at_rest import ProvedLevel, fill_in
from reforestation.formats.looks import Look
from reforestation.frame import Quality
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import new_milestones
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.storage.own_levels import add_level
from reforestation.storage.saves import Mark
from tests.driver import texts_of
from tests.lands import FIRST_WIN
from tests.levels import ARCHIPELAGO, NURSE, VALLEY, level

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


def sailing(solved, keys):
    def go(driver):
        level_set, saves = LevelSet(), driver.app.saves
        for entry in level_set.entries[:solved]:
            saves.award(entry.key, Mark.SOLVED)
        for milestone in new_milestones(level_set, driver.player):
            saves.journal.add(milestone.name)
        for key in keys.split():
            driver.keys(key)
            fill_in(driver.app)

    return go


def exploring(keys):
    def go(driver):
        driver.set_out(first_trip(), FIRST_WIN[:3])
        driver.keys(keys)
        driver.wait()
        driver.point("m5")

    return go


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
    "island": (ARCHIPELAGO, "", pointing("1", "e6")),
    "plan": (ARCHIPELAGO, "", lambda driver: (driver.keys("v"), driver.point("e6"))),
    "map": (NURSE, "the-whole-valley", sailing(7, "m")),
    "tide-out": (NURSE, "", sailing(8, "m")),
    "low-tide": (NURSE, "", sailing(8, "m enter")),
    "whole-map": (NURSE, "", sailing(30, "m home")),
    "list": (NURSE, "the-whole-valley", sailing(3, "m v")),
    "expedition": (NURSE, "", exploring("")),
    "expedition-plan": (NURSE, "", exploring("v")),
    "editor": (NURSE, "", editing),
}


@pytest.mark.parametrize("name", SCENES)
def test_it_looks_as_it_did(drive, request, name):
    compare(staged(drive, name), name, request.config.getoption("--regenerate"))


def test_one_wrong_label_is_noticed(drive, monkeypatch):
    class Typo(NullTranslations):
        def gettext(self, message):
            return "Hunt" if message == "Hint" else message

    monkeypatch.setattr(language, "_catalogue", Typo())
    with pytest.raises(AssertionError, match="Hunt"):
        compare(staged(drive, "low"), "low")


def staged(drive, name):
    puzzle, theme, act = SCENES[name]
    quality = Quality.HIGH if name.startswith("high") else Quality.LOW
    driver = drive(size=(450, 700) if name.startswith("tall") else SIZE, quality=quality)
    driver.app.routes.play(ProvedLevel(puzzle, look=Look(theme)))
    driver.wait()
    act(driver)
    driver.keys("f1")
    driver.wait(0) if name in ("rain", "beaver") else driver.wait(2)
    return driver


def draws_as_the_references():
    """Other renderers and systems' fonts differ everywhere, so there only the words are held."""
    return sys.platform == "linux" and "llvmpipe" in offscreen_renderer().name


def compare(driver, name, regenerate=False):
    drawn, path = capture(offscreen_renderer(), driver.app.frame()), HERE / f"{name}.png"
    # A label covers fewer pixels than may differ, so the words are held to the letter.
    words = " | ".join(text for widget in driver.widgets for text in texts_of(widget))
    if regenerate:
        assert draws_as_the_references()
        drawn.save(path, optimize=True)
        (HERE / "words" / f"{name}.txt").write_text(words + "\n", encoding="utf-8")
    assert words + "\n" == (HERE / "words" / f"{name}.txt").read_text(encoding="utf-8"), words
    if not draws_as_the_references():
        return

    difference = ImageChops.difference(drawn, Image.open(path))
    share = (np.asarray(difference).max(axis=2) > TOLERANCE).mean()
    if share > SHARE_ALLOWED:
        (HERE / "failures").mkdir(exist_ok=True)
        drawn.save(HERE / "failures" / path.name)
        difference.point(lambda value: value * 4).save(HERE / "failures" / f"{name}-difference.png")
    assert share <= SHARE_ALLOWED, f"see {HERE / 'failures'}"
