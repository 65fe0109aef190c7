"""`screenshot`: postcards, moving pictures and sheets."""

import numpy as np
import pytest
from PIL import Image, ImageSequence

from reforestation.formats.level_json import level_to_json
from reforestation.resources.picture_files import moving_bytes
from reforestation.resources.shipped import ASSETS, LEVELS
from tests.levels import NURSE, level

SMALL = "--size", "160x90"


@pytest.fixture
def nurse(write):
    return write("nurse.json", level_to_json(NURSE))


def frames_of(name):
    with Image.open(name) as picture:
        return [np.asarray(each.convert("RGB"), int) for each in ImageSequence.Iterator(picture)]


def green(pixels):
    return ((pixels[..., 1] > pixels[..., 0] + 20) & (pixels[..., 1] > pixels[..., 2] + 20)).sum()


def test_a_postcard_has_no_interface_and_is_still_in_any_kind_of_file(run, nurse):
    for name, more in ("a.png", ()), ("b.png", ["--postcard"]), ("c.webp", ["--postcard"]):
        assert run("screenshot", nurse, *NURSE.solution, "-o", name, *more)[0] == 0
    paper = [(frames_of(n)[0] == (251, 246, 234)).all(axis=2).sum() for n in ("a.png", "b.png")]
    assert paper[0] > 10_000 > 10 > paper[1] and len(frames_of("c.webp")) == 1
    assert run("screenshot", "--screen", "map", "--postcard", "-o", "d.png")[0] == 2


@pytest.mark.parametrize("name", ["a.webp", "a.GIF"])
def test_with_no_moves_a_moving_picture_plays_the_solution(run, write, name):
    unsolved = write("a.json", level_to_json(level("..../LLLL", "f")))
    assert run("screenshot", unsolved, "-o", name, *SMALL)[0] == 0
    first, *rest = frames_of(name)
    assert Image.open(name).format == name[2:].upper() and first.shape == (90, 160, 3)
    assert len(rest) > 20 and max(map(green, rest)) > 1.5 * green(first)


def test_with_moves_it_plays_only_those(run, nurse):
    run("screenshot", nurse, "-o", "all.webp", *SMALL)
    run("screenshot", nurse, NURSE.solution[0], "-o", "one.webp", *SMALL)
    assert 3 < len(frames_of("one.webp")) < len(frames_of("all.webp")) / 2


def test_with_nothing_to_play_out_it_says_so_and_writes_nothing(run, write, tmp_path):
    hopeless = write("a.json", level_to_json(level(".....", "f")))
    for source in hopeless, next((ASSETS / "lands").rglob("*.json")):
        status, _, error = run("screenshot", source, "-o", tmp_path / "a.gif")
        assert status == 1 and "Name some moves" in error and not (tmp_path / "a.gif").exists()


@pytest.mark.parametrize("suffix", [".webp", ".gif"])
def test_a_moving_picture_is_made_smaller_until_it_fits(suffix):
    noise = np.random.default_rng(1).integers(0, 255, (6, 90, 160, 3), np.uint8)
    frames = [(Image.fromarray(each), 0.1) for each in noise]
    assert len(moving_bytes(frames, suffix, 20_000)) <= 20_000 < len(moving_bytes(frames, suffix))


def test_a_slow_fade_leaves_no_stale_blocks(tmp_path):
    frames = [(Image.new("RGB", (64, 48), (60 + 3 * at, 90, 200)), 0.1) for at in range(40)]
    for at, (picture, _) in enumerate(frames):
        picture.paste("white", (at, 20, at + 4, 24))
    (tmp_path / "a.webp").write_bytes(moving_bytes(frames, ".webp"))
    for (picture, _), stored in zip(frames, frames_of(tmp_path / "a.webp"), strict=True):
        assert np.abs(np.asarray(picture, int) - stored)[:8].max() < 8


@pytest.mark.full
@pytest.mark.parametrize("name", ["a.webp", "a.gif"])
def test_the_longest_campaign_level_is_under_3_mb(run, tmp_path, name):
    assert (
        run("screenshot", LEVELS / "09-the-whole-valley/low-tide.json", "-o", tmp_path / name)[0]
        == 0
    )
    assert (tmp_path / name).stat().st_size < 3_000_000 and Image.open(tmp_path / name).width > 400


def test_a_sheet_has_every_level_of_a_pack_that_can_be_played(run, write):
    for number in range(5):
        write(f"pack/{number}.json", level_to_json(NURSE) if number else "{")
    status, _, error = run("screenshot", "pack", "-o", "a.png", "--size", "400x300")
    assert status == 0 and "0.json" in error
    (pixels,) = frames_of("a.png")
    drawn = (pixels != pixels[0, 0]).any(axis=2)
    bands = [(np.diff((drawn.mean(axis=axis) > 0.55).astype(int)) == 1).sum() for axis in (0, 1)]
    assert pixels.shape == (300, 400, 3) and bands == [2, 2]
    assert run("screenshot", "pack", "forest:a1", "-o", "b.png")[0] == 1
