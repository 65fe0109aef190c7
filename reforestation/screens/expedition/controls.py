"""What the player can do in a run, and what each thing sets going."""

from reforestation.errors import log
from reforestation.input.events import LEFT_BUTTON, Device
from reforestation.input.holds import Hold
from reforestation.playthrough.expeditions.run_log import RunLog
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.reasons import Reason
from reforestation.rules import CARDS, Card, Move, MoveRefused, Status
from reforestation.rules.run_moves import Finish, Lift, RunMove, Trade
from reforestation.screens.base import Part, weakly
from reforestation.screens.expedition import guidance
from reforestation.screens.expedition.aim import Aim, aim_at
from reforestation.screens.expedition.coach import advice
from reforestation.screens.expedition.finale import Finale
from reforestation.screens.expedition.results import open_results
from reforestation.screens.expedition.run_menus import ask_to_end
from reforestation.screens.expedition.run_view import RunView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.hand import Hand


class RunControls(Part):
    """A screen takes on all of its `parts`."""

    def __init__(self, context: Context, trip: Trip) -> None:
        self._context, self.log = context, RunLog(trip, context.player)
        self._game = self.log.expedition
        self.view = RunView(context, trip, self._game, self.log.state)
        self.view.scene.look_at(self._game.tiles[self.log.last_lift[0]])
        self.hand = Hand(context, self._cards, weakly(self._drop))
        self.finale = Finale(context, self.view.scene, weakly(self.show_results))

    @property
    def parts(self) -> tuple[Part, ...]:
        return *self.view.parts, self.hand, self

    @property
    def _cards(self) -> list[Card]:
        return sorted(self.log.state.hand, key=CARDS.index)

    @property
    def aim(self) -> Aim:
        cell, moves = None if self.log.result else self.view.pointer.cell, self.log.moves
        # The next card's ghosts would hide what the last one is still doing.
        last = moves[-1] if moves and self.view.scene.animating else None
        busy = self.view.counting or (isinstance(last, Move) and last.cell == cell)
        foresee = self._context.preferences.settings.move_preview and not busy
        return aim_at(self._game, self.log.state, cell, self.hand.card, foresee)

    def make(self, move: RunMove) -> Reason | None:
        """Gives the reason if it is refused."""
        try:
            outcome = self.log.make(move)
        except MoveRefused as refusal:
            self._context.machine.play_sound("refused")
            log.info("refused %s: %s", move, refusal.reason.code)
            return refusal.reason
        self.view.show_move(move, outcome)
        self.hand.deal(self._cards, move.card if isinstance(move, Move | Trade) else None)
        if self.log.trip.origin is Origin.FIRST:
            self.hand.select_kind(advice(self._game, outcome.run).card)
        if outcome.run.finished:
            self.view.board_view.shows_island = True
            self.finale.begin()
        elif self.log.status is Status.LOST and self.view.tally:
            self._context.machine.play_sound("lost", max(self.view.tally.times, default=0) + 0.6)
        return None

    def use_aim(self) -> None:
        aim = self.aim
        if aim.cell and aim.move and (why := self.make(aim.move)):
            self.hand.refuse(aim.cell, why)

    def click(self, hold: Hold) -> None:
        """A card is played when the button comes up, so that a drag can move the land."""
        # A double click on mist must not play a card there, which would make the lift final.
        just_lifted = hold.press.repeat and self.log.moves and isinstance(self.log.moves[-1], Lift)
        if hold.press.control == LEFT_BUTTON and not (hold.on_widget or just_lifted):
            self.view.pointer.follow_cursor()
            self.use_aim()

    def _drop(self) -> None:
        under = self._context.inputs.under_cursor
        self.view.pointer.follow_cursor()
        if under and under.id == "trade":
            self.trade()
        elif not self.aim.at_mist:
            self.use_aim()

    def trade(self) -> None:
        if self.hand.card and not self.log.result:
            self.make(Trade(self.hand.card))

    def go_on(self) -> None:
        """Finishes, or lifts the only mist there is, or else shows the mist to choose from."""
        game, run, inputs = self._game, self.log.state, self._context.inputs
        frontier, tell = game.frontier(run), self._context.notices.tell
        move = Lift(frontier[0]) if frontier else Finish()
        if self.log.result:
            return
        if not (why := game.objection(run, move)) and len(frontier) <= 1:
            self.make(move)
            return
        tell(str(why or guidance.how_to_lift(inputs)))
        middles = self.view.middles_of(frontier)
        self.view.scene.keep_in_view(middles)
        if (
            cells := list(self.view.scene.board.cells(middles))
        ) and inputs.device is not Device.MOUSE:
            at = cells.index(self.view.pointer.cell) + 1 if self.view.pointer.cell in cells else 0
            self.view.pointer.jump_to(cells[at % len(cells)])

    def undo(self) -> None:
        moves = self.log.moves
        if self._jumped(self.log.undo()) and isinstance(moves[-1], Move | Trade):
            self.hand.select_kind(moves[-1].card)

    def redo(self) -> None:
        self._jumped(self.log.redo())

    def _jumped(self, moved: bool) -> bool:
        if moved:
            self.view.jump_to(self.log.state)
            self.hand.deal(self._cards)
            self._context.machine.play_sound("undo")
        return moved

    def end(self) -> None:
        self.log.end()
        self.show_results()

    def show_results(self) -> None:
        self.view.scene.look_at_all()
        open_results(self._context, self.log.trip, self.log.end())

    def try_again(self) -> None:
        def again() -> None:
            self.log.end()
            self._context.routes.play(self.log.trip)

        if self.log.result or self.log.status is Status.LOST or not self.log.moves:
            again()
        else:
            ask_to_end(self._context, again)
