"""A run on show: its land and mist, the count of the score, the animals' wants and the labels."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.rules import Move
from reforestation.rules.expedition import Expedition, Outcome, Run
from reforestation.rules.run_moves import Lift, RunMove
from reforestation.rules.settling import Tiles
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Part
from reforestation.screens.expedition.aim import Aim
from reforestation.screens.expedition.banners import chain_banner, total_banner
from reforestation.screens.expedition.guidance import move_news
from reforestation.screens.expedition.labels import RunLabels, middle_of
from reforestation.screens.expedition.run_sounds import sound_run_move
from reforestation.screens.expedition.tally import Tally
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.ui.page import Page, Rect
from reforestation.ui.run_hud import RunHud, arrange_run, has_columns
from reforestation.ui.run_panels import Gauge, Want
from reforestation.ui.toolbar import Tool
from reforestation.ui.widgets import Widget
from reforestation.words.expeditions import ANIMAL_WORDS, HEART_RULE, about_animal, next_medals

_ENOUGH_OF_A_CHAIN = 0.7  # in view, for the camera to hold still
_BANNER_ROOM = 34
_LEAST_FOR_BANNER = 4  # waves


class RunView(Part):
    """A screen takes on all of its `parts`."""

    def __init__(self, context: Context, trip: Trip, game: Expedition, run: Run) -> None:
        self._context, self._trip, self._game, self.run = context, trip, game, run
        self.scene = LandScene(game, run, trip.theme)
        self.board_view = BoardView(context, self.scene)
        self.pointer = self.board_view.pointer
        self.tally: Tally | None = None  # of the move that led here, unless by undo or redo
        self._before = run

    @property
    def parts(self) -> tuple[Part, ...]:
        return *self.board_view.parts, self

    def show_move(self, move: RunMove, outcome: Outcome) -> None:
        self._before, self.run, scene = self.run, outcome.run, self.scene
        times = scene.show_run(self.run, move if isinstance(move, Move) else None, outcome.events)
        self.tally = Tally(self._before.score, outcome, times)
        machine, settings = self._context.machine, self._context.preferences.settings
        machine.cancel_waiting_sounds()
        sound_run_move(machine, self._game.land, move, self.tally, settings.animation_speed / 100)
        changed = {cell for event in outcome.events for cell in event.cells}
        tiles = sum(map(scene.board.bit, changed))
        if isinstance(move, Lift):
            scene.move_on_to(self._game.tiles[move.district] | tiles)
            if self._context.inputs.device is Device.MOUSE:
                self.pointer.rest()  # or it would thin whatever mist slides under it
        else:
            scene.keep_in_view(tiles, _ENOUGH_OF_A_CHAIN)
        choices = sum(self._game.tiles[letter] for letter in self._game.liftable(self.run))
        if choices and not self.run.hand:
            scene.keep_in_view(choices, 1 / choices.bit_count())  # one tile is enough to click
        self.pointer.refresh()

    def middles_of(self, letters: Iterable[str]) -> Tiles:
        board = self.scene.board
        return sum(board.bit(middle_of(board, self._game.tiles[letter])) for letter in letters)

    def jump_to(self, run: Run) -> None:
        self.run, self.tally = run, None
        self.scene.show_run(run)
        self._context.machine.cancel_waiting_sounds()
        self.pointer.refresh()

    def skip_ahead(self) -> None:
        self._set_looks()
        self.scene.finish()
        self.scene.banks.finish()
        self.scene.viewpoint.arrive()

    @property
    def counting(self) -> bool:
        times = self.tally.times if self.tally else ()
        return bool(times) and self.scene.animating and self.scene.time < times[-1]

    @property
    def shown(self) -> Run:
        """The position as far as the count has got. Animals come when it ends."""
        if not (self.tally and self.counting):
            return self.run
        score = self.tally.score_at(self.scene.time)
        return self.run._replace(score=score, hearts=self._before.hearts)

    @property
    def news(self) -> str:
        return move_news(self.tally, self._game.land) if self.tally and not self.counting else ""

    @property
    def _offered(self) -> list[str]:
        return [] if self.counting else self._game.liftable(self.run)

    def _set_looks(self) -> None:
        self.scene.banks.set_looks(self._focus, self._game.frontier(self.run), self._offered)

    @property
    def _focus(self) -> str | None:
        """The district under the pointer, or the one whose animal's card is."""
        hovered, cell = self._context.inputs.hovered, self.pointer.cell
        if hovered and hovered.id.startswith("want "):
            return hovered.id[-1]
        return cell and self._game.district_at(cell).letter

    def press(self, press: Press, action: Action | None) -> bool:
        if press.control == LEFT_BUTTON:
            self.board_view.camera.grab()
        elif action is Action.LEVEL_MAP:
            self.scene.switch_zoom()
        return False

    def update(self, seconds: float) -> bool:
        banks, settings = self.scene.banks, self._context.preferences.settings
        self._set_looks()
        if settings.reduced_motion:
            banks.finish()
        banks.update(seconds * settings.animation_speed / 100)
        return self.tally is not None and self.scene.animating  # the score is being counted

    @property
    def wake_in(self) -> float:
        return 0.0 if self.scene.banks.changing else inf

    def overlay(self, aim: Aim, refused: bool = False) -> Overlay:
        game, run, focus = self._game, self.run, self._focus
        if self.scene.won:
            return self.board_view.overlay(Markings())
        stands_out = focus and (aim.at_mist or not aim.cell)
        # On the island a district loses its border once nothing more can come of it.
        unfinished = {*self._waiting(), *game.letters_in(run.clear & ~run.restored)}
        letters = game.districts if self.scene.viewpoint.plan else sorted(unfinished)
        markings = Markings(
            pointer=aim.cell,
            refused=refused,
            preview=aim.board,
            move=aim.move if isinstance(aim.move, Move) else None,
            districts=tuple(game.tiles[letter] for letter in letters),
            offered=tuple(game.tiles[letter] for letter in self._offered),
            focus=game.tiles[focus] if focus and stands_out else 0,
        )
        return self.board_view.overlay(markings)

    def hud(self, page: Page, aim: Aim, start: int, open_menu: Callable[[], object]) -> RunHud:
        """All but its words and its footer. `start` is the score at the last lift."""
        game, run, view = self._game, self.shown, self.board_view
        gain = aim.outcome.run.score - self.run.score if aim.outcome and not aim.at_mist else 0
        opened = len(game.letters_in(run.clear))
        gauge = Gauge(
            run.score,
            run.target,
            start,
            gain,
            opened,
            len(game.districts),
            _progress(run),
            game.land.medal_scores,
            next_medals(game.land, run.score),
        )
        near = ("near", _("Zoom in")) if self.scene.shows_all else ("far", _("The whole land"))
        tools: list[Tool] = view.corner_tools(page, open_menu)
        tools.insert(2, view.tool(near[0], Action.LEVEL_MAP, near[1], self.scene.switch_zoom))
        return RunHud(self._trip.title, self._trip.caption, gauge, tools, (), (), self._wants(aim))

    def _waiting(self) -> list[str]:
        """The open districts whose animals are not yet home."""
        game, run = self._game, self.shown
        letters = () if self.scene.won else game.letters_in(run.clear)
        return [x for x in letters if game.districts[x].animal and not game.tiles[x] & run.hearts]

    def _wants(self, aim: Aim) -> list[Want]:
        wants, arrivals = [], aim.outcome.arrivals if aim.outcome else ()
        for letter in self._waiting():
            district = self._game.districts[letter]
            assert district.animal
            name = _(ANIMAL_WORDS[district.animal].name)
            look = partial(self.scene.look_at, self._game.tiles[letter])
            tip = name, sentences(about_animal(district, named=False), _(HEART_RULE))
            want = Want(f"want {letter}", district.animal, name, district.brings, tip, look)
            wants.append(want._replace(coming=district in arrivals))
        return wants

    def layout(
        self, page: Page, hud: RunHud, aim: Aim, callout: tuple[int, str] = (0, "")
    ) -> tuple[Layout, Rect]:
        """Gives the layout, and the tray for the screen to fill."""
        scene, settings = self.scene, self._context.preferences.settings
        widgets, tray, free = arrange_run(page, hud)
        top, room = free, _BANNER_ROOM if has_columns(page) else 0
        area = page.in_pixels(free._replace(y=free.y + room, height=free.height - room))
        labels = RunLabels(page, scene.viewpoint.camera_in(page.size, area), scene.board)
        names = labels.edge_names() if settings.cell_names else ()
        panels = [widget.rect for widget in widgets]
        on_land = () if scene.won else self._labels(labels, aim)
        # A label that a panel would half cover is only clutter.
        widgets[:0] = [*names, *(w for w in on_land if not any(map(w.rect.overlaps, panels)))]
        if self.tally and scene.animating and not (scene.won or aim.outcome):
            waves, gain = self.tally.waves_at(scene.time), self.tally.gain_at(scene.time)
            widgets += chain_banner(page, top, waves, gain) if waves >= _LEAST_FOR_BANNER else ()
        if aim.outcome and (aim.outcome.chain > 1 or aim.outcome.arrivals or aim.outcome.restored):
            widgets += total_banner(page, top, self.run, aim.outcome)
        widgets += labels.callout(*callout, tuple(widgets))
        return Layout(widgets, scene_area=area), tray

    def _labels(self, labels: RunLabels, aim: Aim) -> Iterator[Widget]:
        game, scene, offered = self._game, self.scene, self._offered
        if self.tally and scene.animating:
            yield from labels.popups(list(self.tally.popups(scene.time)))
        if self.counting:
            return
        if not (scene.viewpoint.plan or (aim.outcome and aim.outcome.chain > 1)):
            yield from labels.heights()
        for letter in self._waiting():
            yield from labels.pin(game.districts[letter], game.tiles[letter])
        for letter in game.frontier(self.run):
            if game.districts[letter] != aim.district:
                yield from labels.badge(
                    game.districts[letter], game.tiles[letter], letter in offered
                )
        if aim.cell and aim.outcome:
            yield from labels.points(aim.cell, self.run, aim.outcome)


def _progress(run: Run) -> str:
    if run.target is None:
        return _("No target")
    if (short := run.target - run.score) <= 0:
        return _("Target reached")
    return ngettext("{count} point to the target", "{count} points to the target", short)
