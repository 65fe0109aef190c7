"""The standing words on the play screen."""

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules.level import Level
from reforestation.screens.base import Game
from reforestation.words.play import GOAL


def intro(opened: OpenLevel, attempt: Attempt) -> str:
    """Someone who was sent a level may never have seen the game, so the goal stands in."""
    knows_the_goal = attempt.moves or (opened.level_set and opened.level_set.is_campaign)
    return opened.level.intro or ("" if knows_the_goal else GOAL)


def subtitle(level: Level, solved: bool) -> str:
    facts = {f"by {level.author}": level.author, f"Par {level.par}": level.par, "Solved": solved}
    return " · ".join(fact for fact, known in facts.items() if known)


def how_to_play(game: Game, opened: OpenLevel, attempt: Attempt) -> tuple[str, str] | None:
    if attempt.moves or not (opened.entry and opened.entry.number == 1):
        return None
    if game.device is Device.MOUSE:
        return "How to play", "Click a tile to play the raised card, or drag a card there."
    with_what = "the d-pad" if game.device is Device.GAMEPAD else "the arrows"
    return "How to play", f"Point with {with_what}. {game.prompt(Action.PLAY)} plays the card."
