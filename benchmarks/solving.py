"""The solver, hints and picking. None needs a display."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.common import SIZE, Row, board_of, seconds, typical, versus
from reforestation import Level, Move, State, solve, start
from reforestation.host.jobs import ProcessJob
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.hinting import Hinting
from reforestation.playthrough.level_set import LevelSet
from reforestation.resources.themes import themes
from reforestation.rules.game import ends_in_a_win, legal_moves
from reforestation.rules.pieces import (
    CARDS,
)
from reforestation.rules.settling import Covers, bits
from reforestation.scene.board_scene import BoardScene
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.hints import WayOn, find_hint
from reforestation.solver.placements import Placements, spend
from reforestation.solver.verdict import Result
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store
from tests.cases import cases, level_of

_PLAIN_SEARCH_SECONDS = 10.0


def plain_search(state: State, budget: Budget) -> int | None:
    """Depth-first with a table of dead positions, deepened to prove par, on the same rules."""
    placements, terrain = Placements(state.board), state.board.terrain
    dead: set[tuple[Covers, tuple[int, ...], int]] = set()

    def wins(covers: Covers, counts: tuple[int, ...], cards: int) -> bool:
        if not cards:
            return not terrain.land & ~(terrain.meadow | covers.filled)
        if (covers, counts, cards) in dead:
            return False
        budget.spend(50)
        for placement in bits(placements.available(counts)):
            after = placements.play(covers, placement)
            if after and wins(after, spend(counts, placement // placements.plane), cards - 1):
                return True
        dead.add((covers, counts, cards))
        return False

    counts = tuple(state.hand.count(card) for card in CARDS)
    depths = range(len(state.hand) + 1)
    return next((cards for cards in depths if wins(state.board.covers, counts, cards)), None)


def solver() -> Iterator[Row]:
    puzzles = cases("puzzles")
    times = [seconds(partial(solve, level_of(case))) for case in puzzles]
    slowest = f"the slowest takes {max(times) * 1000:.0f} ms"
    yield Row(f"All {len(puzzles)} recorded puzzles, in seconds", sum(times), 2, detail=slowest)

    def plain(level: Level) -> None:
        with contextlib.suppress(BudgetSpent):
            plain_search(start(level), Budget(seconds=_PLAIN_SEARCH_SECONDS))

    levels = [level_of(c) for c in puzzles if (c["group"], c["par"]) == ("7x7/5 base", 5)][:5]
    ours = median(typical(partial(solve, level), 3) for level in levels)
    theirs = median(seconds(partial(plain, level)) for level in levels)
    detail = f"{ours * 1000:.1f} ms; plain search was stopped at {theirs:.0f} s"
    yield Row("Speed against plain search, 7x7 with five cards", theirs / ours, None, 500, detail)


def hints() -> Iterator[Row]:
    def as_in_the_game(level: Level, played: tuple[Move, ...]) -> None:
        job = ProcessJob(find_hint, (level, played))
        assert job.wait(60)
        attempt = Attempt(level, Saves(Path(), Store(enabled=False)))
        for move in played:
            attempt.play(move)
        hinting, hint = Hinting(attempt), job.result()
        hinting.take(hint, level.idea)
        assert hinting.advance().text
        assert isinstance(hint, WayOn) or hint.result is Result.UNSOLVABLE

    slowest, tides = [], []
    for entry in LevelSet().entries:
        level = entry.parsed.require()
        if entry is entry.chapter.low_tide:
            line = level.solution or ()
            along = (line[:at] for at in range(len(line)))
            tides += [
                (seconds(partial(as_in_the_game, level, p)), entry.chapter.name) for p in along
            ]
            continue
        firsts = [(m,) for m in legal_moves(start(level)) if not ends_in_a_win(level, [m])]
        worst = max(
            firsts, key=lambda played: seconds(partial(find_hint, level, played)), default=()
        )
        slowest += [(seconds(partial(as_in_the_game, level, p)), level.name) for p in ((), worst)]
    time, name = max(slowest)
    yield Row(
        "Slowest other campaign hint, at the start or after any move, in seconds",
        time,
        1,
        None,
        name,
    )
    time, name = max(tides)
    yield Row("Slowest low-tide hint, along its solution, in seconds", time, 2, None, name)


def picking() -> Iterator[Row]:
    def cost(side: int) -> float:
        scene = BoardScene(start(board_of(side)).board, themes()[0])
        scene.viewpoint.size, scene.viewpoint.area = SIZE, (0, 0, *SIZE)
        corner = side / 2 - 4 if side > 8 else 0
        points = [(corner + at % 16 / 2, -corner - at // 16 / 2, 0.0) for at in range(256)]
        pixels = list(map(scene.viewpoint.camera.project, points))
        return typical(lambda: list(map(scene.pick, pixels)), 5) / len(pixels)

    small, large = cost(8), cost(64)
    yield Row("A pick on 64x64 against 8x8", large / small, 2, None, versus(large, small))
