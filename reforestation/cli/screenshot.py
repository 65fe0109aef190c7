"""The command that draws a level, a land, a pack or a screen, with no display."""

import os
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path

from PIL import Image

from reforestation.cli.at_rest import ProvedLevel, app_at_rest, fill_in, run_at_rest, unsaved_app
from reforestation.cli.sheet import Card, sheet_of
from reforestation.cli.terminal import (
    level_or_land,
    print_error,
    puzzle_moves,
    state_after,
    warn_about,
)
from reforestation.errors import ReforestationError, printable
from reforestation.formats.looks import Look
from reforestation.formats.problems import LevelError, ParseResult
from reforestation.frame import Frame, Quality, Size
from reforestation.input.events import Resize
from reforestation.language import _
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.progress import won_board
from reforestation.playthrough.resuming import enter
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.render.qualities import quality_for
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.picture_files import MOST_BYTES, MOVING, moving_bytes, still_bytes
from reforestation.resources.shipped import is_shipped
from reforestation.rules import Level, Move, start
from reforestation.rules.game import ends_in_a_win
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.reels import Format, Reel, frame_of
from reforestation.scene.surroundings import Surroundings
from reforestation.scene.vista import Vista
from reforestation.screens.base import Screen
from reforestation.screens.menus.languages import require_font_or_english
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.solver.verdict import solve_within
from reforestation.storage.files import holds_anything, refuse_overwrite, write_for_user
from reforestation.storage.packs import is_pack, look_of_folder, pack_at
from reforestation.words.levels import shipped_words

_SECONDS_FOR_PAR, _SECONDS_FOR_A_SOLUTION = 2, 30
_USUAL_SIZE = 1280, 720
# A GIF has no way to store a moving camera cheaply, so it is smaller and that part is brisk.
_REELS = {".webp": ((800, 450), 1.0), ".gif": ((512, 288), 2.6)}


def run(options: Namespace) -> int:
    is_sheet = not options.screen and is_pack(Path(options.level))
    parsed = None if options.screen or is_sheet else level_or_land(options.level)
    if holds_anything(options.output) and not (options.force or _is_picture(options.output)):
        refuse_overwrite(options.output)
    if parsed and parsed.level:
        state_after(parsed.level, puzzle_moves(options.moves))
    if no_font := require_font_or_english():
        print_error(no_font)
    quality = Quality(options.quality or quality_for(offscreen_renderer().name))
    suffix = options.output.suffix.lower()
    if is_sheet:
        data = still_bytes(_sheet(options, quality), suffix)
    elif parsed and suffix in MOVING and not options.postcard:
        data = _moving_picture(parsed, options, quality)
    else:
        data = still_bytes(_drawn(_still(parsed, options, quality)), suffix)
    for notice in take_notices():
        print_error(notice)
    write_for_user(options.output, data)
    print(f"Wrote {printable(options.output)}.")
    return 0


def _drawn(frame: Frame) -> Image.Image:
    return capture(offscreen_renderer(), frame)


def _is_picture(path: Path) -> bool:
    try:
        with Image.open(path):
            return True
    except OSError:
        return False


def _still(parsed: ParseResult | None, options: Namespace, quality: Quality) -> Frame:
    size = options.size or _USUAL_SIZE
    if not parsed:
        app = unsaved_app(quality)
        (app.routes.title if options.screen == "title" else app.routes.level_map)()
        app.handle(Resize(size, size))
        fill_in(app)
        return app.frame()
    screen, frame = _played(parsed, options.moves, size, quality)
    if options.postcard and (subject := screen.subject()):
        scene = subject.scene.posed()
        scene.viewpoint.arrive()
        return frame_of(scene, Format(size, quality))
    return frame


def _played(
    parsed: ParseResult, moves: Sequence[Move], size: Size, quality: Quality
) -> tuple[Screen, Frame]:
    if parsed.level:
        level, path = with_proven_par(parsed.level, Budget(seconds=_SECONDS_FOR_PAR)), parsed.path
        if path and is_shipped(path):
            name, intro, outro, idea, islands = shipped_words(level)
            level = replace(level, name=name, intro=intro, outro=outro, idea=idea, islands=islands)
        look = look_of_folder(path.parent) if path else Look()
        app = app_at_rest(ProvedLevel(level, look=look), moves, size, quality)
    else:
        app = run_at_rest(Trip(parsed.require_land()), moves, size, quality)
    return app.screen, app.frame()


def _moving_picture(parsed: ParseResult, options: Namespace, quality: Quality) -> bytes:
    moves = options.moves or (_solution(parsed.level) if parsed.level else ())
    subject = _played(parsed, moves, _USUAL_SIZE, quality)[0].subject()
    reel: Reel | None = subject.reel if subject else None
    if not reel:
        why = "no solution was found" if parsed.level else "a land has no one solution"
        raise ReforestationError(
            f"{printable(parsed.source)}: {why}, so there is nothing to play out. "
            "Name some moves, or end the picture's name in .png."
        )
    usual_size, haste = _REELS[options.output.suffix.lower()]
    shots = reel(Format(options.size or usual_size, quality, haste))
    frames = [(_drawn(frame), seconds) for frame, seconds, _share in shots]
    return moving_bytes(frames, options.output.suffix, inf if options.size else MOST_BYTES)


def _solution(level: Level) -> Sequence[Move]:
    for own in level.solution, level.intended:
        if own and ends_in_a_win(level, own):
            return own
    return solve_within(start(level), Budget(seconds=_SECONDS_FOR_A_SOLUTION)).moves or ()


def _sheet(options: Namespace, quality: Quality) -> Image.Image:
    if options.moves:
        raise ReforestationError(
            f"{printable(options.level)}: a pack takes no moves. Name one of its levels instead."
        )
    level_set = LevelSet(Path(os.path.abspath(options.level)))
    enter(level_set, unsaved_app(quality).context.player)  # which raises if none can be played
    cards: list[Card] = []
    for entry in level_set.entries:
        warn_about(entry.parsed)
        if entry.level:
            cards.append((entry.title, partial(_on_a_sheet, entry, options.postcard, quality)))
        else:
            print_error(str(LevelError(entry.parsed.source, entry.parsed.problems)))
    info = pack_at(level_set.root).info
    byline = "Reforestation", info.author and _("by {author}", author=info.author), info.intro
    return sheet_of(level_set.name, " · ".join(filter(None, byline)), cards, options.size)


def _on_a_sheet(entry: Entry, as_postcard: bool, quality: Quality, size: Size) -> Image.Image:
    """Small pictures are drawn at twice the size, where the leaves show."""
    level = entry.parsed.require()
    theme = entry.chapter.pack.look.theme_for(level)
    if as_postcard:
        shown: BoardScene = Vista(won_board(level, ()), theme, True, Surroundings(built=1.0))
    else:
        shown = BoardScene(start(level).board, theme)
    return _drawn(frame_of(shown, Format((size[0] * 2, size[1] * 2), quality))).reduce(2)
