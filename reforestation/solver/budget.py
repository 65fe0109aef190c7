"""A limit on search, counted in steps so that results repeat on any machine."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STEPS_BETWEEN_CLOCK_READS = 200


class BudgetSpent(Exception):
    pass


class Budget:
    def __init__(
        self,
        steps: int | None = None,
        seconds: float | None = None,
        on_progress: Callable[[], None] | None = None,
    ) -> None:
        self.used = 0
        self._steps = steps
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._on_progress = on_progress
        self._next_check = 0

    def at_most(self, steps: int) -> "Budget":
        """A budget for one part of the work, which ends no later than this one."""
        left = steps if self._steps is None else min(steps, self._steps - self.used)
        part = Budget(left, None, self._on_progress)
        part._deadline = self._deadline
        return part

    @contextmanager
    def part(self, steps: int) -> Iterator["Budget"]:
        """The same, and what it uses is counted here too."""
        part = self.at_most(steps)
        try:
            yield part
        finally:
            self.used += part.used

    def spend(self, steps: int = 1) -> None:
        self.used += steps
        if self.used < self._next_check:
            return
        self._next_check = self.used + _STEPS_BETWEEN_CLOCK_READS
        if self._steps is not None:
            self._next_check = min(self._next_check, self._steps + 1)
            if self.used > self._steps:
                raise BudgetSpent
        if self._deadline is not None and time.monotonic() > self._deadline:
            raise BudgetSpent
        if self._on_progress:
            self._on_progress()
