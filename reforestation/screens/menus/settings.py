"""The settings. Each applies at once."""

from functools import partial

from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import enter
from reforestation.screens.menus.controls import ControlsMenu
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice, buttons, heading, stepper, toggle
from reforestation.storage.settings import CHOICES, WINDOW_SIZES
from reforestation.ui.page import Page

_SECTIONS = {
    "Sound": ("volume", "effects_volume", "ambience_volume"),
    "Picture": ("full_screen", "window_size", "quality", "render_scale"),
    "Comfort": (
        "interface_size",
        "high_contrast",
        "cell_names",
        "reduced_motion",
        "animation_speed",
        "camera_sensitivity",
    ),
    "Play": ("move_preview", "open_all_levels"),
}


class SettingsMenu(Listing):
    title = "Settings"
    width = 560

    def rows(self, page: Page, width: float) -> list[Row]:
        game = self.game
        controls = Choice("Controls", lambda: game.push(ControlsMenu(game)))
        rows = [buttons(page, controls)]
        for section, names in _SECTIONS.items():
            rows += [heading(page, section), *(self._row(page, name) for name in names)]
        return [*rows, buttons(page, Choice("Reset progress", self._ask_to_reset))]

    def _row(self, page: Page, name: str) -> Row:
        game, label = self.game, name.replace("_", " ").capitalize()
        value = getattr(game.settings, name)
        if isinstance(value, bool):
            return toggle(page, label, value, lambda: game.change_settings(**{name: not value}))
        if name == "window_size":
            return stepper(page, label, "{} × {}".format(*value), partial(self._step, name))
        shown = f"{value}%" if isinstance(value, int) else value.capitalize()
        return stepper(page, label, shown, partial(self._step, name))

    def _step(self, name: str, step: int) -> None:
        value = getattr(self.game.settings, name)
        choices = CHOICES.get(name) or sorted({*WINDOW_SIZES, value})
        at = choices.index(value) + step
        at = at % len(choices) if name == "quality" else min(max(at, 0), len(choices) - 1)
        self.game.change_settings(**{name: choices[at]})
        # A new interface size moves the rows, so keep this one in view.
        self.focus_on(name.replace("_", " ").capitalize())

    def _ask_to_reset(self) -> None:
        words = "Every level will be unsolved again. Your settings and your own levels stay."
        answers = Choice("Keep my progress", None, primary=True), Choice("Reset it", self._reset)
        self.game.push(Question(self.game, "Reset progress?", words, *answers))

    def _reset(self) -> None:
        game = self.game

        def start_again() -> None:
            game.saves.reset()
            game.routes.play(enter(LevelSet(), game.saves, all_open=False))

        game.leave(start_again)
