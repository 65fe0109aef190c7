"""The short cuts of low quality must give the picture that drawing it all afresh would."""

from dataclasses import replace

import numpy as np
import pytest

from reforestation import Cell, Move
from reforestation.formats.looks import Look
from reforestation.frame import SEA_LEVEL, Quality
from reforestation.input.events import Motion
from reforestation.playthrough.ways.way import Way
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.renderer import Renderer
from reforestation.resources import models
from reforestation.resources.colours import srgb
from reforestation.resources.themes import themes
from reforestation.scene.measures import centre
from reforestation.ui.widgets import Text
from tests.contrast import contrast
from tests.levels import ARCHIPELAGO, VALLEY, level
from tests.sweeps import sample

SIZE = 640, 400


def pixels(frame, renderer=None):
    return np.asarray(capture(renderer or offscreen_renderer(), frame)).astype(int)


def afresh(frame):
    renderer = Renderer(offscreen_renderer().context)
    drawn = pixels(frame, renderer)
    renderer.world_picture(frame).release()
    return drawn


def patch(driver, picture, name, reach=0.3):
    """The pixels of a tile's ground."""
    scene = driver.screen.scene
    x, y, z = centre(scene.board, Cell.parse(name))
    offsets = np.linspace(-reach, reach, 9)
    points = (scene.viewpoint.camera.project((x + u, y + v, z)) for u in offsets for v in offsets)
    return np.array([picture[int(down), int(across)] for across, down in points])


@pytest.mark.parametrize("move", ["lake:e6", "forest:h6", "rain:i6", "beaver:d4", "forest:c4"])
def test_repainting_only_what_a_move_changed_misses_nothing(drive, move):
    driver = drive(size=SIZE)
    driver.app.routes.play(Way(ARCHIPELAGO, look=Look("embers")))  # it has the longest shadows
    driver.wait()
    pixels(driver.app.frame())
    driver.screen.play(Move.parse(move))
    for _ in range(5):
        driver.wait(0.45, 1)
        drawn = pixels(driver.app.frame())
    assert np.abs(drawn - afresh(driver.app.frame())).max() <= 2


def test_a_preview_clears_trees_away_and_puts_them_back_by_redrawing_only_there(drive):
    driver = drive(ARCHIPELAGO, size=SIZE)
    before = pixels(driver.app.frame())
    for cell in "c2", "e6", "b7":
        driver.point(cell)
        frame = driver.app.frame()
        assert frame.cleared and np.abs(pixels(frame) - afresh(frame)).max() <= 2
    _, green, blue = patch(driver, pixels(frame), "b7").T
    assert (blue > green).mean() > 0.7  # the new lake's colour, but for trees in front
    driver.send(Motion(None))
    assert (pixels(driver.app.frame()) == before).all()


def test_the_paint_looks_like_the_land_worked_out_pixel_by_pixel(drive, monkeypatch):
    frame = drive(VALLEY, size=SIZE).app.frame()
    painted = pixels(frame)
    monkeypatch.setattr("reforestation.render.world_picture._MOST_PIXELS_A_TEXEL", 0)
    assert 0 < np.abs(painted - afresh(frame)).mean() < 2


def test_orbiting_at_low_quality_paints_nothing_and_casts_no_shadows(drive):
    driver, calls = drive(VALLEY, size=SIZE), offscreen_renderer().gpu.draw_calls
    pixels(driver.app.frame())
    assert calls["world/ground"] == 2 and calls["world/shadow"] == 2
    driver.keys("q")
    driver.wait(0.05, 1)
    pixels(driver.app.frame())
    assert calls["world/ground"] == calls["frame/whole"] == 1 and not calls["world/shadow"]


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_in_grey_watered_ground_is_darker_and_higher_ground_is_paler(drive, theme):
    puzzle = level("..../..../#~~~/L...", "f", "0123/0123/0000/0000", theme=theme.name)
    driver = drive(puzzle, size=SIZE)
    picture = pixels(replace(driver.app.frame(), quads=())) @ (0.3, 0.59, 0.11)

    def grey(*names):
        return np.median([patch(driver, picture, name) for name in names])

    assert grey("b4") < 0.78 * grey("c4", "d4")
    assert (np.diff([grey(f"{column}1", f"{column}2") for column in "abcd"]) > 5).all()


@pytest.mark.parametrize("theme", sample(themes(), 2), ids=lambda theme: theme.name)
@pytest.mark.parametrize("size", [(1280, 720), (450, 700)])
def test_the_title_can_be_read_on_the_sky(drive, theme, size):
    driver = drive(replace(VALLEY, theme=theme.name, author="Us"), size=size)
    frame, unit = driver.app.frame(), driver.app.inputs.page.unit
    picture = pixels(replace(frame, quads=tuple(q for q in frame.quads if not q.picture)))
    unbacked = [p for w in driver.widgets if w.blur for p in w.parts if isinstance(p, Text)]
    assert len(unbacked) == 2
    for text in unbacked:
        x, y, width, height = (round(length * unit) for length in text.rect)
        behind = np.median(picture[y : y + height, x : x + width], axis=(0, 1)) / 255
        assert contrast(srgb(text.colour), tuple(behind)) >= 4.5, text


@pytest.mark.parametrize("quality", Quality)
def test_the_game_is_drawn_and_picked_with_every_model_broken(
    drive, monkeypatch, tmp_path, quality
):
    monkeypatch.setattr(models, "MODELS", tmp_path)
    models.mesh.cache_clear()
    try:
        driver = drive(VALLEY, size=SIZE, quality=quality)
        driver.point("g6")
        assert afresh(driver.app.frame()).std() > 10
        assert str(driver.screen.pointer.cell) == "g6"
        driver.wait(0.1, 1)
        assert ".obj" in driver.app.notices.text
    finally:
        models.mesh.cache_clear()


def test_at_low_quality_a_still_view_is_refined_once_and_then_rests(drive):
    frame, renderer = drive(VALLEY, size=SIZE).app.frame(), offscreen_renderer()
    target, seen = renderer.context.simple_framebuffer(SIZE), []
    for _ in range(3):
        renderer.draw(frame, target)
        seen.append((renderer.can_refine, renderer.gpu.draw_calls["world/solid"], target.read()))
    assert [each[:2] for each in seen] == [(True, 1), (False, 2), (False, 0)]
    assert seen[0][2] != seen[1][2] == seen[2][2]


@pytest.mark.parametrize("quality", Quality)
def test_the_island_shows_in_the_sea_and_fire_blooms(drive, monkeypatch, quality):
    driver = drive(level("#x#/...", "ff"), size=SIZE, quality=quality)
    driver.keys("f2")
    driver.wait()
    frame = replace(driver.app.frame(), quads=())
    whole, camera = afresh(frame), driver.screen.scene.viewpoint.camera

    def change_at(point):
        x, y = map(int, camera.project(point))
        return np.abs(afresh(frame) - whole)[y - 4 : y + 4, x - 4 : x + 4].mean()

    with monkeypatch.context() as patched:
        patched.setattr("reforestation.render.world_picture.solids", lambda drawing: None)
        assert (
            change_at((0.5, -0.5, 2 * SEA_LEVEL - 0.6))
            > 5
            > 0.5
            > change_at((4.2, -2.8, SEA_LEVEL))
        )
    monkeypatch.setattr("reforestation.render.lens.Lens._blur", lambda *_, glow=False: None)
    assert change_at((1.5, -0.5, 0.8)) > 1
