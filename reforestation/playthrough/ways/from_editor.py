"""The level in the editor, being tried."""

from dataclasses import dataclass

from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.player import Player
from reforestation.playthrough.ways.way import AfterWin, Routes, Way


@dataclass(frozen=True)
class FromEditor(Way):
    is_test = True

    @property
    def caption(self) -> str:
        return _("Test play")

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        return AfterWin(_("Back to editing"), routes.back)
