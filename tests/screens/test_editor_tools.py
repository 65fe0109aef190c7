import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import Cell, load_level, solve
from reforestation.frame import Shape
from reforestation.input.events import LEFT_BUTTON, Drop, Motion, Press, Release
from reforestation.screens.editor.tile_grid import Place, TileGrid, mirror, quarter_turn
from reforestation.storage.own_levels import add_level
from tests.formats.test_typed import TYPED
from tests.levels import TWO_WAYS, level, levels


@pytest.fixture
def edit(drive):
    def edit(board="L.../.#../....", hand="fl", heights=None, plan=False):
        driver = drive()
        driver.app.preferences.change(plan_view=plan)
        driver.app.routes.edit(add_level(driver.folders, level(board, hand, heights)))
        driver.wait()
        driver.keys("f1")
        return driver

    return edit


def draft(driver):
    return driver.app.stack.screens[0].document.draft


def rows(driver):
    return "/".join(draft(driver).level.board)


def at(driver, x, y):
    return driver.screen.scene.viewpoint.camera.project((x + 0.5, -y - 0.5, 0))


@pytest.mark.parametrize("plan", [False, True])
@pytest.mark.parametrize(
    ("keys", "path", "result"),
    [
        ("f 5", [(3, 0)], "Lwww/w#ww/wwww"),
        ("x 5", [(2, 0), (0, 2), (3, 2)], "L.ww/.#ww/..ww"),
        ("1", [(-1, 2), (-2, 2)], "~~L.../~~.#../......"),
        ("1", [(3, -1)], "~~~./L.../.#../...."),
        ("x 1", [(4, 2), (5, 3)], "L...~~/.#..~~/....../~~~~.."),
        ("8", [(-1, 2), (0, 2)], "L.../.#../~..."),
        ("g", [(0, 0), (1, 1), (3, 2)], "..../.#../...L"),
        ("g", [(0, 0), (-1, 0)], "L..../~.#../~...."),
    ],
)
def test_a_stroke_does_its_tools_work_and_is_one_undo(edit, plan, keys, path, result):
    driver = edit(plan=plan)
    driver.keys(keys)
    driver.drag(*(at(driver, *cell) for cell in path))
    assert rows(driver) == result
    driver.keys("z")
    assert rows(driver) == "L.../.#../...." and not draft(driver).can_undo


def test_fill_with_a_height_raises_all_land_at_that_height(edit):
    driver = edit(".L~./..~.", heights="0000/1000")
    driver.click("brush 2", "tool fill", "b2")
    assert draft(driver).level.heights == ("2200", "1200")


def test_the_eyedropper_and_a_right_click_take_a_brush(edit):
    driver = edit()
    driver.click("tool eyedropper", "a1", "d3")
    driver.send(Motion(driver.where("b2")), Press("mouse-right"), Release("mouse-right"))
    driver.click("d1")
    assert rows(driver) == "L..#/.#../...L"


def test_a_marked_part_moves_flips_and_rotates_alone(edit):
    driver = edit(".L.../.w.../...../.....")
    driver.keys("g")
    driver.drag("a1", "b2")
    driver.keys("j")
    assert rows(driver) == "L..../w..../...../....."
    driver.drag("b2", "d3")
    driver.keys("l")
    assert rows(driver) == "...../..wL./...../....."
    driver.keys("escape k")
    assert rows(driver) == "...../...../..wL./....."


def test_the_whole_island_turns_with_its_heights(edit):
    driver = edit("L../..#", heights="100/002")
    driver.click("tool rotate")
    assert (rows(driver), draft(driver).level.heights) == (".L/../#.", ("01", "00", "20"))


@pytest.mark.parametrize(
    ("keys", "hold", "arrows"),
    [
        ("x 3 left left", "enter", "left up"),
        ("pad-back pad-back pad-rb pad-left pad-left", "pad-a", "pad-left pad-up"),
    ],
)
def test_keys_or_a_gamepad_draw_a_rectangle_into_the_sea(edit, keys, hold, arrows):
    driver = edit("..../..../....")
    driver.send(Motion(None))
    driver.keys(keys)
    driver.send(Press(hold))
    driver.keys(arrows)
    driver.send(Release(hold))
    assert rows(driver) == "LL.../LL.../~...."


@pytest.mark.parametrize("plan", [False, True])
@pytest.mark.parametrize("brush", ["brush .", "brush 3", "brush ~"])
def test_the_camera_never_moves_during_a_stroke(edit, plan, brush):
    driver = edit(plan=plan)
    driver.click(brush)
    before, path = (
        at(driver, 3, 2),
        [at(driver, x, y) for x, y in ((0, 0), (-2, 0), (-2, -2), (5, 1))],
    )
    driver.send(Motion(path[0]), Press(LEFT_BUTTON))
    for place in path:
        driver.send(Motion(place))
        driver.finish_jobs()
        left, top = driver.screen.document.corner
        assert at(driver, 3 - left, 2 - top) == pytest.approx(before)
    assert draft(driver).can_undo
    driver.send(Release(LEFT_BUTTON))
    driver.wait()
    assert not driver.screen.scene.viewpoint.gliding
    assert 0 < at(driver, 0, 0)[1] < at(driver, 0, driver.screen.scene.board.height - 1)[1] < 600


def test_shrinking_and_growing_again_loses_nothing(edit):
    driver = edit("...L/.#~./x..F", heights="0001/0000/2000")
    before = draft(driver).level
    driver.keys("escape")
    driver.click("width left", "width left", "depth left")
    driver.keys("escape 3")
    driver.wait()
    driver.click("a1")
    driver.keys("escape")
    driver.click("depth right", "width right", "width right")
    assert (rows(driver), draft(driver).level.heights) == ("L..L/.#~./x..F", before.heights)


def test_the_board_stops_growing_at_its_limit_and_says_so(edit):
    driver = edit("." * 64, plan=True)
    driver.drag(at(driver, 64, 0))
    assert rows(driver) == "." * 64 and "at most 64 by 64" in driver.words


@given(levels(), st.integers(0, 4), st.integers(0, 4))
def test_each_turn_and_cut_can_be_taken_back_by_more_of_them(puzzle, narrower, shallower):
    grid = whole = TileGrid.of(puzzle, Place(Cell(3, -2)))
    grid = grid.resized(-narrower, -shallower)
    cut = grid.box
    for shift_of in [quarter_turn] * 4 + [lambda box: mirror(box, True)] * 2:
        grid = grid.wholly_shifted(shift_of(grid.box))
    assert grid.resized(whole.box.width - cut.width, whole.box.height - cut.height) == whole


def test_the_theme_is_chosen_seen_and_saved(edit):
    driver = edit()
    driver.keys("escape")
    for _ in range(2):
        driver.choose("theme")
    driver.keys("ctrl+s")
    assert (
        load_level(draft(driver).path).theme
        == driver.screen.scene.landscape.theme.name
        == "deep-roots"
    )


def advised(driver):
    driver.finish_jobs()
    driver.finish_jobs()
    return driver


def test_an_unsolvable_level_shows_its_best_attempt_and_what_it_leaves(edit):
    driver = advised(edit("...", "f"))
    assert (
        "The best attempt, forest:a1, leaves 2 tiles: b1, c1."
        " One more card would do, any of these: lake, rain." in driver.words
    )
    assert [m[0] for m in driver.app.frame().marks if m[3] == Shape.HATCHED] == [1.5, 2.5]
    driver.click("Attempt", "step")
    assert driver.screen.scene.board.rows() == ("F..",)


def test_an_offered_edit_leaves_only_the_solution_on_show(edit):
    driver = advised(edit("/".join(TWO_WAYS.board), "f"))
    assert "The hoverer, who never thinks, wins in 1 move." in driver.words
    second = solve(TWO_WAYS, max_solutions=9).solutions[1]
    driver.keys("h tab r")
    driver.finish_jobs()
    driver.choose("edit 0")
    advised(driver).keys("ctrl+s")
    saved = load_level(draft(driver).path)
    assert saved.solution == second and len(solve(saved, max_solutions=9).solutions) == 1


def test_saving_moves_comments_to_notes_and_says_so(drive, write):
    driver, path = drive(), write("a.json", (TYPED / "same/comments.json").read_bytes())
    driver.app.routes.edit(path)
    driver.keys("ctrl+s")
    assert 'under "notes"' in driver.words
    assert json.loads(path.read_bytes())["notes"] == ["my first level", "two ponds"]


def test_play_gives_the_verdict_on_each_reload(drive, write):
    driver, path = drive(), write("a.json", board=["."], hand=["f"])
    driver.send(Drop((str(path),)))
    told = {"...": "No solution. The best attempt", ".L": "Par 1. Solvable, 2 solutions"}
    for row, verdict in told.items():
        write(path, board=[row], hand=["f"] if len(row) > 2 else ["f", "l"], par=2)
        driver.wait(0.4, 4)
        assert verdict in advised(driver).words
    assert "The file says par 2, which is wrong." in driver.words


def test_a_marked_part_turns_with_its_sea(edit):
    driver = edit("~~~./~.../..../....", plan=True)
    driver.keys("g")
    driver.drag(at(driver, 0, 0), at(driver, 2, 2))
    driver.keys("j")
    assert rows(driver) == "~~~./..~./..../...."
    driver.keys("j l")
    assert rows(driver) == ".~~./..~./..~./...."


def test_the_level_menu_leaves_the_board_and_its_verdict_in_view(edit):
    driver = advised(edit(".L", "f"))
    scene = driver.screen.scene
    driver.keys("escape")
    sheet = [widget.rect for widget in driver.widgets if widget.floating][1]
    assert "Par 1" in driver.words and scene.viewpoint.camera.project((0, 0, 0))[0] > sheet.right
