"""A run on the screen, with each device."""

import json
import logging
from dataclasses import replace
from itertools import pairwise

import pytest

from reforestation import Card, Cell, Move
from reforestation.input.events import LEFT_BUTTON, Press, Release
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.expeditions.records import past_runs
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.ways.way import Way
from reforestation.rules.run_moves import Finish, Lift, Trade
from reforestation.scene.measures import centre
from reforestation.screens.expedition.labels import middle_of
from reforestation.ui.run_panels import PALE_GOLD
from tests.driver import texts_of
from tests.lands import FIRST_WIN, PONDS, land_of, moves_of, stock_run
from tests.levels import NURSE

KEYS, PAD = "enter tab c n", "pad-a pad-rb pad-y pad-l3"


@pytest.fixture
def first(drive):
    driver = drive()
    driver.set_out(first_trip())
    return driver


@pytest.fixture
def ponds(drive):
    driver = drive()
    driver.set_out(Trip(land_of(**PONDS)))
    return driver


def shown_score(driver):
    return int(texts_of(driver.widget("score"))[2])


def total(driver):
    return texts_of(driver.widget("total"))


def cell_for(screen, move):
    if isinstance(move, Move):
        return move.cell
    return middle_of(screen.scene.board, screen.log.expedition.tiles[move.district])


def by_mouse(driver, move):
    screen, scene = driver.screen, driver.screen.scene
    if isinstance(move, Move | Trade):
        driver.click(f"card {[slot.card for slot in screen.hand.slots].index(move.card)}")
    if isinstance(move, Trade | Finish):
        driver.click("trade" if isinstance(move, Trade) else "flag")
        return
    if not scene.viewpoint.sees(centre(scene.board, cell := cell_for(screen, move))):
        driver.click("far")
        driver.wait(4, 2)
    driver.click(str(cell))


def by_buttons(driver, move, controls):
    screen, (play, card, trade, go_on) = driver.screen, controls.split()
    while isinstance(move, Move | Trade) and screen.hand.card is not move.card:
        driver.keys(card)
    if isinstance(move, Trade | Finish):
        driver.keys(trade if isinstance(move, Trade) else go_on)
        return
    goal, prefix = cell_for(screen, move), "pad-" if controls is PAD else ""
    for _ in range(60):
        if (at := screen.pointer.cell) == goal:
            break
        down = ("down" if goal.y > at.y else "up") if at and at.y != goal.y else ""
        driver.keys(prefix + (down or ("left" if at and goal.x < at.x else "right")))
    driver.keys(play)


@pytest.mark.parametrize("plan_view", [False, True])
@pytest.mark.parametrize("controls", [None, KEYS, PAD], ids=["mouse", "keys", "gamepad"])
def test_each_device_wins_the_first_expedition_in_each_view(first, controls, plan_view):
    first.app.preferences.change(plan_view=plan_view)
    log = first.screen.log
    for move in FIRST_WIN:
        first.wait(8, 4)
        by_buttons(first, move, controls) if controls else by_mouse(first, move)
    first.wait(20, 4)
    assert log.moves == tuple(FIRST_WIN)
    assert first.words.startswith("The land is green again First Steps · Expedition 134 points")


def test_the_first_expedition_points_at_each_thing_that_it_teaches(first):
    callouts = []
    for move in FIRST_WIN[:-1]:
        callouts += texts_of(callout) if (callout := first.widget("callout")) else []
        assert first.widget("message") and first.screen.hand.card is getattr(move, "card", None)
        first.make([move])
    assert callouts == ["Try one end", "Dig here", "One Lake makes the square"]


def test_the_preview_gives_each_tiles_points_and_the_total(first):
    first.point("b7")
    numbers = [texts_of(w) for w in first.widgets if w.floating and not w.id and w.parts]
    assert sum(int(text) for texts in numbers for text in texts if text.isdigit()) == 43
    assert total(first) == ["+43", "6 waves"] and len(first.screen.overlay().ghosts)
    first.click("b7")
    assert first.screen.log.state.score == 43


def test_the_preview_says_when_an_animal_would_come_and_its_card_goes_when_it_has(first):
    first.make(FIRST_WIN[:5])
    first.point("p7")
    assert not first.widget("total") and first.widget("want c").fill != PALE_GOLD
    first.point("o3")
    assert "The frog comes home." in total(first) and first.widget("want c").fill == PALE_GOLD
    first.make(FIRST_WIN[5:6])
    assert not first.widget("want c") and first.screen.hand.slots[0].card is Card.FOREST


def test_pointing_at_mist_thins_it_and_says_what_lifting_would_do(ponds):
    before = ponds.app.frame().mist.veil[1, 5, 0]
    ponds.point("e1")
    ponds.wait()
    assert 0 < ponds.app.frame().mist.veil[1, 5, 0] < before
    assert "You need 10 more points first." in ponds.words and "Duck" in ponds.words
    ponds.make(moves_of("lake:d1 forest:a2"))
    ponds.point("f2")
    promised = ponds.screen.log.state.score + int(total(ponds)[0])
    ponds.click("f2")
    assert ponds.screen.log.moves[-1] == Lift("b") and ponds.screen.log.state.score == promised


def test_a_refusal_says_why_and_changes_nothing(ponds):
    ponds.make(moves_of("forest:a2"))
    ponds.click("f2")
    assert "only two cards" in ponds.words and len(ponds.screen.log.moves) == 1


def test_a_drag_moves_the_land_and_plays_no_card(first):
    before = first.where("b7")
    first.drag("b7", (before[0] + 30, before[1]), (before[0] + 90, before[1] + 20))
    assert not first.screen.log.moves
    assert first.where("b7") == pytest.approx((before[0] + 90, before[1] + 20), abs=2)


def test_a_card_can_be_dragged_to_a_tile_or_to_trade_but_lifts_no_mist(ponds):
    ponds.drag("card 1", "trade")
    ponds.drag("card 0", "a2")
    ponds.wait()
    ponds.drag("card 0", "f2")
    assert list(ponds.screen.log.moves) == moves_of("trade:lake forest:a2")


def test_a_double_click_on_mist_leaves_the_lift_undoable(first):
    first.make(FIRST_WIN[:1])
    first.click("j5")
    first.send(Press(LEFT_BUTTON, repeat=True), Release(LEFT_BUTTON))
    first.keys("z")
    assert list(first.screen.log.moves) == FIRST_WIN[:1]


@pytest.mark.parametrize("camera_leans", [True, False])
def test_the_score_counts_up_with_the_waves_and_the_chain_builds_in_sound(first, camera_leans):
    first.screen.scene.leans = camera_leans
    first.wait(10, 4)
    first.machine.sounds.clear()
    first.screen.make(FIRST_WIN[0])
    scores = []
    for _ in range(60):
        first.app.update(0.05)
        scores.append(shown_score(first))
    assert scores == sorted(scores)
    assert len(set(scores)) >= 6 and scores[-1] == 43
    notes = [delay for name, delay in first.machine.sounds if name.startswith("grow/")]
    gaps = [later - earlier for earlier, later in pairwise(notes)]
    assert gaps == sorted(gaps, reverse=True) and gaps[-1] < gaps[0]
    assert {"chain/1", "pulse/1", "target"} <= {name for name, _ in first.machine.sounds}


def test_the_points_that_are_told_of_a_chain_and_its_districts_add_up_to_the_move(drive):
    gifts = {"a": {"gift": ["forest", "lake"]}}
    land = land_of(board=["." * 12, "L" * 12], map=["a" * 12] * 2, districts=gifts)
    driver = drive()
    driver.set_out(Trip(land))
    driver.screen.make(Move.parse("forest:a1"))
    driver.wait(20, 10)
    assert shown_score(driver) == 78 + 20
    assert "12 waves: 78 points" in driver.words and "(+20)" in driver.words


def test_the_camera_brings_each_new_district_and_each_chain_into_view(drive):
    driver, (trip, moves) = drive(), stock_run()
    driver.set_out(trip)
    screen, scene = driver.screen, driver.screen.scene
    assert not all(scene.viewpoint.sees(centre(scene.board, c)) for c in scene.board.cells())
    for move in moves[:25]:
        events = screen.log.expedition.play(screen.log.state, move).events
        screen.make(move)
        cells = [cell for event in events for cell in event.cells]
        cells += [cell_for(screen, move)] if isinstance(move, Lift) else []
        seen = {cell for cell in cells if scene.viewpoint.sees(centre(scene.board, cell))}
        assert len(seen) >= 0.7 * len(set(cells)), move


def test_a_loss_can_be_undone_and_is_over_only_when_the_player_ends_it(first):
    first.make([Move(Card.FOREST, Cell.parse("b8"))])
    assert "too short" in first.words and not past_runs(first.app.saves)
    first.click("Undo last move", "trade", "End the run")
    assert [run.won for run in past_runs(first.app.saves)] == [False]
    first.keys("enter")
    assert first.screen.trip == first_trip() and not first.screen.log.moves


def test_starting_again_in_the_middle_of_a_run_asks_first(ponds):
    ponds.make(moves_of("forest:a2"))
    ponds.keys("r enter")
    assert ponds.screen.log.moves
    ponds.keys("r down enter")
    assert not ponds.screen.log.moves and len(past_runs(ponds.app.saves)) == 1


def test_a_win_rains_and_flies_but_keeps_the_score_and_any_input_ends_it(first):
    first.make(FIRST_WIN[:-1])
    screen, poses = first.screen, set()
    first.keys("n")
    for _ in range(8):
        first.wait(1, 2)
        poses.add(screen.scene.viewpoint.pose)
    assert len(poses) == 8 and not screen.scene.board.unfilled and first.screen is screen
    first.keys("x")
    assert "134 points" in first.words and first.widget("Try again")
    assert past_runs(first.app.saves)[0].filled < 1


def test_reduced_motion_goes_straight_to_the_result(first):
    first.app.preferences.change(reduced_motion=True)
    first.make(FIRST_WIN[:-1])
    first.keys("n")
    assert first.widget("Copy result") and first.app.frame().mist is None


def test_resuming_goes_back_to_the_run_until_a_level_is_played(first):
    first.make(FIRST_WIN[:3])
    first.app.routes.level_map()
    first.app.routes.resume()
    assert list(first.screen.log.moves) == FIRST_WIN[:3]
    first.app.routes.play(Way(NURSE))
    first.app.routes.resume()
    assert first.screen.name == "play"


def test_a_lands_file_is_reloaded_and_a_broken_one_is_named(drive, write):
    driver, path = drive(), write("ponds.json", **PONDS)
    driver.open(str(path))
    write("ponds.json", json.dumps(PONDS | {"targets": [77, 80, 90]}))
    driver.wait()
    assert driver.screen.log.state.target == 77
    write("ponds.json", **PONDS | {"targets": [1]})
    driver.wait()
    assert "ponds.json" in driver.words and driver.screen.log.state.target == 77


def test_a_pasted_land_is_played(drive):
    driver = drive()
    driver.machine.clipboard = json.dumps(PONDS)
    driver.keys("ctrl+v")
    assert driver.screen.trip.land == land_of(**PONDS)


def test_the_log_has_the_screen_and_each_change_of_score(drive, caplog):
    with caplog.at_level(logging.INFO):
        driver = drive()
        driver.set_out(first_trip(), FIRST_WIN[:2])
        driver.keys("z z")
    wanted = ["screen expedition", "move forest:b7", "score 43", "move lift:b", "score 0"]
    assert [line for line in caplog.messages if line in wanted or "score" in line] == wanted


def test_a_view_that_the_player_chose_outlasts_a_lift(drive):
    driver, (trip, moves) = drive(), stock_run()
    driver.set_out(trip)
    driver.keys("m")
    whole = driver.screen.scene.viewpoint.goal
    driver.make(moves[:15])
    assert driver.screen.scene.viewpoint.goal == whole
    driver.keys("home")
    assert driver.screen.scene.viewpoint.goal.zoom > whole.zoom


def test_a_win_in_the_plan_view_is_shown_on_the_island_and_the_setting_stays(first):
    first.keys("v")
    first.make(FIRST_WIN)
    assert first.app.frame().world.land and first.app.preferences.settings.plan_view


def test_no_tile_in_the_mist_looks_watered_and_a_flat_land_speaks_of_no_height(drive):
    driver = drive()
    driver.set_out(stock_run("first-shoots")[0])
    driver.keys("down")
    board = driver.screen.scene.board
    assert board.heights and board.covers.lake & board.mist and not board.watered & board.mist
    assert "height" not in driver.words and "Fill the district for 20 points" in driver.words


@pytest.mark.parametrize(
    ("medals", "words"),
    [
        ((135, 140), "Bronze. Silver at 135."),
        ((134, 140), "Silver. Gold at 140."),
        ((1, 134), "Gold."),
    ],
)
def test_a_win_earns_a_medal_by_its_score(drive, medals, words):
    driver = drive()
    driver.set_out(Trip(replace(first_trip().land, medals=medals)))
    assert f"Silver at {medals[0]}" in driver.words
    driver.make(FIRST_WIN)
    assert f"134 points {words} Districts" in driver.words


def test_mist_gives_the_next_target_even_while_the_hand_is_too_full(drive):
    driver = drive()
    driver.set_out(Trip(land_of(**PONDS, steps=[0, 40, 40])), moves_of("forest:a2"))
    driver.point("f2")
    assert f"{driver.screen.log.state.score + 40}: your score, and 40 more." in driver.words
    assert "only two cards" in driver.words and "this mist water nothing" in driver.words


def test_passing_a_medals_score_is_told_and_heard(drive):
    driver = drive()
    driver.set_out(Trip(replace(first_trip().land, medals=(40, 100))), FIRST_WIN[:1])
    assert "Silver: enough points, if you win." in driver.words and "Gold at 100" in driver.words
    assert "landmark" in dict(driver.machine.sounds)


def test_the_first_beaver_is_explained_as_it_is_given_and_where_it_cannot_go(drive):
    driver, districts = drive(), PONDS["districts"] | {"b": {"gift": ["beaver"]}}
    driver.set_out(Trip(land_of(**PONDS | {"districts": districts})))
    assert "eaver" not in driver.words
    driver.make(moves_of("forest:a2 trade:lake lift:b"))
    assert "Beaver card:" in driver.words
    driver.click("Beaver")
    driver.point("a2")
    assert "The beaver goes on a lake." in driver.words
