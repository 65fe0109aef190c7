"""The log of moves, over a game in which cards arrive and some moves become final."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import MoveRefused
from reforestation.playthrough.move_log import MoveLog
from reforestation.reasons.moves import Refusal
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store


class Dealing:
    """Its state is the cards held. A lift deals two, and is final once a card follows it."""

    parse_move = str

    def start(self):
        return 1

    def play(self, cards, move):
        if move == "card" and not cards:
            raise MoveRefused(Refusal.NO_LAKE_CARD())
        return cards + {"lift": 2, "card": -1}[move], ()

    def final_moves(self, moves):
        pairs = range(1, len(moves))
        return max((at for at in pairs if moves[at - 1 : at + 1] == ("lift", "card")), default=0)


def opened(folder):
    saves = Saves(folder, Store())
    return MoveLog(Dealing(), saves.store, saves.moves_file("run"))


def test_moves_are_known_though_the_hand_grows(home):
    moves = opened(home)
    for move in "card", "lift":
        moves.play(move)
    assert (moves.moves, moves.state) == (("card", "lift"), 2)
    assert moves.restart() and (moves.moves, moves.state) == ((), 1)
    assert moves.undo() and opened(home).moves == ("card", "lift")


def test_a_final_move_stays_final_after_undo_and_after_a_new_start(home):
    moves = opened(home)
    moves.play("lift")
    assert moves.undo() and moves.redo()
    for move in "card", "card":
        moves.play(move)
    assert moves.undo(99)
    for each in moves, opened(home):
        assert (each.moves, each.can_undo, each.undo(), each.restart()) == (("lift",), *[False] * 3)
        assert each.can_redo


def test_a_refused_move_changes_nothing(home):
    (moves := opened(home)).play("card")
    with pytest.raises(MoveRefused):
        moves.play("card")
    assert moves.moves == opened(home).moves == ("card",)


@given(st.lists(st.sampled_from(["card", "lift", "undo", "redo", "restart"]), max_size=14))
def test_the_state_is_that_of_its_moves_and_its_save(tmp_path_factory, commands):
    moves, final = opened(folder := tmp_path_factory.mktemp("log")), ()
    for command in commands:
        if command in ("undo", "redo", "restart"):
            getattr(moves, command)()
        elif moves.state or command == "lift":
            moves.play(command)
        final = max(final, moves.moves[: Dealing().final_moves(moves.moves)], key=len)
        assert moves.moves[: len(final)] == final
        assert moves.state == 1 + 2 * moves.moves.count("lift") - moves.moves.count("card")
    again = opened(folder)
    assert (again.moves, again.can_undo, again.can_redo) == (
        moves.moves,
        moves.can_undo,
        moves.can_redo,
    )
