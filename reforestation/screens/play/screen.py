"""The screen on which a level is played, or tried from the editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.errors import log, printable
from reforestation.formats.problems import ParseResult
from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.language import _, ngettext
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.lessons import learn_lessons, meet_lessons
from reforestation.playthrough.opening import standalone_level
from reforestation.playthrough.resuming import remember
from reforestation.playthrough.ways.way import AfterWin, Way
from reforestation.rules import Move, MoveRefused, Status, is_stuck
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.scene.reels import Subject, level_reel
from reforestation.scene.surroundings import Surroundings
from reforestation.screens.base import Layout, Screen, weakly
from reforestation.screens.parts.board_labels import BoardNotes
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.hand import Hand
from reforestation.screens.parts.level_actions import copy_code, paste
from reforestation.screens.parts.live_reload import LiveReload
from reforestation.screens.parts.move_sounds import sound_move
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.screens.play import captions
from reforestation.screens.play.hints import Hints
from reforestation.screens.play.lesson_view import LessonView
from reforestation.screens.play.par_check import ParCheck
from reforestation.screens.play.pencil import PencilInput
from reforestation.screens.play.plan_list import open_plan_menu, plan_panel
from reforestation.screens.play.planning import Planning
from reforestation.screens.play.previews import Previews
from reforestation.screens.play.stopwatch import Stopwatch
from reforestation.screens.play.winning import WinSkipper, faded, win_words
from reforestation.storage.saves import level_key
from reforestation.ui.hud import Hud, below_tip, has_side_columns
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, tray_buttons
from reforestation.words.ideas import recalled
from reforestation.words.play import GOAL, STUCK, UNSOLVABLE, outcome


class PlayScreen(Screen):
    name = "play"
    scene: BoardScene

    def __init__(self, context: Context, way: Way) -> None:
        inputs, preferences, notices = context.inputs, context.preferences, context.notices
        machine, routes, saves = context.machine, context.routes, context.player.saves
        self.way, self._context, self._machine = way, context, machine
        way.record_start(context.player)
        # With no saves, as in a test play or a screenshot, nobody is being taught.
        lessons = meet_lessons(way.level, way.teaching.lesson, saves) if saves.store.enabled else ()
        self._lessons = LessonView(lessons, preferences)
        self._par_check = ParCheck(context, weakly(self._take_par))
        level = way.level if way.par_is_proved else self._par_check.begin(way.level)
        self.attempt = Attempt(level, saves)  # its par, unlike the file's, can be shown
        self._stuck = is_stuck(self.attempt.state)
        self._after_win = self._find_after_win()
        remember(way, saves)
        log.info("loaded %s", printable(way.level.name))
        self.scene = BoardScene(self.attempt.state.board, way.look.theme_for(way.level))
        self._look_round()
        self._view = BoardView(context, self.scene)
        self._view.describes_tiles = not self._teaches_controls
        self.pointer = self._view.pointer
        self.hand = Hand(context, self.attempt.state.hand, weakly(self._play_at_cursor))
        self._hints = Hints(machine, preferences, self.attempt, weakly(self._show_hint))
        self._planning = Planning(
            context, self.attempt, weakly(self.play), weakly(self._open_plan), self._hints.close
        )
        self._stopwatch = Stopwatch(preferences, self.attempt) if way.is_timed else None
        self._pencil = PencilInput(inputs, self.pointer, weakly(self._mark), testing=way.is_test)
        showing = self._pencil, self._planning, self._hints
        self._previews = Previews(preferences, self.scene, self.pointer, self.hand, *showing)
        self._reload = LiveReload(way.path, notices, weakly(self._take_level)) if way.path else None
        once: dict[Action, Callable[[], object]] = {
            Action.PLAY: self._confirm,
            Action.RESTART: self._restart,
            Action.HINT: self._hint,
            Action.RUB_OUT: self._planning.rub_out,
            Action.MENU: self._escape,
            Action.LEVEL_MAP: lambda: self.way.show_map(routes),
            Action.POSTCARD: routes.postcard,
            Action.COPY_CODE: self._copy_code,
            Action.PASTE_CODE: partial(paste, context),
        }
        if way.is_test:
            once[Action.TEST_OR_EDIT] = routes.back
        shortcuts = Shortcuts(once, {Action.UNDO: self._undo, Action.REDO: self._redo})
        first = WinSkipper(self.scene), self._lessons.clock, self._planning, shortcuts
        for_input = *first, *self._view.parts, self.hand, self._pencil
        for_waiting = self._hints, self._reload, self._par_check, self._stopwatch
        super().__init__(*for_input, *filter(None, for_waiting))

    def _escape(self) -> None:
        if not self.hand.let_go():
            self._open_menu()

    def _open_menu(self) -> None:
        if self.way.is_test:
            self._context.routes.back()
        else:
            self._context.routes.pause(self.way)

    def _go_on(self) -> None:
        if self._after_win:
            self._context.notices.tell(self._after_win.notice)
            self._context.notices.trying(self._after_win.go)

    def press(self, press: Press, action: Action | None) -> None:
        if press.control == LEFT_BUTTON and not self.scene.is_celebrating:
            self._play_at_cursor()
            if not self.pointer.cell:
                self._view.camera.grab()
        else:
            super().press(press, action)

    def _confirm(self) -> None:
        status = self.attempt.state.status
        if status is Status.WON:
            self._go_on()
        elif status is Status.LOST:
            self._undo(1)
        elif not self.pointer.cell:
            self.pointer.wake()
        else:
            self._use_card()

    def _play_at_cursor(self) -> None:
        self.pointer.follow_cursor()
        if self.attempt.state.status is not Status.WON:
            self._use_card()

    def _use_card(self) -> None:
        if self._pencil.in_hand:
            self._mark()
        elif move := self._previews.aimed_move:
            self.play(move)

    def _mark(self) -> None:
        if (move := self._previews.aimed_move) and self.attempt.state.status is Status.PLAYING:
            try:
                self.attempt.pencil(move)
            except MoveRefused as refusal:
                self._refuse(move, refusal)
            else:
                self.hand.refusal = None
                self._hints.close()
                self._machine.play_sound("card")

    def _refuse(self, move: Move, refusal: MoveRefused) -> None:
        self.hand.refuse(move.cell, refusal.reason)
        self._machine.play_sound("refused")
        log.info("refused %s: %s", move, refusal.reason.code)

    def play(self, move: Move) -> None:
        try:
            events = self.attempt.play(move)
        except MoveRefused as refusal:
            self._refuse(move, refusal)
            return
        state = self.attempt.state
        times = self.scene.show(state.board, state.status is Status.WON, move, events)
        self._position_changed(move)
        pace = self._context.preferences.settings.animation_speed / 100
        sound_move(self._machine, move.card, events, [time / pace for time in times])
        if state.status is not Status.PLAYING:
            self._machine.play_sound(state.status.value, times[-1] / pace + 0.3)

    def _open_plan(self) -> None:
        menu = open_plan_menu(self._context.menus, self._planning)
        menu.show_beside_scene(self.overlay)

    def _undo(self, moves: int | None = None) -> None:
        """Takes back so many moves, or else whatever was done last."""
        played, marks = self.attempt.moves, self._planning.marks
        if self._pencil.in_hand and marks and not (moves or self.attempt.just_rubbed_out):
            self.attempt.pencil(marks[-1])  # which rubs it out
            self._hints.close()
            return
        self._jumped(self.attempt.undo(moves) if moves else self.attempt.undo_last())
        if taken_back := played[len(self.attempt.moves) :]:
            self.hand.select_kind(taken_back[0].card)

    def _redo(self) -> None:
        self._jumped(self.attempt.redo())

    def _restart(self) -> None:
        self._jumped(self.attempt.restart())

    def _jumped(self, moved: bool) -> None:
        if moved:
            self._show_state()
            self._machine.play_sound("undo")

    def _show_state(self) -> None:
        self.scene.show(self.attempt.state.board, self.attempt.state.status is Status.WON)
        self._position_changed()

    def _position_changed(self, move: Move | None = None) -> None:
        self.hand.deal(self.attempt.state.hand, move.card if move else None)
        self._stuck = is_stuck(self.attempt.state)
        if self.attempt.state.status is Status.WON:
            self._lessons.finished = True
            learn_lessons(self.way.level, self.way.teaching.lesson, self._context.player.saves)
            self.way.record_win(self._context.player)
        self._look_round()
        self._view.describes_tiles = not (self._teaches_controls or self.scene.won)
        self._after_win = self._find_after_win()
        self._hints.close()
        self._machine.cancel_waiting_sounds()
        self.pointer.refresh()

    def _look_round(self) -> None:
        is_won = self.attempt.state.status is Status.WON
        around = self.way.surroundings(self._context.player, is_won)
        self.scene.surroundings = Surroundings(*around)

    def retranslate(self) -> None:
        super().retranslate()
        self._after_win = self._find_after_win()

    def _find_after_win(self) -> AfterWin | None:
        if self.attempt.state.status is not Status.WON:
            return None
        return self.way.after_win(self.attempt, self._context.player, self._context.routes)

    @property
    def _hint_is_postcard(self) -> bool:
        """A gamepad has no button to spare, and a win needs no hint."""
        return bool(self._after_win) and self._context.inputs.device is Device.GAMEPAD

    def _hint(self) -> None:
        if self._hint_is_postcard:
            self._context.routes.postcard()
            return
        self.hand.refusal = None
        if self._hints.clue.undo:
            self._undo(self._hints.clue.undo)
        elif self.attempt.state.status is not Status.WON:
            self._hints.ask(self.way.words.idea)

    def _show_hint(self) -> None:
        if move := self._hints.clue.plays:
            self.hand.select_kind(move.card)
            self.pointer.jump_to(move.cell)
        else:
            self.pointer.rest()  # or its preview would hide the tiles that are lit

    def _take_level(self, parsed: ParseResult) -> None:
        level = parsed.require()
        self.way = self.way.reloaded(level)
        self.scene.change_theme(self.way.look.theme_for(level))
        level = self._par_check.begin(level, preface=self._context.notices.text)
        if level_key(level) == self.attempt.key:
            self.attempt.level = level
        else:
            self.attempt = Attempt(level, self._context.player.saves)
            self._planning.attempt = self.attempt
            self._show_state()
        self._hints.start_again(self.attempt)
        remember(self.way, self._context.player.saves)
        log.info("loaded %s", printable(level.name))

    def _copy_code(self) -> None:
        level = replace(standalone_level(self.way), par=self.attempt.level.par)
        copy_code(self._context, level, par_is_proved=True)

    def _take_par(self, par: int | None) -> None:
        self.attempt.level = replace(self.attempt.level, par=par)

    def _pointing(self) -> tuple[int, str]:
        """A lesson points at the board until the player takes over."""
        busy = self.attempt.moves or self._hints.clue.text or self._previews.aimed()[0]
        busy = busy or self._planning.marks or self._hints.hinting.idea
        return (0, "") if busy else self._lessons.pointing(self.attempt.state.board)

    def subject(self) -> Subject:
        attempt, theme, around = self.attempt, self.scene.landscape.theme, self.scene.surroundings
        reel = partial(level_reel, attempt.level, tuple(attempt.moves), theme, around)
        return Subject(self.way.words.name, self.scene, reel if attempt.moves else None)

    def overlay(self) -> Overlay:
        state, cell, move = self.attempt.state, self.pointer.cell, self._previews.aimed_move
        if state.status is Status.WON:
            return self._view.overlay(Markings())
        lost = (state.status is Status.LOST or self._stuck) and not self.scene.animating
        clue, refusal = self._hints.clue, self.hand.refusal
        markings = Markings(
            pointer=cell,
            refused=refusal is not None and refusal[0] == cell,
            faults=state.board.spoiled or state.board.unfilled if lost else 0,
            move=move,
            pointed_out=clue.plays.cell if clue.plays else None,
            lit=clue.part or self._pointing()[0],
        )
        return self._view.overlay(self._previews.added_to(markings))

    def layout(self, page: Page) -> Layout:
        attempt, level, state = self.attempt, self.attempt.level, self.attempt.state
        words, (message, alarm), more = self.way.words, self._message(page), list[str]()
        if self._after_win and not message:
            idea = words.idea or self._hints.hinting.last_idea
            message, *more = win_words(attempt, self._after_win, words.outro, idea)
        # Translators: bare tiles that are left. It has room for about ten letters.
        to_go = ngettext("{count} to go", "{count} to go", state.to_go)
        is_solved, marks = self._context.player.saves.has(attempt.key), self._planning.marks
        time = self._stopwatch.shown if self._stopwatch else ""
        has_panel = bool(marks) and has_side_columns(page, self.scene.viewpoint.aspect)
        aside = self._lessons.aside(page)
        if aside and self._teaches_controls:
            aside = captions.first_lesson(aside, self._context.inputs)
        hud = Hud(
            title=words.name,
            caption=self.way.caption,
            subtitle=captions.subtitle(level, is_solved, time),
            counter=_("Solved") if state.status is Status.WON else to_go,
            swatch=self.scene.landscape.theme.bare if 0 < state.to_go < 100 else None,
            left_tools=self._left_tools(bool(marks) and not has_panel),
            right_tools=self._right_tools(),
            slots=len(set(level.hand)),
            usual_messages=[words.intro or _(GOAL), *self._hints.texts],
            message=message,
            alarm=alarm,
            more=more,
            aside=aside._replace(shown=False) if aside and has_panel else aside,
        )
        plan = self._planning.outcome()
        clue, callout = self._hints.clue, self._pointing()
        if self._teaches_controls:
            callout = 0, ""
        if clue.ghosts and not self._previews.aimed()[0]:
            callout = clue.at_risk, clue.label
        breaks_at = plan.breaks_at if plan else None
        notes = BoardNotes(self._previews.aimed()[1], clue.named, callout, marks, breaks_at)
        notes = notes._replace(islands=words.islands)
        layout, tray = self._view.layout(page, hud, self._open_menu, notes)
        if has_panel:
            room = below_tip(page, tray)
            layout.widgets.extend(plan_panel(page, room, self._planning, self._open_plan))
        offer = self._offer()
        layout.widgets.extend(
            tray_buttons(page, tray, [offer])
            if offer
            else self.hand.widgets(page, tray, [mark.card for mark in marks])
        )
        return layout._replace(widgets=faded(layout.widgets, self.scene.interface_shown))

    @property
    def _teaches_controls(self) -> bool:
        """The very first move is taught by one box, which has the example in it."""
        return self.way.teaching.controls and not self.attempt.moves and bool(self._lessons.lessons)

    def _message(self, page: Page) -> tuple[str, bool]:
        attempt, refusal = self.attempt, self.hand.refusal
        if alarm := (self._reload and self._reload.fault) or (refusal and str(refusal[1])):
            return alarm, True
        ending = _(STUCK) if self._stuck else _(UNSOLVABLE) if self._par_check.unsolvable else ""
        if attempt.state.status is not Status.PLAYING:
            ending = outcome(attempt.state, len(attempt.moves), attempt.level.par)
        if self._after_win:
            return self._context.notices.text, False
        news = self._hints.clue.text or self._context.notices.text or ending
        news = news or self._planning.in_words or self._pencil.help
        news = news or recalled(self._hints.hinting.idea)
        intro = "" if self._teaches_controls else captions.intro(self.way, attempt)
        return news or self._view.tip_as_message(page, at_once=not intro) or intro, False

    def _left_tools(self, with_plan: bool) -> list[Tool]:
        """Where the plan has no panel, its two tools stand in for Redo and Restart."""
        attempt, tool = self.attempt, self._view.tool
        undo = (
            self._undo
            if attempt.can_undo or (self._pencil.in_hand and self._planning.marks)
            else None
        )
        redo = self._redo if attempt.can_redo else None
        restart = self._restart if attempt.moves else None
        tools = [
            tool("undo", Action.UNDO, _("Undo"), undo, _("Take back a move, or a restart.")),
            tool("redo", Action.REDO, _("Redo"), redo, _("Play it again.")),
            tool("restart", Action.RESTART, _("Restart"), restart, _("You can undo this too.")),
        ]
        planning = self._planning
        if self._after_win:
            del tools[1]
        elif with_plan:
            tools[1:] = [
                tool("play", planning.control(Action.PLAY_PLAN), _("Play plan"), planning.play),
                tool("list", planning.control(Action.PLAN), _("Plan"), self._open_plan),
            ]
        elif planning.borrowed:
            tools[1:] = [each._replace(prompt="", on_press=None) for each in tools[1:]]
        return tools

    def _right_tools(self) -> list[Tool]:
        tip = _("First the idea, then where and why, and last the move. It gives up the star.")
        hint = self._view.tool("hint", Action.HINT, _("Hint"), self._hint, tip)
        if back := self._hints.clue.undo:
            # Translators: on a small button. The number is of moves.
            label = ngettext("Undo {count}", "Undo {count}", back)
            hint = hint._replace(label=label, symbol="undo", tip=_("As the hint says."))
        pencil = self._pencil
        tip = _("Plans moves, and shows what they would lead to. A right click does too.")
        toggle = pencil.toggle if self.attempt.state.status is Status.PLAYING else None
        marking = self._view.tool("pencil", pencil.action, _("Pencil"), toggle, tip)
        tools = [marking._replace(selected=pencil.in_hand), hint._replace(primary=True)]
        if self._after_win:
            tip, routes = (
                _("Move the camera and the sun, and save a picture."),
                self._context.routes,
            )
            action = Action.HINT if self._hint_is_postcard else Action.POSTCARD
            tools = [self._view.tool("camera", action, _("Postcard"), routes.postcard, tip)]
        if self.way.is_test:
            edit, tip = self._context.routes.back, _("Back to the editor.")
            tools.append(self._view.tool("edit", Action.TEST_OR_EDIT, _("Edit"), edit, tip))
        return tools

    def _offer(self) -> Tool | None:
        """The one thing worth doing, in place of the cards, when there is only one."""
        status, back = self.attempt.state.status, self._hints.clue.undo
        if self._after_win:
            label, on_press, action = self._after_win.label, self._go_on, Action.PLAY
        elif status is Status.PLAYING and not self._stuck:
            return None
        elif back:
            label = ngettext("Undo {count} move", "Undo {count} moves", back)
            on_press, action = self._hint, Action.HINT
        elif self.attempt.moves:
            label, on_press, action = _("Undo last move"), partial(self._undo, 1), Action.UNDO
        else:
            return None
        return Tool("offer", label, "", self._context.inputs.prompt(action), on_press, primary=True)
