"""The standing words on the play screen."""

from typing import NamedTuple

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, ngettext
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.journey import Feat, new_milestones, what_is_needed
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules import Level
from reforestation.screens.services import Inputs
from reforestation.storage.saves import Saves
from reforestation.words.made_levels import DIFFICULTIES, day_name
from reforestation.words.play import GOAL


def caption(opened: OpenLevel) -> str:
    if opened.day:
        return _("Daily · {date}", date=day_name(opened.day))
    if difficulty := opened.endless_difficulty:
        return _("Endless · {difficulty}", difficulty=_(DIFFICULTIES[difficulty].name))
    entry = opened.entry
    place = f"{entry.chapter.name} · {entry.number}" if entry else opened.caption
    if opened.level_set and opened.level_set.is_first_edition:
        return _("First edition · {place}", place=place)
    return _("Shared level") if opened.shared else place


def intro(opened: OpenLevel, attempt: Attempt) -> str:
    """Someone who was sent a level may never have seen the game, so the goal stands in."""
    knows_the_goal = attempt.moves or (opened.level_set and opened.level_set.is_shipped)
    return opened.words.intro or ("" if knows_the_goal else _(GOAL))


def subtitle(level: Level, solved: bool) -> str:
    facts = (
        level.author and _("by {author}", author=level.author),
        ngettext("Par: {count} card", "Par: {count} cards", level.par) if level.par else "",
        _("Solved") if solved else "",
    )
    return " · ".join(filter(None, facts))


def how_to_play(inputs: Inputs, opened: OpenLevel, attempt: Attempt) -> tuple[str, str] | None:
    if attempt.moves or not (opened.level_set and opened.entry is opened.level_set.entries[0]):
        return None
    control = inputs.prompt(Action.PLAY)
    ways = {
        Device.MOUSE: _("Click a tile to play the raised card, or drag a card there."),
        Device.KEYBOARD: _("Point with the arrows. {control} plays the card.", control=control),
        Device.GAMEPAD: _("Point with the d-pad. {control} plays the card.", control=control),
    }
    return _("How to play"), ways[inputs.device]


def marks_earned(opened: OpenLevel, attempt: Attempt) -> str:
    """By this win, where there is a map to show them."""
    if not opened.level_set:
        return ""
    if len(attempt.moves) == attempt.level.par != len(opened.level.hand):
        return _("A flag for par!") if attempt.hinted else _("A star and a flag!")
    return "" if attempt.hinted else _("A star for using no hint!")


class WayOn(NamedTuple):
    """What follows a win: the button's label, and what is worth saying first."""

    label: str
    news: str = ""


def way_on(opened: OpenLevel, saves: Saves, all_open: bool) -> WayOn:
    level_set, entry = opened.level_set, opened.entry
    if not (level_set and entry):
        if opened.day:
            return WayOn(_("Your result"))
        return WayOn(_("Next level") if opened.endless_difficulty else _("More levels"))
    if news := new_milestones(level_set, saves, all_open):
        feat, chapter = news[-1]
        if feat is Feat.OPENED:
            return WayOn(_("To the map"), _("That opens {chapter}!", chapter=chapter.name))
        if feat is Feat.FINISHED:
            return WayOn(_("To the map"), _("That is all of {chapter}!", chapter=chapter.name))
        return WayOn(_("Finish"))
    following = level_set.next_unsolved(entry, saves, all_open)
    if not following:
        return WayOn(_("To the map"))
    at_the_gate = entry.chapter is [*level_set.open_chapters(saves, all_open)][-1]
    needed = what_is_needed(level_set, saves, all_open) if at_the_gate else ""
    onward = level_set.chapters.index(following.chapter) > level_set.chapters.index(entry.chapter)
    return WayOn(_("Next chapter") if onward else _("Next level"), needed)
