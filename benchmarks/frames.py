"""Frames of the real game in a real window, from the input event to the swap."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import SIZE, Row, board_of, typical, versus
from reforestation.app import App
from reforestation.cli.screenshot import app_at_rest
from reforestation.frame import Quality
from reforestation.host.window import Window
from reforestation.input.events import Motion, Press, Scroll
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import OpenLevel
from reforestation.render.contexts import window_renderer
from reforestation.scene.board_scene import BoardScene
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import write_level

_ROUNDS = 7


class Scene(NamedTuple):
    app: App
    change: Callable[[], object]


def _board_scene(app: App) -> BoardScene:
    assert isinstance(app.screen.scene, BoardScene)
    return app.screen.scene


class Bench:
    def __init__(self) -> None:
        self.window = Window("Benchmark", SIZE)
        self.renderer = window_renderer(self.window.address_of)

    @property
    def most_draw_calls(self) -> int:
        return max(
            (n for (_, model), n in self.renderer.gpu.draw_calls.items() if model), default=0
        )

    def frame_time(self, scene: Scene) -> float:
        def one_frame() -> None:
            self.window.wait(0)
            scene.change()
            self.renderer.draw(scene.app.frame())
            self.window.swap()
            self.renderer.context.finish()

        return typical(one_frame, 7)

    def python_time(self, scene: Scene) -> float:
        """A software renderer works inside its calls, so the time inside those is taken off."""
        spent, inside_since = 0.0, 0.0

        def note(_: object, event: str, called: object) -> None:
            nonlocal spent, inside_since
            if event[0] == "c" and type(getattr(called, "__self__", None)).__module__ == "mgl":
                if event == "c_call":
                    inside_since = time.thread_time()
                else:
                    spent += time.thread_time() - inside_since

        times = []
        for _ in range(9):
            spent, began = 0.0, time.thread_time()
            scene.change()
            frame = scene.app.frame()
            sys.setprofile(note)
            self.renderer.draw(frame)
            sys.setprofile(None)
            times.append(time.thread_time() - began - spent)
            self.renderer.context.finish()
        return median(times)

    def redraw(self, side: int, zoom: float = 1, shadows_too: bool = True) -> Scene:
        """The camera has moved a hair and come to rest, so all is drawn at full quality."""
        app = app_at_rest(OpenLevel(board_of(side)), (), SIZE, Quality.LOW)
        app.frame()
        scene, nudges = _board_scene(app), cycle((1e-4, -1e-4))
        scene.viewpoint.zoom(zoom)

        def change() -> None:
            scene.viewpoint.orbit(next(nudges), 0)
            scene.viewpoint.arrive()
            app.handle(Press("f1"))
            if shadows_too:
                scene.landscape.batches = (*scene.landscape.batches,)

        return Scene(app, change)

    def hover(self) -> Scene:
        app = app_at_rest(OpenLevel(board_of(8)), (), SIZE, Quality.LOW)
        app.frame()
        camera = _board_scene(app).viewpoint.camera
        places = cycle([camera.project((x + 0.5, -7.5, 0)) for x in range(8)])
        return Scene(app, lambda: app.handle(Motion(next(places))))


def frames() -> Iterator[Row]:
    bench = Bench()
    print(f"Drawing with {bench.renderer.name}", file=sys.stderr)
    scenes = {
        "hover": bench.hover(),
        "8x8": bench.redraw(8),
        "orbit": bench.redraw(8, shadows_too=False),
        "26x26": bench.redraw(26),
        "zoomed": bench.redraw(64, zoom=8),
        "close": bench.redraw(64, zoom=13),
        "64x64": bench.redraw(64),
    }
    times: dict[str, list[float]] = defaultdict(list)
    calls = 0
    command, pipe = [sys.executable, "-m", "benchmarks.panda"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as panda:
        assert panda.stdin and panda.stdout
        # In rounds, so that a busy moment hurts all alike.
        for _ in range(_ROUNDS):
            print(file=panda.stdin, flush=True)
            times["panda"].append(float(panda.stdout.readline()))
            for name, scene in scenes.items():
                times[name].append(bench.frame_time(scene))
                calls = max(calls, bench.most_draw_calls)
            times["python"].append(bench.python_time(scenes["8x8"]))
    bench.window.close()

    for measure, ours, theirs, most in (
        ("A hover frame, against Panda3D", "hover", "panda", 0.6),
        ("A full redraw of 8x8, against Panda3D", "8x8", "panda", 1),
        ("The same with the shadow map kept, as after an orbit", "orbit", "panda", None),
        ("Python's share of a full redraw", "python", "8x8", 0.1),
        ("26x26, against 8x8", "26x26", "8x8", 10),
        ("64x64 zoomed in until 72 tiles show, against 8x8", "close", "8x8", 2),
        ("64x64 with tiles as large as on 8x8 (185 show), against 8x8", "zoomed", "8x8", None),
        ("64x64 all in view, against 8x8", "64x64", "8x8", 8),
    ):
        first, second = median(times[ours]), median(times[theirs])
        yield Row(measure, first / second, most, None, versus(first, second))
    yield Row("Draw calls for a mesh and pass, in any of these", calls, 1)


def my_levels() -> Iterator[Row]:
    """Scrolling by a row reads and draws six new thumbnails."""
    bench, costs = Bench(), []
    campaign = [entry.parsed.require() for entry in LevelSet().entries]
    for count in 100, 1000:
        with tempfile.TemporaryDirectory() as home:
            app = app_at_rest(OpenLevel(board_of(8)), (), SIZE, Quality.LOW)
            app.routes.folders = Folders.under(Path(home))
            for number, level in zip(range(count), cycle(campaign)):
                write_level(app.routes.folders.levels / f"{number}.json", level)
            opening = typical(app.routes.my_levels, 3)
            scrolling = bench.frame_time(Scene(app, partial(app.handle, Scroll(-1))))
            costs.append((opening, scrolling))
    bench.window.close()
    (_, few), (opening, many) = costs
    detail = f"{versus(many, few)}; listing the folder takes {opening * 1000:.0f} ms"
    yield Row("Scrolling 1,000 levels, against 100", many / few, 1.5, None, detail)
