"""A level's `theme` and `outro`, wherever they show."""

from dataclasses import replace
from io import StringIO

import pytest

from reforestation.formats.level_json import level_to_json
from reforestation.playthrough.level_set import LevelSet
from reforestation.resources.themes import themes
from reforestation.ui.thumbnails import paint_board
from tests.levels import NURSE

OWN, PACKS, FOLDERS = (theme.name for theme in themes()[1:4])


def drawn_in(driver):
    return driver.screen.scene.landscape.theme.name


@pytest.mark.parametrize(
    ("own", "packs", "wanted"),
    [(OWN.upper(), PACKS, OWN), ("", PACKS, PACKS), ("moon", PACKS, PACKS), ("", "moon", FOLDERS)],
)
def test_a_levels_theme_wins_over_its_packs_and_that_over_the_folders(
    drive, write, own, packs, wanted
):
    path = write(f"1-{FOLDERS}/a.json", level_to_json(replace(NURSE, theme=own))).absolute()
    write(path.with_name("pack.json"), theme=packs)
    driver = drive()
    routes = driver.app.routes
    for source in path.parent, path:
        driver.open(str(source))
        assert drawn_in(driver) == wanted
        routes.resume()
        assert drawn_in(driver) == wanted
    routes.edit(path)
    assert drawn_in(driver) == wanted
    routes.level_list(LevelSet(path.parent))
    driver.keys("f1")
    parts = [part for widget in driver.widgets for part in widget.parts]
    pictures = [part for part in parts if getattr(part, "paint", None) is paint_board]
    assert [picture.arguments[-1].name for picture in pictures] == [wanted]


@pytest.mark.parametrize("way", ["open", "edit"])
def test_a_theme_saved_elsewhere_is_taken_in(drive, write, way):
    path, driver = write("a.json", level_to_json(NURSE)), drive()
    (driver.open if way == "open" else driver.app.routes.edit)(str(path))
    write(path, level_to_json(replace(NURSE, theme=OWN)))
    driver.wait(0.4, 4)
    assert drawn_in(driver) == OWN


def test_a_screenshot_takes_the_packs_theme(run, write):
    write("pack/pack.json", theme=OWN)
    levels = {"pack/a.json": NURSE, "own.json": replace(NURSE, theme=OWN), "none.json": NURSE}
    pictures = []
    for name, puzzle in levels.items():
        output = write(name, level_to_json(puzzle)).with_suffix(".png")
        assert run("screenshot", name, "-o", output, "--size", "320x240")[0] == 0
        pictures.append(output.read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_outro_is_shown_only_on_winning(drive, run, write, monkeypatch):
    puzzle = replace(NURSE, outro="The birds are back.")
    driver = drive(puzzle)
    driver.click("a1", "c1")
    assert "Out of cards" in driver.words and puzzle.outro not in driver.words
    driver.keys("r")
    driver.win()
    assert puzzle.outro in driver.words

    monkeypatch.setattr("sys.stdin", StringIO("f a1\nl c1\nrestart\nf b2\nl b2"))
    output = run("play", write("a.json", level_to_json(puzzle)), "--text")[1]
    assert [line[:8] for line in output.splitlines() if puzzle.outro in line] == ["You won."]
