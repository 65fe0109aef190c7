"""That the commands keep to `--timeout`, and the solver to its memory, on the hardest levels."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from resource import struct_rusage

from benchmarks.common import Row
from reforestation.storage.level_files import write_level
from tests.solver.hard_levels import hard_levels

_TIMEOUT, _LONG_RUN = 1, 60
_ENDLESS = "full hand", "full hand, in mountains", "stripes"


def _usage(command: str, name: str, timeout: float) -> struct_rusage:
    """Of the whole process, from its start."""
    with tempfile.TemporaryDirectory() as folder:
        write_level(path := Path(folder, "level.json"), hard_levels()[name])
        words = sys.executable, "-m", "reforestation", command, path, f"--timeout={timeout}"
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            assert process.stderr and b"unexpected error" not in process.stderr.read()
            return os.wait4(process.pid, 0)[2]


def timeouts() -> Iterator[Row]:
    for command in "solve", "check", "explain":
        usages = ((_usage(command, name, _TIMEOUT), name) for name in hard_levels())
        most, name = max((usage.ru_utime + usage.ru_stime, name) for usage, name in usages)
        measure = f"CPU seconds past `{command} --timeout {_TIMEOUT}`, at worst"
        yield Row(measure, max(most - _TIMEOUT, 0), 0.5, None, name)


def solver_memory() -> Iterator[Row]:
    for name in _ENDLESS:
        half, whole = (
            _usage("solve", name, seconds).ru_maxrss * 1024 / 1e6
            for seconds in (_LONG_RUN / 2, _LONG_RUN)
        )
        detail = f"{half:.0f} MB at half the time"
        yield Row(f"Peak MB after {_LONG_RUN} s on {name}", whole, 200, None, detail)
