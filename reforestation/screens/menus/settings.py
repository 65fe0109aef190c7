"""The settings. Each applies at once."""

from functools import partial

from reforestation.language import N_, Np_, _, current_language
from reforestation.resources.catalogues import own_name
from reforestation.screens.menus.controls import open_controls
from reforestation.screens.menus.languages import open_languages
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice, Row, buttons, heading, stepper, toggle
from reforestation.storage.settings import CHOICES, WINDOW_SIZES
from reforestation.ui.page import Page

_SECTIONS = {
    N_("Sound"): {
        "volume": N_("Volume"),
        "music_volume": N_("Music volume"),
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
        "plan_view": N_("Plan view"),
        "reduced_motion": N_("Reduced motion"),
        "animation_speed": N_("Animation speed"),
        "camera_sensitivity": N_("Camera sensitivity"),
    },
    Np_("section of the settings", "Play"): {
        "move_preview": N_("Move preview"),
        "clock": N_("Clock on dailies"),
        "open_all_levels": N_("Open all levels"),
        "level_list": N_("Levels as a list"),
    },
}
_VALUES = {
    "automatic": N_("Automatic"),
    "low": N_("Low"),
    "medium": Np_("quality", "Medium"),
    "high": N_("High"),
}


def open_settings(context: Context) -> None:
    menus, preferences = context.menus, context.preferences

    def rows(page: Page, width: float) -> list[Row]:
        controls = partial(open_controls, menus, preferences, context.machine.key_label)
        languages = partial(open_languages, context)
        language = Choice(
            "language", " · ".join((_("Language"), own_name(current_language()))), languages
        )
        listed = [buttons(page, language, Choice("controls", _("Controls"), controls))]
        for section, labels in _SECTIONS.items():
            listed.append(heading(page, _(section)))
            listed += [row(page, name, _(label)) for name, label in labels.items()]
        return [*listed, buttons(page, Choice("reset", _("Reset progress"), ask_to_reset))]

    def row(page: Page, name: str, label: str) -> Row:
        match value := getattr(preferences.settings, name):
            case bool():
                flip = partial(preferences.change, **{name: not value})
                return toggle(page, name, label, value, flip)
            case int():
                shown = _("{number}%", number=value)
            case (width, height):
                shown = f"{width} × {height}"
            case _:
                shown = _(_VALUES[value])
        return stepper(page, name, label, shown, partial(step, name))

    def step(name: str, by: int) -> None:
        value = getattr(preferences.settings, name)
        choices = CHOICES.get(name) or sorted({*WINDOW_SIZES, value})
        at = choices.index(value) + by
        at = at % len(choices) if name == "quality" else min(max(at, 0), len(choices) - 1)
        preferences.change(**{name: choices[at]})
        # A new interface size moves the rows, so keep this one in view.
        menu.rows.focus_on(name)

    def start_again() -> None:
        context.player.saves.reset()
        context.routes.resume()

    def ask_to_reset() -> None:
        words = _("Every level will be unsolved again. Your settings and your own levels stay.")
        keep = Choice("keep", _("Keep my progress"), None, primary=True)
        reset = Choice("reset", _("Reset it"), partial(context.stack.leave, start_again))
        menus.ask(_("Reset progress?"), words, keep, reset)

    menu = menus.open(lambda page: _("Settings"), rows, 560)
