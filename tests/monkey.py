"""Random input through every screen. For the long run: `python -m tests.monkey 100000`."""

import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from reforestation.authoring.packing import appraisals, first_faulty
from reforestation.formats.level_json import level_to_json
from reforestation.formats.share_code import share_code
from reforestation.generator.lands.making import making_land
from reforestation.generator.making import attempts_from
from reforestation.input import events
from reforestation.input.actions import DEFAULTS
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.expeditions.run_log import RunLog
from reforestation.rules.game import Status
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.measures import is_near
from reforestation.screens.expedition.screen import ExpeditionScreen
from reforestation.screens.parts.menu import Menu
from reforestation.screens.play.screen import PlayScreen
from reforestation.solver.advice import advise
from reforestation.solver.budget import Budget
from reforestation.solver.explorers import replayed
from reforestation.solver.hints import find_hint
from reforestation.solver.rating import appraise
from reforestation.solver.tightening import tighten
from reforestation.storage.archives import zipped
from tests.driver import Driver
from tests.every_screen import SCREENS
from tests.lands import PONDS, land_of
from tests.levels import ISLAND, NURSE, VALLEY, after, made_of

CONTROLS = [binding for bindings in DEFAULTS.values() for binding in bindings]
CONTROLS += ["f5", "end", "shift+left", "shift+home", "ctrl+right", "ctrl+a", "ctrl+x"]


def random_events(rng, driver, files):
    roll, (width, height) = rng.random(), driver.app.inputs.page.size
    click = [events.Press(events.LEFT_BUTTON), events.Release(events.LEFT_BUTTON)]
    if rng.random() < 0.1:
        click += [events.Press(events.LEFT_BUTTON, repeat=True), click[1]]
    if roll < 0.3:
        if widgets := [widget for widget in driver.widgets if widget.on_press]:
            yield events.Motion(driver.where(rng.choice(widgets).id))
            yield from click[: rng.choice((1, 4, 4, 4))]
    elif roll < 0.5:
        yield events.Motion((rng.gauss(width / 2, width / 5), rng.gauss(height / 2.3, height / 5)))
        yield from rng.choice((click, click[:1], click[1:], []))
    elif roll < 0.9:
        binding = rng.choice(CONTROLS)
        control = binding.rpartition("+")[2].lstrip("@") or "equal"
        label = control if len(control) == 1 else None
        yield events.Press(control, label, "ctrl+" in binding, "shift+" in binding, roll > 0.87)
        if rng.random() < 0.8:
            yield events.Release(control)
    else:
        size = rng.choice(((1280, 720), (400, 360), (0, 0), (1, 1), (600, 1400), (3840, 2160)))
        yield rng.choice(
            [events.Scroll(rng.uniform(-9, 9)), events.Typed(rng.choice("aé森 \x1b/"))] * 4
            + [events.Pan(rng.uniform(-9, 9), rng.uniform(-9, 9))] * 2
            + [events.UnknownGamepad("\x1b{pad}")]
            + [events.Resize(size, size), events.Resize((1280, 720), (1280, 720))]
            + [events.FocusLost(), events.FocusGained()]
            + [events.Motion(None), events.GamepadChange(roll < 0.95)]
            + [events.Drop((str(rng.choice(files)),)), events.CloseRequest()]
        )


def finish_quickly(job):
    """The real solver on a small budget, and a stock level in place of the generator's."""
    if job.function is find_hint:
        job.finish(find_hint(*job.arguments, Budget(2000)))
    elif job.function in (appraise, advise, tighten):
        job.finish(job.function(*job.arguments[:-1], Budget(2000)))
    elif job.function is first_faulty:
        job.finish(first_faulty(job.arguments[0], 0.02))
    elif job.function is appraisals:
        job.finish(appraisals(job.arguments[0], 0.02))
    elif job.function is attempts_from:
        job.report(made_of(job.arguments[0][0].kept.level))
    elif job.function is making_land:
        job.finish(land_of(**PONDS))
    else:
        job.finish(NURSE)


def check_invariants(driver):
    frame, screen = driver.app.frame(), driver.screen
    assert frame.world or frame.chart
    if frame.world:
        assert np.isfinite(frame.world.view_projection).all()
        assert np.isfinite(frame.world.solids).all()
    if frame.chart:
        assert np.isfinite(frame.chart.view_projection).all()
        assert np.isfinite(
            [frame.chart.in_view, *(laid.area for laid in frame.chart.sprites)]
        ).all()
    assert driver.app.stack.screens[0].scene
    ids = [widget.id for widget in driver.widgets if widget.id]
    assert len(ids) == len(set(ids)), ids
    assert not driver.app.saves.store.notices and "damaged save" not in driver.app.notices.text
    if isinstance(screen.scene, BoardScene) and screen.name not in ("title", "postcard", "map"):
        cell, board = screen.pointer.cell, screen.scene.board
        assert board.terrain.tiles
        assert not cell or (is_near(board, cell, 1) if screen.scene.editing else cell in board)
    if isinstance(screen, PlayScreen):
        state = screen.attempt.state
        assert state == after(screen.way.level, screen.attempt.moves)
        assert screen.scene.landscape.board == state.board
        assert sum(slot.copies for slot in screen.hand.slots) == len(state.hand)
        if screen is driver.app.stack.screens[0] and state.status is not Status.WON:
            assert Attempt(screen.way.level, driver.app.saves).state == state
    if isinstance(screen, ExpeditionScreen):
        run = screen.log.state
        assert run == replayed(screen.log.expedition, screen.log.moves).run
        assert run.finished or screen.scene.board == screen.log.expedition.board(run)
        assert sum(slot.copies for slot in screen.hand.slots) == len(run.hand)
        assert screen.log.result or RunLog(screen.trip, driver.player).state == run


def name_of(screen):
    """A menu goes by the function that makes its rows."""
    maker = screen.rows._rows if isinstance(screen, Menu) else type(screen)
    return maker.__qualname__.replace(".<locals>.rows", "")


def run_monkey(home, count, seed):
    """Gives the number of events that each kind of screen received."""
    rng, driver, visited = random.Random(seed), Driver(home, newcomer=True), Counter()
    driver.app.routes.title()
    files = [home / "valley.json", home / "bad.json", home / "levels", home / "missing"]
    files[0].write_text(level_to_json(VALLEY))
    files[1].write_text("{")
    files.append(home / "land.json")
    files[-1].write_text(json.dumps(PONDS))
    files.append(home / "pack.zip")
    files[-1].write_bytes(zipped({"a.json": files[0].read_bytes(), "b.json": b"{"}))
    driver.machine.clipboard, tour = share_code(ISLAND), 0
    while visited.total() < count:
        # Chance alone seldom comes to the title or the ending, so each screen is also visited.
        stops = len(SCREENS) * max(count // 10_000, 1)
        if visited.total() >= count * (0.5 + 0.5 * tour / stops):
            driver = Driver(home / f"tour-{tour}")
            list(SCREENS.values())[tour % len(SCREENS)](driver)
            driver.machine.clipboard, tour = f"{share_code(ISLAND)} {share_code(NURSE)}", tour + 1
        for event in random_events(rng, driver, files):
            visited[name_of(driver.screen)] += 1
            driver.app.handle(event)
        for job in driver.machine.jobs[-2:]:
            if not job.done and rng.random() < 0.3:
                finish_quickly(job)
        driver.app.update(rng.choice((0, 0.016, 0.016, 0.2, 5)))
        check_invariants(driver)
        if not driver.app.stack.running and rng.random() < 0.3:
            driver = Driver(home, newcomer=True)
        driver.app.stack.running = True
    return visited


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(run_monkey(Path(folder), int(sys.argv[1]), seed=int([*sys.argv, 0][2])).most_common())
