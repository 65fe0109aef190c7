"""The game in a terminal: plain lines, no colour and no cursor tricks, for a screen reader."""

import re
from collections.abc import Callable
from itertools import groupby

from reforestation.cli.terminal import grid_lines
from reforestation.cli.text_input import as_typed, read_commands, with_colon
from reforestation.errors import log, printable
from reforestation.language import ENGLISH, N_, _, comma_list, current_language, ngettext, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.hinting import Hinting
from reforestation.playthrough.lessons import learn_lessons, meet_lessons
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.plan import outcome_in_words, outcome_of
from reforestation.playthrough.player import Player
from reforestation.playthrough.resuming import remember
from reforestation.playthrough.returning import is_new
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.way import Way
from reforestation.rules import SEA, Cell, Move, MoveRefused, Status, is_stuck
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.solver.hints import find_hint
from reforestation.words import play as wording
from reforestation.words.ideas import recalled
from reforestation.words.pieces import CARD_WORDS, CAUSE_WORDS, TILE_WORDS

# Translators: commands, such as undo, and moves, such as forest:b2, are typed in English.
_HELP = N_("""\
Type a move as card and cell, such as forest:b2, or f b2. Column a is at the left, row 1 at the top.
undo, redo, restart: as they say. undo 3 takes back three moves.
hint: the idea. Ask again for where, for what a move is for, and for the move.
pencil f b2: add a move to your plan, or rub it out. pencil clear: rub out all.
plan: show what your plan leads to. plan 3 1: make its third move the first. plan play: play it.
board: show the board. read: describe it in words. look b2: describe one tile.
rules: explain every tile and card.
next: go on after a win. levels: list the levels. go 5: open one.
edition: change between the campaign and the levels of the first edition.
quit: leave. Every move is saved.""")
_SECONDS_FOR_PAR = 2
_NOT_UNDERSTOOD = N_(
    "That is not a move or a command. A move is like forest:b2. Type help for more."
)


def _typed_move(typed: str) -> Move:
    return Move.parse(with_colon(typed))


class TextGame:
    def __init__(self, way: Way, player: Player) -> None:
        self._player, self._saves = player, player.saves
        self._commands: dict[str, Callable[[str], object]] = {
            "undo": self._undo,
            "redo": lambda rest: self._jump(self._attempt.redo(), _("There is nothing to redo.")),
            "restart": lambda rest: self._jump(self._attempt.restart(), _("This is the start.")),
            "hint": self._give_hint,
            "pencil": self._pencil,
            "plan": self._plan,
            "board": lambda rest: self._show(),
            "read": self._read,
            "look": self._look,
            "rules": self._rules,
            "next": self._next,
            "levels": self._list_levels,
            "go": self._go,
            "edition": self._change_set,
            "help": lambda rest: print(_(_HELP)),
        }
        print(_("Reforestation. Type help for the commands."))
        self._open(way)

    def run(self) -> None:
        read_commands(self._commands, self._play, self._saves.store)

    def _open(self, way: Way) -> None:
        level = way.level
        if not way.par_is_proved:
            level = with_proven_par(level, Budget(seconds=_SECONDS_FOR_PAR))
        self._way, self._attempt = way, Attempt(level, self._saves)
        self._hinting = Hinting(self._attempt)
        remember(way, self._saves)
        meet_lessons(level, way.teaching.lesson, self._saves)
        log.info("loaded %s", printable(level.name))
        par = level.par
        title = _("Level: {name}.", name=printable(way.words.name))
        print(sentences(title, "" if par is None else _("Par {par}.", par=par)))
        print(printable(way.words.intro or _(wording.GOAL)))
        if (board := self._attempt.state.board).heights:
            rows = (
                " ".join(str(board.elevation(cell)) if cell in board else SEA for cell in cells)
                for _y, cells in groupby(board.box(), lambda cell: cell.y)
            )
            print(_("Heights, row by row: {rows}.", rows=comma_list(rows)))
        self._show()

    def _show(self) -> None:
        attempt, state = self._attempt, self._attempt.state
        print(*grid_lines(state.rows), sep="\n")
        if state.status is Status.PLAYING:
            to_go = ngettext("{count} tile to go.", "{count} tiles to go.", state.to_go)
            hand = comma_list(map(as_typed, state.hand))
            print(sentences(_("Hand: {cards}.", cards=hand), to_go))
            if attempt.pencilled:
                self._show_pencil()
            if is_stuck(state):
                print(_(wording.STUCK))
            return
        words = wording.outcome(state, len(attempt.moves), attempt.level.par)
        if state.status is Status.LOST:
            print(sentences(_("You lost."), words))
        else:
            afterwords = self._way.words.outro, recalled(self._way.words.idea)
            onward = _("Type next to go on.") if isinstance(self._way, PackLevel) else ""
            print(sentences(_("You won."), words, *map(printable, afterwords), onward))

    def _play(self, line: str) -> None:
        try:
            events = self._attempt.play(_typed_move(line))
        except ValueError:
            print(_(_NOT_UNDERSTOOD))
        except MoveRefused as refusal:
            print(_("Refused. {reason}", reason=refusal))
        else:
            for cause, waves in groupby(events, lambda event: event.cause):
                cells = comma_list(cell for wave in waves for cell in wave.cells)
                print(_(CAUSE_WORDS[cause], cells=cells))
            if self._attempt.state.status is Status.WON:
                learn_lessons(self._way.level, self._way.teaching.lesson, self._saves)
            self._jump(True, "")

    def _jump(self, moved: bool, otherwise: str) -> None:
        if moved:
            self._show()
        else:
            print(otherwise)

    def _undo(self, count: str) -> None:
        counted = re.fullmatch("[0-9]{1,4}", count)
        undone = self._attempt.undo(int(count)) if counted else self._attempt.undo_last()
        self._jump(undone, _("There is nothing to undo."))

    def _give_hint(self, rest: str) -> None:
        attempt = self._attempt
        if attempt.state.status is Status.WON:
            print(_("You have already won."))
            return
        if self._hinting.needs_solver:
            hint = find_hint(attempt.level, attempt.moves, attempt.pencilled)
            self._hinting.take(hint, printable(self._way.words.idea))
        clue = self._hinting.advance()
        print(clue.text)
        if clue.part:
            print(_("Lit: {cells}.", cells=comma_list(attempt.state.board.cells(clue.part))))

    def _pencil(self, typed: str) -> None:
        attempt = self._attempt
        try:
            if typed == "clear":
                attempt.replace_plan(())
            elif typed:
                attempt.pencil(_typed_move(typed))
        except ValueError:
            print(_("Type pencil and a move, such as pencil f b2."))
        except MoveRefused as refusal:
            print(_("Refused. {reason}", reason=refusal))
        else:
            self._show_pencil()

    def _plan(self, typed: str) -> None:
        attempt, marks = self._attempt, list(self._attempt.pencilled)
        numbers = {str(at + 1): at for at in range(len(marks))}
        match typed.split():
            case _ if not marks or attempt.state.status is not Status.PLAYING:
                print(_("Nothing is pencilled."))
                return
            case ["play"]:
                outcome = outcome_of(attempt.state, marks)
                for mark in marks[: outcome.played + bool(outcome.refusal)]:
                    self._play(str(mark))
                return
            case [source, target] if source in numbers and target in numbers:
                marks.insert(numbers[target], marks.pop(numbers[source]))
                attempt.replace_plan(marks)
            case [_first, *_rest]:
                print(_("Type plan, plan play, or plan and two of its numbers, such as plan 2 1."))
                return
        outcome = outcome_of(attempt.state, marks)
        self._show_pencil()
        print(*grid_lines(outcome.state.rows), outcome_in_words(outcome), sep="\n")

    def _show_pencil(self) -> None:
        moves = comma_list(self._attempt.pencilled)
        print(_("Pencilled: {moves}.", moves=moves) if moves else _("Nothing is pencilled."))

    def _read(self, rest: str) -> None:
        board = self._attempt.state.board
        for y, cells in groupby(board.box(), lambda cell: cell.y):
            tiles = [f"{cell} {wording.describe_tile(board, cell)[0]}" for cell in cells]
            if current_language() == ENGLISH:  # some others keep a noun's capital
                tiles = [tile.lower() for tile in tiles]
            # Translators: "; " goes between the tiles of a row.
            print(_("Row {number}: {tiles}.", number=y + 1, tiles=_("; ").join(tiles)))

    def _look(self, name: str) -> None:
        board = self._attempt.state.board
        if cell := next((cell for cell in board.box() if str(cell) == name), None):
            tile, rule = wording.describe_tile(board, cell)
            print(_("{name}. {rule}", name=tile, rule=rule))
        else:
            print(_("Name a cell from a1 to {last}.", last=Cell(board.width - 1, board.height - 1)))

    def _rules(self, rest: str) -> None:
        print(_(wording.GOAL))
        shown = N_("{name}, shown as {symbol}: {rule}")
        for tile, words in TILE_WORDS.items():
            print(_(shown, name=_(words.name), symbol=tile.value, rule=_(words.rule)))
        cards = [(card.title, card.rule) for card in CARD_WORDS.values()]
        for name, rule in (N_("Slopes"), wording.SLOPES), *cards:
            print(_("{name}: {rule}", name=_(name), rule=_(rule)))

    def _next(self, rest: str) -> None:
        if isinstance(self._way, PackLevel) and (following := self._way.following(self._player)):
            self._open(following)
        else:
            print(_("There is no further level here. Thank you for playing."))

    @property
    def _level_set(self) -> LevelSet:
        return self._way.level_set if isinstance(self._way, PackLevel) else LevelSet()

    def _change_set(self, rest: str) -> None:
        other = self._level_set.other_sets[0]
        print(other.name)
        self._open(open_entry(other.next_unsolved(None, self._player) or other.entries[0]))

    def _open_entries(self) -> list[Entry]:
        level_set, player = self._level_set, self._player
        shown = (level_set.shown_in(each, player) for each in level_set.open_chapters(player))
        return [entry for entries in shown for entry in entries if entry.level]

    def _list_levels(self, rest: str) -> None:
        for number, entry in enumerate(self._open_entries(), 1):
            line = N_("{number}. {pack}, {name}.")
            if self._saves.has(entry.key):
                line = N_("{number}. {pack}, {name}, solved.")
            listed = _(line, number=number, pack=entry.chapter.name, name=entry.name)
            side = _("A side level.") if entry.is_side else ""
            print(printable(sentences(listed, side, _("New.") * is_new(entry, self._saves))))

    def _go(self, number: str) -> None:
        entries = self._open_entries()
        if entry := {str(at): entry for at, entry in enumerate(entries, 1)}.get(number):
            self._open(open_entry(entry))
        else:
            usage = N_("Type go and a number from 1 to {last}. Type levels for the list.")
            print(_(usage, last=len(entries)))
