"""What a player of release 2.0 keeps of the campaign, and is shown of what it has gained."""

from reforestation.language import _
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.progress import Feat, Milestone
from reforestation.storage.saves import Saves

# Names in the journal.
_RETURNED, _SHOWN = "returned", "returned.shown"
SAW_AN_ENDING = "returned.ended"


def _was_in_release_2(entry: Entry) -> bool:
    return entry.path.name[0].isdigit()


def carry_over_campaign(campaign: LevelSet, saves: Saves) -> None:
    """In 2.0 a milestone went by its chapter's twelfth level. The ending is shown anew."""
    journal = saves.journal
    for chapter in campaign.chapters:
        old = sorted(filter(_was_in_release_2, chapter.entries), key=lambda entry: entry.path)
        if any(saves.has(entry.key) for entry in old):
            journal.add(_RETURNED)
        for feat in Feat:
            if old and f"{feat}.{old[-1].key}" in journal:
                journal.add(SAW_AN_ENDING if feat is Feat.ENDED else Milestone(feat, chapter).name)


def is_new(entry: Entry, saves: Saves) -> bool:
    is_added = entry.chapter.level_set.is_campaign and not _was_in_release_2(entry)
    return is_added and _RETURNED in saves.journal and not saves.has(entry.key)


def news_for_returning(saves: Saves) -> str:
    """Empty for a new player, and once it has been shown beside the islands."""
    if _RETURNED not in saves.journal or _SHOWN in saves.journal:
        return ""
    return _("New islands have risen since you last played. The map marks them New.")


def take_news_for_returning(saves: Saves) -> str:
    if news := news_for_returning(saves):
        saves.journal.add(_SHOWN)
    return news
