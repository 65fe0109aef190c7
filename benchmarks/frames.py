"""Frames of the real game in a real window, from the input event to the swap."""

import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import DRAG, SIZE, Row, board_of, typical, versus
from reforestation.app import App
from reforestation.cli.at_rest import app_at_rest
from reforestation.formats.looks import Look
from reforestation.frame import Quality
from reforestation.host.machine import RealMachine
from reforestation.host.placement import WindowPlace
from reforestation.host.window import Window
from reforestation.input.events import Motion, Press, Resize, Scroll
from reforestation.playthrough.home import load_player
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.way import Way
from reforestation.render.contexts import window_renderer
from reforestation.resources.themes import themes
from reforestation.rules import Card, Cell, Move, with_symbol
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.measures import centre
from reforestation.screens.play.screen import PlayScreen
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import write_level
from reforestation.storage.store import Store

_ROUNDS = 5


class Scene(NamedTuple):
    app: App
    change: Callable[[], object]
    refined: bool = False  # each frame is drawn at its finest


def _board_scene(app: App) -> BoardScene:
    assert isinstance(app.screen.scene, BoardScene)
    return app.screen.scene


class Bench:
    def __init__(self) -> None:
        self.window = Window("Benchmark", WindowPlace(SIZE))
        self.renderer = window_renderer(self.window.address_of)

    def draw(self, app: App, at_once: bool = False) -> None:
        self.renderer.draw(app.frame(), at_once=at_once)
        self.window.swap()
        self.renderer.context.finish()

    def frame_time(self, scene: Scene) -> float:
        def one_frame() -> None:
            self.window.wait(0)
            scene.change()
            self.draw(scene.app, scene.refined)

        return typical(one_frame, 8)


def _opened(side: int, quality: Quality, zoom: float = 1) -> App:
    app = app_at_rest(Way(board_of(side)), (), SIZE, quality)
    app.frame()
    _board_scene(app).viewpoint.zoom(zoom)
    _board_scene(app).viewpoint.arrive()
    return app


def orbit_of(app: App) -> Scene:
    places, before = cycle(DRAG), _board_scene(app).viewpoint.pose
    app.handle(Motion(next(places)))
    app.handle(Press("mouse-right"))
    app.handle(Motion(next(places)))
    assert _board_scene(app).viewpoint.pose != before, "so short a drag is taken for a click"
    return Scene(app, lambda: app.handle(Motion(next(places))))


def orbiting(side: int, quality: Quality = Quality.LOW, zoom: float = 1) -> Scene:
    return orbit_of(_opened(side, quality, zoom))


def moving(side: int, quality: Quality = Quality.LOW, zoom: float = 1) -> Scene:
    """A move or its undoing, drawn at once as it ends: rules, shadows, paint and smooth edges."""
    app = _opened(side, quality, zoom)
    screen, turns = app.screen, cycle((True, False))
    assert isinstance(screen, PlayScreen)
    middle = side // 16 * 8
    move = Move(Card.LAKE, Cell(middle + 4, middle + 3))

    def change() -> None:
        if next(turns):
            screen.play(move)
        app.handle(Press("f1" if screen.scene.animating else "z"))
        screen.scene.finish()

    return Scene(app, change)


def refining() -> Scene:
    """A still view drawn again at its finest, with its shadows and paint kept."""
    app = _opened(8, Quality.LOW)
    viewpoint, turns = _board_scene(app).viewpoint, cycle((0.01, -0.01))

    def change() -> None:
        viewpoint.orbit(next(turns), 0)
        viewpoint.arrive()

    return Scene(app, change, refined=True)


def hovering(cells: str, quality: Quality = Quality.LOW) -> Scene:
    app = _opened(8, quality)
    scene = _board_scene(app)
    points = (centre(scene.board, Cell.parse(name)) for name in cells.split())
    places = cycle(list(map(scene.viewpoint.camera.project, points)))
    return Scene(app, lambda: app.handle(Motion(next(places))))


def opening(side: int, quality: Quality = Quality.LOW) -> Scene:
    """Each level has another shape and biome than the last, so nothing of its land is kept."""
    app, level = _opened(side, quality), board_of(side)
    bitten = (with_symbol(level.board, Cell(x, side - 1), "~") for x in range(8))
    biomes = cycle(theme.name for theme in themes()[:2])
    levels = cycle([Way(replace(level, board=rows), look=Look(next(biomes))) for rows in bitten])

    def change() -> None:
        app.routes.play(next(levels))
        _board_scene(app).finish()

    return Scene(app, change)


@contextmanager
def rival(
    *arguments: str, environment: dict[str, str] | None = None
) -> Iterator[Callable[[], float]]:
    """A program that prints the seconds of a frame for each line that it is given."""
    command, pipe = [sys.executable, *arguments], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as process:

        def frame_time() -> float:
            assert process.stdin and process.stdout
            print(file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield frame_time


def compared(
    scenes: dict[str, Scene],
    rivals: dict[str, Callable[[], float]],
    rows: Sequence[tuple[str, str, str, float | None]],
) -> Iterator[Row]:
    bench = Bench()
    print(f"Drawing with {bench.renderer.name}", file=sys.stderr)
    times: dict[str, list[float]] = defaultdict(list)
    # In rounds, so that a busy moment hurts all alike.
    for _ in range(_ROUNDS):
        for name, frame_time in rivals.items():
            times[name].append(frame_time())
        for name, scene in scenes.items():
            times[name].append(bench.frame_time(scene))
    bench.window.close()
    for measure, ours, theirs, most in rows:
        first, second = median(times[ours]), median(times[theirs])
        yield Row(measure, first / second, most, None, versus(first, second))


def frames() -> Iterator[Row]:
    scenes = {
        "orbit": orbiting(8),
        "move": moving(8),
        "refine": refining(),
        "hover": hovering("a8 b8 d8 e8 f8 g8 h8"),
        "hover on forest": hovering("d5 e5 f5 d6 f6 d7 e7 f7"),
        "open": opening(8),
    }
    with (
        rival("-m", "benchmarks.panda") as panda,
        rival("-m", "benchmarks.panda", "--draft") as draft,
    ):
        rows = (
            ("Orbiting 8x8, against Panda3D handed our paint", "orbit", "draft", 0.8),
            ("A full redraw after a move, against Panda3D", "move", "panda", 1),
            ("The frame that then refines it, against that redraw", "refine", "move", None),
            ("A hover frame, against Panda3D", "hover", "panda", 0.2),
            ("The same where the preview clears forest away", "hover on forest", "panda", 0.2),
            ("Opening 8x8, against a full redraw", "open", "move", 3),
        )
        rivals = {"panda": panda, "draft": draft}
        yield from compared(scenes, rivals, rows)


def big_boards() -> Iterator[Row]:
    scenes = {
        f"{make.__name__} {side}": make(side)
        for make in (orbiting, moving, opening)
        for side in (8, 64)
    }
    scenes |= {"26": orbiting(26), "close": orbiting(64, zoom=8)}
    rows = (
        ("Orbiting 64x64, all in view, against 8x8", "orbiting 64", "orbiting 8", 4),
        ("A full redraw of 64x64 after a move, against 8x8", "moving 64", "moving 8", 4),
        ("Opening 64x64, against 8x8", "opening 64", "opening 8", 10),
        ("Orbiting 26x26, against 8x8", "26", "orbiting 8", None),
        ("Orbiting 64x64 with tiles as large as on 8x8, against 8x8", "close", "orbiting 8", None),
    )
    yield from compared(scenes, {}, rows)


def high_quality() -> Iterator[Row]:
    """It is meant for a GPU. Here it is drawn in software too."""
    scenes = {
        f"{make.__name__} {quality}": make(8, quality)
        for make in (orbiting, moving, opening)
        for quality in (Quality.LOW, Quality.HIGH)
    }
    measures = {"orbiting": "Orbiting", "moving": "A full redraw", "opening": "Opening"}
    rows = [
        (f"{words} at high quality, against low", f"{name} high", f"{name} low", None)
        for name, words in measures.items()
    ]
    yield from compared(scenes, {}, rows)


def my_levels() -> Iterator[Row]:
    """Scrolling by a row reads and draws six new thumbnails."""
    bench, costs = Bench(), []
    campaign = [e.parsed.require() for e in LevelSet().entries if e is not e.chapter.low_tide]
    for count in 100, 1000:
        with tempfile.TemporaryDirectory() as home:
            folders = Folders.under(Path(home))
            app = App(RealMachine(), load_player(folders, Store(enabled=False)), Quality.LOW)
            app.routes.play(Way(board_of(8)))
            app.handle(Resize(SIZE, SIZE))
            for number, level in zip(range(count), cycle(campaign)):
                write_level(folders.levels / f"{number}.json", level)
            opening = typical(app.routes.my_levels, 3)
            scrolling = bench.frame_time(Scene(app, partial(app.handle, Scroll(-1))))
            costs.append((opening, scrolling))
    bench.window.close()
    (_, few), (opening, many) = costs
    detail = f"{versus(many, few)}; listing the folder takes {opening * 1000:.0f} ms"
    yield Row("Scrolling 1,000 levels, against 100", many / few, 1.5, None, detail)
