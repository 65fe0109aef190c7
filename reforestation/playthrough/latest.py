"""The island that the title shows."""

from typing import NamedTuple

from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.progress import board_to_show, won_board
from reforestation.playthrough.resuming import last_played
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.way import Around, Way
from reforestation.resources.themes import Theme
from reforestation.rules import Board, start
from reforestation.storage.saves import Saves, level_key

_SHOWPIECE = "12-turtle-island.json"  # of the first chapter, for one who has played nothing


class Island(NamedTuple):
    board: Board
    theme: Theme
    won: bool
    around: Around


def has_played(saves: Saves) -> bool:
    return bool(saves.marks) or saves.last_played.path.exists()


def island_of(way: Way, player: Player) -> Island:
    """As the player won it, or else as it begins."""
    level, saves = way.level, player.saves
    won = saves.has(key := level_key(level))
    theme = way.look.theme_for(level)
    return Island(board_to_show(level, key, saves), theme, won, way.surroundings(player, won))


def latest_island(player: Player) -> Island:
    """The one that was played last, or if that is still barren, the last green one before it."""
    saves, way = player.saves, last_played(player.saves)
    if way and saves.has(level_key(way.level)):
        return island_of(way, player)
    entries = (way.level_set if isinstance(way, PackLevel) else LevelSet()).entries
    at = entries.index(way.entry) if isinstance(way, PackLevel) else len(entries)
    earlier = reversed(entries[:at]) if saves.marks else ()
    if green := next((entry for entry in earlier if saves.has(entry.key)), None):
        return island_of(PackLevel.at(green), player)
    if way:
        return island_of(way, player)
    chapter = entries[0].chapter
    shown = next((entry for entry in chapter.entries if entry.path.name == _SHOWPIECE), entries[0])
    level = shown.parsed.require()
    far = tuple((start(entry.level).board, False) for entry in chapter.route[:4] if entry.level)
    return Island(won_board(level, ()), chapter.pack.look.theme_for(level), True, (far, 1.0))
