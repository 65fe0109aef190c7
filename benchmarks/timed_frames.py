"""Times one kind of frame, with whichever release of the game is on Python's path.

It takes a kind and a quality. For each line of input it prints the seconds of a frame, or for
`calls` its draw calls. It uses only what release 2.0 has too.
"""

import sys
from statistics import median
from typing import Any

from benchmarks import frames
from benchmarks.common import seconds
from reforestation import load_level
from reforestation.frame import Quality
from reforestation.input.events import Drop
from reforestation.resources.shipped import LEVELS

_LEVEL = LEVELS / "04-highlands" / "12-the-great-falls.json"
_STEP_SECONDS, _STEPS = 0.04, 18


def growth(bench: frames.Bench, quality: Quality) -> list[tuple[float, int]]:
    """The seconds and the draw calls of each frame of a campaign level's last move but one."""
    *earlier, move, _ = load_level(_LEVEL).solution or ()
    app = frames.opening(8, quality).app
    app.handle(Drop((str(_LEVEL),)))
    screen: Any = app.screen
    for each in earlier:
        screen.play(each)
    screen.scene.finish()
    bench.draw(app)
    screen.play(move)
    bench.draw(app)

    def one_frame() -> None:
        app.update(_STEP_SECONDS)
        bench.renderer.draw(app.frame())

    calls = bench.renderer.gpu.draw_calls
    return [(seconds(one_frame), calls.total()) for _ in range(_STEPS)]


def main(kind: str, quality: Quality) -> None:
    bench = frames.Bench()
    scene = getattr(frames, kind)(8, quality) if hasattr(frames, kind) else None
    for _ in sys.stdin:
        if scene:
            print(bench.frame_time(scene), flush=True)
        else:
            print(median(each[kind == "calls"] for each in growth(bench, quality)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Quality(sys.argv[2]))
