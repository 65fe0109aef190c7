"""A full land against 8x8, in a real window. The land is late in a run, with its mist on."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import frames
from benchmarks.common import SIZE, Row, board_of
from benchmarks.frames import Scene
from benchmarks.processes import start_and_memory
from reforestation.app import App
from reforestation.cli.at_rest import app_at_rest, run_at_rest
from reforestation.frame import Quality
from reforestation.generator.lands.biomes import BIOMES
from reforestation.input.events import Motion, Press
from reforestation.playthrough.expeditions.offers import stocked_trip
from reforestation.playthrough.expeditions.stock import STOCK_SEEDS, shipped_land
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.ways.way import Way
from reforestation.rules import Card, Cell, Move
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Difficulty
from reforestation.rules.run_moves import RunMove
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.measures import centre
from reforestation.screens.expedition.screen import ExpeditionScreen
from reforestation.screens.play.screen import PlayScreen
from reforestation.storage.level_files import write_land, write_level

_WAVES, _LEAST_OPEN = 20, 8
_FRAMES_A_MOVE = 11  # that is one round, with its warming up


def _before_a_long_chain() -> tuple[Trip, Sequence[RunMove], Move]:
    for seed, biome in product(STOCK_SEEDS, BIOMES):
        fitted = shipped_land(seed, biome)
        run = (game := Expedition(fitted.at(Difficulty.FAIR))).start()
        for at, move in enumerate(fitted.moves):
            opened, outcome = len(game.letters_in(run.clear)), game.play(run, move)
            is_late = _LEAST_OPEN <= opened < len(game.districts)
            if isinstance(move, Move) and outcome.chain >= _WAVES and is_late:
                return Trip(game.land), fitted.moves[:at], move
            run = outcome.run
    raise LookupError("no stock land has such a chain")


def _late_in_a_run() -> tuple[App, ExpeditionScreen, Move]:
    trip, moves, chain = _before_a_long_chain()
    app = run_at_rest(trip, moves, SIZE, Quality.LOW)
    assert isinstance(app.screen, ExpeditionScreen)
    app.screen.hand.select_kind(chain.card)
    app.frame()
    return app, app.screen, chain


def _hovering(app: App, scene: BoardScene) -> Scene:
    """Over tiles that have a preview, in an order that mixes bare ones with forest."""
    board = scene.board
    points = (centre(board, cell) for cell in board.cells(board.terrain.tiles & ~board.mist))
    places = []
    for place in [scene.viewpoint.camera.project(p) for p in points if scene.viewpoint.sees(p)]:
        app.handle(Motion(place))
        if len(app.frame().ghosts):
            places.append(place)
    Random(1).shuffle(places)
    in_turn = cycle(places)
    return Scene(app, lambda: app.handle(Motion(next(in_turn))))


def _hovering_on_a_land() -> Scene:
    app, screen, _chain = _late_in_a_run()
    screen.hand.select_kind(Card.LAKE)  # as on 8x8
    return _hovering(app, screen.scene)


def _hovering_on_8x8() -> Scene:
    app = app_at_rest(Way(board_of(8)), (), SIZE, Quality.LOW)
    assert isinstance(app.screen, PlayScreen) and app.frame()
    return _hovering(app, app.screen.scene)


def _animating(app: App, scene: BoardScene, play: Callable[[], object]) -> Scene:
    """Frames that are spread evenly over a move. The median leaves out the one that plays it."""
    play()
    seconds = 0.0
    while scene.animating:
        app.update(0.05)
        seconds += 0.05
    frames_left = cycle(range(_FRAMES_A_MOVE))

    def change() -> None:
        if not next(frames_left):
            app.handle(Press("z"))
            play()
        app.update(seconds * 0.6 / _FRAMES_A_MOVE)  # the rest is birds and settling leaves

    return Scene(app, change)


def _chain() -> Scene:
    app, screen, chain = _late_in_a_run()
    return _animating(app, screen.scene, lambda: screen.make(chain))


def _growth() -> Scene:
    app = app_at_rest(Way(board_of(8)), (), SIZE, Quality.LOW)
    screen = app.screen
    assert isinstance(screen, PlayScreen)
    return _animating(app, screen.scene, lambda: screen.play(Move(Card.LAKE, Cell(4, 3))))


def _opening() -> Scene:
    """From the stock's file to a frame at rest. Each is in another biome than the last."""
    app, choices = _late_in_a_run()[0], cycle(product(STOCK_SEEDS, list(BIOMES)[:2]))

    def change() -> None:
        trip = stocked_trip(*next(choices), Difficulty.FAIR)
        assert trip
        app.routes.play(trip)
        assert isinstance(app.screen, ExpeditionScreen) and app.layout
        app.screen.skip_ahead()

    return Scene(app, change)


def expeditions() -> Iterator[Row]:
    scenes = {
        "hover": _hovering_on_a_land(),
        "hover 8": _hovering_on_8x8(),
        "orbit": frames.orbit_of(_late_in_a_run()[0]),
        "orbit 8": frames.orbiting(8),
        "chain": _chain(),
        "growth 8": _growth(),
        "open": _opening(),
        "open 8": frames.opening(8),
    }
    rows = (
        ("A hover with its preview on a land, against 8x8", "hover", "hover 8", 2),
        ("Orbiting a land, against 8x8", "orbit", "orbit 8", 2),
        ("A frame of a 20-wave chain, against growth on 8x8", "chain", "growth 8", 1.5),
        ("Opening a stock land, against 8x8", "open", "open 8", 3),
    )
    yield from frames.compared(scenes, {}, rows)
    with tempfile.TemporaryDirectory() as folder:
        write_land(land := Path(folder, "land.json"), _before_a_long_chain()[0].land)
        write_level(level := Path(folder, "level.json"), board_of(8))
        game = "-m", "reforestation", "--verbose", "play"
        peaks = [[start_and_memory(*game, path)[1] for path in (land, level)] for _ in range(3)]
    ours, theirs = map(median, zip(*peaks, strict=True))
    detail = f"{ours:.0f} MB against {theirs:.0f} MB"
    yield Row("Peak memory on a land, against 8x8", ours / theirs, 1.2, None, detail)
