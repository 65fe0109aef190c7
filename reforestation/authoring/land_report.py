"""What `check` finds out about a land: its flaws, and how far each model player gets."""

from collections.abc import Iterator
from typing import NamedTuple

from reforestation.formats.problems import ParseResult, Problem
from reforestation.reasons.files import LandFault
from reforestation.rules import Status
from reforestation.rules.expedition import Expedition
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import FIRST_DISTRICT
from reforestation.rules.settling import Covers, beside
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.explorers import hoverer, planner


class Reach(NamedTuple):
    """How far a model player gets."""

    districts: int
    score: int
    longest_chain: int
    won: bool


def land_flaws(parsed: ParseResult, game: Expedition) -> Iterator[Problem]:
    reached, before = game.tiles[FIRST_DISTRICT], 0
    while reached != before:
        near = game.letters_in(reached | beside(reached, game.terrain.stride))
        reached, before = sum(game.tiles[letter] for letter in near), reached
    for letter in game.letters_in(~reached):
        yield Problem(LandFault.CUT_OFF(letter=letter), parsed.lines.get("map"))
    if reached == game.terrain.tiles and game.status(game.start()) is Status.LOST:
        yield Problem(LandFault.LOST_AT_START(), parsed.lines.get(f"district {FIRST_DISTRICT}"))


def homeless_animals(parsed: ParseResult, game: Expedition) -> Iterator[Problem]:
    """Every habitat fits on all forest, on all lake, or on a chessboard of forest."""
    land, board = game.terrain.land, game.board(game.start())
    black = sum(board.bit(cell) for cell in board.cells(land) if sum(cell) % 2)
    trials = [Covers(land, 0, 0), Covers(0, land, 0)]
    for forest in black, land ^ black:
        trials += [Covers(forest, land ^ forest, 0), Covers(forest, 0, 0)]
    for letter, _gift, animal, _brings in game.land.districts:
        hearts = (HABITATS[animal](game.terrain, covers) for covers in trials) if animal else None
        if hearts and not any(found & game.tiles[letter] for found in hearts):
            fault = LandFault.NO_HABITAT(animal=animal, letter=letter)
            yield Problem(fault, parsed.lines.get(f"district {letter}"))


def reach_of_players(game: Expedition, budget: Budget) -> dict[str, Reach | None]:
    """A player that runs out of time has None."""
    reach: dict[str, Reach | None] = {}
    for name, player in ("hoverer", hoverer), ("planner", planner):
        try:
            run = player(game, on_progress=lambda share: budget.spend(0)).run
        except BudgetSpent:
            reach[name] = None
        else:
            reach[name] = Reach(
                len(game.letters_in(run.clear)), run.score, run.longest, run.finished
            )
    return reach
