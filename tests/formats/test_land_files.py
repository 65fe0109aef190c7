"""A land's file, as people write it."""

import json
from pathlib import Path
from string import ascii_lowercase

import pytest

from reforestation import LevelError, load_level
from reforestation.formats.land_json import land_to_json, read_land
from reforestation.storage.level_files import read_file
from tests.lands import CASES, PONDS, RUNS, land_of
from tests.sweeps import sample

SAMPLE = Path(__file__).parent.parent / "samples" / "format-1" / "land.json"


def with_district(letter, **keys):
    return {"districts": PONDS["districts"] | {letter: keys}}


@pytest.mark.parametrize("keys", [run["land"] for run in sample(RUNS, 12)])
def test_a_land_is_read_as_it_was_written(keys):
    land = land_of(**keys)
    assert read_land(land_to_json(land).encode(), "", "").require_land() == land


def test_format_1_opens_and_is_what_is_written():
    land = read_file(SAMPLE).as_land.require_land()
    assert land == land_of(**PONDS) and land_to_json(land) == SAMPLE.read_text()


def test_a_land_typed_loosely_reads_like_a_clean_one(write):
    typed = """// my land
    {name: 'Ponds', board: ["lll.l.", "......", "..l...",],
     map: ["AAAABB", "aaaabb", "aaaccc"],
     districts: {A: {gift: "Forest, lake, lake, lake", animal: "Frog", brings: ["rain"]},
                 b: {gift: ["forest"], animal: "duck", brings: "lake"}, c: {gift: ["lake"]},},
     targets: ["10", 20.0, 30]}"""
    path = write("typed.json", typed.replace("\n", "\r\n").encode("utf-16"))
    assert read_file(path).as_land.require_land() == land_of(**PONDS)


@pytest.mark.parametrize(
    ("change", "place", "mend"),
    [
        ({"map": ["aaaabb", "aaaab", "aaaccc"]}, '"aaaab"', "6"),
        ({"map": ["aaaabb", "aaaabd", "aaaccc"]}, '"districts"', "f2"),
        ({"map": ["aaaabb", "aa.abb", "aaaccc"]}, '"aa.abb"', "a to z"),
        ({"map": ["bbbbbb", "bbbbbb", "cccccc"]}, '"map"', "district a"),
        (with_district("d", gift=[]), '"d"', "map"),
        (with_district("b", animal="otterr"), "otterr", "otter"),
        (with_district("b", gift=["tree"]), "tree", "forest"),
        (with_district("b", gift=["lake"] * 33), '"gift"', "32"),
        (with_district("north", gift=[]), "north", "letter"),
        ({"targets": [10, 20]}, '"targets"', "3"),
        ({"medals": [9, 8]}, '"medals"', "silver and then gold"),
        ({"steps": [1, -2, 3]}, "-2", "0"),
    ],
)
def test_a_bad_land_gets_the_place_and_the_mend(write, change, place, mend):
    path = write("bad.json", **PONDS | change)
    problem = read_file(path).as_land.problems[0]
    assert place in path.read_text().splitlines()[problem.line - 1]
    assert mend in str(problem.reason)


def test_the_limits_are_a_levels_and_26_districts():
    def strip(width, letters):
        rows = {"board": ["." * width], "map": [ascii_lowercase.ljust(width, "z")]}
        return json.dumps(rows | {"districts": {letter: {} for letter in letters}}).encode()

    assert len(read_land(strip(64, ascii_lowercase), "", "").require_land().districts) == 26
    assert "64" in str(read_land(strip(65, ascii_lowercase), "", "").problems[0])
    assert "26" in str(read_land(strip(64, ascii_lowercase + "é"), "", "").problems[0])


def test_a_land_is_no_level():
    with pytest.raises(LevelError, match="expedition"):
        load_level(CASES / "land.json")
