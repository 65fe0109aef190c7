"""No command, function or editor action drops what an author wrote."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import reforestation as rf
from reforestation.input.events import Drop
from reforestation.storage import own_levels, own_packs
from reforestation.storage.folders import Folders
from tests.inputs import INPUTS
from tests.levels import NURSE, TWO_WAYS, moves

LONG_WAY = ["forest:c1", "forest:c3", "lake:c2"]
ANNOTATED = """Ponds, second try
{"board": ["#...", // keep dry
  "#L.L", // keep dry
  "...."], "hand": "f f l", "Mood": {"a": [1]}, "outro": 7, "notes": "mine",
  "intended": ["forest:c1", "forest:c3", "lake:c2"]}"""


def keys_of(path):
    return json.loads(Path(path).read_bytes())


def kept(write, name):
    return write(name, (INPUTS / "kept" / name).read_bytes())


def edited(drive, path, keys=""):
    driver = drive()
    driver.app.routes.edit(path)
    driver.keys(keys)
    driver.finish_jobs()
    driver.keys("ctrl+s")
    return driver


def by_the_menu(choice, opening):
    def copy(path, run, drive):
        driver = drive()
        driver.machine.clipboard = ANNOTATED
        driver.keys("ctrl+v") if opening == "paste" else driver.send(Drop((str(path),)))
        driver.app.routes.resume()
        driver.keys("escape")
        driver.choose(choice)
        return next(driver.folders.levels.iterdir())

    return copy


WRITERS = {
    "fix": lambda path, run, drive: run("check", "--fix", path) and path,
    "convert": lambda path, run, drive: run("convert", path, "-o", "b.json") and "b.json",
    "save elsewhere": lambda path, *_: rf.save_level(rf.load_level(path), "b.json") or "b.json",
    "save a report": lambda path, *_: rf.save_level(rf.check(path).level, "b.json") or "b.json",
    "rename": lambda path, *_: own_levels.rename(path, "Other") and path,
    "duplicate": lambda path, *_: own_levels.duplicate(path),
    "editor": lambda path, run, drive: edited(drive, path, "j j") and path,
    "keep a file": by_the_menu("Keep this level", "drop"),
    "keep what was pasted": by_the_menu("Keep this level", "paste"),
    "edit a copy": by_the_menu("Edit a copy", "paste"),
}


@pytest.mark.filterwarnings("ignore::reforestation.LevelWarning")
@pytest.mark.parametrize("writer", WRITERS)
def test_every_way_of_saving_keeps_comments_notes_keys_and_the_intended_line(
    run, write, drive, writer
):
    saved = keys_of(WRITERS[writer](write("a.json", ANNOTATED), run, drive))
    assert saved["notes"] == ["mine", "Ponds, second try", "keep dry", "keep dry"]
    assert (saved["Mood"], saved["outro"], saved["intended"]) == ({"a": [1]}, 7, LONG_WAY)


@pytest.mark.parametrize("way", ["fix", "convert", "editor"])
def test_a_longer_winning_line_moves_to_intended_and_the_author_is_told(run, write, drive, way):
    path = kept(write, "intended-solution.json")
    if way == "editor":
        told = edited(drive, path).words
    else:
        told = run(
            *(["check", "--fix"] if way == "fix" else ["convert", "--force", "-o", path]), path
        )[2]
    saved = keys_of(path)
    assert (saved["par"], len(saved["solution"]), saved["intended"]) == (2, 2, LONG_WAY)
    assert 'now under "intended"' in told and run("check", path)[::2] == (0, "")


def test_a_second_line_goes_to_the_notes(run, write):
    other = ["forest:c3", "forest:c1", "lake:c2"]
    path = write("a.json", **keys_of(INPUTS / "kept/intended-solution.json"), intended=other)
    assert 'now under "notes"' in run("check", "--fix", path)[2]
    assert (keys_of(path)["intended"], keys_of(path)["notes"]) == (other, [{"solution": LONG_WAY}])


def test_an_unsolvable_draft_is_left_by_fix_and_keeps_its_line_in_the_editor(run, write, drive):
    path = kept(write, "unsolvable-draft.json")
    before = path.read_bytes()
    status, _, messages = run("check", "--fix", path)
    assert (status, "left as it is" in messages, path.read_bytes()) == (1, True, before)
    assert 'now under "intended"' in edited(drive, path).words
    assert (keys_of(path)["par"], keys_of(path)["intended"]) == (2, ["forest:c2", "lake:c2"])


@pytest.mark.parametrize("keys", ["j", "k", "l", "l j l k l"])
def test_the_authors_lines_turn_with_the_island(write, drive, keys):
    rf.save_level(replace(NURSE, intended=NURSE.solution), path := write("a.json", b""))
    driver = drive()
    driver.app.routes.edit(path)
    driver.keys("f1")
    driver.screen.document.draw(driver.screen.document.grid.painted([rf.Cell(-2, -1)], "#"))
    driver.keys(f"{keys} ctrl+s")
    saved = rf.load_level(path)
    assert saved.board != NURSE.board and saved.solution == saved.intended
    assert rf.check(saved).intended.wins


def test_a_solution_that_the_editor_filled_in_is_not_taken_for_the_authors(write, drive):
    driver = edited(drive, path := write("a.json", board=NURSE.board, hand="fl"))
    assert keys_of(path)["solution"] == ["forest:b2", "lake:b2"]
    driver.screen.document.draw(driver.screen.document.grid.painted([rf.Cell(1, 1)], "#"))
    driver.finish_jobs()
    driver.keys("ctrl+s")
    assert not {"intended", "notes"} & keys_of(path).keys()


def test_the_intended_line_is_typed_and_cleared_in_the_editor(write, drive):
    driver = edited(drive, path := write("a.json", board=NURSE.board, hand="fl"))
    for typed, line in ("f:b2 l b2", NURSE.solution), ("", None):
        driver.keys("escape")
        driver.choose("intended")
        driver.type(" then")
        driver.keys("enter")
        assert "not a line of moves" in driver.words and "then" in driver.words
        driver.keys("ctrl+a backspace")
        driver.type(typed)
        driver.keys("enter ctrl+s")
        assert rf.load_level(path).intended == line


def test_a_line_with_a_move_off_the_board_still_turns(write, drive):
    path = write("a.json", board=NURSE.board, hand="fl", intended="f:a1 l:d2")
    assert keys_of(edited(drive, path, "j") and path)["intended"] == ["forest:c1", "lake:d2"]


def test_saving_over_a_file_that_has_changed_keeps_a_copy_of_it(write, drive, home):
    driver = edited(drive, path := write("a.json", board=NURSE.board, hand="fl"))
    write(path, theirs := '{"notes": "an evening of work" "board": []}')
    driver.keys("j ctrl+s")
    driver.choose("Save over it")
    assert (home / "deleted-levels/a.json").read_text() == theirs and rf.load_level(path)


def test_arranging_starts_from_the_order_that_is_on_disk(write, drive, home):
    for name in "abc":
        write(home / f"levels/p/{name}.json", rf.level_to_json(NURSE))
    driver = drive()
    driver.app.routes.my_levels(home / "levels/p")
    path = write(home / "levels/p/pack.json", order=["c.json", "later.json"])
    driver.choose("up b.json")
    assert keys_of(path)["order"] == ["c.json", "b.json", "a.json", "later.json"]


@pytest.mark.parametrize(
    ("level", "line", "facts", "said"),
    [
        (NURSE, "f:b2 l:b2", (True, False, False), "wins. No other moves do."),
        (TWO_WAYS, "f:b1", (True, False, True), "wins. So does another: forest:b2."),
        (replace(NURSE, hand="ffl"), "f:a1 f:b2 l:b2", (True, True, True), "So does a shorter one"),
        (NURSE, "f:a1 l:a2", (False, False, True), "does not win. A different one does"),
    ],
)
def test_check_judges_the_intended_line(run, write, level, line, facts, said):
    path = write("a.json", rf.level_to_json(replace(level, intended=moves(line))))
    status, output, messages = run("check", path)
    assert (status, said in output, '"intended" does not' in messages) == (0, True, not facts[0])
    found = json.loads(run("check", "--json", path)[1])["intended"]
    assert (found["wins"], found["shorter"], found["different"]) == facts
    assert rf.load_level(run("share", path)[1]).intended is None


def test_text_that_is_not_unicode_is_never_rewritten(run, write, drive, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    path = kept(write, "windows-1251.json")
    pack = write("pack.json", '{name: "Лес"}'.encode("cp1251"))
    before = path.read_bytes(), pack.read_bytes()
    assert run("check", "--fix", ".")[2].count("left as it is") == 2
    assert run("convert", path, "-o", path, "--force")[0] == 1
    for act in (
        lambda: rf.save_level(NURSE, path),
        lambda: own_levels.rename(path, "Other"),
        lambda: own_packs.change_pack(Path(), name="Other"),
    ):
        with pytest.raises(rf.LevelError, match="UTF-8"):
            act()
    own_packs.add_to_pack(Path(), NURSE)
    edited(drive, path)
    assert (path.read_bytes(), pack.read_bytes()) == before
    assert keys_of("windows-1251-2.json")["name"] == "Лесное озеро"


@pytest.mark.parametrize("content", ["My thesis", '{"board": ["."], "hand": [', '{"name": "Pack"}'])
def test_save_level_replaces_only_a_level(write, content):
    with pytest.raises(rf.LevelError, match="not replaced"):
        rf.save_level(NURSE, path := write("a.json", content))
    assert path.read_text() == content


def test_a_levels_own_notes_win_and_the_files_stay_where_it_has_none(write):
    path = write("a.json", board=["."], hand=[], notes="old", mood=1, size=1)
    rf.save_level(rf.parse_level({"board": ["."], "hand": "f", "notes": "new", "size": 2}), path)
    assert [keys_of(path)[key] for key in ("notes", "mood", "size")] == ["new", 1, 2]


def test_save_pack_replaces_only_a_zip(write):
    level = write("p/a.json", rf.level_to_json(NURSE))
    with pytest.raises(rf.LevelError, match="not a zip"):
        rf.save_pack("p", level)
    for _ in range(2):
        rf.save_pack("p", "p.zip")
    assert rf.load_level(level) == rf.load_level("p.zip/a.json") == NURSE


def test_a_misspelt_key_is_told_to_python_too(write):
    keys = {"board": [".L"], "hand": "f", "height": ["01"]}
    for read in lambda: rf.parse_level(keys), lambda: rf.load_level(write("a.json", **keys)):
        with pytest.warns(rf.LevelWarning, match='Did you mean "heights"') as told:
            level = read()
        assert told[0].filename == __file__
    assert [found.code for found in rf.check(level).warnings] == ["unknown_key"]


def test_a_pack_has_its_licences_and_read_mes_and_names_what_it_leaves_out(run, write):
    inside = "LICENSE.txt", "README.ru.md", "more/COPYING", "LICENSES/MIT.txt"
    for name in *inside, "2.json5", "art/credits card.png", ".hidden":
        write(f"p/{name}", "words")
    write("p/1.json", rf.level_to_json(NURSE))
    assert run("pack", "p", "-o", "p.zip")[2].endswith(": 2.json5, art/credits card.png.\n")
    assert {*zipfile.ZipFile("p.zip").namelist()} == {f"p/{n}" for n in (*inside, "1.json")}
    with pytest.warns(rf.LevelWarning, match="2.json5"):
        rf.save_pack("p", "q.zip")


def test_arranging_a_pack_keeps_what_its_order_could_not_use(write, home):
    write("p/pack.json", order=["later.json", "a.json"], theme=[1])
    own_packs.add_to_pack(Path("p"), NURSE)
    own_packs.delete_level(Folders.under(home), write("p/a.json", rf.level_to_json(NURSE)))
    own_packs.change_pack(Path("p"), theme="embers")
    saved = keys_of("p/pack.json")
    assert (saved["order"], saved["notes"]) == (["nurse-tree.json", "later.json"], [{"theme": [1]}])


@pytest.mark.parametrize("way", ["command", "python", "play", "pause", "editor"])
def test_a_code_has_its_chapters_theme_and_its_packs_author(run, write, drive, way):
    write("p/pack.json", author="Sam")
    path, driver = write("p/07-embers/a.json", rf.level_to_json(NURSE)), drive()
    if way in ("command", "python"):
        code = run("share", path)[1] if way == "command" else rf.share_code(path)
    else:
        driver.app.routes.edit(path) if way == "editor" else driver.send(Drop(("p",)))
        driver.keys("escape" if way == "pause" else "ctrl+c")
        if way == "pause":
            driver.choose("copy")
        code = driver.machine.clipboard
    assert rf.load_level(code) == replace(NURSE, solution=None, theme="embers", author="Sam")
