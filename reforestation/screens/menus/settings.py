"""The settings. Each applies at once."""

from functools import partial

from reforestation.input.bindings import KeyLabel
from reforestation.language import N_, _
from reforestation.screens.base import Layout, Screen
from reforestation.screens.menus.controls import ControlsMenu
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice, Row, buttons, heading, stepper, toggle
from reforestation.screens.routes import Routes
from reforestation.screens.services import Preferences
from reforestation.storage.settings import CHOICES, WINDOW_SIZES
from reforestation.ui.page import Page

_SECTIONS = {
    N_("Sound"): {
        "volume": N_("Volume"),
        "effects_volume": N_("Effects volume"),
        "ambience_volume": N_("Ambience volume"),
    },
    N_("Picture"): {
        "full_screen": N_("Full screen"),
        "window_size": N_("Window size"),
        "quality": N_("Quality"),
        "render_scale": N_("Render scale"),
    },
    N_("Comfort"): {
        "interface_size": N_("Interface size"),
        "high_contrast": N_("High contrast"),
        "cell_names": N_("Cell names"),
        "reduced_motion": N_("Reduced motion"),
        "animation_speed": N_("Animation speed"),
        "camera_sensitivity": N_("Camera sensitivity"),
    },
    N_("Play"): {"move_preview": N_("Move preview"), "open_all_levels": N_("Open all levels")},
}
_VALUES = {"automatic": N_("Automatic"), "low": N_("Low"), "high": N_("High")}


class SettingsMenu(Screen):
    def __init__(
        self, menus: Menus, preferences: Preferences, key_label: KeyLabel, routes: Routes
    ) -> None:
        self._menus, self._preferences, self._routes = menus, preferences, routes
        self._open_controls = lambda: menus.open(ControlsMenu(menus, preferences, key_label))
        self._menu = menus.new(self._rows, 560)
        super().__init__(self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, _("Settings"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        rows = [buttons(page, Choice("controls", _("Controls"), self._open_controls))]
        for section, labels in _SECTIONS.items():
            rows.append(heading(page, _(section)))
            rows += [self._row(page, name, _(label)) for name, label in labels.items()]
        return [*rows, buttons(page, Choice("reset", _("Reset progress"), self._ask_to_reset))]

    def _row(self, page: Page, name: str, label: str) -> Row:
        match value := getattr(self._preferences.settings, name):
            case bool():
                flip = partial(self._preferences.change, **{name: not value})
                return toggle(page, name, label, value, flip)
            case int():
                shown = _("{number}%", number=value)
            case (width, height):
                shown = f"{width} × {height}"
            case _:
                shown = _(_VALUES[value])
        return stepper(page, name, label, shown, partial(self._step, name))

    def _step(self, name: str, step: int) -> None:
        value = getattr(self._preferences.settings, name)
        choices = CHOICES.get(name) or sorted({*WINDOW_SIZES, value})
        at = choices.index(value) + step
        at = at % len(choices) if name == "quality" else min(max(at, 0), len(choices) - 1)
        self._preferences.change(**{name: choices[at]})
        # A new interface size moves the rows, so keep this one in view.
        self._menu.focus_on(name)

    def _ask_to_reset(self) -> None:
        words = _("Every level will be unsolved again. Your settings and your own levels stay.")
        keep = Choice("keep", _("Keep my progress"), None, primary=True)
        reset = Choice("reset", _("Reset it"), self._routes.reset_progress)
        self._menus.open(Question(self._menus, _("Reset progress?"), words, keep, reset))
