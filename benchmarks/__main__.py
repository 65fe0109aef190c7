import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks import (
    expeditions,
    frames,
    generating,
    lands,
    last_release,
    limits,
    processes,
    reading,
    sea_map,
    solving,
)
from benchmarks.common import Row

GROUPS = {
    group.__name__: group
    for group in (
        solving.solver,
        solving.hints,
        limits.timeouts,
        limits.solver_memory,
        generating.generator,
        solving.picking,
        reading.reading,
        frames.my_levels,
        processes.start_up,
        processes.idle,
        frames.frames,
        last_release.last_release,
        sea_map.sea_map,
        frames.big_boards,
        frames.high_quality,
        expeditions.expeditions,
        lands.land_tuning,
    )
}


@contextmanager
def own_display() -> Iterator[None]:
    """A private X server, which draws with the software renderer."""
    command = (
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1600x1000x24",
        "-nolisten",
        "tcp",
        "-noreset",
    )
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        try:
            yield
        finally:
            server.terminate()


def _rows(names: list[str]) -> Iterator[Row]:
    for name in names:
        # One each, as GLFW aborts on a display whose window manager has been killed.
        with own_display():
            yield from GROUPS[name]()


def main(names: list[str]) -> int:
    if not GROUPS.keys() >= set(names):
        print(f"usage: python -m benchmarks [{'] ['.join(GROUPS)}]", file=sys.stderr)
        return 2
    missed = 0
    print("| Measure | Result | Target | Detail |\n|---|---|---|---|")
    for row in _rows(names or list(GROUPS)):
        target = f"at most {row.most}" if row.most else f"at least {row.least}" if row.least else ""
        value = f"{row.value:.{0 if row.value >= 100 else 2}f}{'' if row.holds else ' MISSED'}"
        print(f"| {row.measure} | {value} | {target} | {row.detail} |", flush=True)
        missed += not row.holds
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
