"""A level's or a pack's own colours: how they are read, shown, shared and checked."""

import json
from dataclasses import replace

import pytest

import reforestation as rf
from reforestation.formats.looks import Look
from reforestation.resources.palettes import is_too_dark, recoloured, too_alike
from reforestation.resources.themes import theme_named, themes
from tests.levels import NURSE

pytestmark = pytest.mark.filterwarnings("ignore:.*palette:reforestation.LevelWarning")
KEYS = {"board": NURSE.board, "hand": NURSE.hand}
SNOW = {"bare": "#F4F4F8", "water": "#1040C0"}


def drawn(driver):
    theme = driver.screen.scene.landscape.theme
    return theme.name, theme.bare, theme.water


def test_a_levels_palette_goes_over_its_packs_wherever_it_is_shown(drive, write):
    path = write("p/a.json", **KEYS, palette={"Water": "0af"}).absolute()
    write("p/pack.json", theme="embers", palette=SNOW)
    driver, wanted = drive(), ("embers", "#F4F4F8", "#00AAFF")
    for source in str(path.parent), str(path), rf.share_code(path):
        driver.open(source)
        assert drawn(driver) == wanted
        driver.app.routes.resume()
        assert drawn(driver) == wanted
    driver.app.routes.edit(path)
    assert drawn(driver) == wanted
    driver.keys("t")
    assert drawn(driver) == wanted


def test_a_level_with_another_theme_goes_without_its_packs_palette():
    own = replace(NURSE, theme="meadows")
    assert Look("embers", SNOW).theme_for(own) is theme_named("meadows")
    assert Look("embers", SNOW).given_to(own) == own


def test_trees_take_colours_or_models_with_colours():
    theme = themes()[0]
    red = recoloured(theme, {"trees": "#C00"})
    assert red.trees == tuple((model, "#CC0000") for model, _ in theme.trees)
    assert set(recoloured(theme, {"trees": [["palm", "#C00"]]}).trees) == {("palm", "#CC0000")}
    assert recoloured(theme, {"trees": [["../x", "#C00"]]}) is theme
    assert recoloured(theme, {"trees": "cc0000"}) is red


@pytest.mark.parametrize(
    ("palette", "said"),
    [
        ("blue", "names no colours"),
        ({"watr": "#00F", "bare": "#FFF"}, '"watr" in "palette" is ignored'),
        ({"water": "blue"}, 'Write its colour like "#2F9CF2"'),
        ({"water": [1, 2]}, "Write its colour like"),
    ],
)
def test_what_is_wrong_is_warned_of_and_kept(run, write, palette, said):
    path = write("a.json", **KEYS, palette=palette)
    status, _, messages = run("check", "--fix", path)
    assert status == 0 and said in messages and "line" in messages
    assert json.loads(path.read_text())["palette"] == palette
    assert rf.load_level(rf.share_code(path)).board == NURSE.board


def test_a_code_carries_the_palette():
    puzzle = replace(NURSE, solution=None, palette=SNOW)
    assert rf.load_level(rf.share_code(puzzle)) == puzzle != replace(puzzle, palette={})


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_our_own_themes_pass_the_check_of_palettes(theme):
    assert not list(too_alike(theme)) and not is_too_dark(theme)


@pytest.mark.parametrize(
    ("palette", "said"),
    [
        ({"bare": "#509C40"}, '"bare" and "grass" are hard to tell apart'),
        ({"water": "#E0B878"}, '"bare" and "water"'),
        ({"ink": "#9FD2E8"}, '"ink" and "haze"'),
        ({"sun": "#000", "ambient": "#111"}, "too dark"),
    ],
)
@pytest.mark.parametrize("holder", ["a.json", "pack.json"])
def test_colours_that_hide_the_tiles_are_a_problem(run, write, holder, palette, said):
    write("p/a.json", **KEYS)
    write(f"p/{holder}", **(KEYS if holder == "a.json" else {}), palette=palette)
    for command in ("check", "p"), ("check", f"p/{holder}"), ("pack", "p", "-o", "p.zip"):
        status, _, messages = run(*command)
        assert status == 1 and said in messages and holder in messages
    assert rf.load_level("p/a.json").board == NURSE.board
