"""A run's undo, its save and its record."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation.playthrough.expeditions.offers import first_trip, seed_from, waiting_trips
from reforestation.playthrough.expeditions.records import best_of, past_runs, reopened
from reforestation.playthrough.expeditions.run_log import RunLog
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.resuming import remember_trip, resume
from reforestation.rules import Status
from reforestation.rules.land import Difficulty
from tests.driver import player_in
from tests.lands import FIRST_WIN, PONDS, land_of, moves_of, stock_run

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"


def played(home, trip, moves):
    log = RunLog(trip, player_in(home))
    for move in moves:
        log.make(move)
    return log


def test_a_lift_can_be_undone_until_a_card_follows_it_and_never_again(home):
    log = played(home, first_trip(), FIRST_WIN[:2])
    assert log.undo(9) and not log.moves
    log = played(home, first_trip(), FIRST_WIN[:4])
    log.undo(9)
    assert list(log.moves) == FIRST_WIN[:2]
    reopened_log = RunLog(first_trip(), player_in(home))
    assert not reopened_log.undo() and not reopened_log.restart() and reopened_log.redo()


def test_undo_works_after_a_loss_but_not_once_the_run_is_ended(home):
    log = played(home, first_trip(), moves_of("trade:forest"))
    assert log.status is Status.LOST and log.undo() and log.redo()
    log.end()
    assert not log.undo() and not RunLog(first_trip(), player_in(home)).moves


def test_a_run_is_saved_whole_with_its_land(home, write):
    path = write("ponds.json", **PONDS).absolute()
    trip = Trip(land_of(**PONDS), path=path)
    log = played(home, trip, moves_of("forest:a2 trade:lake lift:b"))
    remember_trip(trip, player_in(home).saves)
    path.unlink()
    again = resume(player := player_in(home))
    assert again == trip and RunLog(again, player).state == log.state


def test_a_win_that_was_cut_off_before_its_record_is_recorded_once(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(RunLog, "end", lambda log: None)
        played(home, first_trip(), FIRST_WIN)
    saves = player_in(home).saves
    (trip,) = waiting_trips(saves)
    assert RunLog(trip, player_in(home)).result.won
    assert [run.score for run in past_runs(saves)] == [134] and not waiting_trips(saves)


def test_a_run_enters_the_records_only_once_half_of_its_land_is_filled(home):
    trip, moves = stock_run(difficulty=Difficulty.CALM)
    log = RunLog(trip, player_in(home))
    for move in moves:
        log.make(move)
        if log.expedition.filled_share(log.state) >= 0.5:
            break
    log.end()
    assert best_of(past_runs(player_in(home).saves), "highlands", Difficulty.CALM) == (
        log.state.score,
        log.state.longest,
        None,
    )
    short = played(home, trip, log.moves[:-1]).end()
    assert best_of([short], "highlands", Difficulty.CALM) is None


def test_a_damaged_run_or_record_is_set_aside_with_a_notice(home):
    played(home, first_trip(), FIRST_WIN)
    played(home, first_trip(), FIRST_WIN[:2])
    saves = player_in(home).saves
    for file in *saves.run_files(), *saves.past_run_files():
        file.path.write_text(json.dumps(json.loads(file.path.read_text()) | {"land": {}}))
    assert (waiting_trips(saves), past_runs(saves)) == ([], []) and saves.store.notices


def test_format_1_of_a_run_and_a_past_run_opens_whole(tmp_path):
    player = player_in(shutil.copytree(SAMPLES / "expeditions", tmp_path / "home"))
    log = RunLog(resume(player), player)
    assert list(log.moves) == moves_of("forest:a2 trade:lake lift:b") and not log.can_undo
    assert log.trip.land == land_of(**PONDS) and log.redo()
    (past,) = past_runs(player.saves)
    assert (past.title, past.score, past.won, past.animals) == ("First Steps", 134, True, ("frog",))
    assert reopened(past, player.saves)[1] == FIRST_WIN and not player.saves.store.notices


@pytest.mark.parametrize(("text", "seed"), [(" 42 ", 42), ("４２", 42), ("-7", -7), ("  ", None)])
def test_a_number_is_its_own_seed(text, seed):
    assert seed_from(text) == seed


@given(st.text(min_size=1).filter(lambda text: text.isalpha()))
def test_any_word_stands_for_a_seed_that_can_be_typed_back(word):
    seed = seed_from(word)
    assert seed == seed_from(f" {word}\n") == seed_from(str(seed))
