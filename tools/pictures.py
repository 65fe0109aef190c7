"""Makes the README's pictures, from the real game. Run `python -m tools.pictures`."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from reforestation.app import App
from reforestation.cli.at_rest import app_at_rest, fill_in, run_at_rest
from reforestation.frame import Quality, Size
from reforestation.input.events import FocusLost, Motion, Press
from reforestation.playthrough.expeditions.offers import stocked_trip
from reforestation.playthrough.expeditions.stock import shipped_land
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import milestones
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.resources.picture_files import moving_bytes
from reforestation.rules import MAX_CARDS
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Difficulty
from reforestation.rules.moves import Move
from reforestation.rules.run_moves import Lift
from reforestation.scene.measures import centre
from reforestation.scene.reels import Format, frame_of
from reforestation.scene.surroundings import Surroundings
from reforestation.screens.expedition.screen import ExpeditionScreen
from reforestation.screens.play.screen import PlayScreen
from reforestation.storage.saves import Mark

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE, _FRAME_SECONDS = (1600, 900), 0.07


def opened(name: str, played: int, size: Size) -> tuple[App, tuple[Move, ...]]:
    """A campaign level some way through its solution, and the moves that are left."""
    level_set = LevelSet()
    entry = next(entry for entry in level_set.entries if entry.parsed.require().name == name)
    moves = entry.parsed.require().solution or ()
    return app_at_rest(open_entry(entry), moves[:played], size, Quality.HIGH), moves[played:]


def aim(app: App, move: Move) -> None:
    screen = app.screen
    assert isinstance(screen, PlayScreen)
    screen.hand.select_kind(move.card)
    app.frame()
    place = centre(screen.attempt.state.board, move.cell)
    app.handle(Motion(screen.scene.viewpoint.camera.project(place)))


def still(name: str, played: int, size: Size) -> Image.Image:
    app, left = opened(name, played, size)
    aim(app, left[0])
    for _ in range(2):
        app.frame()
        app.update(1.0)
    return capture(offscreen_renderer(), app.frame())


def sea_map(solved: int, size: Size) -> Image.Image:
    app, level_set = opened("Landfall", 0, size)[0], LevelSet()
    for entry in level_set.entries[:solved]:
        app.saves.award(entry.key, Mark.SOLVED)
    for milestone in milestones(level_set, app.context.player):
        app.saves.journal.add(milestone.name)
    app.routes.sea_map(level_set, level_set.entries[solved])
    app.handle(Press("home", "home"))
    settle(app)
    fill_in(app)
    return capture(offscreen_renderer(), app.frame())


def settle(app: App) -> None:
    for _ in range(4):
        app.frame()
        app.update(2.0)


def exploring(biome: str, seed: int, lifts: int, size: Size) -> Image.Image:
    """The whole land, just after so many lifts."""
    trip, moves = stocked_trip(seed, biome, Difficulty.FAIR), shipped_land(seed, biome).moves
    assert trip
    last = [at for at, move in enumerate(moves) if isinstance(move, Lift)][lifts - 1]
    app = run_at_rest(trip, moves[: last + 1], size, Quality.HIGH)
    app.handle(Press("m", "m"))
    settle(app)
    return capture(offscreen_renderer(), app.frame())


def postcard(name: str, size: Size) -> Image.Image:
    subject = opened(name, MAX_CARDS, size)[0].screen.subject()
    assert subject
    scene = subject.scene.posed()
    scene.surroundings = Surroundings(built=1.0)
    scene.viewpoint.arrive()
    return capture(offscreen_renderer(), frame_of(scene, Format(size, Quality.HIGH)))


def longest_chain(biome: str, seed: int, size: Size) -> Iterator[tuple[Image.Image, float]]:
    """The planner's best move on that land, as the player would see it."""
    trip, moves = stocked_trip(seed, biome, Difficulty.FAIR), shipped_land(seed, biome).moves
    assert trip
    game = Expedition(trip.land)
    run, grown = game.opening().run, []
    for move in moves:
        run, events, *_ = game.play(run, move)
        cells = {cell for event in events for cell in event.cells if isinstance(move, Move)}
        grown.append(sum(map(game.board(run).bit, cells)))
    best = grown.index(max(grown, key=int.bit_count))
    app = run_at_rest(trip, moves[:best], size, Quality.HIGH)
    screen = app.screen
    assert isinstance(screen, ExpeditionScreen)
    screen.scene.look_at(grown[best])
    settle(app)
    app.handle(FocusLost())  # a sea or a camera that moves would take many times the bytes
    screen.scene.leans = False
    yield capture(offscreen_renderer(), app.frame()), 1.0
    screen.make(moves[best])
    app.handle(Motion(None))
    while screen.scene.animating:
        app.update(_FRAME_SECONDS)
        yield capture(offscreen_renderer(), app.frame()), _FRAME_SECONDS
    yield capture(offscreen_renderer(), app.frame()), 2.0


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    postcard("The Great Falls", _SIZE).save(FOLDER / "postcard.jpg", quality=90)
    still("The Delta", 3, _SIZE).save(FOLDER / "game.jpg", quality=88)
    sea_map(125, _SIZE).save(FOLDER / "map.jpg", quality=88)
    exploring("first-shoots", 1, 7, _SIZE).save(FOLDER / "expedition.jpg", quality=88)
    chain = list(longest_chain("deep-roots", 9, (1024, 576)))
    (FOLDER / "chain.webp").write_bytes(moving_bytes(chain, ".webp"))


if __name__ == "__main__":
    main()
