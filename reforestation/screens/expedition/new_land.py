"""Makes the land of a typed seed in another process, behind a progress bar."""

from reforestation.errors import JobFailed
from reforestation.generator.lands.making import making_land
from reforestation.language import _
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.reasons.levels import Flaw
from reforestation.rules.land import Difficulty, Land
from reforestation.screens.base import Part
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget, progress_bar


class NewLand(Part):
    """It opens its own menu, and closing that cancels it."""

    def __init__(self, context: Context, seed: int, biome: str, difficulty: Difficulty) -> None:
        self._context, self._seed, self._difficulty = context, seed, difficulty
        self._job = context.machine.start_job(making_land, seed, biome, difficulty)
        self._share = 0.0
        self._menu = context.menus.open(_("Seed {seed}", seed=seed), self._rows, 460, self)

    def _rows(self, page: Page, width: float) -> list[Row]:
        def bar(rect: Rect) -> list[Widget]:
            return [progress_bar(page, rect, self._share)]

        words = _("The land is being made, and played through to make sure that it can be won.")
        cancel = Choice("cancel", _("Cancel"), self._context.menus.close)
        return [note(page, width, words), Row(0, 16, bar), buttons(page, cancel)]

    def update(self, seconds: float) -> bool:
        if not (self._job.done and self._context.menus.is_on_top(self._menu)):
            return False
        try:
            result = self._job.result()
            while self._job.done and not isinstance(result, Land):
                result = self._job.result()
        except JobFailed:
            self._context.menus.close()
            self._context.notices.tell(str(Flaw.NO_GOOD_LAND()))
            return True
        if isinstance(result, Land):
            self._context.routes.play(Trip(result, Origin.SEED, self._difficulty, self._seed))
        else:
            self._share = result
        return True

    def close(self) -> None:
        self._job.cancel()
