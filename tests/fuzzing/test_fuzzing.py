"""The seeded, quick form."""

import re

import pytest

from tests.fuzzing.readers import READERS
from tests.fuzzing.searches import outgrows_its_input, search_for_crashes, search_for_slowness
from tests.sweeps import amount


@pytest.mark.parametrize("name", READERS)
def test_no_input_crashes_a_reader(name):
    search_for_crashes(READERS[name], amount(120, 30))


@pytest.mark.parametrize("name", READERS)
def test_no_readers_time_outgrows_its_input(name):
    search_for_slowness(READERS[name], amount(25, 8))


@pytest.mark.parametrize(
    ("name", "before", "piece", "after"),
    [
        ("levels", "x", "~", ""),
        ("levels", "x", "~~~a", ""),
        ("levels", '{"hand": "f", "board": [".', "\u0316\u0301", '"]}'),
        ("levels", '{"hand": "f", "board": ["."], "notes": {', '"a":1,', "}}"),
        ("jam files", "F: ", "\u0316\u0301", ""),
        ("codes", "RF1-", "AAAAAAAA ", ""),
        ("scores", "[a", ".l", "]"),
    ],
    ids=range(7),
)
def test_runs_that_are_easy_to_get_wrong_take_linear_time(name, before, piece, after):
    assert not outgrows_its_input(READERS[name].read, *map(str.encode, (before, piece, after)))


def test_a_reader_that_takes_the_square_of_its_input_is_caught():
    assert outgrows_its_input(re.compile(b"~[a~]*+b").search, b"", b"a" * 15 + b"~", b"")
