"""The screen on which an expedition is played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from reforestation.errors import log, printable
from reforestation.formats.problems import ParseResult
from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _, sentences
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.playthrough.resuming import remember_trip
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.scene.reels import Subject, run_reel
from reforestation.screens.base import Layout, Screen, weakly
from reforestation.screens.expedition import footer, guidance
from reforestation.screens.expedition.coach import Advice, advice
from reforestation.screens.expedition.controls import RunControls
from reforestation.screens.expedition.finale import finale_layout
from reforestation.screens.expedition.run_menus import open_how_to_play, open_run_menu
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste, play_source
from reforestation.screens.parts.live_reload import LiveReload
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.storage.level_files import read_file
from reforestation.ui.page import Page
from reforestation.ui.run_hud import has_columns


class ExpeditionScreen(Screen):
    name = "expedition"
    scene: LandScene

    def __init__(self, context: Context, trip: Trip) -> None:
        self.trip, self._context = trip, context
        controls = self._controls = RunControls(context, trip)
        self.log, self.hand, self._view = controls.log, controls.hand, controls.view
        self.make, self.skip_ahead = controls.make, self._view.skip_ahead
        self.scene, self.pointer = self._view.scene, self._view.pointer
        remember_trip(trip, context.player.saves)
        log.info("loaded %s", printable(trip.land.name))
        take = weakly(self._take)
        self._reload = LiveReload(trip.path, context.notices, take, _read) if trip.path else None
        once: ActionTable = {
            Action.PLAY: self._confirm,
            Action.TRADE: controls.trade,
            Action.NEXT_MIST: controls.go_on,
            Action.RESTART: controls.try_again,
            Action.HINT: partial(open_how_to_play, context),
            Action.MENU: self._escape,
            Action.POSTCARD: context.routes.postcard,
            Action.PASTE_CODE: partial(paste, context),
        }
        shortcuts = Shortcuts(once, {Action.UNDO: controls.undo, Action.REDO: controls.redo})
        super().__init__(controls.finale, shortcuts, *controls.parts, *filter(None, [self._reload]))

    def press(self, press: Press, action: Action | None) -> None:
        self.hand.refusal = None
        super().press(press, footer.meant_by(action, self._context.inputs))

    def _confirm(self) -> None:
        controls = self._controls
        lifting = controls.aim.at_mist and self.log.expedition.liftable(self.log.state)
        if (offers := footer.offers(controls)) and not lifting:
            offers[0][2]()
        elif self.pointer.cell:
            controls.use_aim()
        else:
            self.pointer.wake()

    def _escape(self) -> None:
        if not self.hand.let_go():
            self._open_menu()

    def _open_menu(self) -> None:
        end = None if self.log.result else self._controls.end
        open_run_menu(self._context, end, self._controls.try_again)

    def _take(self, parsed: ParseResult) -> None:
        if parsed.land:
            trip = replace(self.trip, land=parsed.land, warning=parsed.first_warning)
            self._context.routes.play(trip)
        else:
            play_source(self._context, str(self.trip.path))

    def subject(self) -> Subject:
        moves, theme = tuple(self.log.moves), self.scene.landscape.theme
        reel = partial(run_reel, self.log.expedition, moves, theme) if moves else None
        return Subject(self.trip.land.name, self.scene, reel)

    def overlay(self) -> Overlay:
        aim, refusal = self._controls.aim, self.hand.refusal
        return self._view.overlay(aim, refusal is not None and refusal[0] == aim.cell)

    def layout(self, page: Page) -> Layout:
        controls, inputs, game = self._controls, self._context.inputs, self.log.expedition
        if controls.finale.playing:
            skip = self._view.board_view.tool("right", Action.PLAY, _("Skip"), controls.finale.end)
            return finale_layout(page, self.log.state.score, skip)
        aim, run = controls.aim, self._view.shown
        coached = self.trip.origin is Origin.FIRST and not (self.log.result or self._view.counting)
        coach = advice(game, run) if coached else Advice()
        tip = inputs.hovered.tip if inputs.hovered else guidance.tile_tip(game, self.log.state, aim)
        mist = guidance.facts_of_mist(game, run, aim)
        alarm = (self._reload and self._reload.fault) or (
            self.hand.refusal and str(self.hand.refusal[1])
        )
        message = self._context.notices.text or self._message(coach)
        if not has_columns(page) and mist:
            message = guidance.in_one_line(mist)
        elif (
            not has_columns(page)
            and tip
            and self.pointer.at_rest
            and (inputs.hovered or not message)
        ):
            message = _("{name}. {rule}", name=tip[0], rule=tip[1])
        hud = self._view.hud(page, aim, self.log.last_lift[1], self._open_menu)._replace(
            left_tools=footer.left_tools(controls),
            right_tools=footer.right_tools(controls, inputs),
            message=alarm or message,
            news=self._view.news,
            alarm=bool(alarm),
            tip=tip,
            mist=mist,
        )
        pointing = coach.cell and not (aim.cell == coach.cell and aim.outcome)
        callout = self.scene.board.bit(coach.cell) if coach.cell and pointing else 0, coach.callout
        layout, tray = self._view.layout(page, hud, aim, callout)
        layout.widgets.extend(footer.tray_widgets(page, tray, controls, inputs))
        return layout

    def _message(self, coach: Advice) -> str:
        view, land = self._view, self.trip.land
        if self.log.result:
            return land.outro if self.log.result.won else ""
        if view.counting:
            return ""
        step = coach.words or guidance.next_step(
            self.log.expedition, view.run, self._context.inputs
        )
        if coach.words:
            return step
        moves = self.log.moves
        opening = "" if moves else guidance.opening_words(self.trip)
        return sentences(opening, step, guidance.after_a_lift(self.log.expedition, moves))


def _read(path: Path) -> ParseResult:
    return (parsed := read_file(path)).as_land or parsed
