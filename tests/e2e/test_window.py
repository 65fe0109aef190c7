import os
import re
import signal
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from reforestation import load_level
from reforestation.formats.level_json import level_to_json
from reforestation.input.events import Resize
from tests.driver import player_in, teach
from tests.levels import NURSE, level
from tests.systems import linux_only
from tests.waiting import eventually


def deep_water(red, green, blue):
    return (blue > 200) & (blue > red + 135) & (blue > green + 64)


def test_a_new_player_wins_the_first_level(launch, twin):
    game, first = launch(), twin(None)
    (move,) = first.screen.way.level.solution
    assert game.box[2] - game.box[0] == 1280
    game.expect("screen title")
    game.do("key Return")
    game.expect(f"loaded {first.screen.way.level.name}", "screen play")
    game.do("key 1")
    game.click(first.where(str(move.cell)))
    game.expect(f"move {move}", "won")
    game.do("key Return")
    game.expect(f"loaded {first.screen.way.level_set.entries[1].level.name}")
    game.do("key m")
    game.expect("screen map")
    first.keys("m")
    first.wait()
    game.do("key 1")
    third = first.screen.model.level_set.entries[2]
    game.click(first.where(f"island {third.path}"))
    game.expect(f"loaded {third.level.name}", "screen play")


def test_the_first_expedition_is_won_by_mouse(launch, twin, home):
    settings = {"open_all_levels": True, "reduced_motion": True}
    player_in(home).settings.change(**settings)
    game, alike = launch("play"), twin(None)
    alike.app.preferences.change(**settings)

    def click(target, *lines):
        alike.wait(1, 2)
        game.click(alike.where(target))
        alike.click(target)
        game.expect(*lines)

    click("menu", "screen menu")
    click("expeditions", "screen menu")
    click("first", "screen expedition")
    click("b7", "move forest:b7", "score 43")
    click("offer", "move lift:b")
    for target, line in zip(
        ["j4", "m5", "offer", "o3", "q6", "trade", "offer"],
        [
            "score 44",
            "score 101",
            "lift:c",
            "lake:o3",
            "score 129",
            "score 134",
            "won",
        ],
        strict=True,
    ):
        click(target, line)


def test_clicking_and_dragging_win_before_and_after_a_resize(launch, twin, write, home):
    teach(home)
    write("pack/1.json", level_to_json(NURSE))
    write("pack/2.json", level_to_json(level("#L#/.L./#F#", "f", name="Second")))
    write("pack/3.json", level_to_json(replace(NURSE, hand=NURSE.hand[::-1], name="Third")))
    write("pack/4.json", level_to_json(level("####/#L##/####/.###", "lf", name="Pond")))
    game = launch("play", "pack")
    for _ in range(2):
        game.click(twin(NURSE).where("b2"))
    game.expect("move forest:b2", "move lake:b2", "won")
    game.do("key Return")
    game.expect("loaded Second")
    second = twin(load_level("pack/2.json"))
    game.drag(second.where("card 0"), second.where("b2"))
    game.expect("move forest:b2", "won")

    game.do("windowsize --sync WINDOW 700 900 key Return")
    game.expect("loaded Third")
    third = twin(load_level("pack/3.json"), (700, 900))
    game.drag(third.where("card 1"), third.where("b2"))
    game.click(third.where("b2"))
    game.expect("move forest:b2", "move lake:b2", "won")
    game.do("key Return")
    game.expect("loaded Pond")
    game.do("key 2")
    game.click(game.find(deep_water, twin(load_level("pack/4.json"), (700, 900)).where("b2")))
    game.expect("hover b2", "move forest:b2")


def test_play_kill_start_again_undo(launch, twin, nurse):
    game = launch("play", nurse)
    game.click(twin(NURSE).where("a1"))
    game.expect("move forest:a1")
    game.process.kill()
    game.process.wait()
    game = launch()
    game.do("key Return key z key h")
    game.expect("loaded Nurse Tree", "undo", "hint 1")


@pytest.mark.full
def test_focus_minimising_and_full_screen(launch, desktop, twin, nurse):
    game, places = launch("play", nurse), twin(NURSE)
    game.do(f"{game.to(places.where('card 1'))} mousedown 1 {game.to(places.where('a1'))}")
    game.expect("hover a1")
    game.do("windowminimize --sync WINDOW")
    game.expect("hover none")
    game.do("mouseup 1 windowactivate --sync WINDOW")
    game.find(deep_water, places.where("c2"))
    game.do("key 1")
    game.click(places.where("b2"))
    game.expect("move forest:b2")
    assert "lake:a1" not in game.logged

    for key, size in product(("F11", "alt+Return"), (desktop.picture().size, (1280, 720))):
        game.do(f"key {key}")
        assert eventually(lambda size=size: game.size == size)


@linux_only("setxkbmap, and signals that are sent to one process")
@pytest.mark.full
def test_a_german_keyboard_and_ctrl_c(launch, desktop, twin, nurse):
    game = launch("play", nurse)
    game.click(twin(NURSE).where("b2"))
    desktop.call("setxkbmap", "de")
    game.do("key 29")  # where a US keyboard has Y, and a German one Z
    game.expect("undo")
    # In mid-motion, so that the signal is likely to be handled inside a callback.
    sweep = " ".join(game.to((x, 300)) for x in range(900)).replace("WINDOW", game.window)
    before = game.logged
    desktop.start("xdotool", *sweep.split())
    eventually(lambda: game.logged != before, seconds=2)
    game.process.send_signal(signal.SIGINT)
    assert game.process.wait(20) == 130


def test_paint_judge_save_share_paste_and_win(launch, desktop, twin, write):
    path = write("mine.json", board=["....", "...."], hand=["f"])
    game, places = launch("edit", path), twin(NURSE)
    places.app.routes.edit(path.absolute())
    places.send(Resize((1280, 720), (1280, 720)))
    places.wait()
    game.expect("verdict unsolvable, par None")
    game.click(places.where("brush L"))
    game.drag(places.where("a2"), places.where("d2"))
    game.expect("verdict solved, par 1")
    game.do("key ctrl+s key ctrl+c")
    game.expect("saved mine.json")
    saved = load_level(path)
    assert (saved.board, saved.par) == (("....", "LLLL"), 1)
    code = eventually(desktop.read_clipboard)
    assert load_level(code) == replace(saved, solution=None)
    desktop.write_clipboard(f"{code[:9]}\n{code[9:]}")
    game.do("key ctrl+v")
    game.expect("loaded mine")
    game.click(twin(saved).where("a1"))
    game.expect("move forest:a1", "won")


def test_a_file_saved_by_renaming_is_reloaded_and_an_empty_clipboard_is_harmless(
    launch, nurse, write
):
    game = launch("play", nurse)
    game.do("key ctrl+v")
    os.replace(write("new", level_to_json(replace(NURSE, name="Changed"))), nurse)
    game.expect("loaded Changed")


@linux_only("Wayland")
@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.full
def test_a_window_that_weston_sizes_is_drawn_whole_and_clicks_land(
    launch, desktop, twin, write, home, scale
):
    teach(home)
    puzzle = level("...../...../...L./.....", "ff")
    write("a.json", level_to_json(puzzle))
    # Weston centres what GLFW's own border and title bar leave of its 1600x1200.
    margin = np.multiply((4, 14), scale)
    width, height = ((1600, 1200) - 2 * margin).tolist()
    places = twin(puzzle, (width, height))
    lake, corner = (margin + places.where(cell) for cell in ("d3", "e1"))
    size = f"--width={1600 // scale}", f"--height={1200 // scale}"
    with desktop.wayland(f"--scale={scale}", "--shell=kiosk-shell.so", *size) as wayland:
        game = launch("play", "a.json", environment=wayland, title="Weston|weston")
        game.expect(f"window of {width}x{height} pixels")
        game.click(game.find(deep_water, lake))
        game.click(corner)
        game.expect("move forest:d3", "move forest:e1")
        game.process.terminate()
        game.process.wait()


ASKING_TOO_MUCH = """
from reforestation.cli import main
from reforestation.host import window
usual = window.hints()
window.hints = lambda: usual | {window.glfw.CONTEXT_VERSION_MAJOR: 9}
raise SystemExit(main([]))
"""
AS_USUAL, BY_VARIABLE = ("-m", "reforestation"), linux_only("a display that variables can spoil")


@pytest.mark.parametrize(
    ("program", "broken", "advice"),
    [
        pytest.param(AS_USUAL, {"DISPLAY": ""}, "play --text", marks=BY_VARIABLE),
        pytest.param(
            AS_USUAL,
            {"MESA_GL_VERSION_OVERRIDE": "2.1"},
            "Update the graphics driver",
            marks=BY_VARIABLE,
        ),
        (("-c", ASKING_TOO_MUCH), {}, "Update the graphics driver"),
    ],
    ids=["no display", "an old driver", "no such OpenGL"],
)
def test_a_machine_that_cannot_show_it_gets_one_message(desktop, program, broken, advice):
    command, environment = [sys.executable, *program], desktop.environment(**broken)
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n"), advice in done.stderr) == (1, 1, True)


@linux_only("libstdc++.so")
@pytest.mark.parametrize("command", ["play", "screenshot --screen title -o a.png"])
@pytest.mark.parametrize("lacking", [rb"3\d", rb"2[6-9]|3\d"], ids=["for Mesa", "for pyglm"])
@pytest.mark.full
def test_an_old_libstdcxx_such_as_condas_is_named_as_the_cause(desktop, tmp_path, command, lacking):
    ours = next(Path("/usr/lib").glob("*/libstdc++.so.6")).read_bytes()
    old = tmp_path / "libstdc++.so.6"
    old.write_bytes(re.sub(rb"GLIBCXX(?=_3\.4\.(%b))" % lacking, b"MISSING", ours))
    done = subprocess.run(
        [sys.executable, "-m", "reforestation", *command.split()],
        env=desktop.environment(LD_LIBRARY_PATH=str(tmp_path)),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and f"{old} is too old" in done.stderr
    assert "Update the graphics driver" not in done.stderr


def test_the_wheel_is_small_and_plays_from_any_folder(launch, tmp_path):
    root = Path(__file__).parents[2]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 3_000_000
    site = tmp_path / "site packages"
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, site], check=True)
    first = site / "reforestation/levels/01-first-shoots/01-landfall.json"
    first.write_text(level_to_json(NURSE))
    launch("play", environment={"PYTHONPATH": str(site)}).expect("loaded Nurse Tree", "ready")
