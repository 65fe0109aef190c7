"""A stored level that is now refused stays listed, is never altered, and opens in the editor."""

import json

import pytest

from reforestation import load_level
from reforestation.storage.archives import zipped
from reforestation.storage.saves import Mark, level_key
from tests.inputs import INPUTS
from tests.levels import level

GAPS = (INPUTS / "refused/gaps-in-rows.json").read_bytes()
CLOSED = level("..../FL../...L", "flf")


def opened_from_my_levels(drive, name, data, zip_it=False):
    driver = drive()
    driver.folders.levels.mkdir()
    stored = driver.folders.levels / ("kept.zip" if zip_it else name)
    stored.write_bytes(zipped({name: data}) if zip_it else data)
    driver.app.routes.my_levels()
    driver.choose(f"level {stored / name if zip_it else stored}")
    driver.choose("Edit")
    return driver, stored, stored.read_bytes()


@pytest.mark.parametrize("zip_it", [False, True])
@pytest.mark.parametrize(
    ("answer", "board"),
    [("gaps_are_sea", ("..~..", "FL~..", "..~.L")), ("gaps_are_nothing", CLOSED.board)],
)
def test_the_editor_asks_what_the_gaps_are_and_saves_beside(drive, zip_it, answer, board):
    driver, stored, before = opened_from_my_levels(drive, "gaps.json", GAPS, zip_it)
    assert "Are the gaps sea?" in driver.words
    driver.choose(answer)
    driver.keys("j j ctrl+s")
    (new,) = {*driver.folders.levels.iterdir()} - {stored}
    assert (load_level(new).board, stored.read_bytes()) == (board, before)


def test_closing_the_gaps_gives_the_puzzle_whose_marks_were_won(drive):
    driver, *_ = opened_from_my_levels(drive, "gaps.json", GAPS)
    driver.app.saves.award(level_key(CLOSED), Mark.SOLVED)
    driver.choose("gaps_are_nothing")
    assert driver.app.saves.has(level_key(driver.screen.document.level))


def test_no_answer_writes_nothing(drive):
    driver, stored, _ = opened_from_my_levels(drive, "gaps.json", GAPS)
    driver.keys("escape")
    driver.finish_jobs()
    assert [*driver.folders.levels.iterdir()] == [stored]


def test_a_key_repeated_in_the_notes_is_saved_beside_with_both_values(drive):
    data = (INPUTS / "refused/repeated-key-in-notes.json").read_bytes()
    driver, stored, before = opened_from_my_levels(drive, "a.json", data)
    assert 'the key "todo" is repeated' in driver.words
    driver.keys("ctrl+s")
    notes = json.loads(stored.with_name("a-2.json").read_bytes())["notes"]
    assert (notes, stored.read_bytes()) == (
        {"todo": "first idea", "todo (2)": "second idea"},
        before,
    )
