"""The game in a terminal: plain lines, no colour and no cursor tricks, for a screen reader."""

import io
import re
import sys
from collections.abc import Callable
from itertools import groupby

from reforestation.cli.terminal import board_lines
from reforestation.errors import counted, printable
from reforestation.playthrough import wording
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_entry, remember
from reforestation.rules.game import MoveRefused, Status, is_stuck
from reforestation.rules.moves import CARD_RULES, Cell, Move
from reforestation.rules.settling import Cause
from reforestation.solver.hints import Hint, find_hint
from reforestation.storage.saves import Saves

_HELP = """\
Type a move as card and cell, such as forest:b2, or f b2. Column a is at the left, row 1 at the top.
undo, redo, restart: as they say. undo 3 takes back three moves.
hint: whether it can be won. Ask again for the card, and again for the cell.
board: show the board. read: describe it in words. look b2: describe one tile.
rules: explain every tile and card.
next: go on after a win. levels: list the levels. go 5: open one.
quit: leave. Every move is saved."""
_CAUSES = {
    Cause.PLANTED: "Forest planted on",
    Cause.DUG: "Lake dug on",
    Cause.FLOODED: "The beaver flooded",
    Cause.DOUSED: "Fire went out on",
    Cause.SPILLED: "Water spilled to",
    Cause.GREW: "Forest spread to",
    Cause.BURNED: "Fire spread to",
}


class TextGame:
    def __init__(self, opened: OpenLevel, saves: Saves, all_open: bool) -> None:
        self._saves, self._all_open = saves, all_open
        self._commands: dict[str, Callable[[str], object]] = {
            "undo": self._undo,
            "redo": lambda _: self._jump(self._attempt.redo(), "There is nothing to redo."),
            "restart": lambda _: self._jump(self._attempt.restart(), "This is the start."),
            "hint": self._give_hint,
            "board": lambda _: self._show(),
            "read": self._read,
            "look": self._look,
            "rules": self._rules,
            "next": self._next,
            "levels": self._list_levels,
            "go": self._go,
            "help": lambda _: print(_HELP),
        }
        print("Reforestation. Type help for the commands.")
        self._open(opened)

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        short = {"u": "undo", "z": "undo", "y": "redo", "h": "hint", "n": "next", "?": "help"}
        while True:
            while self._saves.store.notices:
                print(printable(self._saves.store.notices.pop(0)))
            try:
                line = input("> " if sys.stdin.isatty() else "").strip().lower()
            except EOFError:
                return
            word, _, rest = line.partition(" ")
            if word in ("quit", "q", "exit"):
                return
            if command := self._commands.get(short.get(word, word)):
                command(rest.strip())
            elif line:
                self._play(line)

    def _open(self, opened: OpenLevel) -> None:
        self._opened, self._attempt = opened, Attempt(opened.level, self._saves)
        self._hint: Hint | None = None
        self._hint_step = 0
        remember(opened, self._saves)
        level, par = opened.level, opened.level.par
        print(printable(f"Level: {level.name}." + f" Par {par}." * (par is not None)))
        print(printable(level.intro or wording.GOAL))
        if level.heights:
            print("Heights, row by row:", ", ".join(" ".join(row) for row in level.heights) + ".")
        self._show()

    def _show(self) -> None:
        attempt, state = self._attempt, self._attempt.state
        print(*board_lines(state.board), sep="\n")
        if state.status is Status.PLAYING:
            print(f"Hand: {', '.join(state.hand)}. {counted(state.to_go, 'tile')} to go.")
            if is_stuck(state):
                print(wording.STUCK)
            return
        words = wording.outcome(state, len(attempt.moves), attempt.level.par)
        onward = " Type next to go on." * (
            state.status is Status.WON and bool(self._opened.level_set)
        )
        print(f"You {state.status}. {words}{onward}")

    def _play(self, line: str) -> None:
        try:
            events = self._attempt.play(
                Move.parse(line if ":" in line else line.replace(" ", ":", 1))
            )
        except ValueError:
            print("That is not a move or a command. A move is like forest:b2. Type help for more.")
        except MoveRefused as refusal:
            print(f"Refused. {refusal}")
        else:
            for cause, waves in groupby(events, lambda event: event.cause):
                print(_CAUSES[cause], ", ".join(str(c) for wave in waves for c in wave.cells) + ".")
            self._jump(True, "")

    def _jump(self, moved: bool, otherwise: str) -> None:
        if moved:
            self._hint, self._hint_step = None, 0
            self._show()
        else:
            print(otherwise)

    def _undo(self, count: str) -> None:
        times = int(count) if re.fullmatch("[0-9]{1,4}", count) else 1
        self._jump(self._attempt.undo(times), "There is nothing to undo.")

    def _give_hint(self, _: str) -> None:
        attempt = self._attempt
        if attempt.state.status is Status.WON:
            print("You have already won.")
            return
        self._hint = self._hint or find_hint(attempt.level, attempt.moves)
        self._hint_step = min(self._hint_step + 1, wording.HINT_STEPS)
        attempt.note_hint()
        print(wording.hint_text(self._hint, self._hint_step))

    def _read(self, _: str) -> None:
        board = self._attempt.state.board
        for y, cells in groupby(board.cells(), lambda cell: cell.y):
            tiles = (f"{cell} {wording.describe_tile(board, cell)[0].lower()}" for cell in cells)
            print(f"Row {y + 1}: {'; '.join(tiles)}.")

    def _look(self, name: str) -> None:
        board = self._attempt.state.board
        cell = next((cell for cell in board.cells() if str(cell) == name), None)
        last = Cell(board.width - 1, board.height - 1)
        print(
            "{}. {}".format(*wording.describe_tile(board, cell))
            if cell
            else f"Name a cell from a1 to {last}."
        )

    def _rules(self, _: str) -> None:
        print(wording.GOAL)
        for symbol, (name, rule) in wording.TILE_RULES.items():
            print(f"{name}, shown as {symbol}: {rule}")
        print(f"Slopes: {wording.SLOPES}")
        for card, rule in CARD_RULES.items():
            print(f"{card.title()} card: {rule}")

    def _next(self, _: str) -> None:
        if following := self._opened.next_in_set(self._saves, self._all_open):
            self._open(following)
        else:
            print("There is no further level here. Thank you for playing.")

    def _open_entries(self) -> tuple[LevelSet, list[Entry]]:
        level_set = self._opened.level_set or LevelSet()
        chapters = level_set.open_chapters(self._saves, self._all_open)
        return level_set, [
            entry for chapter in chapters for entry in chapter.entries if entry.level
        ]

    def _list_levels(self, _: str) -> None:
        for number, entry in enumerate(self._open_entries()[1], 1):
            name = f"{entry.chapter.pack.info.name}, {entry.parsed.require().name}"
            print(printable(f"{number}. {name}{', solved' * self._saves.has(entry.key)}."))

    def _go(self, number: str) -> None:
        level_set, entries = self._open_entries()
        if entry := {str(at): entry for at, entry in enumerate(entries, 1)}.get(number):
            self._open(open_entry(level_set, entry))
        else:
            print(f"Type go and a number from 1 to {len(entries)}. Type levels for the list.")
