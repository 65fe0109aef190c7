"""A menu that stands while a job runs, and closing which cancels it."""

from collections.abc import Callable
from typing import Any

from reforestation.errors import JobFailed
from reforestation.language import _
from reforestation.screens.base import Part
from reforestation.screens.machine import Job
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice


class Waiting(Part):
    """It opens its own menu, and hands the job's result to `then`."""

    def __init__(
        self, menus: Menus, title: str, words: str, job: Job, then: Callable[[Any], object]
    ) -> None:
        self._menus, self._title, self._job, self._then = menus, title, job, then
        self._menu = menus.ask(title, words, Choice("cancel", _("Cancel"), None))
        self._menu.parts += (self,)

    def update(self, seconds: float) -> bool:
        if not (self._job.done and self._menus.is_on_top(self._menu)):
            return False
        try:
            result = self._job.result()
        except JobFailed as failure:
            self._menus.close()
            self._menus.ask(self._title, str(failure), Choice("close", _("Close"), None))
        else:
            self._menus.close()
            self._then(result)
        return True

    def close(self) -> None:
        self._job.cancel()
