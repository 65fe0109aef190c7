"""The rain and the flight that end a run that is won. Any input ends them."""

from collections.abc import Callable
from math import inf

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _
from reforestation.scene.expedition import finale
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.screens.base import Layout, Part
from reforestation.screens.parts.context import Context
from reforestation.ui.banner import banner
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, symbol_only
from reforestation.words.expeditions import points


class Finale(Part):
    def __init__(self, context: Context, scene: LandScene, then: Callable[[], object]) -> None:
        self._context, self._scene, self._then = context, scene, then
        self._time: float | None = None

    @property
    def playing(self) -> bool:
        return self._time is not None

    def begin(self) -> None:
        machine, settings = self._context.machine, self._context.preferences.settings
        self._scene.rain()
        self._time = 0.0
        if settings.reduced_motion:
            self.end()
            machine.play_sound("won")
            return
        pace = settings.animation_speed / 100
        for shower in range(int(finale.RAIN_SECONDS / pace) + 1):
            machine.play_sound("rain", finale.RAIN_BEGINS / pace + shower - 0.4)
        machine.play_sound("won", (finale.RAIN_BEGINS + finale.RAIN_SECONDS) / pace)

    def end(self) -> None:
        self._time = None
        self._context.machine.cancel_waiting_sounds()
        self._scene.finish()
        self._then()

    def press(self, press: Press, action: Action | None) -> bool:
        # The press that finished the run may still be repeating.
        if (was_playing := self.playing) and not press.repeat:
            self.end()
        return was_playing

    def scroll(self, notches: float) -> None:
        if self.playing:
            self.end()

    def update(self, seconds: float) -> bool:
        if self._time is None:
            return False
        self._time += seconds * self._context.preferences.settings.animation_speed / 100
        self._scene.fly(self._time)
        if self._time >= finale.FLIGHT_SECONDS:
            self.end()
        return True

    @property
    def wake_in(self) -> float:
        return 0.0 if self.playing else inf


def finale_layout(page: Page, score: int, skip: Tool) -> Layout:
    room, sizes = page.rect.inset(20), (page[Length.HEADING_TEXT], page[Length.LARGE_TEXT])
    words = banner(page, room.width, _("The land is green again"), points(score), sizes)
    corner = symbol_only(page, skip, page[Length.CORNER_BUTTON]).placed(room, 1, 0)
    return Layout([*words.placed(room, y=1), *corner], scene_area=page.in_pixels(room))
