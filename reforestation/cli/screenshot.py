import io
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from reforestation.app import App
from reforestation.cli.terminal import level_or_land, print_error, puzzle_moves, state_after
from reforestation.errors import ReforestationError, printable
from reforestation.formats.looks import Look
from reforestation.frame import Quality, Size
from reforestation.host.machine import RealMachine
from reforestation.input.events import Resize
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.home import load_player
from reforestation.playthrough.ways.way import Way
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.renderer import quality_for
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.shipped import is_shipped
from reforestation.rules import Move
from reforestation.rules.run_moves import RunMove
from reforestation.screens.expedition.screen import ExpeditionScreen
from reforestation.screens.menus.languages import require_font_or_english
from reforestation.screens.play.screen import PlayScreen
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.storage.files import holds_anything, refuse_overwrite, write_for_user
from reforestation.storage.folders import Folders
from reforestation.storage.packs import look_of_folder
from reforestation.storage.store import Store
from reforestation.words.levels import shipped_words

_SECONDS_FOR_PAR = 2
_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF", ".bmp": "BMP"}


class ProvedLevel(Way):
    par_is_proved = True


def run(options: Namespace) -> int:
    parsed = None if options.screen else level_or_land(options.level)
    level, land, path = (parsed.level, parsed.land, parsed.path) if parsed else (None, None, None)
    if holds_anything(options.output) and not (options.force or _is_picture(options.output)):
        refuse_overwrite(options.output)
    if level:
        state_after(level, puzzle_moves(options.moves))
    if no_font := require_font_or_english():
        print_error(no_font)
    renderer = offscreen_renderer()
    quality = Quality(options.quality or quality_for(renderer.name))
    if level:
        look = look_of_folder(path.parent) if path else Look()
        level = with_proven_par(level, Budget(seconds=_SECONDS_FOR_PAR))
        if path and is_shipped(path):
            name, intro, outro, idea, islands = shipped_words(level)
            level = replace(level, name=name, intro=intro, outro=outro, idea=idea, islands=islands)
        app = app_at_rest(ProvedLevel(level, look=look), options.moves, options.size, quality)
    elif land:
        app = run_at_rest(Trip(land), options.moves, options.size, quality)
    else:
        app = unsaved_app(quality)
        (app.routes.title if options.screen == "title" else app.routes.level_map)()
        app.handle(Resize(options.size, options.size))
        fill_in(app)
    picture, kind = io.BytesIO(), _FORMATS.get(options.output.suffix.lower(), "PNG")
    capture(renderer, app.frame()).save(picture, kind, quality=92)
    for notice in take_notices():
        print_error(notice)
    write_for_user(options.output, picture.getvalue())
    print(f"Wrote {printable(options.output)}.")
    return 0


def _is_picture(path: Path) -> bool:
    try:
        with Image.open(path):
            return True
    except OSError:
        return False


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
