"""That the commands keep to `--timeout`, and the solver to its memory, on the hardest levels."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import Row
from reforestation.storage.level_files import write_level
from tests.solver.hard_levels import hard_levels

_TIMEOUT, _LONG_RUN = 1, 60
_ENDLESS = "full hand", "full hand, in mountains", "stripes"


class _Usage(NamedTuple):
    cpu_seconds: float
    peak_mb: float


def _usage(command: str, name: str, timeout: float) -> _Usage:
    """Of the whole process, from its start."""
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "messages"), "w+") as messages:
        write_level(path := Path(folder, "level.json"), hard_levels()[name])
        words = sys.executable, "-m", "reforestation", command, path, f"--timeout={timeout}"
        process, peak = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=messages), 0
        # The peak that `wait4` gives is never less than this process's own.
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            if found := re.search(
                r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()
            ):
                peak = int(found[1])
            time.sleep(0.05)
        process.returncode = ended[1]
        messages.seek(0)
        assert "unexpected error" not in messages.read()
        return _Usage(ended[2].ru_utime + ended[2].ru_stime, peak * 1024 / 1e6)


def timeouts() -> Iterator[Row]:
    for command in "solve", "check", "explain":
        usages = ((_usage(command, name, _TIMEOUT), name) for name in hard_levels())
        most, name = max((usage.cpu_seconds, name) for usage, name in usages)
        measure = f"CPU seconds past `{command} --timeout {_TIMEOUT}`, at worst"
        yield Row(measure, max(most - _TIMEOUT, 0), 0.5, None, name)


def solver_memory() -> Iterator[Row]:
    for name in _ENDLESS:
        half, whole = (
            _usage("solve", name, seconds).peak_mb for seconds in (_LONG_RUN / 2, _LONG_RUN)
        )
        detail = f"{half:.0f} MB at half the time"
        yield Row(f"Peak MB after {_LONG_RUN} s on {name}", whole, 200, None, detail)
