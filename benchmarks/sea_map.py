"""The map: panning it, opening it, and filling it in."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from benchmarks.common import SIZE, Row, seconds, typical, versus
from benchmarks.frames import Bench, Scene, compared, moving, orbiting
from reforestation.app import App
from reforestation.cli.at_rest import fill_in, unsaved_app
from reforestation.frame import Quality
from reforestation.input.events import Motion, Press, Resize
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import milestones
from reforestation.playthrough.stock import views_of
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.storage.level_files import write_level
from reforestation.storage.saves import Mark

# Never the same place twice running, or the labels of the frame before last would serve again.
_STROKE = [(500.0 + 7 * abs(step - 20), 300.0 + step % 7) for step in range(40)]


def _in_a_level(root: Path | None = None, solved: bool = True) -> tuple[App, LevelSet]:
    app = unsaved_app(Quality.LOW)
    counted = LevelSet(root) if root else LevelSet()
    for entry in counted.entries if solved else ():
        app.saves.award(entry.key, Mark.SOLVED)
    for milestone in milestones(counted, app.context.player):
        app.saves.journal.add(milestone.name)
    level_set = LevelSet(counted.root)  # with none of its files read
    app.routes.play(open_entry(level_set.entries[len(level_set.entries) // 2]))
    app.handle(Resize(SIZE, SIZE))
    app.frame()
    return app, level_set


def panning(root: Path | None = None, keys: str = "m", solved: bool = True) -> Scene:
    """Once all that the stroke brings into view has been made."""
    app, places = _in_a_level(root, solved)[0], cycle(_STROKE)
    for key in keys.split():
        app.handle(Press(key, key if len(key) == 1 else None))
        fill_in(app)
    app.handle(Motion(next(places)))
    app.handle(Press("mouse-middle"))

    def change() -> None:
        app.handle(Motion(next(places)))
        app.update(1 / 60)

    for _ in _STROKE:
        change()
        fill_in(app)
    return Scene(app, change)


def _pack(folder: Path, count: int) -> Path:
    """Of different islands, so that no picture serves twice."""
    campaign = [e.parsed.require() for e in LevelSet().entries if e is not e.chapter.low_tide]
    turned = [view for level in campaign for view in views_of(level)[1:]]
    first = [entry.parsed.require() for entry in LevelSet().other_sets[0].entries]
    levels = [*campaign, *turned, *(view for level in first for view in views_of(level))]
    for number, level in enumerate(levels[:count]):
        write_level(folder / str(count) / f"{number}.json", replace(level, theme=""))
    assert len(levels) >= count
    return folder / str(count)


def sea_map() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        few, many = (_pack(Path(folder), count) for count in (100, 1000))
        scenes = {"orbit": orbiting(8), "near": panning(), "far": panning(keys="m home")}
        scenes["mist"] = panning(keys="m tab", solved=False)
        for name, root in ("100", few), ("1000", many):
            scenes |= {name: panning(root), f"{name} far": panning(root, "m home")}
        rows = (
            ("Panning the map with every level solved, against orbiting 8x8", "near", "orbit", 2),
            ("The same with all nine regions in view", "far", "orbit", 2),
            ("Panning over mist, against orbiting 8x8", "mist", "orbit", None),
            ("Panning a pack of 1,000, against one of 100", "1000", "100", 1.5),
            ("The same from as far out as it goes", "1000 far", "100 far", 1.5),
        )
        yield from compared(scenes, {}, rows)
    yield from _opening()


def _opening() -> Iterator[Row]:
    """Each time in a new game, so no island has been made before."""
    bench = Bench()
    redraw = bench.frame_time(moving(8))
    games = [_in_a_level()[0] for _ in range(8)]
    opened: list[App] = []

    def first_frame() -> None:
        """To the first frame that has the player's island in it."""
        opened.append(app := games.pop())
        app.handle(Press("m", "m"))
        app.stack.flight = None  # or the first frame would still be of the level
        bench.draw(app)
        app.update(0)
        bench.draw(app)

    def rest() -> None:
        app = opened.pop()
        while not app.wake_in:
            app.update(1)
            bench.draw(app)

    first, filling = typical(first_frame, 5), typical(rest, 3)
    opened[-1].handle(Press("home"))
    whole = seconds(rest)
    bench.window.close()
    yield Row(
        "Opening the map, against a full redraw", first / redraw, 5, None, versus(first, redraw)
    )
    detail = f"{versus(filling, redraw)}; all nine regions take {whole:.1f} s more"
    yield Row("Filling in its region afterwards, against the same", filling / redraw, detail=detail)
