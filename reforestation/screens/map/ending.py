"""The ending: a flight over all that the player has greened, with the credits."""

from functools import partial
from math import inf, pi, sin

from reforestation.input.actions import Action
from reforestation.language import N_, _, ngettext, sentences
from reforestation.playthrough.progress import Feat, milestones, solved_of
from reforestation.scene.map.camera import MapView
from reforestation.scene.map.layout import Region
from reforestation.scene.map.map_scene import MapScene
from reforestation.screens.base import Layout, Part, Screen
from reforestation.screens.machine import Machine
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.ui.banner import banner
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.widgets import GAP, main_button

_CROSSING_SECONDS, _PASSAGE_SECONDS = 4.0, 1.3  # over a region, and on to the next
_MOST_REGIONS = 9
_SPAN = 44.0
_CREDITS = (
    # Translators: the name of the game. Keep it.
    (N_("Reforestation"), N_("Where there were stumps there are woods.")),
    (N_("The idea and the first rules"), N_("Noam Zeise, in a game for GMTK Jam 2023")),
    (N_("Islands, puzzles, music and code"), N_("The Reforestation project")),
    (N_("Built with"), N_("Python, ModernGL, GLFW, PyGLM, PyWavefront, NumPy, Pillow, miniaudio")),
    (N_("Lettering"), N_("Source Sans Pro, by Paul D. Hunt for Adobe")),
    (N_("And every tree"), N_("Planted by you")),
)


class Tour(Part):
    """The camera crosses each region that has any green, and then rises to see them all."""

    def __init__(self, model: MapModel, perfect: bool, machine: Machine) -> None:
        self._model, self._perfect, self._machine = model, perfect, machine
        regions = [region for region in model.archipelago.regions if model.solved_in(region)]
        self.regions = regions[:: len(regions) // (_MOST_REGIONS + 1) + 1]
        self._time, self._visited = 0.0, -1
        model.scene.rainbow, model.scene.finale = None, True
        model.scene.asleep.update(region.chapter for region in self.regions)
        if self.regions:
            model.scene.camera.go_to(self._over(self.regions[0], 0))
            model.scene.camera.arrive()

    @property
    def share(self) -> float:
        """The share of the flight that has been flown."""
        seconds = len(self.regions) * (_CROSSING_SECONDS + _PASSAGE_SECONDS)
        return min(self._time / (seconds or 1), 1)

    @property
    def region(self) -> Region | None:
        """The region below the camera. None once that has risen."""
        at = max(self._visited, 0)
        return self.regions[at] if at < len(self.regions) else None

    def _over(self, region: Region, share: float) -> MapView:
        """The view on the way from near a region's first island to near its landmark."""
        (x, y), first = region.middle, self._model.archipelago.place(region.islands[0])
        middle = MapView(x, y, _SPAN)
        start, end = (middle.towards(middle.at(end), 0.62) for end in (first, region.landmark))
        return start.towards(end, share)

    def update(self, seconds: float) -> bool:
        if self.wake_in:
            return False
        self._time += min(seconds, 0.25)
        stop, since = divmod(self._time, _CROSSING_SECONDS + _PASSAGE_SECONDS)
        at, scene = int(stop), self._model.scene
        if at >= len(self.regions):
            self.rise()
            return True
        region, self._visited = self.regions[at], at
        look = self._over(region, min(since / _CROSSING_SECONDS, 1))
        if since > 1.6 and region.chapter in scene.asleep:
            scene.wake_landmark(region.chapter)
        passed = (since - _CROSSING_SECONDS) / _PASSAGE_SECONDS
        if passed > 0 and at + 1 < len(self.regions):
            look = look.towards(self._over(self.regions[at + 1], 0), sin(passed * pi / 2) ** 2)
        scene.camera.go_to(look)
        return True

    def rise(self) -> None:
        scene, self._visited = self._model.scene, len(self.regions)
        for chapter in list(scene.asleep):
            scene.wake_landmark(chapter)
        if self._perfect:
            scene.raise_rainbow()
        scene.camera.frame_all()
        self._machine.play_sound("landmark")

    @property
    def wake_in(self) -> float:
        return inf if self._visited == len(self.regions) else 0.0


class EndingScreen(Screen):
    name = "map"
    scene: MapScene

    def __init__(self, context: Context, model: MapModel) -> None:
        self.model, self.scene, self._inputs = model, model.scene, context.inputs
        self._to_map = partial(context.routes.sea_map, model.level_set)
        reached = milestones(model.level_set, context.player)
        self._perfect = any(milestone.feat is Feat.PERFECTED for milestone in reached)
        self._tour = Tour(model, self._perfect, context.machine)
        if context.preferences.settings.reduced_motion:
            self._tour.rise()
        acts = dict.fromkeys((Action.PLAY, Action.MENU, Action.UNDO, Action.LEVEL_MAP), self._go_on)
        super().__init__(Shortcuts(acts), self._tour, model)

    def _go_on(self) -> None:
        if self._tour.region:
            self._tour.rise()
        else:
            self._to_map()

    def _credit(self) -> tuple[str, str]:
        level_set, share = self.model.level_set, self._tour.share
        if level_set.is_campaign:
            role, name = _CREDITS[min(int(share * len(_CREDITS)), len(_CREDITS) - 1)]
            return _(role), _(name)
        author = level_set.chapters[self.scene.region.chapter].pack.info.author
        return level_set.name, author and _("by {author}", author=author)

    def _last_words(self) -> tuple[str, str]:
        model, level_set = self.model, self.model.level_set
        regions = model.archipelago.regions
        playable = sum(bool(e.level) for region in regions for e in model.entries_of(region))
        left = playable - sum(map(model.solved_in, regions))
        to_go = ngettext(
            "{count} island is still barren.", "{count} islands are still barren.", left
        )
        if not level_set.is_campaign:
            return _("That is the end of this pack"), to_go if left else _("All of it is green.")
        thanks = _(
            "Thank you for playing. Reforestation grew from Noam Zeise's game for GMTK Jam 2023."
        )
        if self._perfect:
            kept = N_("{solved} of {total}. This rainbow is yours to keep.")
            every = _(kept, solved=playable, total=playable)
            return _("Every island is green"), sentences(every, thanks)
        return _("The valley is green"), sentences(thanks, to_go if left else "")

    def layout(self, page: Page) -> Layout:
        room, region = page.rect.inset(page[Length.MARGIN]), self._tour.region
        heading, words = self._credit() if region else self._last_words()
        sizes = page[Length.HEADING_TEXT], page[Length.CREDITS_TEXT]
        widgets = banner(page, room.width, heading, words, sizes).placed(room, y=0)
        label, prompt = _("Skip") if region else _("To the map"), self._inputs.prompt(Action.PLAY)
        place = room.aligned(min(room.width * 0.42, 220), page[Length.BUTTON], 1, 1)
        go_on = main_button(page, place, "go", label, self._go_on, prompt, primary=not region)
        widgets.append(go_on)
        if region:
            name, solved = self.model.name_of(region), self.model.solved_in(region)
            corner = room._replace(width=min(place.x - GAP - room.x, 290))
            count, sizes = (
                solved_of(solved, self.model.count_of(region)),
                (sizes[1] + 2, sizes[1] - 2),
            )
            caption = banner(page, corner.width, name, count, sizes, plain=True)
            widgets += caption.placed(corner, y=1)
        free = room.aligned(room.width, room.height - page[Length.BANNER_ROOM], y=1)
        return Layout(widgets, scene_area=page.in_pixels(free))
