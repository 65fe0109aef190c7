"""Each biome's landforms and mechanics."""

from typing import NamedTuple

from reforestation.generator.lands import landforms as forms
from reforestation.solver.mechanics import Mechanic


class Biome(NamedTuple):
    landforms: tuple[forms.Landform, ...]
    featured: Mechanic | None = None
    background: tuple[Mechanic, ...] = ()  # used lightly

    @property
    def mechanics(self) -> frozenset[Mechanic]:
        return frozenset(filter(None, (self.featured, *self.background)))


BIOMES = {
    "first-shoots": Biome((forms.CRESCENT_BAY, forms.OPEN_HAND)),
    "deep-roots": Biome((forms.LAGOON, forms.LONG_VALLEY)),
    "wilderness": Biome((forms.STONE_TOWERS, forms.FISH_HOOK), Mechanic.WILDERNESS),
    "highlands": Biome((forms.TWIN_PEAKS, forms.FJORDS), Mechanic.SLOPES),
    "rainfall": Biome((forms.MESAS, forms.CANYON), Mechanic.RAIN, (Mechanic.SLOPES,)),
    "meadows": Biome((forms.AMPHITHEATRE, forms.BUTTERFLY), Mechanic.MEADOW, (Mechanic.SLOPES,)),
    "embers": Biome(
        (forms.CALDERA, forms.VOLCANO), Mechanic.FIRE, (Mechanic.SLOPES, Mechanic.RAIN)
    ),
    "beaver-creek": Biome(
        (forms.DELTA, forms.SERPENT), Mechanic.BEAVER, (Mechanic.SLOPES, Mechanic.WILDERNESS)
    ),
    "the-whole-valley": Biome((forms.GREAT_STAIR, forms.THREE_ISLES), None, tuple(Mechanic)),
}
