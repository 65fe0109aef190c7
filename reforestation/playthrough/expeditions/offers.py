"""The lands that a player may set out on, and the runs that are waiting."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import islice

from reforestation.formats.land_json import read_land
from reforestation.playthrough.expeditions.records import PastRun
from reforestation.playthrough.expeditions.stock import STOCK_SEEDS, stock_land, weekly_land
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.resources.shipped import ASSETS, asset_text
from reforestation.rules import UNTITLED
from reforestation.rules.land import Difficulty
from reforestation.storage.saves import Saves
from reforestation.storage.store import JsonObject

_SEEDS = 10**9
_MOST_WAITING = 3


@cache
def first_trip() -> Trip:
    path = ASSETS / "lands" / "first.json"
    return Trip(
        read_land(asset_text(path).encode(), path.name, UNTITLED).require_land(), Origin.FIRST
    )


def week_of(day: date) -> str:
    year, week, _weekday = day.isocalendar()
    return f"{year}-W{week:02}"


def weekly_trip(day: date) -> Trip:
    return Trip(weekly_land(day), Origin.WEEKLY, Difficulty.FAIR, week=week_of(day))


def stocked_trip(seed: int, biome: str, difficulty: Difficulty) -> Trip | None:
    land = stock_land(seed, biome, difficulty)
    return Trip(land, Origin.SEED, difficulty, seed) if land else None


def next_seed(biome: str, past: Sequence[PastRun], waiting: Sequence[Trip]) -> int:
    """The first seed that the player has not played in this biome. The stock's come first."""
    played = {run.seed for run in past if run.biome == biome}
    played |= {trip.seed for trip in waiting if trip.land.theme == biome}
    seed = STOCK_SEEDS.start
    while seed in played:
        seed += 1
    return seed


def seed_from(text: str) -> int | None:
    """A number is itself, and any other words stand for one. None if nothing is typed."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    if re.fullmatch("-?[0-9]{1,18}", text):
        return int(text)
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()
    return int(digest, 16) % _SEEDS if text else None


def waiting_trips(saves: Saves) -> list[Trip]:
    """The runs that were most lately left unfinished."""

    def begun(stored: JsonObject) -> Trip | None:
        return Trip.restored(stored) if stored["steps"] else None

    trips = filter(None, (saves.store.read(file, begun) for file in saves.run_files()))
    return list(islice(trips, _MOST_WAITING))
