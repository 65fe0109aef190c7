"""What a win changes on the play screen."""

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.ways.way import AfterWin
from reforestation.scene.board_scene import BoardScene
from reforestation.screens.base import Part
from reforestation.ui.widgets import Widget
from reforestation.words.ideas import recalled
from reforestation.words.play import outcome


class WinSkipper(Part):
    """Any input ends the moment, and then does what it always does."""

    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene

    def press(self, press: Press, action: Action | None) -> bool:
        # The press that won may still be repeating, or be the first of a double click.
        if not press.repeat:
            self.scroll(0)
        return False

    def scroll(self, notches: float) -> None:
        if self._scene.is_celebrating:
            self._scene.finish()


def win_words(attempt: Attempt, after: AfterWin, outro: str, idea: str) -> list[str]:
    """A heading, and then a paragraph for each thing that there is to say."""
    heading = outcome(attempt.state, len(attempt.moves), attempt.level.par)
    return [heading, *filter(None, (sentences(after.praise, outro), recalled(idea), after.news))]


def faded(widgets: list[Widget], shown: float) -> list[Widget]:
    """In steps, so that few are painted afresh."""
    if shown == 1:
        return widgets
    share = round(shown * 8) / 8
    return [widget._replace(shown=widget.shown * share) for widget in widgets if share]
