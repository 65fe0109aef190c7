"""Each kind of stored document has a version of its own, and the steps that lead up to it."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Format(Generic[T]):
    """The first upgrade takes version 1 to 2, and so on. Add to the end, and never edit one."""

    def __init__(self, *upgrades: Callable[[T], T]) -> None:
        self.upgrades = upgrades

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def upgraded(self, document: T, version: int) -> T:
        """`version` is the document's own, from 1 up to ours."""
        for upgrade in self.upgrades[version - 1 :]:
            document = upgrade(document)
        return document
