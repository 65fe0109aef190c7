"""What is typed in text mode."""

import errno
import io
import sys
from collections.abc import Callable, Mapping

from reforestation.errors import ReforestationError, printable
from reforestation.language import N_, _
from reforestation.rules import Card
from reforestation.storage.store import Store
from reforestation.words.pieces import CARD_WORDS

Commands = Mapping[str, Callable[[str], object]]  # each is given the rest of its line
_SHORT = {
    "u": "undo",
    "z": "undo",
    "y": "redo",
    "h": "hint",
    "n": "next",
    "p": "pencil",
    "?": "help",
}
_NO_INPUT = N_(
    "Text mode cannot read commands, as standard input is closed. Start it in a terminal."
)


def with_colon(typed: str) -> str:
    """In a typed move, a space may stand for the colon."""
    return typed if ":" in typed else typed.replace(" ", ":", 1)


def as_typed(card: Card) -> str:
    name = _(CARD_WORDS[card].in_list)
    return name if name == card else f"{name} ({card})"


def _typed_line() -> str:
    try:
        if sys.stdin:
            return input("> " if sys.stdin.isatty() else "").strip().lower()
    except EOFError:
        return "quit"
    except OSError as error:
        if error.errno not in (errno.EBADF, errno.EIO):
            raise
    raise ReforestationError(_(_NO_INPUT))


def read_commands(commands: Commands, otherwise: Callable[[str], object], store: Store) -> None:
    """Until the player quits."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while True:
        while store.notices:
            print(printable(store.notices.pop(0)))
        line = _typed_line()
        word, rest = line.partition(" ")[::2]
        if word in ("quit", "q", "exit"):
            return
        if command := commands.get(_SHORT.get(word, word)):
            command(rest.strip())
        elif line:
            otherwise(line)
