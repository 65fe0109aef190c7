import json

from reforestation import Status
from reforestation.formats.level_json import level_to_json
from tests.levels import NURSE, after, level


def explained(run, write, puzzle, *more):
    write("a.json", level_to_json(puzzle))
    status, output, messages = run("explain", "a.json", "--json", *more)
    assert messages == ""
    return status, [json.loads(line) for line in output.splitlines()]


def test_its_moves_win_and_each_step_has_the_promised_keys(run, write):
    status, steps = explained(run, write, NURSE)
    assert status == 0
    assert all(set(step) - {"excludes"} == {"kind", "text", "cells", "move"} for step in steps)
    assert steps[0]["kind"] == "idea" and steps[0]["text"]
    assert all(step["text"] and step["cells"] for step in steps[1:])
    line = " ".join(step["move"] for step in steps if step["move"])
    assert after(NURSE, line).status is Status.WON
    assert [(s["excludes"], s["cells"]) for s in steps if s["kind"] == "order"] == [
        (["lake:b2"], ["a1", "b2"])
    ]
    assert "search" not in [step["kind"] for step in steps]


def test_it_goes_on_from_a_position(run, write):
    status, steps = explained(run, write, NURSE, "forest:b2")
    assert (status, [step["move"] for step in steps]) == (0, [None, None, "lake:b2"])
    assert explained(run, write, NURSE, "f:b2", "l:b2") == (0, [])


def test_a_lost_position_has_a_reason_and_no_move(run, write):
    for puzzle, line in (NURSE, "f:a1"), (NURSE, "f:a1 l:a2"), (level("L.o", "ff"), "f:b1"):
        status, steps = explained(run, write, puzzle, *line.split())
        assert status == 1 and steps
        assert all(step["move"] is None and step["kind"] != "search" for step in steps)


def test_out_of_time_it_says_so_and_falls_back_on_the_stored_solution(run, write):
    status, steps = explained(run, write, NURSE, "--timeout", "0")
    assert (status, [step["kind"] for step in steps]) == (0, ["idea", "search", "play", "play"])


def test_in_words_it_numbers_the_steps_and_names_a_refused_move(run, write):
    write("a.json", level_to_json(NURSE))
    assert run("explain", "a.json", "f:b2")[1].splitlines()[-1].startswith(" 3. Play Lake on b2.")
    status, output, messages = run("explain", "a.json", "f:a3")
    assert (status, output) == (1, "") and "forest:a3 is refused" in messages
