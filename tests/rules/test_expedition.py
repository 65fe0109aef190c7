"""The long game's rules, against recorded runs and as properties of random ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import Card, Cell, Move, MoveRefused, Status
from reforestation.rules.expedition import Expedition
from reforestation.rules.run_moves import Finish, Lift, Trade, parse_run_move
from tests.lands import RUNS, land_of


def shown(game, run):
    return {
        "board": list(game.board(run).rows()),
        "hand": sorted(run.hand),
        "score": run.score,
        "target": run.target,
        "open": game.letters_in(run.clear),
        "home": game.letters_in(run.hearts),
        "status": game.status(run),
    }


def recorded(turn):
    lists = {key: sorted(turn[key]) for key in ("hand", "open", "home")}
    return {key: value for key, value in turn.items() if key != "move"} | lists


@pytest.mark.parametrize("case", RUNS, ids=range(len(RUNS)))
def test_a_recorded_run_plays_as_recorded(case):
    game = Expedition(land_of(**case["land"]))
    run = game.start()
    assert shown(game, run) == recorded(case["start"])
    for turn in case["turns"]:
        move = parse_run_move(turn["move"])
        if turn.get("refused"):
            with pytest.raises(MoveRefused):
                game.play(run, move)
        else:
            run = game.play(run, move).run
            assert shown(game, run) == recorded(turn), turn["move"]


def moves_worth_trying(game, run):
    cells = list(game.board(run).cells(run.clear))
    cards = sorted(set(run.hand))
    placings = [Move(card, cell) for card in cards for cell in cells]
    return [*placings, *map(Trade, cards), *map(Lift, game.liftable(run)), Finish()]


@given(st.sampled_from(RUNS), st.randoms(use_true_random=False))
def test_the_points_shown_add_up_and_the_mist_is_never_touched(case, rng):
    game = Expedition(land_of(**case["land"]))
    run = game.start()
    for _ in range(40):
        move = rng.choice(moves_worth_trying(game, run))
        try:
            outcome = game.play(run, move)
        except MoveRefused:
            continue
        traded = len(run.hand) if move == Finish() else isinstance(move, Trade)
        on_tiles = sum(sum(points.values()) for points in outcome.points)
        assert outcome.run.score - run.score == on_tiles + 20 * len(outcome.restored) + 5 * traded
        assert len(outcome.points) == len(outcome.events)
        run, board = outcome.run, game.board(outcome.run)
        for cell in board.cells(board.mist):
            assert board.rows()[cell.y][cell.x] == game.land.board[cell.y][cell.x]
        assert run.hearts.bit_count() == len(game.letters_in(run.hearts))


def test_a_lake_in_the_mist_waters_nothing_until_it_is_lifted():
    game = Expedition(land_of(board=["..FL."], map=["aaabb"], districts={"a": {}, "b": {}}))
    run = game.start()
    assert not game.board(run).watered & run.clear
    outcome = game.play(run, Lift("b"))
    assert outcome.points == ({Cell.parse("b1"): 1},)
    assert outcome.run.target is None


def test_finishing_trades_the_hand_and_ends_the_run():
    game = Expedition(land_of(board=["..."], map=["aaa"], districts={"a": {"gift": "ll"}}))
    run = game.play(game.start(), Finish()).run
    assert (run.score, run.hand, game.status(run)) == (10, (), Status.WON)
    with pytest.raises(MoveRefused, match="is over"):
        game.play(run, Trade(Card.LAKE))


@pytest.mark.parametrize("text", ["lift:", "lift:ab", "lift:1", "trade:oak", "finish:a", "lift"])
def test_a_misspelt_move_is_not_read(text):
    with pytest.raises(ValueError):
        parse_run_move(text)
