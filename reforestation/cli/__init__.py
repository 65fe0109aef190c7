"""The commands. Each is a function from its options to an exit status."""

import errno
import io
import multiprocessing
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from importlib import import_module

from reforestation.cli.arguments import parse
from reforestation.cli.failures import log_errors_to_file, report_crash, report_fault
from reforestation.errors import ReforestationError, error_text
from reforestation.language import ENGLISH
from reforestation.resources.catalogues import set_language
from reforestation.resources.code_pages import set_players_language
from reforestation.resources.graphics_driver import old_library_advice
from reforestation.storage.folders import Folders
from reforestation.storage.settings import chosen_language


def _command(module: str, function: str = "run") -> Callable[[Namespace], int]:
    """A command is imported only when it is run, as loading is much of a short one's time."""
    return lambda options: getattr(import_module(f"{__name__}.{module}"), function)(options)


COMMANDS = {
    **{name: _command("play", name) for name in ("play", "edit")},
    **{name: _command("authoring", name) for name in ("new", "share", "pack", "convert", "schema")},
    **{name: _command(name) for name in ("check", "solve", "explain", "replay")},
    **{name: _command(name) for name in ("screenshot", "generate", "launcher")},
}


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # a frozen program is also its own worker
    log_errors_to_file()
    _prepare_output()
    # Our arrays are small, and a pool of numpy threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        _choose_language(options)
        status = COMMANDS[options.command](options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except ReforestationError as error:
        report_fault(str(error), options.from_launcher)
        return 1
    except Exception as error:
        if isinstance(error, OSError) and (_is_closed_pipe(error) or error.errno == errno.ENOSPC):
            _abandon_output(error)
            return 1
        if isinstance(error, ImportError) and (advice := old_library_advice(error)):
            report_fault(advice, options.from_launcher)
            return 1
        report_crash(error, options.from_launcher, playing=options.command in ("play", "edit"))
        return 1
    return status


def _choose_language(options: Namespace) -> None:
    """Authors' commands are in English throughout, rather than half translated."""
    players = options.language or chosen_language(Folders.of_user().settings)
    set_players_language(players)
    for_players = options.command in ("play", "edit", "explain", "screenshot", "launcher")
    set_language(players if options.language or for_players else ENGLISH)


def _prepare_output() -> None:
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it was closed, or there is no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
            # Windows would give a pipe or a file its old code page, which lacks most letters.
            if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return error.errno == errno.EPIPE or (as_windows_says_it and error.filename is None)


def _abandon_output(error: OSError) -> None:
    # Python flushes once more as it exits, and would complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if not _is_closed_pipe(error):
        why = error_text(error)
        print(f"The output cannot be written: {why}. Free some space.", file=sys.stderr)
