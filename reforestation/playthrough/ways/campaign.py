"""A level of the campaign: a pack whose first levels are lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from reforestation.language import _, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.expeditions.unlocking import have_just_opened
from reforestation.playthrough.lessons import FIRST_LESSONS, Teaching
from reforestation.playthrough.level_set import Entry
from reforestation.playthrough.player import Player
from reforestation.playthrough.returning import news_for_returning
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.way import AfterWin, MenuButton, Routes


@dataclass(frozen=True)
class CampaignLevel(PackLevel):
    kind = "campaign"

    @property
    def teaching(self) -> Teaching:
        lessons = dict(zip(self.level_set.entries, FIRST_LESSONS, strict=False))
        return super().teaching._replace(lesson=lessons.get(self.entry))

    def greeting(self, player: Player) -> str:
        return news_for_returning(player.saves)

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        usual = super().after_win(attempt, player, routes)
        news = _("That opens Expeditions, a long game for a score. It is in the menu.")
        return (
            usual._replace(news=sentences(news, usual.news)) if have_just_opened(player) else usual
        )

    def menu_buttons(self, routes: Routes) -> Sequence[MenuButton]:
        return ()


def open_entry(entry: Entry) -> PackLevel:
    """The way to play a level of the campaign or of another pack. Raises `LevelError`."""
    return (CampaignLevel if entry.chapter.level_set.is_campaign else PackLevel).at(entry)
