"""The standing words on the play screen."""

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.ways.way import Way
from reforestation.rules import Level
from reforestation.screens.services import Inputs
from reforestation.ui.hud import Aside
from reforestation.words.play import GOAL


def intro(way: Way, attempt: Attempt) -> str:
    return way.words.intro or (_(GOAL) if way.teaching.goal and not attempt.moves else "")


def subtitle(level: Level, solved: bool, time: str) -> str:
    facts = (
        level.author and _("by {author}", author=level.author),
        ngettext("Par: {count} card", "Par: {count} cards", level.par) if level.par else "",
        _("Solved") if solved else "",
        time,
    )
    return " · ".join(filter(None, facts))


def first_lesson(aside: Aside, inputs: Inputs) -> Aside:
    """The lesson, with how to play a card after it."""
    return aside._replace(words=sentences(aside.words, how_to_play(inputs)))


def how_to_play(inputs: Inputs) -> str:
    control = inputs.prompt(Action.PLAY)
    ways = {
        Device.MOUSE: _("Click a tile to play the raised card, or drag a card there."),
        Device.KEYBOARD: _("Point with the arrows. {control} plays the card.", control=control),
        Device.GAMEPAD: _("Point with the d-pad. {control} plays the card.", control=control),
    }
    return ways[inputs.device]
