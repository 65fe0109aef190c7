"""The lands that ship ready made: `tools/lands.py` writes a file for each biome, a seed a line."""

from datetime import date
from pathlib import Path

from reforestation.formats.fitted_land import FittedLand, read_fitted
from reforestation.generator.lands.biomes import BIOMES
from reforestation.resources.shipped import ASSETS, asset_text, unreadable_asset
from reforestation.rules.land import Difficulty, Land

STOCK_SEEDS = range(1, 15)
WEEKLY_SEEDS = range(15, 21)
SHIPPED_SEEDS = range(STOCK_SEEDS.start, WEEKLY_SEEDS.stop)


def stock_land(seed: int, biome: str, difficulty: Difficulty) -> Land | None:
    """What `making_land` would make, if it is in stock."""
    in_stock = seed in STOCK_SEEDS and biome in BIOMES
    return shipped_land(seed, biome).at(difficulty) if in_stock else None


def weekly_land(day: date) -> Land:
    """The biomes take turns, and each week of a year has a land of its own."""
    lap, place = divmod(day.isocalendar().week - 1, len(BIOMES))
    return shipped_land(WEEKLY_SEEDS[lap], list(BIOMES)[place]).at(Difficulty.FAIR)


def shipped_land(seed: int, biome: str) -> FittedLand:
    path, number = stock_path(biome), SHIPPED_SEEDS.index(seed)
    try:
        return read_fitted(asset_text(path).splitlines()[number], path.name)
    except (OSError, LookupError, TypeError, ValueError) as error:
        raise unreadable_asset(path, error) from error


def stock_path(biome: str) -> Path:
    return ASSETS / "lands" / f"{biome}.jsonl"
