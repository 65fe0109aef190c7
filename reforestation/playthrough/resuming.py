"""Where the player was, so that the game can open there again."""

from dataclasses import replace

from reforestation.formats.looks import Look
from reforestation.formats.problems import LevelError, Problem
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.ways.campaign import CampaignLevel, open_entry
from reforestation.playthrough.ways.daily import Daily
from reforestation.playthrough.ways.endless import Endless
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.playthrough.ways.way import Way
from reforestation.reasons.files import FileFault
from reforestation.storage.saves import Saves, level_from_document, level_to_document
from reforestation.storage.store import JsonObject

WAYS: tuple[type[Way], ...] = CampaignLevel, PackLevel, LevelFile, SharedLevel, Daily, Endless


def remember(way: Way, saves: Saves) -> None:
    common = {"way": way.kind, "level": level_to_document(way.level), "theme": way.look.theme}
    saves.store.write(saves.last_played, way.stored() | common)


def remember_trip(trip: Trip, saves: Saves) -> None:
    """The level that was last played is kept too, for the map."""
    last = saves.store.read(saves.last_played, dict) or {}
    saves.store.write(saves.last_played, last | {"run": trip.key})
    # A run with no moves is kept only so that the game can open on it.
    for file in saves.run_files():
        left_behind = file.path.stem == last.get("run") != trip.key
        if left_behind and saves.store.read(file, lambda run: not run["steps"]):
            saves.store.remove(file, after=())


def _last_trip(saves: Saves) -> Trip | None:
    """None if a level was played since, or the run is over."""
    key = saves.store.read(saves.last_played, lambda last: last.get("run"))
    files = (file for file in saves.run_files() if file.path.stem == key) if key else ()
    trip = next((saves.store.read(file, Trip.restored) for file in files), None)
    return trip and trip.as_its_file_is_now()


def last_played(saves: Saves) -> Way | None:
    def restore(stored: JsonObject) -> Way | None:
        if stored.keys() == {"run"}:
            return None
        kind = next((way for way in WAYS if way.kind == stored["way"]), Way)
        way = kind.restored(level_from_document(stored["level"]), stored)
        return replace(way, look=Look(str(stored["theme"]))) if way and not way.look.theme else way

    return saves.store.read(saves.last_played, restore)


def resume(player: Player) -> Way | Trip:
    return _last_trip(player.saves) or last_played(player.saves) or enter(LevelSet(), player)


def enter(level_set: LevelSet, player: Player) -> PackLevel:
    """Where the player was in this set, or else its first unsolved level. Raises `LevelError`.

    Entering the campaign also resumes a level of any other pack that ships with the game.
    """
    if isinstance(last := last_played(player.saves), PackLevel):
        among_ours = level_set.is_campaign and last.level_set.is_shipped
        if among_ours or last.level_set.root == level_set.root:
            return last
    playable = (entry for entry in level_set.entries if entry.level)
    if entry := level_set.next_unsolved(None, player) or next(playable, None):
        return open_entry(entry)
    for parsed in [pack.parsed for pack in level_set.packs] + [e.parsed for e in level_set.entries]:
        if parsed.problems:
            parsed.require()
    raise LevelError(str(level_set.root), [Problem(FileFault.NO_LEVELS())])
