"""A past run, to be looked at or replayed move by move."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.language import _
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.rules.expedition import Expedition
from reforestation.rules.run_moves import Lift, RunMove
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.scene.reels import Subject, run_reel
from reforestation.screens.base import Layout, Part, Screen, weakly
from reforestation.screens.expedition.aim import Aim
from reforestation.screens.expedition.run_menus import open_run_menu
from reforestation.screens.expedition.run_view import RunView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, tray_buttons

_PAUSE_SECONDS = 0.9  # after a move's last wave


class _Metronome(Part):
    """Makes the next move once the last has been counted. A menu stops it."""

    def __init__(self, view: RunView, step: Callable[[], object]) -> None:
        self._view, self._step, self._waited = view, step, 0.0
        self.running = False

    def interrupt(self) -> None:
        self.running = False

    def update(self, seconds: float) -> bool:
        self._waited = self._waited + seconds if self.running and not self._view.counting else 0.0
        if due := self._waited >= _PAUSE_SECONDS:
            self._waited = 0.0
            self._step()
        return due

    @property
    def wake_in(self) -> float:
        return _PAUSE_SECONDS - self._waited if self.running else inf


class LookBackScreen(Screen):
    """It opens at the end, unless it is to replay at once."""

    name = "replay"
    scene: LandScene

    def __init__(
        self, context: Context, trip: Trip, moves: Sequence[RunMove], replay: bool
    ) -> None:
        self._context, self._moves, game = context, moves, Expedition(trip.land)
        self._outcomes, self._game = [game.opening()], game
        for move in moves:
            self._outcomes.append(game.play(self._outcomes[-1].run, move))
        self.done = len(moves)
        self._view = RunView(context, trip, game, self._outcomes[-1].run)
        self.scene, self.pointer = self._view.scene, self._view.pointer
        self._metronome = _Metronome(self._view, weakly(self._forward))
        self._again = partial(context.routes.play, trip)
        self._open_menu = partial(open_run_menu, context, None, self._again)
        once: ActionTable = {
            Action.PLAY: self._switch,
            Action.MENU: self._open_menu,
            Action.RESTART: self._again,
            Action.POSTCARD: context.routes.postcard,
        }
        steps = {Action.UNDO: partial(self._step, -1), Action.REDO: partial(self._step, 1)}
        super().__init__(Shortcuts(once, steps), *self._view.parts, self._metronome)
        if replay:
            self._switch()

    def _switch(self) -> None:
        self._metronome.running = not self._metronome.running and bool(self._moves)
        if self._metronome.running and self.done == len(self._moves):
            self._jump_to(0)
            self.scene.look_at(self._view.run.clear)

    def _step(self, step: int) -> None:
        self._metronome.running = False
        if step > 0:
            self._forward()
        elif self.done:
            self._jump_to(self.done - 1)

    def _jump_to(self, done: int) -> None:
        self.done = done
        self._view.jump_to(self._outcomes[done].run)

    def _forward(self) -> None:
        if self.done < len(self._moves):
            self.done += 1
            self._view.show_move(self._moves[self.done - 1], self._outcomes[self.done])
        if self.done == len(self._moves):
            self._metronome.running = False
            self.scene.look_at(self._view.run.clear)

    def subject(self) -> Subject:
        game, theme = self._game, self.scene.landscape.theme
        reel = partial(run_reel, game, self._moves, theme) if self._moves else None
        return Subject(game.land.name, self.scene, reel)

    def overlay(self) -> Overlay:
        return self._view.overlay(Aim())

    def layout(self, page: Page) -> Layout:
        view, tool, count = self._view, self._view.board_view.tool, len(self._moves)
        lifts = [at for at, move in enumerate(self._moves[: self.done]) if isinstance(move, Lift)]
        start = self._outcomes[lifts[-1]].run.score if lifts else 0
        back = partial(self._step, -1) if self.done else None
        on = partial(self._step, 1) if self.done < count else None
        place = _("Move {done} of {count}.", done=self.done, count=count)
        hud = view.hud(page, Aim(), start, self._open_menu)._replace(
            left_tools=[
                tool("undo", Action.UNDO, _("Earlier"), back),
                tool("redo", Action.REDO, _("Later"), on),
            ],
            right_tools=[tool("restart", Action.RESTART, _("Try again"), self._again)],
            message=self._context.notices.text or place,
            news=view.news,
            tip=hovered.tip if (hovered := self._context.inputs.hovered) else None,
        )
        layout, tray = view.layout(page, hud, Aim())
        label = _("Stop") if self._metronome.running else _("Replay")
        prompt = self._context.inputs.prompt(Action.PLAY)
        replay = Tool("replay", label, "", prompt, self._switch, primary=True)
        layout.widgets.extend(tray_buttons(page, tray, [replay]))
        return layout
