"""When expeditions open, and in which biomes."""

from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.player import Player
from reforestation.storage.saves import Mark

WINS_NEEDED = 3


def _wins(player: Player) -> int:
    return sum(name.endswith(f".{Mark.SOLVED}") for name in player.saves.marks)


def wins_lacking(player: Player) -> int:
    """How many more levels must be won before the first expedition."""
    return 0 if player.all_open else max(WINS_NEEDED - _wins(player), 0)


def have_just_opened(player: Player) -> bool:
    return _wins(player) == WINS_NEEDED and not player.all_open


def open_biomes(player: Player) -> list[str]:
    chapters = () if wins_lacking(player) else LevelSet().open_chapters(player)
    return [chapter.pack.look.theme for chapter in chapters]
