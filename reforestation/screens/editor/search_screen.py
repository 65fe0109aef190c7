"""Stepping through the levels that the search finds on the author's outline, to take one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from reforestation.frame import Overlay
from reforestation.generator.finishing import Made
from reforestation.generator.making import lacking
from reforestation.input.actions import Action
from reforestation.language import _, sentences
from reforestation.rules import Level, start
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Part, Screen
from reforestation.screens.editor.searching import Searching
from reforestation.screens.parts.board_labels import BoardNotes
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.screens.parts.verdicts import facts_of, longest_details
from reforestation.ui.hud import Hud, has_side_columns
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, tray_buttons
from reforestation.ui.widgets import progress_bar
from reforestation.words.levels import hand_in_words

_BAR, _ROOM_FOR_MORE = 10, 340


class Errands(NamedTuple):
    """What the editor does for this screen."""

    take: Callable[[Level], object]
    test: Callable[[Level], object]
    options: Callable[[], object]


class _Browser(Part):
    """The result that is on the board: this search's best, until the author steps to another."""

    def __init__(self, searching: Searching, scene: BoardScene) -> None:
        self._searching, self._scene = searching, scene
        self.shown: Made | None = None
        self._is_chosen = False

    def update(self, seconds: float) -> bool:
        own, stays = self._searching.own, self._is_chosen and self.shown in self._searching.results
        if is_stale := bool(own) and not stays and self.shown != own[0]:
            self._show(own[0])
        return is_stale

    def turn(self, by: int) -> None:
        if results := self._searching.results:
            at = results.index(self.shown) + by if self.shown in results else 0
            self._show(results[at % len(results)])
            self._is_chosen = True

    def _show(self, made: Made) -> None:
        self.shown = made
        self._scene.show(start(made.level).board)


class SearchScreen(Screen):
    name = "editor"
    scene: BoardScene

    def __init__(
        self,
        context: Context,
        searching: Searching,
        editor: BoardScene,
        locked: int,
        keeping: str,
        errands: Errands,
    ) -> None:
        self._context, self._searching, self._errands = context, searching, errands
        self._locked, self._keeping, self._close = locked, keeping, context.routes.back
        self.scene = BoardScene(editor.board, editor.landscape.theme)
        self.scene.viewpoint.look_as(editor.viewpoint)
        self._view, self._browser = BoardView(context, self.scene), _Browser(searching, self.scene)
        self.pointer = self._view.pointer
        self._shows_solution = False  # so that the author can try a level as a player would
        once: ActionTable = {
            **dict.fromkeys((Action.MENU, Action.UNDO), self._close),
            Action.PLAY: partial(self._hand_over, errands.take),
            Action.TEST_OR_EDIT: partial(self._hand_over, errands.test),
            Action.RESTART: self._stop_or_go_on,
            **dict.fromkeys((Action.SEARCH, Action.REDO), errands.options),
            Action.HINT: self._show_or_hide_solution,
        }
        turn = self._browser.turn
        turns: ActionTable = {
            **dict.fromkeys((Action.NEXT_CARD, Action.POINT_RIGHT), partial(turn, 1)),
            **dict.fromkeys((Action.PREVIOUS_CARD, Action.POINT_LEFT), partial(turn, -1)),
        }
        super().__init__(Shortcuts(once, turns), searching, self._browser, *self._view.parts)

    def _hand_over(self, errand: Callable[[Level], object]) -> None:
        if self._browser.shown:
            errand(self._browser.shown.level)

    def _show_or_hide_solution(self) -> None:
        self._shows_solution = not self._shows_solution

    def _stop_or_go_on(self) -> None:
        (self._searching.begin if self._searching.share_done is None else self._searching.close)()

    def overlay(self) -> Overlay:
        return self._view.overlay(Markings())

    def _message(self, is_roomy: bool) -> str:
        made, is_over = self._browser.shown, self._searching.share_done is None
        if made and not made.lacks:
            return facts_of(made.appraisal, named=is_roomy)
        if not is_over:
            nearest = _("The nearest so far: {lacks}", lacks=lacking(made)) if made else ""
            return sentences(self._keeping, _("The first good level can take a minute."), nearest)
        nearest = (
            _("No good level was found. This one: {lacks}", lacks=lacking(made)) if made else ""
        )
        mend = _("Search more, keep less, or allow another mechanic in Options.")
        return sentences(nearest or _("No level was found."), mend)

    def layout(self, page: Page) -> Layout:
        tool, made, errands = self._view.tool, self._browser.shown, self._errands
        results, share = self._searching.results, self._searching.share_done
        previous, following = (
            partial(self._browser.turn, by) if len(results) > bool(made) else None for by in (-1, 1)
        )
        test = partial(errands.test, made.level) if made else None
        number = results.index(made) + 1 if made in results else 0
        title = _("Near miss") if made and made.lacks else _("Good level")
        title = _("Earlier result") if made in self._searching.earlier else title
        solution = tool("hint", Action.HINT, _("Solution"), made and self._show_or_hide_solution)
        is_roomy = has_side_columns(page, self.scene.viewpoint.aspect)
        opens = Action.SEARCH if self._context.inputs.prompt(Action.SEARCH) else Action.REDO
        about = _("What to keep, and what kind of level to find.")
        hud = Hud(
            title=title if made else _("Searching") if share is not None else _("Stopped"),
            caption=_("Search"),
            subtitle=hand_in_words(made.level) if made else "",
            counter=_("{number} of {total}", number=number, total=len(results))
            if results
            else _("None yet"),
            left_tools=[
                tool("left", Action.POINT_LEFT, _("Previous"), previous),
                tool("right", Action.POINT_RIGHT, _("Next"), following),
                tool("list", opens, _("Options"), errands.options, about),
            ],
            right_tools=[
                solution._replace(selected=self._shows_solution),
                tool("play", Action.TEST_OR_EDIT, _("Play"), test, _("Try the level.")),
                tool("close", Action.MENU, _("Cancel"), self._close, _("Back to the editor.")),
            ],
            slots=4,
            usual_messages=[longest_details(), self._message(is_roomy)],
            message=self._searching.failure
            or self._context.notices.text
            or self._message(is_roomy),
            alarm=bool(self._searching.failure),
            tray_height=Length.LOW_TRAY,
        )
        line = made and (made.level.solution if self._shows_solution else made.level.intended)
        notes = BoardNotes(line=line or (), locked=self._locked)
        layout, tray = self._view.layout(page, hud, self._close, notes)
        prompt, take = self._context.inputs.prompt, made and partial(errands.take, made.level)
        more = _("Search more") if tray.width >= _ROOM_FOR_MORE else _("Search")
        label = more if share is None else _("Stop")
        acts = (
            Tool("stop", label, "", prompt(Action.RESTART), self._stop_or_go_on),
            Tool("take", _("Use this"), "", prompt(Action.PLAY), take, primary=bool(take)),
        )
        below = tray._replace(y=tray.y + _BAR, height=tray.height - _BAR + 8)
        layout.widgets.extend(tray_buttons(page, below, acts))
        if share is not None:
            layout.widgets.append(progress_bar(page, tray.aligned(488, _BAR, y=0), share))
        return layout
