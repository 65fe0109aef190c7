"""The yardstick for orbiting: release 1.0, taken from this repository's history."""

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.common import DRAG

_COMMIT = "cfb36a593b1e2a70b0bc539e2a7faf05254ac9f7"
# It runs in that release's folder, with that release's own benchmark code.
ORBIT = f"""
import itertools, sys
from benchmarks.frames import Bench, Motion, Press, Scene
bench, places = Bench(), itertools.cycle({DRAG})
app = bench.redraw(8).app
app.handle(Motion(next(places)))
app.handle(Press("mouse-right"))
scene = Scene(app, lambda: app.handle(Motion(next(places))))
for line in sys.stdin:
    print(bench.frame_time(scene), flush=True)
"""


@contextmanager
def release_one() -> Iterator[Path]:
    command = "git", "archive", "--format=zip", _COMMIT
    root = Path(__file__).parent.parent
    archive = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE).stdout
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)
