"""Long work that says how far it has got."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]  # yields the share that is done, from 0 to 1, and returns a T
OnProgress = Callable[[float], object]  # may raise, to stop the work


def result_of(work: Work[T], on_progress: OnProgress | None = None) -> T:
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if on_progress:
            on_progress(share)


def as_part(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, where it takes a larger one from one share to another."""
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield min(start + (end - start) * share, end)


def in_turn(works: Sequence[Work[T]]) -> Work[list[T]]:
    results = []
    for at, work in enumerate(works):
        results.append((yield from as_part(work, at / len(works), (at + 1) / len(works))))
    return results
