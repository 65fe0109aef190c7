import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

import reforestation
from reforestation import load_level
from reforestation.formats.level_json import level_to_json
from tests.levels import ISLAND, NURSE
from tests.systems import WINDOWS, linux_only


@pytest.fixture
def nurse(write):
    return write("nurse.json", level_to_json(NURSE))


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_replay_plays_on_past_a_refusal(run, nurse):
    status, output, _ = run("replay", nurse, "F:B2", "--json", "rain:a1", "lake:b2")
    assert status == 1
    assert objects(output) == [
        {
            "move": None,
            "board": ["...", "..L", "#F."],
            "hand": ["forest", "lake"],
            "status": "playing",
        },
        {
            "move": "forest:b2",
            "board": [".F.", "FFL", "#F."],
            "hand": ["lake"],
            "status": "playing",
        },
        {"move": "rain:a1", "refused": "There is no Rain card in the hand."},
        {"move": "lake:b2", "board": ["FFF", "FLL", "#FF"], "hand": [], "status": "won"},
    ]


def test_a_lost_replay_is_a_success(run, nurse):
    status, output, _ = run("replay", nurse, "f:a1", "l:a2")
    assert (status, output.strip().splitlines()[-1]) == (0, "status: lost")


@pytest.mark.parametrize(
    "arguments",
    [
        "replay nurse.json b2",
        "replay nurse.json --json tree:b2",
        "solve",
        "solve nurse.json --timeout -1",
        "screenshot nurse.json -o a.png --size 0x5",
        "generate --seed 1 --with wind -o a.json",
        "generate --seed 1 --with rain,beaver --cards 1 -o a.json",
        "dance",
    ],
)
def test_wrong_usage_is_status_2(run, nurse, arguments):
    status, output, messages = run(*arguments.split())
    assert (status, output) == (2, "")
    assert "error:" in messages


def test_solve_answers_for_each_level_in_turn(run, write, nurse):
    write("no.json", board=["..."], hand=["f"])
    status, output, _ = run("solve", "--json", nurse, "missing.json", "no.json")
    answers = [{k: v for k, v in answer.items() if k != "seconds"} for answer in objects(output)]
    assert status == 1
    assert answers == [
        {"file": "nurse.json", "result": "solved", "par": 2, "moves": ["forest:b2", "lake:b2"]},
        {
            "file": "missing.json",
            "result": "error",
            "par": None,
            "moves": None,
            "message": "missing.json: there is no such file. Check the path.",
        },
        {"file": "no.json", "result": "unsolvable", "par": None, "moves": None},
    ]
    assert objects(run("solve", "--json", "--timeout", "0", nurse)[1])[0]["result"] == "unknown"


def test_solve_all_lists_at_most_100(run, write):
    write("a.json", board=["." * 12, "L" * 12, "." * 12], hand=["f", "f"])
    lines = run("solve", "--all", "a.json")[1].splitlines()
    assert (lines[0], len(lines)) == ("a.json: par 2, at least 100 solutions", 101)


def test_check_describes_a_good_level(run, write):
    write("a.json", board=["...", "..L", "#F."], hand=["f", "l", "f"])
    assert run("check", "a.json") == (
        0,
        "a.json: ok, par 2, 1 solution, spare cards: forest. Rating 2 of 5. Greedy play wins."
        " Techniques: nurse tree. The hoverer, who never thinks, wins in 3 moves."
        " Reasoning stops at once, as nothing shows which cards are spare.\n",
        "",
    )


def test_check_reports_everything_and_goes_on(run, write):
    write(
        "p/1.json",
        board=NURSE.board,
        hand=["f", "l"],
        par=3,
        solution=["l:b2", "f:a3"],
        name=1,
        autor="",
    )
    write("p/2.json", board=["FL"], hand=["f"])
    write("p/3.json", board=["oFL."], hand=["f"])
    write("p/4.json", board=["..."], hand=["f"], solution=["f:a1"])
    write("p/deep/5.json", level_to_json(NURSE))
    status, output, messages = run("check", "p")
    assert messages.replace(os.sep, "/").splitlines() == [
        'p/1.json: warning: line 17: unknown key "autor". Did you mean "author"?',
        'p/1.json: line 16: "name" must be text. Put it in double quotes.',
        'p/1.json: line 11: "par" is 3, but the true par is 2. Write 2.',
        'p/1.json: line 12: "solution" fails at move 2, forest:a3. Only Rain can be played on a'
        ' mountain. One that wins is ["forest:b2", "lake:b2"].',
        "p/2.json: the level is won at the start. Leave some land bare.",
        "p/3.json: the level is lost at the start: the meadow at a1 gets covered. Move it.",
        "p/4.json: there is no solution. Add a card, or change the board.",
        'p/4.json: line 8: "solution" does not win: it leaves 2 tiles to go. To keep it, rename it'
        ' "intended".',
        "  The best attempt, forest:a1, leaves 2 tiles: b1, c1.",
        "  One more card would do, any of these: lake, rain.",
    ]
    assert (status, output.splitlines()[-1]) == (1, "5 files checked, 4 with problems.")
    assert [line["ok"] for line in objects(run("check", "p", "--json")[1])] == [False] * 4 + [True]


def test_new_writes_a_good_level_beside_its_schema(run, write):
    assert run("new", "my pack/first.json")[0] == run("check", "my pack")[0] == 0
    pointer = json.loads(Path("my pack/first.json").read_text())["$schema"]
    assert (Path("my pack") / pointer).read_text() == run("schema")[1]


@pytest.mark.parametrize(
    "command", ["new", "convert nurse.json -o", "generate --seed 1 --size 4x4 --cards 2 -o"]
)
def test_no_level_is_overwritten_without_force(run, write, nurse, command):
    path = write("mine.json", "precious")
    status, _, messages = run(*command.split(), path)
    assert (status, path.read_text()) == (1, "precious")
    assert "--force" in messages
    assert run(*command.split(), path, "--force")[0] == 0
    assert load_level(path).hand


def test_a_code_works_as_a_level_and_convert_keeps_the_board_as_written(run, write):
    write("a.json", board=["wFL"], hand=["f"])
    assert run("convert", run("share", "a.json")[1].strip(), "-o", "b.json")[0] == 0
    assert load_level("b.json") == load_level("a.json")


def test_users_text_cannot_drive_the_terminal(run, write):
    # Windows allows only the later of the control characters in a name.
    name, shown = ("\x9b2J\x85", "\\x9b2J\\x85") if WINDOWS else ("\x1b[2J\n", "\\x1b[2J\\n")
    path = write(f"{name}.json", board=["\x1b"], hand=["\x07"], **{"\x9b": 1})
    for command in "check", "solve", "replay", "play":
        _, output, messages = run(command, path)
        assert f"{shown}.json" in messages
        assert not set("\x1b\x07\x9b") & set(output + messages)


def test_screenshot_draws_with_no_display_and_no_saves(run, nurse, home, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert run("screenshot", nurse, "f:b2", "-o", "a.png", "--size", "333x500")[0] == 0
    assert Image.open("a.png").size == (333, 500)
    assert run("screenshot", nurse, "f:a3", "-o", "b.png")[0] == 1
    assert not [*home.iterdir(), *Path().glob("b.png")]


def test_screenshot_draws_the_title_or_the_map_of_a_new_player(run, nurse, home):
    for screen in "title", "map":
        words = "screenshot", "--screen", screen, "-o", f"{screen}.png", "--size", "400x300"
        assert run(*words)[0] == 0
    assert Image.open("title.png").tobytes() != Image.open("map.png").tobytes()
    assert run("screenshot", nurse, "--screen", "map", "-o", "b.png")[0] == 2
    assert run("screenshot", "-o", "b.png")[0] == 2
    assert not [*home.iterdir(), *Path().glob("b.png")]


def test_the_title_shows_only_with_no_command(run, drive, monkeypatch):
    def first_screen(*words):
        opened = []
        routes = SimpleNamespace(title=lambda: opened.append("title"), play=opened.append)
        monkeypatch.setattr("reforestation.cli.play.open_window", lambda *last: last[-1](routes))
        run(*words)
        return opened[0]

    assert first_screen() == "title" != first_screen("play")
    drive()
    assert first_screen() == "title" and first_screen("play").level.name == "Landfall"


def test_authors_commands_import_no_graphics(nurse):
    script = """
import sys
from reforestation.cli import main
for words in "new n.json", "check n.json", "solve n.json", "replay n.json", "schema", "share n.json", "convert n.json -o m.json", "play n.json --text":
    assert main(words.split()) == 0
assert not {"glfw", "moderngl", "pyglm", "numpy", "PIL", "pywavefront"} & set(sys.modules)
"""  # noqa: E501
    done = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_unexpected_error_is_logged_and_shows_no_traceback(run, nurse, home, monkeypatch):
    monkeypatch.setattr("reforestation.cli.play.open_window", lambda *_: 1 / 0)
    status, _, messages = run("play", nurse)
    log = home / "logs" / "reforestation.log"
    assert (status, str(log) in messages, "Traceback" in messages) == (1, True, False)
    assert "Traceback" in log.read_text()


def test_a_failure_from_a_launcher_reaches_the_player_and_the_log(run, home, monkeypatch):
    shown = []

    def interrupted_dialog(message, log):
        shown.append(message)
        raise KeyboardInterrupt

    monkeypatch.setattr("reforestation.cli.failures.alert", interrupted_dialog)
    assert run("--from-launcher", "play", "missing.json")[0] == 1
    assert "no such file" in shown[0]
    assert "no such file" in (home / "logs" / "reforestation.log").read_text()


def test_text_mode_plays_the_campaign_on_the_same_saves(run, drive, monkeypatch):
    from io import StringIO

    first, second = (entry.level for entry in drive().screen.way.level_set.entries[:2])
    typed = ["what", "read", "look a1", "rules", "hint", "hint", "hint", str(first.solution[0])]
    typed += ["undo", "redo", "next", "levels"]
    monkeypatch.setattr("sys.stdin", StringIO("\n".join(typed)))
    status, output, messages = run("play", "--text")
    assert (status, messages, "\x1b" in output) == (0, "", False)
    for expected in "Ask again for the move.", "You won.", f"Level: {second.name}.", ", solved.":
        assert expected in output
    assert drive().screen.way.level == second


def test_text_mode_shows_and_reads_out_the_sea(run, write, monkeypatch):
    from io import StringIO

    write("a.json", board=["~.", ".~"], heights=["31", "00"], hand=["r", "l"])
    monkeypatch.setattr("sys.stdin", StringIO("read\nlook b2\nr a1\nrules"))
    output = run("play", "a.json", "--text")[1]
    assert "Heights, row by row: ~ 1, 0 ~.\n   a b\n 1 ~ .\n 2 . ~\n" in output
    assert "Row 1: a1 sea; b1 bare land, height 1." in output
    for line in "Sea. It is off the board", "Refused. No card can be", "Sea, shown as ~":
        assert f"\n{line}" in output


def test_the_package_offers_load_play_and_solve(nurse):
    level = reforestation.load_level(nurse)
    state = reforestation.start(level)
    for move in reforestation.solve(level).moves:
        state, _ = reforestation.play(state, move)
    assert state.status == reforestation.Status.WON


def test_new_keeps_a_schema_that_is_there_and_refuses_names_that_are_not_levels(run, write):
    schema = write("level.schema.json", "mine")
    assert run("new", "a.json")[0] == 0
    for name in "pack.json", "level.schema.json":
        assert run("new", name, "--force")[0] == 1
    assert schema.read_text() == "mine"


@pytest.mark.parametrize("puzzle", [NURSE, ISLAND], ids=["format 1", "format 2"])
def test_check_speaks_of_levels_that_a_pack_would_pass_over(run, write, puzzle):
    write("p/pack.json", level_to_json(puzzle))
    write("p/a.json.txt", level_to_json(NURSE))
    status, _, messages = run("check", "p")
    assert (status, "Rename the level" in messages, "name in .json" in messages) == (1, True, True)


@linux_only("/dev/full")
def test_a_full_disk_under_the_output_is_no_bug():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "reforestation", "schema"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert (
        done.stderr == "The output cannot be written: no space left on device. Free some space.\n"
    )
