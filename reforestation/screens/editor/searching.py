"""The search behind the editor's button, on every core, and the levels that it has found."""

import secrets
from collections.abc import Sequence
from operator import ne

from reforestation.errors import JobFailed, log
from reforestation.generator.finishing import Made
from reforestation.generator.making import Selection, Workers
from reforestation.generator.recipe import Recipe
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.machine import Machine
from reforestation.storage.saves import level_key

_WANTED = 6
_MISSES_SHOWN = 3
_ALIKE = 2  # two results that differ in no more tiles are one idea


def _are_alike(one: Level, other: Level) -> bool:
    rows = ("".join(level.board) for level in (one, other))
    return one.heights == other.heights and sum(map(ne, *rows)) <= _ALIKE


class Searching(Part):
    def __init__(self, machine: Machine, recipes: Sequence[Recipe], earlier: list[Made]) -> None:
        """The `earlier` results were found with other options, and come last."""
        self._machine, self._recipes, self.earlier = machine, recipes, earlier
        self._kept: list[Made] = []
        self._selection = Selection(recipes[0])
        self._workers: Workers | None = None
        self.failure = ""
        self.begin()

    def begin(self) -> None:
        """What it has found so far stays."""
        self._kept, machine, self.failure = self.own, self._machine, ""
        keys = [level_key(made.level) for made in self.results]
        self._selection = Selection(self._recipes[0], _WANTED, keys)
        seed = secrets.randbits(48)
        self._workers = Workers(self._recipes, seed, machine.start_job, machine.cores)

    @property
    def own(self) -> list[Made]:
        """The good levels as they came, or while there are none, the nearest misses."""
        found = [*self._kept, *self._selection.good, *self._selection.misses]
        good: list[Made] = []
        for made in found:
            if not (made.lacks or any(_are_alike(made.level, other.level) for other in good)):
                good.append(made)
        return good or sorted(found, key=lambda made: made.rank)[:_MISSES_SHOWN]

    @property
    def results(self) -> list[Made]:
        return [*self.own, *self.earlier]

    @property
    def good(self) -> list[Made]:
        return [made for made in self.results if not made.lacks]

    @property
    def share_done(self) -> float | None:
        """None once it has stopped."""
        workers = self._workers
        return self._selection.share_done(workers.steps_under_way) if workers else None

    def update(self, seconds: float) -> bool:
        if not self._workers:
            return False
        try:
            heard = self._workers.feed(self._selection)
        except JobFailed as failure:
            heard, self.failure = True, str(failure)
        if self.failure or self._selection.is_over:
            self.close()
        return heard

    def close(self) -> None:
        if self._workers:
            self._workers.close()
            log.info("search ended with %d good", len(self._selection.good))
        self._workers = None
