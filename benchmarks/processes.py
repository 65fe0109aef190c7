"""The whole game as a process: start-up, memory, and what it costs while idle. Linux only."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.common import Row, board_of, versus
from reforestation.storage.level_files import write_level

_IDLE_SECONDS = 10
_UNTIL_THE_EXAMPLE_RESTS, _UNTIL_THE_WORLD_RESTS = 12, 62


@contextmanager
def started(*arguments: str | Path, **settings: object) -> Iterator[tuple[int, float]]:
    """Its process id, and the seconds to its first full frame."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"format": 1, **settings}))
        environment = os.environ | {"REFORESTATION_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # players have the cache
        began = time.perf_counter()
        command = [sys.executable, *arguments]
        with subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True
        ) as process:
            assert process.stderr and any(line.endswith("ready\n") for line in process.stderr)
            try:
                yield process.pid, time.perf_counter() - began
            finally:
                process.kill()


def _family(pid: int) -> list[Path]:
    folder = Path(f"/proc/{pid}")
    children = " ".join(path.read_text() for path in folder.glob("task/*/children")).split()
    return [folder, *(member for child in children for member in _family(int(child)))]


def _peak_megabytes(pid: int) -> float:
    """The kernel's high-water mark, added up over the process and its children."""
    peaks = (
        re.findall(r"VmHWM:\s*(\d+)", (folder / "status").read_text()) for folder in _family(pid)
    )
    return sum(int(kilobytes) for found in peaks for kilobytes in found) * 1024 / 1e6


def _cpu_seconds(pid: int) -> float:
    ticks = (
        sum(map(int, (folder / "stat").read_text().rpartition(")")[2].split()[11:13]))
        for folder in _family(pid)
    )
    return sum(ticks) / os.sysconf("SC_CLK_TCK")


def start_and_memory(*arguments: str | Path) -> tuple[float, float]:
    with started(*arguments) as (pid, seconds):
        time.sleep(1)  # the sound device opens after the first frame
        return seconds, _peak_megabytes(pid)


def start_up() -> Iterator[Row]:
    game = "-m", "reforestation", "--verbose"
    # In turns, so that a busy moment hurts both alike. The first round warms the caches.
    programs = game, (*game, "play"), ("-m", "benchmarks.bare_window")
    runs = [
        [each for program in programs for each in start_and_memory(*program)] for _ in range(10)
    ][1:]
    title, title_memory, ours, our_memory, bare, bare_memory = map(median, zip(*runs, strict=True))
    for screen, first in ("the title's first frame", title), ("a level's first full frame", ours):
        yield Row(
            f"Start to {screen}, against the bare window",
            first / bare,
            2,
            None,
            versus(first, bare),
        )
    our_memory = max(our_memory, title_memory)
    detail = f"{our_memory:.0f} MB against {bare_memory:.0f} MB"
    yield Row("Peak memory, against the bare window", our_memory / bare_memory, 2.5, None, detail)

    with tempfile.TemporaryDirectory() as folder:
        memory = []
        for side in 8, 26:
            write_level(path := Path(folder, "level.json"), board_of(side))
            memory.append(start_and_memory(*game, "play", path)[1])
    detail = f"{memory[1]:.0f} MB against {memory[0]:.0f} MB"
    yield Row("Peak memory at 26x26, against 8x8", memory[1] / memory[0], 1.5, None, detail)


def _idle_share(pid: int) -> float:
    time.sleep(3)
    before = _cpu_seconds(pid)
    time.sleep(_IDLE_SECONDS)
    return (_cpu_seconds(pid) - before) / _IDLE_SECONDS * 100


def idle() -> Iterator[Row]:
    game = "-m", "reforestation", "--verbose", "play"
    with started(*game, volume=0, quality="low") as (pid, _):
        yield Row("A first level with its example moving, in % of a core", _idle_share(pid))
        time.sleep(_UNTIL_THE_EXAMPLE_RESTS)
        yield Row("Idle at low quality, in % of a core", _idle_share(pid), 1)
    with started(*game, volume=0, quality="high") as (pid, _):
        time.sleep(_UNTIL_THE_WORLD_RESTS)
        yield Row("Left alone at high quality, in % of a core", _idle_share(pid), 1)
    # It takes a window manager to give the focus to another window.
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        try:
            time.sleep(1)
            with (
                started(*game, volume=0, quality="high") as (pid, _),
                started("-m", "benchmarks.bare_window"),
            ):
                yield Row("Unfocused at high quality, in % of a core", _idle_share(pid), 1)
        finally:
            manager.terminate()
