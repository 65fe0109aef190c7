"""Frames against those of release 2.0, which is taken from the repository's history."""

import io
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.common import Row, versus
from benchmarks.frames import rival

_RELEASE = "64a8c37abd60010b4f45d3ef2f344894945beecd"
_HERE = Path(__file__).parent
_ROUNDS = 5
# A measure, its kind of frame, our quality and 2.0's, and its target.
_ROWS = (
    ("An orbit frame at low quality", "orbiting", "low", "low", 1.1),
    ("A full redraw at low quality", "moving", "low", "low", 1.1),
    ("An orbit frame at medium, against high", "orbiting", "medium", "high", 1),
    ("A full redraw at medium, against high", "moving", "medium", "high", 1),
    ("Python's time in a frame of growth, at high", "growth", "high", "high", 0.5),
    ("Its draw calls", "calls", "high", "high", 0.5),
)


def last_release() -> Iterator[Row]:
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=_HERE.parent)
    script = str(_HERE / "timed_frames.py")
    with tempfile.TemporaryDirectory() as old, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old, filter="data")
        for measure, kind, ours, theirs, most in _ROWS:
            # Mesa's driver that draws nothing leaves only Python's own time.
            idle = {"GALLIUM_NOOP": "1"} if kind in ("growth", "calls") else {}
            now, then = (os.environ | idle | {"PYTHONPATH": str(at)} for at in (_HERE.parent, old))
            with (
                rival("-P", script, kind, ours, environment=now) as first,
                rival("-P", script, kind, theirs, environment=then) as second,
            ):
                pairs = [(first(), second()) for _ in range(_ROUNDS + 1)][1:]
            new, before = map(median, zip(*pairs, strict=True))
            detail = f"{new:.0f} against {before:.0f}" if kind == "calls" else versus(new, before)
            yield Row(f"{measure}, against release 2.0", new / before, most, None, detail)
