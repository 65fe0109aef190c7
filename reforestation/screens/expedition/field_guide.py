"""The field guide: each animal, what it wants, and the biomes in which it has come home."""

from collections.abc import Iterator, Mapping

from reforestation.generator.lands.biomes import BIOMES
from reforestation.language import _, comma_list, sentences
from reforestation.playthrough.expeditions.records import was_seen
from reforestation.resources.fonts import BOLD
from reforestation.resources.themes import theme_named
from reforestation.rules.land import Animal
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Row, note
from reforestation.solver.mechanics import Mechanic
from reforestation.ui.boxes import Box, centred, column, one_line, padded, row, sheet, wrapped
from reforestation.ui.page import Page, Rect
from reforestation.ui.run_panels import habitat, portrait
from reforestation.ui.widgets import Detail, Font, Patch, icon
from reforestation.words.expeditions import ANIMAL_WORDS
from reforestation.words.levels import theme_title


def open_field_guide(context: Context) -> None:
    saves = context.player.saves
    seen = {a: {biome: was_seen(a, saves, biome) for biome in _range_of(a)} for a in Animal}
    found = [sum(biomes.values()) for biomes in seen.values()]
    kinds = _(
        "Animals brought home: {found} of {total}.", found=sum(map(bool, found)), total=len(seen)
    )
    places = _(
        "Stamps, one for each kind of land: {found} of {total}.",
        found=sum(found),
        total=sum(map(len, seen.values())),
    )

    def rows(page: Page, width: float) -> list[Row]:
        entries = (_entry(page, width, animal, biomes) for animal, biomes in seen.items())
        return [note(page, width, sentences(kinds, places)), *entries]

    context.menus.open(_("Field guide"), rows, 720)


def _range_of(animal: Animal) -> list[str]:
    needs = {Mechanic.SLOPES} if animal is Animal.SALMON else set()
    return [name for name, biome in BIOMES.items() if biome.mechanics >= needs]


def _stamp(page: Page, biome: str, seen: bool) -> Box[Detail]:
    def fill(rect: Rect) -> Iterator[Detail]:
        yield Patch(rect, theme_named(biome).deep if seen else page.palette.well, 5)
        if seen:
            yield icon(rect.inset(3), "tick", "#FFFFFF")

    return Box(18, 18, fill)


def _entry(page: Page, width: float, animal: Animal, seen: Mapping[str, bool]) -> Row:
    words, side, known = ANIMAL_WORDS[animal], 76 if width > 500 else 40, any(seen.values())
    picture, diagram = portrait(animal, side, known), habitat(animal, side * 0.8)
    room, soft = width - picture.width - diagram.width - 32, Font(14, colour=page.palette.soft_ink)
    lines = [
        one_line(page, _(words.name), Font(18, BOLD), room),
        wrapped(page, _(words.wants), Font(16), room, 3),
    ]
    if known:
        where = _("Seen in: {biomes}.", biomes=comma_list(theme_title(b) for b in seen if seen[b]))
        lines.append(wrapped(page, sentences(_(words.note), where), soft, room, 9))
    lines.append(row(*(_stamp(page, *each) for each in seen.items()), gap=3))
    content = row(picture, centred(column(*lines, gap=2)._replace(width=room)), diagram, gap=12)
    return sheet(padded(content, 4, 4), id=animal)._replace(ids=(animal,))
