"""The buttons at the foot of a run, and those that take the place of its cards."""

from collections.abc import Callable

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, pgettext, sentences
from reforestation.rules.expedition import TRADE_POINTS
from reforestation.rules.run_moves import Finish, Lift
from reforestation.screens.expedition.controls import RunControls
from reforestation.screens.services import Inputs
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool, tray_buttons
from reforestation.ui.widgets import Widget
from reforestation.words.expeditions import signed

# A gamepad has no button to spare, so two that do nothing in a run stand in.
_ON_GAMEPAD = {Action.TRADE: Action.HINT, Action.NEXT_MIST: Action.TEST_OR_EDIT}


def _on_device(action: Action, inputs: Inputs) -> Action:
    stands_in = inputs.device is Device.GAMEPAD and not inputs.prompt(action)
    return _ON_GAMEPAD.get(action, action) if stands_in else action


def meant_by(action: Action | None, inputs: Inputs) -> Action | None:
    return next((real for real in _ON_GAMEPAD if _on_device(real, inputs) is action), action)


def left_tools(controls: RunControls) -> list[Tool]:
    tool = controls.view.board_view.tool
    undo = controls.undo if controls.log.can_undo else None
    redo = controls.redo if controls.log.can_redo else None
    return [
        tool("undo", Action.UNDO, _("Undo"), undo, _("As far back as the last lift.")),
        tool("redo", Action.REDO, _("Redo"), redo, _("Play it again.")),
    ]


def right_tools(controls: RunControls, inputs: Inputs) -> list[Tool]:
    game, run, over = controls.log.expedition, controls.view.shown, controls.log.result
    tool = controls.view.board_view.tool
    tip = _("Give up the raised card for {count} points.", count=TRADE_POINTS)
    act = controls.trade if run.hand and not over else None
    trade = tool(
        "trade",
        _on_device(Action.TRADE, inputs),
        f"{Action.TRADE.title} {signed(TRADE_POINTS)}",
        act,
        tip,
    )
    if frontier := game.frontier(run):
        symbol, label, tip = "mist", _("Lift"), _("Open a district beside your land.")
    else:
        symbol, label, tip = (
            "flag",
            pgettext("win a run", "Finish"),
            _("Trade every card, and win."),
        )
    why = game.objection(run, Lift(frontier[0]) if frontier else Finish())
    act, tip = None if why or over else controls.go_on, sentences(tip, str(why or ""))
    go_on = tool(symbol, _on_device(Action.NEXT_MIST, inputs), label, act, tip)
    return [trade, go_on._replace(primary=bool(act))]


def offers(controls: RunControls) -> list[tuple[str, str, Callable[[], object]]]:
    """An id, a label and an act for each, when there is no card to play. Play does the first."""
    game, run = controls.log.expedition, controls.log.state
    if controls.log.result:
        again = "again", _("Try again"), controls.try_again
        return [again, ("results", _("Results"), controls.show_results)]
    if run.hand:
        return []
    if game.can_finish(run):
        return [("offer", pgettext("win a run", "Finish"), controls.go_on)]
    if liftable := game.liftable(run):
        return [("offer", _("Choose mist") if liftable[1:] else _("Lift the mist"), controls.go_on)]
    undo, end = (
        ("offer", _("Undo last move"), controls.undo),
        ("end", _("End the run"), controls.end),
    )
    return [undo, end] if controls.log.can_undo else [end]


def tray_widgets(page: Page, tray: Rect, controls: RunControls, inputs: Inputs) -> list[Widget]:
    if not (tools := [Tool(id, label, "", "", act) for id, label, act in offers(controls)]):
        return controls.hand.widgets(page, tray)
    # With a mouse, the golden mist is all that there is to press.
    choosing = controls.log.expedition.liftable(controls.log.state)[1:] and not controls.log.result
    if controls.view.counting or (choosing and inputs.device is Device.MOUSE):
        return []
    tools[0] = tools[0]._replace(prompt=inputs.prompt(Action.PLAY), primary=True)
    return tray_buttons(page, tray, tools)
