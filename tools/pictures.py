"""Makes the README's pictures, from the real game. Run `python -m tools.pictures`."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from reforestation.app import App
from reforestation.cli.screenshot import app_at_rest, fill_in, run_at_rest
from reforestation.frame import Quality, Size
from reforestation.input.events import FocusLost, Motion, Press
from reforestation.playthrough.expeditions.offers import stocked_trip
from reforestation.playthrough.expeditions.stock import shipped_land
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import milestones
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.rules.land import Difficulty
from reforestation.rules.moves import Move
from reforestation.rules.run_moves import Lift
from reforestation.scene.measures import centre
from reforestation.screens.play.screen import PlayScreen
from reforestation.storage.saves import Mark

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_FRAME_SECONDS = 0.08


def opened(name: str, played: int, size: Size) -> tuple[App, tuple[Move, ...]]:
    """A campaign level some way through its solution, and the moves that are left."""
    level_set = LevelSet()
    entry = next(entry for entry in level_set.entries if entry.parsed.require().name == name)
    moves = entry.parsed.require().solution or ()
    return app_at_rest(open_entry(entry), moves[:played], size, Quality.HIGH), moves[played:]


def aim(app: App, move: Move) -> PlayScreen:
    screen = app.screen
    assert isinstance(screen, PlayScreen)
    screen.hand.select_kind(move.card)
    app.frame()
    place = centre(screen.attempt.state.board, move.cell)
    app.handle(Motion(screen.scene.viewpoint.camera.project(place)))
    return screen


def still(name: str, played: int, size: Size = (1280, 720)) -> Image.Image:
    app, left = opened(name, played, size)
    if left:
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
    fill_in(app)
    return capture(offscreen_renderer(), app.frame())


def exploring(biome: str, seed: int, lifts: int, size: Size) -> Image.Image:
    """The whole land, just after so many lifts."""
    trip, moves = stocked_trip(seed, biome, Difficulty.FAIR), shipped_land(seed, biome).moves
    assert trip
    last = [at for at, move in enumerate(moves) if isinstance(move, Lift)][lifts - 1]
    app = run_at_rest(trip, moves[: last + 1], size, Quality.HIGH)
    app.handle(Press("m", "m"))
    for _ in range(4):
        app.frame()
        app.update(2.0)
    return capture(offscreen_renderer(), app.frame())


def being_solved(name: str) -> Iterator[Image.Image]:
    app, moves = opened(name, 0, (720, 480))
    app.handle(FocusLost())  # a sea that moves would double the file

    def film(seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            app.update(_FRAME_SECONDS)
            yield capture(offscreen_renderer(), app.frame())

    for move in moves:
        screen = aim(app, move)
        yield from film(0.6)
        screen.play(move)
        app.handle(Motion(None))
        yield from film(1.0)
    yield from film(2.2)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    still("The Great Falls", 3, (1600, 900)).save(FOLDER / "game.jpg", quality=90)
    sea_map(30, (1600, 900)).save(FOLDER / "map.jpg", quality=88)
    exploring("deep-roots", 2, 6, (1600, 900)).save(FOLDER / "expedition.jpg", quality=88)
    strip = Image.new("RGB", (1920, 480))
    scenes = ("The Volcano", 2), ("Butterfly", 3), ("The Delta", 4)
    for at, (name, played) in enumerate(scenes):
        strip.paste(still(name, played, (1280, 960)).reduce(2), (at * 640, 0))
    strip.save(FOLDER / "chapters.jpg", quality=88)
    first, *rest = being_solved("Eagle's Nest")
    first.save(FOLDER / "solving.webp", save_all=True, append_images=rest, duration=80, quality=72)


if __name__ == "__main__":
    main()
