"""What `reforestation` exports for people who script levels."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

import reforestation as rf
from tests.levels import NURSE, level, levels


@pytest.mark.parametrize(
    "hand", [("F", "L"), ["forest", "lake"], "FL", "forest, L", [rf.Card.FOREST, "l"]]
)
def test_a_level_built_from_plain_values_is_the_same_level(hand):
    built = rf.Level(
        [list("..."), "..L", "#F."],
        hand,
        [[0] * 3] * 3,
        "Nurse Tree",
        par=2,
        solution=["f:b2", "l:b2"],
    )
    assert built == NURSE and hash(built) == hash(NURSE) and rf.solve(built).par == 2


@pytest.mark.parametrize(
    "keys",
    [
        {"hand": ["tree"]},
        {"board": ["..", "."]},
        {"board": ["f."]},
        {"board": []},
        {"heights": ["1"]},
        {"heights": ["19"]},
    ],
)
def test_a_level_that_would_be_misread_raises(keys):
    with pytest.raises(ValueError, match=r"are|is rows"):
        rf.solve(rf.Level(**{"board": [".L"], "hand": ["f"]} | keys))


@given(levels())
def test_a_level_survives_text_a_dict_and_a_code(puzzle):
    text = rf.level_to_json(puzzle)
    for form in text, text.encode("utf-16"), json.loads(text), rf.share_code(puzzle):
        assert rf.parse_level(form) == puzzle


@given(levels(side=4, cards=2))
def test_the_legal_moves_are_those_that_play_takes(puzzle):
    def is_taken(move):
        try:
            return bool(rf.play(state, move))
        except rf.MoveRefused:
            return False

    state = rf.start(puzzle)
    every = (rf.Move(card, cell) for card in rf.Card for cell in state.board.box())
    assert set(rf.legal_moves(puzzle)) == set(filter(is_taken, every))


def test_saving_keeps_the_files_comments_and_refuses_what_would_not_load(write):
    path = write("a.json", '// mine\n{"board": ["."], "hand": [], "mood": 1}')
    rf.save_level(NURSE, path)
    with pytest.raises(rf.LevelError, match="all sea"):
        rf.save_level(level("~", "f"), path)
    saved = json.loads(path.read_text())
    assert (rf.load_level(path), saved["notes"], saved["mood"]) == (NURSE, ["mine"], 1)


def test_check_reports_and_gives_the_level_put_right(write):
    report = rf.check(replace(NURSE, par=1, solution=None))
    assert (report.ok, [found.code for found in report.problems]) == (False, ["wrong_par"])
    assert (report.level, report.techniques) == (NURSE, ("nurse tree",))
    assert [found.code for found in rf.check("missing.json").problems] == ["no_such_file"]


def test_explain_and_generate_agree_with_the_commands(run, write):
    run("generate", "--seed=4", "--size=4x4", "--cards=2", "--with=meadow", "-o", "a.json")
    made = rf.generate(4, size=(4, 4), cards=2, mechanics=["meadow"])
    assert made == rf.load_level("a.json")
    printed = [
        json.loads(line)["text"] for line in run("explain", "--json", "a.json")[1].splitlines()
    ]
    assert [step.text for step in rf.explain(made)] == printed
    assert len([step for step in rf.explain(rf.start(made)) if step.move]) == made.par


@pytest.mark.parametrize(
    "keys", [{"mechanics": ["wind"]}, {"difficulty": 9}, {"size": (0, 3)}, {"cards": 0}]
)
def test_generate_refuses_what_it_cannot_make(keys):
    with pytest.raises(ValueError, match=r"must be|not one of"):
        rf.generate(1, **keys)


def test_a_pack_is_saved_only_if_it_is_sound(write):
    rf.save_level(replace(NURSE, par=1), "p/a.json")
    with pytest.raises(rf.LevelError, match="true par"):
        rf.save_pack("p", "p.zip")
    assert not Path("p.zip").exists()
    rf.save_level(rf.check("p/a.json").level, "p/a.json")
    rf.save_pack("p", "p.zip")
    assert rf.load_level("p.zip/a.json") == NURSE


def test_a_solution_may_be_one_text_as_a_hand_may():
    built = rf.Level(".L ..", "f l", solution="forest:a1 lake:a2")
    assert list(map(str, built.solution)) == ["forest:a1", "lake:a2"]
