"""The standing words on the play screen."""

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules import Level
from reforestation.screens.services import Inputs
from reforestation.words.made_levels import DIFFICULTIES, day_name
from reforestation.words.play import GOAL


def caption(opened: OpenLevel) -> str:
    if opened.day:
        return _("Daily · {date}", date=day_name(opened.day))
    if difficulty := opened.endless_difficulty:
        return _("Endless · {difficulty}", difficulty=_(DIFFICULTIES[difficulty].name))
    return _("Shared level") if opened.shared else opened.caption


def intro(opened: OpenLevel, attempt: Attempt) -> str:
    """Someone who was sent a level may never have seen the game, so the goal stands in."""
    knows_the_goal = attempt.moves or (opened.level_set and opened.level_set.is_shipped)
    return opened.level.intro or ("" if knows_the_goal else _(GOAL))


def subtitle(level: Level, solved: bool) -> str:
    facts = (
        level.author and _("by {author}", author=level.author),
        _("Par {par}", par=level.par) if level.par else "",
        _("Solved") if solved else "",
    )
    return " · ".join(filter(None, facts))


def how_to_play(inputs: Inputs, opened: OpenLevel, attempt: Attempt) -> tuple[str, str] | None:
    if attempt.moves or not (opened.entry and opened.entry.number == 1):
        return None
    control = inputs.prompt(Action.PLAY)
    ways = {
        Device.MOUSE: _("Click a tile to play the raised card, or drag a card there."),
        Device.KEYBOARD: _("Point with the arrows. {control} plays the card.", control=control),
        Device.GAMEPAD: _("Point with the d-pad. {control} plays the card.", control=control),
    }
    return _("How to play"), ways[inputs.device]


def way_on(opened: OpenLevel) -> str:
    if (entry := opened.entry) and entry is entry.chapter.entries[-1]:
        last = opened.level_set and entry is opened.level_set.entries[-1]
        return _("Finish") if last else _("Next chapter")
    return _("Next level") if opened.level_set or opened.endless_difficulty else _("More levels")
