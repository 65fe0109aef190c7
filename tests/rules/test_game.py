import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import Cause, Cell, Move, MoveRefused, Status, play, start
from reforestation.rules import Card, Ground
from reforestation.rules.game import is_stuck, legal_moves
from tests.cases import cases, level_of
from tests.levels import after, level, levels


@pytest.mark.parametrize(("name", "count"), [("jam-games", 300), ("games", 300), ("islands", 100)])
def test_recorded_games_replay_exactly(name, count):
    games = cases(name)
    assert len(games) == count
    for game in games:
        state = start(level_of(game))
        assert list(state.rows) == game["start"]
        for turn in game["turns"]:
            if turn.get("refused"):
                with pytest.raises(MoveRefused):
                    play(state, turn["move"])
            else:
                state, _ = play(state, turn["move"])
                assert (list(state.rows), state.status) == (turn["board"], turn["status"])


@given(levels(), st.data())
def test_events_rebuild_the_board(puzzle, data):
    state = start(puzzle)
    while choices := list(legal_moves(state)):
        covers = {cell: state.board.cover(cell) for cell in state.board.cells()}
        state, events = play(state, data.draw(st.sampled_from(choices)))
        for event in events:
            covers |= dict.fromkeys(event.cells, event.cover)
        assert covers == {cell: state.board.cover(cell) for cell in covers}
        assert state.board.settled() == state.board


def test_forest_spreads_a_wave_at_a_time():
    _, events = play(start(level("..../LLLL", "f")), "forest:a1")
    assert [(event.cause, *map(str, event.cells)) for event in events] == [
        (Cause.PLANTED, "a1"),
        (Cause.GREW, "b1"),
        (Cause.GREW, "c1"),
        (Cause.GREW, "d1"),
    ]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("forest:a1", "Only Rain can be played on a mountain."),
        ("lake:b1", "Only Rain can be played on wilderness: nature has to reach it."),
        ("forest:c1", "A meadow must stay clear."),
        ("lake:d1", "That tile is on fire. A lake beside it puts it out."),
        ("forest:a3", "That tile is already forest."),
        ("lake:d3", "That tile is already a lake."),
        ("beaver:a2", "The beaver goes on a lake."),
        ("beaver:d3", "The beaver needs forest beside that lake."),
        ("rain:a1", "Rain there would change nothing."),
        ("lake:e1", "e1 is off the board, which runs from a1 to d3."),
        ("lake:a0", "a0 is off the board, which runs from a1 to d3."),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(MoveRefused) as refusal:
        play(start(level("#wox/..../F..L", "flrb")), move)
    assert (str(refusal.value), refusal.value.args) == (why, (why,))


@pytest.mark.parametrize("card", Card)
def test_no_card_goes_on_the_sea(card):
    with pytest.raises(MoveRefused, match="No card can be played on the sea"):
        play(start(level("~F./...", "flrb")), f"{card}:a1")


def test_sea_is_in_the_box_but_is_no_tile():
    board = start(level("~#/.~", "f", "31/02")).board
    assert list(map(str, board.box())) == ["a1", "b1", "a2", "b2"]
    assert list(map(str, board.cells())) == ["b1", "a2"]
    assert [cell in board for cell in board.box()] == [False, True, True, False]
    assert [board.spans(Cell(x, 0)) for x in (-1, 0, 1, 2)] == [False, True, True, False]
    assert [board.elevation(cell) for cell in board.box()] == [0, 1, 0, 0]
    assert board.ground(Cell(0, 0)) is Ground.SEA
    assert [board.cell_at(x, -0.5) for x in (0.5, 1.5)] == [None, Cell(1, 0)]
    assert start(level("~.", "f", "30")).board.heights is None


def test_the_leftmost_card_of_its_kind_leaves_the_hand():
    assert after(level("....", "lflf"), "forest:a1").hand == level(".", "llf").hand


def test_a_level_with_no_playable_card_is_still_being_played():
    state = start(level("..", "br"))
    assert state.status is Status.PLAYING
    assert is_stuck(state)
    assert not is_stuck(start(level("..", "bf")))


@given(st.integers(0, 800), st.integers(0, 99))
def test_cell_names_read_back(x, y):
    assert Cell.parse(str(Cell(x, y)).upper()) == (x, y)


def test_aa_follows_z():
    assert [str(Cell(x, 0)) for x in (0, 25, 26, 63)] == ["a1", "z1", "aa1", "bl1"]
    assert str(Move.parse(" F : B2 ")) == "forest:b2"
