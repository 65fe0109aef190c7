"""The commands that open the game."""

import signal
import threading
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from reforestation.cli.terminal import log_verbosely, print_error, warn_about
from reforestation.formats.problems import LevelError
from reforestation.host.placement import WindowPlace
from reforestation.host.starting import window_while_loading
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.home import load_player
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.opening import open_source
from reforestation.playthrough.player import Player
from reforestation.playthrough.resuming import enter, resume
from reforestation.storage.draft import read_for_editing
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store

if TYPE_CHECKING:
    from reforestation.loop import Loop
    from reforestation.screens.router import Router


def play(options: Namespace) -> int:
    player = _prepare(options)
    # The level is read before any window opens, so that a broken one costs only a message.
    if options.level is not None:
        way, files, damaged = open_source(options.level, player, may_wait=True)
        for parsed in damaged + files:
            warn_about(parsed)
            if parsed.problems:
                print_error(str(LevelError(parsed.source, parsed.problems)))
    elif options.resume and not options.text:
        open_window(player, lambda routes: routes.title())
        return 0
    else:
        way = resume(player) if options.resume else enter(LevelSet(), player)
    if options.text:
        from reforestation.cli.text_expedition import TextExpedition
        from reforestation.cli.text_mode import TextGame

        try:
            (TextExpedition(way, player) if isinstance(way, Trip) else TextGame(way, player)).run()
        finally:
            player.saves.store.catch_up()
    else:
        open_window(player, lambda routes: routes.play(way))
    return 0


def edit(options: Namespace) -> int:
    warn_about(read_for_editing(options.file))
    open_window(_prepare(options), lambda routes: routes.edit(options.file))
    return 0


def _prepare(options: Namespace) -> Player:
    if options.verbose:
        log_verbosely()
    folders = Folders.of_user()
    folders.remove_half_written()
    return load_player(folders, Store())


def _load_game() -> "type[Loop]":
    """The import is late, as text mode needs no graphics library."""
    from reforestation.loop import Loop

    return Loop


def open_window(player: Player, begin: "Callable[[Router], object]") -> None:
    # Only a note is made: an exception raised inside one of GLFW's callbacks would be lost.
    interrupted = threading.Event()
    for request in signal.SIGINT, signal.SIGTERM:
        signal.signal(request, lambda *_: interrupted.set())
    settings = player.settings.current
    placement = WindowPlace(settings.window_size, settings.window_position, settings.maximised)
    with window_while_loading(_load_game, "Reforestation", placement) as (window, loop):
        loop(window, player).run(begin, interrupted.is_set)
    if interrupted.is_set():
        raise KeyboardInterrupt
