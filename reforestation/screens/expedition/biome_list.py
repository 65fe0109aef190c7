"""The biomes to choose from, each with a land of its kind and what is different there."""

from collections.abc import Callable, Sequence
from functools import partial

from reforestation.generator.lands.biomes import BIOMES
from reforestation.language import _
from reforestation.playthrough.expeditions.stock import STOCK_SEEDS, shipped_land
from reforestation.resources.themes import theme_named
from reforestation.screens.expedition.guidance import about_biome
from reforestation.screens.expedition.land_rows import land_picture, land_row
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Row, note
from reforestation.ui.page import Page
from reforestation.words.levels import theme_title


def open_biome_list(
    context: Context, biomes: Sequence[str], choose: Callable[[str], object]
) -> None:
    boards = {biome: shipped_land(STOCK_SEEDS.start, biome).calm.board for biome in biomes}

    def entry(page: Page, width: float, biome: str) -> Row:
        picture = land_picture(page, boards[biome], theme_named(biome), 48)
        lines = theme_title(biome), about_biome(biome)
        pick = partial(context.menus.close_then, partial(choose, biome))
        return land_row(page, width, biome, picture, lines, pick)

    def rows(page: Page, width: float) -> list[Row]:
        listed = [entry(page, width, biome) for biome in biomes]
        more = _("Each chapter that you open adds its own kind of land.")
        return listed + [note(page, width, more)] * (len(biomes) < len(BIOMES))

    context.menus.open(_("Kinds of land"), rows, 660)
