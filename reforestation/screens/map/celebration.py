"""Shows the map's news: a landmark that wakes, mist that lifts, or a tide that goes out."""

from math import inf

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _, sentences
from reforestation.playthrough.progress import Feat, Milestone, all_solved
from reforestation.scene.map import ebb
from reforestation.scene.map.map_scene import CHANGE_SECONDS
from reforestation.screens.base import Part
from reforestation.screens.machine import Machine
from reforestation.screens.map.model import MapModel

_FIRST_WAIT, _TO_GET_THERE, _TO_LOOK = 0.9, 0.6, 0.7


class Celebration(Part):
    """The camera visits each in turn, and comes back. Any input lets them all happen at once."""

    def __init__(self, model: MapModel, milestones: list[Milestone], machine: Machine) -> None:
        self._model, self._waiting, self._machine = model, list(milestones), machine
        self._arrived = False
        self._wait = _FIRST_WAIT if milestones else inf
        self._told = milestones[-2:]
        scene = model.scene
        held_back = {Feat.OPENED: scene.misted, Feat.EBBED: scene.tides.flooded}
        for feat, chapter in milestones:
            held_back.get(feat, scene.asleep).add(model.level_set.chapters.index(chapter))

    @property
    def news(self) -> str:
        """A tide is not spoken of until it is seen to go."""
        told = (m for m in self._told if m.feat is not Feat.EBBED or m not in self._waiting)
        return sentences(*dict.fromkeys(map(self._news_of, told)))

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait > 0:
            return False
        model = self._model
        if not self._waiting:
            self._wait = inf
            model.choose(model.chosen)
            model.show(model.archipelago.region_of[model.chosen])
        elif self._arrived:
            seconds = ebb.SECONDS if self._waiting[0].feat is Feat.EBBED else CHANGE_SECONDS
            self._arrived, self._wait = False, seconds + _TO_LOOK
            self._machine.play_sound(self._happen(self._waiting.pop(0)))
        else:
            self._arrived, self._wait = True, _TO_GET_THERE
            region = model.regions_of(self._waiting[0])[-1]
            if self._waiting[0].feat in (Feat.OPENED, Feat.EBBED):
                model.show(region)
            else:
                model.scene.camera.frame(region.round_landmark)
        return True

    @property
    def wake_in(self) -> float:
        return self._wait

    @property
    def away(self) -> bool:
        """The camera is on its round, and not at the chosen island."""
        return self._wait < inf

    def _happen(self, milestone: Milestone) -> str:
        """Shows the milestone, and gives the name of its sound."""
        scene = self._model.scene
        chapter = self._model.level_set.chapters.index(milestone.chapter)
        if milestone.feat is Feat.OPENED:
            scene.lift_mist(chapter)
            return "mist"
        if milestone.feat is Feat.EBBED:
            self._model.let_tide_out(self._model.regions_of(milestone)[-1])
            return "ebb"
        scene.wake_landmark(chapter)
        return "landmark"

    def interrupt(self) -> None:
        self._wait, self._told = inf, self._told if self._wait < inf else []
        while self._waiting:
            self._happen(self._waiting.pop())

    def press(self, press: Press, action: Action | None) -> bool:
        self.interrupt()
        return False

    def scroll(self, notches: float) -> None:
        self.interrupt()

    def _news_of(self, milestone: Milestone) -> str:
        chapter, name = milestone.chapter, milestone.chapter.name
        if milestone.feat is Feat.OPENED:
            lifted = _("The mist has lifted from {chapter}.", chapter=name)
            is_bound_there = self._model.level_set.entries[self._model.chosen].chapter is chapter
            choice = _("You can go there now, or finish this route first.")
            return sentences(lifted, "" if is_bound_there else choice)
        if milestone.feat is Feat.EBBED:
            return _("At low tide, islands that you know make one land, as bare as they began.")
        if all_solved(chapter.entries, self._model.saves):
            return _("All of {chapter} is green, and its landmark has come to life.", chapter=name)
        return _("The landmark of {chapter} has come to life.", chapter=name)
