"""Moves playing out, a frame at a time, for a moving picture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reforestation.frame import NO_OVERLAY, Frame, Overlay, Quality, Size
from reforestation.resources.themes import Theme
from reforestation.rules import Level, Move, Status, play, start
from reforestation.rules.expedition import Expedition
from reforestation.rules.run_moves import RunMove
from reforestation.scene import win
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.scene.surroundings import Surroundings

_FRAME_SECONDS = 0.07
_FIRST_SECONDS, _AIM_SECONDS, _LAST_SECONDS = 0.7, 0.45, 2.8
_FRAMES_OF_MOVES = 150  # about the most in all. Many moves are hurried.


class Shot(NamedTuple):
    frame: Frame
    seconds: float
    share: float  # of the reel that is done


class Format(NamedTuple):
    size: Size
    quality: Quality
    haste: float = 1.0  # of the camera's own moves, whose frames take the most bytes


Reel = Callable[[Format], Iterator[Shot]]


class Subject(NamedTuple):
    """What a screen offers for pictures."""

    name: str
    scene: BoardScene
    reel: Reel | None  # of the moves so far, if there are any


def frame_of(scene: BoardScene, form: Format, overlay: Overlay = NO_OVERLAY) -> Frame:
    """With no interface, and as fine as a still one."""
    width, height = form.size
    scene.frame_in(form.size, (width * 0.11, 0, width * 0.72, height * 0.95))
    world = replace(scene.world(None), moving=False)
    return Frame(form.size, world, form.quality, 1.0, *overlay, mist=scene.mist(None))


def _playing_out(scene: BoardScene, form: Format, moves: int, done: int) -> Iterator[Shot]:
    left = scene.seconds_left - (win.WIN_SECONDS if scene.is_celebrating else 0)
    step = max(_FRAME_SECONDS, left / max(_FRAMES_OF_MOVES // moves, 2))
    while scene.animating:
        is_sinking = scene.is_celebrating and scene.seconds_left <= win.WIN_SECONDS
        seconds = _FRAME_SECONDS * form.haste * 1.25 if is_sinking else step
        scene.update(seconds)
        scene.viewpoint.update(seconds)
        share = (done + 1 - scene.seconds_left / (scene.time + scene.seconds_left + 1)) / moves
        yield Shot(frame_of(scene, form), _FRAME_SECONDS, share)


def level_reel(
    level: Level, moves: Sequence[Move], theme: Theme, around: Surroundings, form: Format
) -> Iterator[Shot]:
    """`around` is as the moves leave it."""
    state = start(level)
    scene = BoardScene(state.board, theme)
    scene.leans = False  # a still camera takes a fraction of the bytes
    scene.surroundings = around._replace(built=around.built if around.neighbours else 0.0)
    yield Shot(frame_of(scene, form), _FIRST_SECONDS, 0)
    for done, move in enumerate(moves):
        ring = scene.overlay(Markings(pointer=move.cell, move=move))
        yield Shot(frame_of(scene, form, ring), _AIM_SECONDS, done / len(moves))
        state, events = play(state, move)
        scene.show(state.board, state.status is Status.WON, move, events)
        if scene.won:
            scene.surroundings = around
        yield from _playing_out(scene, form, len(moves), done)
    yield Shot(frame_of(scene, form), _LAST_SECONDS, 1)


def run_reel(
    game: Expedition, moves: Sequence[RunMove], theme: Theme, form: Format
) -> Iterator[Shot]:
    """The whole land stays in view, and the camera sinks to it at the end."""
    from reforestation.scene.expedition.land_scene import LandScene  # it would slow every start

    run = game.opening().run
    scene = LandScene(game, run, theme)
    scene.follows_the_run = scene.leans = False
    scene.banks.finish()
    yield Shot(frame_of(scene, form), _FIRST_SECONDS, 0)
    for done, move in enumerate(moves):
        run, events, *_ = game.play(run, move)
        scene.show_run(run, move if isinstance(move, Move) else None, events)
        scene.banks.finish()
        yield from _playing_out(scene, form, len(moves), done)
    usual, frames = scene.viewpoint.pose, round(2.4 / _FRAME_SECONDS / form.haste)
    scene.sink()
    for at in range(frames):
        sunk = win.sunk(win.WIN_SECONDS * (at + 1) / frames)
        scene.viewpoint.pose = scene.viewpoint.goal = usual.towards(scene.viewpoint.home, sunk)
        yield Shot(frame_of(scene, form), _FRAME_SECONDS, 1)
    yield Shot(frame_of(scene, form), _LAST_SECONDS, 1)
