"""A land's file, in each command that takes one."""

import io
import json

import jsonschema
import numpy as np
import pytest
from PIL import Image

from reforestation.rules.land import Difficulty
from reforestation.storage.level_files import read_file
from tests.lands import CASES, PONDS, RUNS, stock_run
from tests.sweeps import sample


@pytest.fixture
def ponds(write):
    return write("ponds.json", **PONDS)


def in_any_order(facts):
    if "refused" in facts:
        return facts["move"], "refused"
    return {k: sorted(v) if k in ("hand", "open", "home") else v for k, v in facts.items()}


@pytest.mark.parametrize("case", sample(RUNS, 8))
def test_replay_prints_what_the_cases_give(run, write, case):
    moves = [turn["move"] for turn in case["turns"]]
    status, output, _ = run("replay", write("land.json", **case["land"]), "--json", *moves)
    printed = [in_any_order(json.loads(line)) for line in output.splitlines()]
    assert printed == list(map(in_any_order, [{"move": None} | case["start"], *case["turns"]]))
    assert status == any("refused" in turn for turn in case["turns"])


def test_check_says_how_far_each_model_player_gets(run, ponds):
    status, output, _ = run("check", ponds, "--json")
    players = json.loads(output)["players"]
    assert status == 0 and players["planner"]["won"] and players["planner"]["districts"] == 3
    assert players["planner"]["score"] >= players["hoverer"]["score"] > 0
    assert "planner" in run("check", ponds)[1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"board": ["LLL~L.", "...~..", "..~~.."]}, "district b"),
        ({"districts": PONDS["districts"] | {"c": {"animal": "goat"}}}, "goat"),
        ({"districts": PONDS["districts"] | {"a": {}}}, "card"),
    ],
)
def test_check_finds_what_can_never_happen(run, write, change, words):
    assert words.lower() in run("check", write("land.json", **PONDS | change))[2].lower()


def test_the_schema_takes_lands_and_refuses_bad_ones(run):
    schema = json.loads(run("schema")[1])
    for land in PONDS, json.loads((CASES / "land.json").read_text()):
        jsonschema.validate(land, schema)
    for bad in {"districts": {"a": {"animal": "cat"}}}, {"targets": [-1]}, {"map": 3}:
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(PONDS | bad, schema)


@pytest.mark.parametrize("command", ["solve", "explain", "share"])
def test_a_command_for_puzzles_says_that_this_is_a_land(run, ponds, command):
    status, _, errors = run(command, ponds)
    assert status == 1 and "expedition" in errors


def test_a_screenshot_shows_the_mist_until_it_is_lifted(run, ponds):
    def white(*moves):
        assert run("screenshot", ponds, *moves, "-o", "a.png", "--size", "640x360")[0] == 0
        with Image.open("a.png") as picture:
            return (np.asarray(picture.crop((170, 90, 520, 290))).min(axis=2) > 205).sum()

    assert white() > 2 * white("forest:a2", "trade:lake", "lift:b", "trade:lake", "lift:c")
    status, _, errors = run("screenshot", ponds, "lift:b", "-o", "b.png")
    assert status and "10 more points" in errors


def test_generate_makes_the_stock_land_of_its_seed(run, write):
    status, _, _ = run("generate", "--expedition", "--seed", 2, "--targets", "calm", "-o", "a.json")
    made = read_file(write("b.json", "").with_name("a.json")).as_land.require_land()
    assert status == 0 and made == stock_run("first-shoots", 2, Difficulty.CALM)[0].land


def test_text_mode_plays_a_run_and_resumes_it(run, ponds, monkeypatch):
    def typed(lines):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace("/", "\n")))
        return run("play", "--text", ponds)[1]

    output = typed("districts/try f a2/lift b/f a2/trade lake/lift b")
    for said in "?", "Duck: A lake with", "If you did that:", "You need 10 more", "You may lift":
        assert said in output
    assert "You won." in typed("trade lake/lift c/trade lake/trade lake/finish")
