"""The commands. Each is a module with `run(options)`, imported only when it is asked for."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from reforestation.cli.arguments import parse
from reforestation.cli.failures import report_crash, report_fault
from reforestation.errors import ReforestationError, system_words


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Our arrays are small, and a pool of numpy threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status: int = import_module(f"reforestation.cli.{options.command}").run(options)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except ReforestationError as error:
        report_fault(str(error), options.from_launcher)
        return 1
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC):
            _abandon_output(error)
            return 1
        report_crash(error, options.from_launcher, playing=options.command in ("play", "edit"))
        return 1
    return status


def _abandon_output(error: OSError) -> None:
    # Python flushes once more as it exits, and would complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno != errno.EPIPE:
        print(
            f"The output cannot be written: {system_words(error)}. Free some space.",
            file=sys.stderr,
        )
