"""Limits on search: on steps, so that results repeat on any machine, on time, and on memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

TABLE_BYTES = 32_000_000
_BYTES_BESIDE_MASKS = 600


class BudgetSpent(Exception):
    pass


def table_room(mask_bits: int) -> int:
    """How many entries one table may hold, if each has masks of so many bits in all."""
    return max(TABLE_BYTES // (_BYTES_BESIDE_MASKS + mask_bits // 7), 1)


class Budget:
    def __init__(
        self,
        steps: int | None = None,
        seconds: float | None = None,
        on_progress: Callable[[], None] | None = None,
    ) -> None:
        self.used = 0
        self._steps = inf if steps is None else steps
        self._deadline = inf if seconds is None else perf_counter() + seconds
        if seconds == 0:  # or a coarse clock would allow all that fits into one of its ticks
            self._deadline = -inf
        self._on_progress = on_progress
        self._look_up_at = -inf if on_progress else self._deadline

    def at_most(self, steps: float) -> "Budget":
        """A budget for one part of the work, which ends no later than this one."""
        return self._within(min(steps, self._steps - self.used), self._deadline)

    def share(self, share: float) -> "Budget":
        """A budget with that share of the steps and the time that are left."""
        now = perf_counter()
        return self._within((self._steps - self.used) * share, now + (self._deadline - now) * share)

    def _within(self, steps: float, deadline: float) -> "Budget":
        part = Budget(on_progress=self._on_progress)
        part._steps, part._deadline, part._look_up_at = steps, deadline, -inf
        return part

    @contextmanager
    def part(self, steps: int, weight: int = 1) -> Iterator["Budget"]:
        """A budget as from `at_most`, whose steps are counted here too, `weight` times."""
        part = self.at_most(steps)
        try:
            yield part
        finally:
            self.used += part.used * weight

    @property
    def out_of_time(self) -> bool:
        return perf_counter() > self._deadline

    @property
    def spent(self) -> bool:
        return self.used > self._steps or self.out_of_time

    def spend(self, steps: int = 1) -> None:
        """The clock is read every time, as a step on a large board can take a thousand times more.

        So work that counts for nothing spends 0.
        """
        self.used += steps
        if self.used > self._steps:
            raise BudgetSpent
        if (now := perf_counter()) > self._look_up_at:
            if now > self._deadline:
                raise BudgetSpent
            self._look_up_at = min(now + 0.05, self._deadline)
            if self._on_progress:
                self._on_progress()
