"""Opens the player's saves, and carries over what releases 1.0 and 2.0 left in them."""

from collections.abc import Callable
from datetime import date
from itertools import takewhile

from reforestation.playthrough.lessons import learn_from_marks
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.resuming import remember
from reforestation.playthrough.returning import carry_over_campaign
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.resources.shipped import LEVELS
from reforestation.storage.folders import Folders
from reforestation.storage.saves import Saves, level_from_document, level_key
from reforestation.storage.settings import SettingsFile
from reforestation.storage.store import JsonObject, Store


def load_player(folders: Folders, store: Store, today: Callable[[], date] = date.today) -> Player:
    saves = Saves(folders.saves, store)
    # Opening a level writes this file anew, so an old home is carried over only until then.
    last = store.read(saves.last_played, dict)
    if last.get("upgraded") if last else saves.marks:
        campaign, first_edition = LevelSet(), LevelSet(LEVELS / "first-edition")
        carry_over_campaign(campaign, saves)
        _carry_over_chapters(first_edition, saves)
        learn_from_marks([*campaign.entries, *first_edition.entries], saves)
        store.read(saves.last_played, lambda last: _carry_over_level(last, first_edition, saves))
    return Player(folders, saves, SettingsFile(folders.settings, store), today)


def _carry_over_chapters(first_edition: LevelSet, saves: Saves) -> None:
    """In 2.0, each chapter that was passed in the first edition opened one of the campaign."""
    passed = takewhile(lambda chapter: chapter.is_passed(saves), first_edition.chapters)
    for number, _chapter in enumerate(passed, 1):
        saves.journal.add(f"passed.{number}")


def _carry_over_level(last: JsonObject, first_edition: LevelSet, saves: Saves) -> None:
    """The campaign of 1.0 is now the first edition. An unfinished level of it goes on there."""
    key = level_key(level_from_document(last["level"]))
    if last["way"] == "campaign" and (not saves.has(key) or saves.moves_file(key).path.exists()):
        for entry in first_edition.entries:
            if entry.key == key:
                remember(PackLevel.at(entry), saves)
