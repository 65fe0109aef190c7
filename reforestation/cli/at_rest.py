"""The real game with no window and no saves, brought to rest so that it can be drawn."""

from collections.abc import Sequence
from pathlib import Path

from reforestation.app import App
from reforestation.errors import ReforestationError
from reforestation.frame import Quality, Size
from reforestation.host.machine import RealMachine
from reforestation.input.events import Resize
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.home import load_player
from reforestation.playthrough.ways.way import Way
from reforestation.rules import Move
from reforestation.rules.run_moves import RunMove
from reforestation.screens.expedition.screen import ExpeditionScreen
from reforestation.screens.play.screen import PlayScreen
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store


class ProvedLevel(Way):
    par_is_proved = True


def unsaved_app(quality: Quality) -> App:
    return App(RealMachine(), load_player(Folders.under(Path()), Store(enabled=False)), quality)


def fill_in(app: App) -> None:
    """Updates until the map has made all that is in view, and nothing on it moves."""
    while app.frame() and not all(part.wake_in for part in app.screen.parts):
        app.update(1)


def app_at_rest(way: Way, moves: Sequence[Move], size: Size, quality: Quality) -> App:
    """The real game, with default settings and no saves, once these moves have played out."""
    app = unsaved_app(quality)
    app.routes.play(way)
    screen = app.screen
    assert isinstance(screen, PlayScreen)
    for move in moves:
        screen.play(move)
    screen.scene.finish()
    app.handle(Resize(size, size))
    return app


def run_at_rest(trip: Trip, moves: Sequence[RunMove], size: Size, quality: Quality) -> App:
    """As `app_at_rest`, for an expedition. Raises `ReforestationError` for a refused move."""
    app = unsaved_app(quality)
    app.routes.play(trip)
    screen = app.screen
    assert isinstance(screen, ExpeditionScreen)
    app.handle(Resize(size, size))
    for move in moves:
        if why := screen.make(move):
            raise ReforestationError(f"{move} is refused. {why}")
    app.frame()
    screen.skip_ahead()
    app.handle(Resize(size, size))
    return app
