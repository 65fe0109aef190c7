"""The ending: a flight at dawn past the player's own islands, with the credits, and the map."""

from collections.abc import Callable
from functools import partial
from math import inf

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import N_, _, ngettext, sentences
from reforestation.playthrough.latest import island_of
from reforestation.playthrough.level_set import Entry
from reforestation.playthrough.player import Player
from reforestation.playthrough.progress import Feat, milestones
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.scene.dawn_flight import DawnFlight
from reforestation.scene.surroundings import Surroundings
from reforestation.scene.vista import Vista
from reforestation.screens.base import Layout, Part, Scene, Screen, weakly
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.ui.banner import banner
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.widgets import GAP, main_button

_MOST_ISLANDS, _LEAST_ISLANDS = 9, 6
_CREDITS = (
    # Translators: the name of the game. Keep it.
    (N_("Reforestation"), N_("Where there were stumps there are woods.")),
    (N_("The idea and the first rules"), N_("Noam Zeise, in a game for GMTK Jam 2023")),
    (N_("Islands, puzzles, music and code"), N_("The Reforestation project")),
    (N_("Built with"), N_("Python, ModernGL, GLFW, PyGLM, PyWavefront, NumPy, Pillow, miniaudio")),
    (N_("Lettering"), N_("Source Sans Pro, by Paul D. Hunt for Adobe")),
    (N_("And every tree"), N_("Planted by you")),
)


def _islands_to_pass(model: MapModel) -> list[Entry]:
    """The largest solved islands of each chapter, in the order of play."""
    chapters = model.level_set.chapters
    solved = [[e for e in chapter.entries if model.saves.has(e.key)] for chapter in chapters]
    solved = [entries for entries in solved if entries]
    each = -(-_LEAST_ISLANDS // (len(solved) or 1))
    largest = {e for entries in solved for e in sorted(entries, key=_tiles)[-each:]}
    chosen = [entry for entry in model.level_set.entries if entry in largest]
    return chosen[:: len(chosen) // (_MOST_ISLANDS + 1) + 1]


def _tiles(entry: Entry) -> int:
    return sum(len(row.replace("~", "")) for row in entry.parsed.require().board)


def _vista(entry: Entry, player: Player) -> Vista:
    way = PackLevel(entry.parsed.require(), entry, look=entry.chapter.pack.look)
    board, theme, won, around = island_of(way, player)
    return Vista(board, theme, won, Surroundings(*around))


class Tour(Part):
    """It flies until it is over or is ended, and any input ends it."""

    def __init__(self, flight: DawnFlight, then: Callable[[], object]) -> None:
        self.flight, self._then, self.flying = flight, then, True

    def end(self) -> None:
        if self.flying:
            self.flying = False
            self._then()

    def press(self, press: Press, action: Action | None) -> bool:
        if (was_flying := self.flying) and not press.repeat:
            self.end()
        return was_flying

    def scroll(self, notches: float) -> None:
        self.end()

    def update(self, seconds: float) -> bool:
        if not self.flying:
            return False
        self.flight.update(min(seconds, 0.25))
        if self.flight.share == 1:
            self.end()
        return True

    @property
    def wake_in(self) -> float:
        return 0.0 if self.flying else inf


class EndingScreen(Screen):
    name = "map"

    def __init__(self, context: Context, model: MapModel) -> None:
        self.model, self._inputs, self._machine = model, context.inputs, context.machine
        self._to_map = partial(context.routes.sea_map, model.level_set)
        reached = milestones(model.level_set, context.player)
        self._perfect = any(milestone.feat is Feat.PERFECTED for milestone in reached)
        playable = (entry for entry in model.level_set.entries if entry.level)
        self.islands = _islands_to_pass(model) or [next(playable)]
        flight = DawnFlight([partial(_vista, entry, context.player) for entry in self.islands])
        self._tour = Tour(flight, weakly(self._rise))
        self._is_still = context.preferences.settings.reduced_motion
        if self._is_still:
            flight.hold_still()
            self._tour.flying = False
        acts = (Action.PLAY, Action.MENU, Action.UNDO, Action.LEVEL_MAP)
        map_parts = [] if self._is_still else [model]  # a map that is never drawn never rests
        super().__init__(self._tour, Shortcuts(dict.fromkeys(acts, self._to_map)), *map_parts)

    @property
    def scene(self) -> Scene:  # type: ignore[override]
        return self._tour.flight.scene if self._tour.flying or self._is_still else self.model.scene

    def _rise(self) -> None:
        """The whole map comes into view."""
        scene = self.model.scene
        scene.rainbow, scene.finale = None, True
        if self._perfect:
            scene.raise_rainbow()
        self.model.begin_at(self.model.level_set.entries.index(self.islands[-1]))
        scene.camera.frame_all()
        self._machine.play_sound("landmark")

    def _credit(self) -> tuple[str, str]:
        level_set, flight = self.model.level_set, self._tour.flight
        if level_set.is_campaign:
            role, name = _CREDITS[min(int(flight.share * len(_CREDITS)), len(_CREDITS) - 1)]
            return _(role), _(name)
        author = self.islands[flight.at].chapter.pack.info.author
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
        return _("The islands are green"), sentences(thanks, to_go if left else "")

    def layout(self, page: Page) -> Layout:
        room, flying = page.rect.inset(page[Length.MARGIN]), self._tour.flying
        heading, words = self._credit() if flying else self._last_words()
        sizes = page[Length.HEADING_TEXT] * (0.8 if flying else 1), page[Length.CREDITS_TEXT]
        widgets = banner(page, room.width, heading, words, sizes).placed(room, y=0)
        label, on_press = (_("Skip"), self._tour.end) if flying else (_("To the map"), self._to_map)
        place = room.aligned(min(room.width * 0.42, 220), page[Length.BUTTON], 1, 1)
        prompt = self._inputs.prompt(Action.PLAY)
        widgets.append(main_button(page, place, "go", label, on_press, prompt, primary=not flying))
        if flying:
            entry, sizes = self.islands[self._tour.flight.at], (sizes[1] + 2, sizes[1] - 2)
            width = min(place.x - GAP - room.x, 290)
            caption = banner(page, width, entry.name, entry.chapter.name, sizes, plain=True)
            widgets += caption.placed(room, 0, 1)
        free = room.aligned(room.width, room.height - page[Length.BANNER_ROOM], y=1)
        return Layout(widgets, scene_area=page.in_pixels(free))
