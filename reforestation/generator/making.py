"""A whole search: attempts in their order, on one core or on several, until there are enough."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from typing import Any, Protocol

from reforestation.errors import ReforestationError
from reforestation.generator.climb import attempt
from reforestation.generator.finishing import Made
from reforestation.generator.recipe import USUAL_EFFORT, Recipe
from reforestation.reasons.levels import Flaw, Requirement
from reforestation.storage.saves import level_key

# For each effort: the most steps, in attempts that run their full length; and how many good
# levels it chooses among.
_FULL_ATTEMPTS = 1, 3, 10, 30, 100
_CHOICES = 1, 1, 1, 3, 8
_CHOICES_IF_POOR = 3  # where those so far pass every test, but look or play poorly
_ATTEMPTS_IN_A_FULL_ONE = 3  # on a small board each gives up early


def attempts_from(
    recipes: Sequence[Recipe], seed: int, first: int, step: int
) -> Iterator[int | Made]:
    """One worker's share of a seed's attempts, with news of its steps. The recipes take turns."""
    for number in count(first, step):
        yield (yield from attempt(recipes[number % len(recipes)], seed, number))


class Selection:
    """The attempts must come in their order, so that the number of cores changes nothing."""

    def __init__(self, recipe: Recipe, wanted: int = 0, made_before: Collection[str] = ()) -> None:
        """`made_before` has the keys of levels not to make again."""
        full = _FULL_ATTEMPTS[recipe.effort - 1]
        self._wanted = wanted or _CHOICES[recipe.effort - 1]
        self._looks_again = recipe.effort >= USUAL_EFFORT
        self._fair_cost = 30 + 2 * recipe.width * recipe.height // 3
        self._most_steps = full * recipe.steps_an_attempt
        self._most_attempts = full * _ATTEMPTS_IN_A_FULL_ONE
        self._seen = set(made_before)
        self._steps = self._attempts = 0
        self.good: list[Made] = []
        self.misses: list[Made] = []  # the nearest first. Each can be played.

    def add(self, made: Made) -> None:
        self._steps, self._attempts = self._steps + made.steps, self._attempts + 1
        if Requirement.SOLVABLE not in made.lacks and level_key(made.level) not in self._seen:
            self._seen.add(level_key(made.level))
            (self.misses if made.lacks else self.good).append(made)
            self.misses.sort(key=lambda miss: miss.rank)

    def share_done(self, steps_under_way: int = 0) -> float:
        by_steps = (self._steps + steps_under_way) / self._most_steps
        is_poor = self._looks_again and all(made.cost > self._fair_cost for made in self.good)
        wanted = max(self._wanted, _CHOICES_IF_POOR if is_poor else 0)
        by_count = max(self._attempts / self._most_attempts, len(self.good) / wanted)
        return min(max(by_steps, by_count), 1)

    @property
    def is_over(self) -> bool:
        return self.share_done() == 1

    def best(self, must_be_good: bool) -> Made:
        """Raises `ReforestationError` if there is none."""
        if not (found := self.good or self.misses):
            raise ReforestationError(Flaw.NONE_FOUND())
        best = min(found, key=lambda made: made.rank)
        if best.lacks and must_be_good:
            raise ReforestationError(Flaw.STYLE_NOT_MET(lacks=lacking(best)))
        return best


def lacking(made: Made) -> str:
    return " ".join(str(lack()) for lack in made.lacks)


def search(recipe: Recipe, seed: int) -> Selection:
    """In this process."""
    selection, news = Selection(recipe), attempts_from([recipe], seed, 0, 1)
    while not selection.is_over:
        if isinstance(made := next(news), Made):
            selection.add(made)
    return selection


class Worker(Protocol):
    @property
    def done(self) -> bool: ...
    def result(self) -> Any: ...
    def cancel(self) -> None: ...


class Workers:
    """One endless run of attempts, made ahead in several processes."""

    def __init__(
        self, recipes: Sequence[Recipe], seed: int, start: Callable[..., Worker], cores: int
    ) -> None:
        self._workers = [start(attempts_from, recipes, seed, at, cores) for at in range(cores)]
        self._ahead: list[list[Made]] = [[] for _ in range(cores)]
        self._turn = 0
        self.steps_under_way = 0  # of the attempts that have not been handed over

    def feed(self, selection: Selection) -> bool:
        """Hands over what has come in its turn. True if there was news. Raises `JobFailed`."""
        heard = False
        for worker, ahead in zip(self._workers, self._ahead, strict=True):
            while worker.done:
                heard = True
                if isinstance(news := worker.result(), Made):
                    ahead.append(news)
                else:
                    self.steps_under_way += news
        while self._ahead[self._turn] and not selection.is_over:
            selection.add(made := self._ahead[self._turn].pop(0))
            self.steps_under_way -= made.steps
            self._turn = (self._turn + 1) % len(self._workers)
        return heard

    def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
