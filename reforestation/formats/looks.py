"""The theme and the palette that a level gets from its place, and how its own go over them."""

from dataclasses import dataclass, field, replace

from reforestation.formats.theme_names import known_theme
from reforestation.resources.palettes import Palette, key_of, recoloured, usable
from reforestation.resources.themes import Theme, theme_named
from reforestation.rules import Level


@dataclass(frozen=True, slots=True)
class Look:
    theme: str = ""
    palette: Palette = field(default_factory=dict, hash=False)

    def theme_for(self, level: Level | None = None) -> Theme:
        if not level:
            return recoloured(theme_named(self.theme), self.palette)
        theme = theme_named(known_theme(level.theme) or self.theme)
        return recoloured(theme, self._palette_under(level), level.palette)

    def given_to(self, level: Level) -> Level:
        """The level that looks anywhere as this one does here."""
        own, under = set(map(key_of, level.palette)), self._palette_under(level)
        inherited = {key: value for key, value in under.items() if key_of(key) not in own}
        level = replace(level, palette={**inherited, **level.palette})
        if known_theme(level.theme) or not known_theme(self.theme):
            return level
        other_keys = {**level.other_keys, **({"theme": level.theme} if level.theme else {})}
        return replace(level, theme=known_theme(self.theme), other_keys=other_keys)

    def _palette_under(self, level: Level) -> Palette:
        """The colours were chosen for this theme, so a level that names another goes without."""
        is_same = known_theme(level.theme) in ("", theme_named(self.theme).name)
        return usable(self.palette) if is_same else {}
