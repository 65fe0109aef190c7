"""Teaching: the examples, when they show, and the rules page."""

from dataclasses import replace

import pytest

from reforestation import Card, Cover, MoveRefused, Status, play, start
from reforestation.input.events import LEFT_BUTTON, Motion, Press, Release, Resize
from reforestation.playthrough.lessons import LESSONS, MECHANIC_LESSONS, lessons_met
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.screens.parts.rules_page import open_rules
from reforestation.solver.mechanics import Mechanic, mechanics_in
from reforestation.storage.saves import Mark, Saves
from reforestation.storage.store import Store
from reforestation.ui.examples import beats_of
from tests.driver import texts_of
from tests.levels import NURSE, level, moves

BY_ID = {lesson.id: lesson for lesson in LESSONS}
RAINY = level("F../...", "r", solution=moves("r:b1"))


def taught(driver):
    """The heading of the example beside the board."""
    aside = driver.widget("aside")
    return aside and texts_of(aside)[0]


def met(driver):
    return [lesson.id for lesson in lessons_met(driver.app.saves)]


@pytest.mark.parametrize(
    ("name", "last", "verdict"),
    [
        ("goal", "FFFF LLLL", True),
        ("spread", "FFF .L. ...", None),
        ("water", "F.. .L. FFF", None),
        ("replace", "LLL FFF", True),
        ("dry", "FFF. LL##", None),
        ("lasting", "FFF .F.", None),
        ("mountain", "FF# LLL", True),
        ("wilderness", "FFF LLL", True),
        ("meadow", "FFFo LLoo", False),
    ],
)
def test_an_example_ends_as_its_rule_says(name, last, verdict):
    end = beats_of(BY_ID[name].example)[-1]
    assert (" ".join(end.rows), end.verdict) == (last, verdict)


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_ID)
def test_an_example_changes_its_board_and_ends_where_the_rules_do(lesson):
    state = start(lesson.example)
    for move in lesson.example.solution:
        try:
            state = play(state, move)[0]
        except MoveRefused:
            assert lesson.id == Mechanic.WILDERNESS
    assert beats_of(lesson.example)[-1].rows == state.rows != start(lesson.example).rows


@pytest.mark.parametrize("mechanic", Mechanic)
def test_every_mechanic_has_an_example_of_itself_alone(mechanic):
    assert list(mechanics_in(MECHANIC_LESSONS[mechanic].example)) == [mechanic]


def test_the_fire_example_burns_and_is_then_put_out():
    beats = beats_of(MECHANIC_LESSONS[Mechanic.FIRE].example)
    fires = ["".join(beat.rows).count(Cover.FIRE.value) for beat in beats]
    assert max(fires) > fires[0] > fires[-1] == 0


def test_the_first_levels_teach_the_goal_and_then_one_rule_each(drive):
    driver, headings, pages = drive(newcomer=True), [], []
    driver.app.preferences.change(open_all_levels=True)  # or the map would break in with news
    for _ in range(8):
        headings.append(taught(driver))
        pages.append(len(met(driver)))
        driver.win()
        assert not taught(driver)
        driver.keys("enter")
    first = "The goal", "Lakes water", "Cards replace", "Any order", "Forest stays", "Dry forest"
    assert headings == [*first, None, None]
    assert pages == [4, 5, 6, 7, 8, 9, 9, 9]


def test_a_lesson_points_at_the_board_until_the_player_takes_over(drive):
    driver = drive(newcomer=True)
    driver.win()
    driver.keys("enter")
    assert "This forest needs a lake beside it" in driver.words
    driver.point(str(driver.screen.way.level.solution[0].cell))
    assert not driver.widget("callout")


def test_the_first_level_has_one_box_of_words_and_lights_the_bare_tiles(drive):
    driver = drive(newcomer=True)
    boxes = [w.id for w in driver.widgets if w.id in ("aside", "message", "tip", "callout")]
    assert boxes == ["aside"] and len(driver.app.frame().marks)
    assert "Cover every bare tile" in driver.words and "Click a tile" in driver.words


def test_a_mechanic_met_early_is_shown_until_a_level_is_won_with_it(drive):
    driver = drive(newcomer=True)
    driver.win()
    for _ in range(2):
        driver.app.routes.play(SharedLevel(RAINY))
        assert taught(driver) == "Rain"
    assert Mechanic.RAIN in met(driver) and Mechanic.FIRE not in met(driver)
    driver.win()
    assert driver.state.status is Status.WON
    driver = drive(replace(RAINY, hand=(Card.RAIN,) * 2), newcomer=True)
    assert not taught(driver)


def test_someone_who_was_sent_a_level_sees_the_basics_in_turn(drive):
    driver, seen = drive(RAINY, newcomer=True), {}
    for _ in range(60):
        seen[taught(driver)] = None
        driver.send(Motion(None))
        driver.wait(1, 1)
    assert [*seen] == ["The goal (1/4)", "Forest spreads (2/4)", "Lakes water (3/4)", "Rain (4/4)"]


def test_the_rules_page_has_only_what_was_met_and_its_examples_move(drive):
    driver = drive(newcomer=True)
    open_rules(driver.app.context)
    assert "The goal" in driver.words and "More rules will appear" in driver.words
    assert not {"water", "fire"} & {widget.id for widget in driver.widgets}
    before = driver.widget("goal").parts
    driver.wait(2)
    assert driver.widget("goal").parts != before


def test_a_player_of_the_first_release_is_not_taught_what_they_have_won_with(drive, home):
    saves, level_set = Saves(home / "saves", Store()), LevelSet()
    wild = next(e for e in level_set.entries if Mechanic.WILDERNESS in mechanics_in(e.level))
    saves.award(wild.key, Mark.SOLVED)
    driver = drive(newcomer=True)
    assert not taught(driver)
    driver.app.routes.play(open_entry(wild))
    assert not taught(driver)
    assert Mechanic.WILDERNESS in met(driver) and Mechanic.BEAVER not in met(driver)


@pytest.mark.parametrize("name", ["aside", "message", "tip"])
def test_a_click_reaches_the_tile_under_anything_that_is_only_read(drive, name):
    driver = drive(level("/".join(["." * 12] * 8), "ff", intro="Read me."), newcomer=True)
    driver.app.notices.tell("News.", lasting=True)
    driver.point("f4")
    driver.keys("= " * 12)
    driver.wait()
    driver.send(Motion(driver.where(name)), Press(LEFT_BUTTON), Release(LEFT_BUTTON))
    assert len(driver.screen.attempt.moves) == 1


def test_keys_play_while_an_example_runs(drive):
    driver = drive(NURSE, newcomer=True)
    driver.wait(1.2)
    driver.keys("down enter")
    assert taught(driver) and len(driver.screen.attempt.moves) == 1


@pytest.mark.parametrize("newcomer", [False, True])
def test_a_tile_is_described_at_twice_the_interface_size(drive, newcomer):
    driver = drive(NURSE, newcomer=newcomer)
    driver.app.preferences.change(interface_size=200)
    driver.send(Resize((1280, 720), (1280, 720)))
    driver.wait()
    driver.point("a3")
    driver.wait(1)
    assert "Mountain. Nothing grows here" in driver.words
    driver.keys("up")
    driver.wait(1)
    assert "a2 · Bare land" in driver.words
