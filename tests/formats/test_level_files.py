import gzip
import json
import os
import tracemalloc
from dataclasses import replace

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import LevelError, load_level
from reforestation.cli.schema import schema_text
from reforestation.formats.decoding import visible
from reforestation.formats.json_text import parse
from reforestation.formats.level_json import KEYS, LEVEL_FORMAT, level_to_json, read_level
from reforestation.formats.pack_json import read_pack_info
from reforestation.storage.files import read_at_most
from reforestation.storage.packs import find_packs
from tests.inputs import INPUTS
from tests.levels import ISLAND, NURSE, level, levels
from tests.mutation import json_values
from tests.systems import WINDOWS

CLEAN = level_to_json(NURSE)
JAM = "F: 0,0 1,0\nL: 1,0 2,0 2,0\nM: 2,0 4,4\nH: F L F\n"
words = st.text().map(str.strip)
themes = st.text().map(visible).map(str.strip)  # a theme's name is read without invisible letters


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper().replace("NURSE TREE", "Nurse Tree"),
        CLEAN.replace("#F.", " m  f . ").replace('"forest"', '" F "').replace('"hand"', '" Hand "'),
        CLEAN.replace("forest:b2", " f : B2 ").replace("Nurse Tree", " Nurse Tree "),
        CLEAN.replace('"par": 2', '"par": 2.0').replace('"format": 1', '"format": " 1 "'),
        CLEAN.replace('"par": 2', '"par": "2", "heights": null, "author": null, "$schema": null'),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
    ],
    ids=len,
)
def test_typed_forms_read_as_the_clean_file_does(write, typed):
    assert load_level(write("a.json", typed)) == NURSE


def with_line(line):
    return '{\n"board": ["..", ".L"],\n"hand": ["forest"],\n' + line + "\n}"


OBJECT = 'a level is one object in braces, like {"board": ["..L", "#F."], "hand": ["forest"]}.'
SEVERAL = "it holds 2 levels, and a file can hold only one. Give each a file of its own in one folder, which makes a pack."
GAP = 'line 1: "board" has a gap at {}. Write ~ in each gap that is sea, and close the rest.'
FAULTS = {
    with_line('"par": 1 "name": "x"'): 'line 4, column 10: broken JSON: found "name". Put a comma or } before it.',
    with_line('"intro": "say "hi" now"'): 'line 4, column 16: broken JSON: a quote ends the text early. Inside text, write it as \\".',
    with_line('"name": Wood'): 'line 4, column 9: broken JSON: "Wood" is not a value. If it is text, put it in quotes.',
    with_line('"name": "x'): 'line 4, column 9: broken JSON: this quote is never closed. Add " before the end of the line.',
    with_line('"par": 1')[:-2]: "line 4, column 9: broken JSON: the file ends too soon. Add a comma or }.",
    with_line('"Hand": []'): 'line 4: the key "hand" is repeated from line 3. Keep one.',
    with_line('"heights": ["000", "000"]'): 'line 4: "heights" is 3x2, but "board" is 2x2. Give each tile one digit.',
    with_line('"heights": ["00", "04"]'): 'line 4: unknown height "4" at b2 (row 2 of "heights"). Use the digits 0 to 3.',
    with_line('"format": 3, "new": 1'): "line 4: format 3 is newer than this game reads (2). Update Reforestation.",
    with_line('"par": 1.5'): 'line 4: "par" must be a whole number, 0 to 32. Correct it, or leave it out.',
    with_line('"name": 7'): 'line 4: "name" must be text. Put it in double quotes.',
    with_line('"solution": ["b2"]'): 'line 4: unknown move "b2" in "solution": a move is card:cell, such as forest:b2.',
    '{"board": ["..", "..", "."], "hand": []}': 'line 1: row 3 of "board" has 1 tile, not 2. Make all rows the same length.',
    '{"board": [".T"], "hand": []}': 'line 1: unknown symbol "T" at b1 (row 1 of "board"). Use one of . F L # M w o x ~.',
    '{"board": ["."], "hand": ["tree"]}': 'line 1: unknown card "tree" in "hand": the cards are forest, lake, rain and beaver.',
    '{"board": ["."], "hand": 7}': 'line 1: "hand" must be a list. Write it like ["forest", "lake"].',
    '{"board": ["~~", "~ ~"], "hand": []}': 'line 1: "board" is all sea. Change at least one ~ to a tile, such as a full stop.',
    '{"board": ["."]}': '"hand" is missing. Add it, like "hand": ["forest", "lake"].',
    json.dumps({"board": ["." * 65], "hand": []}): 'line 1: "board" is 65x1, over the limit of 64x64. Make it smaller.',
    json.dumps({"board": ["."], "hand": ["f"] * 33}): 'line 1: "hand" has 33 cards, over the limit of 32. Remove some.',
    "[]": f"line 1: {OBJECT}",
    '"board": ["."], "hand": []': f"line 1, column 1: {OBJECT}",
    "#..\n.L.": f"line 2, column 1: {OBJECT}",
    '{"board": ["."]}\n{"board": ["."]}': SEVERAL,
    '{"levels": [{"board": ["."]}, {"board": ["."]}]}': SEVERAL,
    '```\n{"board": ["."]}\n```\nand\n```json\n{"board": ["."]}\n```': SEVERAL,
    '{"board": [" .", "..."], "hand": []}': GAP.format("a1"),
    '{"board": [". .", "..."], "hand": []}': GAP.format("b1"),
    '{"board": "#.. .L.", "hand": []}': 'line 1: "board" is one row, with a gap at d1. Give each row its own quotes, or write ~ for sea.',
    with_line('"heights": ["00", "0~"]'): 'line 4: "heights" has no digit for the tile at b2. Write one, from 0 to 3.',
    with_line('"heights": ["0 ", "00"]'): 'line 4: "heights" has no digit for the tile at b1. Write one, from 0 to 3.',
    with_line('"notes": [{"a": {"b": 1,\n"b": 2}}]'): 'line 5: the key "b" is repeated from line 4. Keep one.',
    with_line("") + ', "par": 1}': 'line 5, column 4: broken JSON: "par" comes after the end. Remove it, or the brace that closes too early.',
    with_line("") + "\nheights: 00/01": 'line 6, column 1: broken JSON: "heights" comes after the end. Remove it, or the brace that closes too early.',
    '"board": ["."], "notes": {"board": ["."], "hand": []}': f"line 1, column 1: {OBJECT}",
    json.dumps({"board": ["."] * 20_000, "hand": []}): 'line 1: "board" is far longer than any level\'s. Trim it.',
    json.dumps({"board": ["."], "hand": "f" * 20_000}): 'line 1: "hand" is far longer than any level\'s. Trim it.',
    "[" + "1,\n" * 20_000: "line 15000, column 2: it has more words and marks than the limit of 30000. Check that it is a level, and trim it.",
    '{"board": [[".", "FL"]], "hand": []}': 'line 1: item 1 of "board" must be text, as in ["..L", "#F."].',
    '{board: [“..], hand: []}': 'line 1, column 10: broken JSON: this quote is never closed. Add " before the end of the line.',
    b"PK\3\4\xff": "this is a zip file, not a level. If it is a pack, end its name in .zip.",
    b"{\\rtf1\\ansi": "the file is rich text. Save it as plain text.",
    "": 'the file is empty. A level needs "board" and "hand".',
    "[" * 9000: "line 1, column 42: broken JSON: brackets are nested too deeply. Remove some.",
    b"\x89PNG\r\n\x1a\n\0": "the file is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark. If it is a level, save it as UTF-8.",
}  # fmt: skip


@pytest.mark.parametrize("content", FAULTS, ids=range(len(FAULTS)))
def test_each_fault_gets_its_message(write, content):
    with pytest.raises(LevelError) as error:
        load_level(write("a.json", content))
    assert str(error.value) == f"a.json: {FAULTS[content]}"


def test_an_unknown_key_is_a_warning_that_names_the_nearest():
    parsed = read_level(with_line('"hieghts": 1').encode(), "a", "a")
    assert list(map(str, parsed.warnings)) == [
        'line 4: unknown key "hieghts". Did you mean "heights"?'
    ]
    assert not parsed.problems


@pytest.mark.parametrize("key", ["zzz", "difficulty", "x"])
def test_a_key_unlike_any_is_offered_none(key):
    (warning,) = read_level(with_line(f'"{key}": 1').encode(), "a", "a").warnings
    assert str(warning) == f'line 4: unknown key "{key}". It is kept, but does nothing.'


@pytest.mark.parametrize(
    ("content", "advice"), [("", "or delete it"), ('["a.json"]', '"order"'), ("Mine", '"order"')]
)
def test_a_wrong_pack_file_is_told_what_a_pack_file_holds(content, advice):
    (problem,) = read_pack_info(content.encode(), "a", "a")[1].problems
    assert advice in str(problem) and "board" not in str(problem)


def test_a_file_is_written_in_the_newest_format_and_sea_is_read_in_any(write):
    assert json.loads(level_to_json(NURSE))["format"] == LEVEL_FORMAT.version
    older = level_to_json(ISLAND).replace('"format": 2', '"format": 1')
    assert load_level(write("a.json", older)) == ISLAND


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ('"theme": "Embers"', ""),
        ('"theme": "moon"', 'line 4: unknown theme "moon" is ignored. Use one of first-shoots, '),
        ('"outro": [1]', 'line 4: "outro" is ignored, as it is not text. Put it in double quotes.'),
    ],
)
def test_a_wrong_theme_or_outro_is_a_warning(line, warning):
    parsed = read_level(with_line(line).encode(), "a", "a")
    assert [str(found)[: len(warning)] for found in parsed.warnings] == [warning] * bool(warning)
    assert not parsed.problems


@pytest.mark.parametrize("value", ["moon", "", None, 0, False, [], {"sky": [1, "é"]}])
@pytest.mark.parametrize("key", ["theme", "outro", "idea", "order", "intended"])
def test_whatever_a_stored_file_has_in_a_later_key_is_still_saved(key, value):
    document = json.loads(CLEAN) | {key: value}
    parsed = read_level(json.dumps(document).encode(), "a", "a")
    saved = level_to_json(parsed.require())
    if (key != "order" and value in ("", None)) or (key, value) == ("intended", []):
        del document[key]
    assert list(json.loads(saved).items()) == list(document.items())


def test_a_new_outro_moves_one_that_was_not_text_to_the_notes():
    saved = json.loads(level_to_json(replace(NURSE, outro="Bye.", other_keys={"outro": 7})))
    assert (saved["outro"], saved["notes"]) == ("Bye.", [{"outro": 7}])


@pytest.mark.parametrize("notes", [[1] * 40_000, {str(n): [n] for n in range(9000)}], ids=len)
def test_notes_with_very_many_parts_are_read_whole(write, notes):
    assert load_level(write("a.json", notes=notes, board=["."], hand=[])).notes == notes


def test_the_largest_board_may_be_written_as_lists_of_cells(write):
    path = write("a.json", board=[["."] * 64] * 64, heights=[[1] * 64] * 64, hand=["f"] * 32)
    assert load_level(path).heights == ("1" * 64,) * 64


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", (INPUTS / "refused/sheet.csv").read_bytes(), "is a spreadsheet"),
        ("a.XLSX", b"PK\3\4", "is a spreadsheet"),
        ("a.tar.gz", gzip.compress(CLEAN.encode()), "only .zip archives"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c\0\4", "only .zip archives"),
    ],
    ids=lambda value: str(value)[:8],
)
def test_a_file_of_another_kind_is_told_its_true_cause(run, write, name, content, cause):
    for command in "check", "play":
        status, _, messages = run(command, write(name, content))
        assert (status, cause in messages) == (1, True)


def most_memory_of(act):
    tracemalloc.start()
    try:
        act()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_huge_file_is_refused_without_being_read(write):
    """No larger, as Windows writes out every zero of it."""
    os.truncate(write("a.json", CLEAN), 100_000_000)

    def refused():
        with pytest.raises(LevelError, match="over the limit of 1 MB"):
            load_level("a.json")

    assert most_memory_of(refused) < 25_000_000


def test_a_small_file_costs_little_memory_however_large_its_limit(write):
    path = write("a.json", CLEAN)
    assert most_memory_of(lambda: read_at_most(path, 16_000_000)) < 200_000


@given(levels(side=9, cards=32), words.filter(bool), words, words, themes, words)
def test_any_level_survives_a_file_and_fits_the_schema(puzzle, name, author, intro, theme, outro):
    puzzle = replace(
        puzzle, name=name, author=author, intro=intro, theme=theme, outro=outro, idea=intro
    )
    text = level_to_json(puzzle)
    assert read_level(text.encode(), "a", "a").require() == puzzle
    jsonschema.Draft7Validator(json.loads(schema_text())).validate(json.loads(text))


def test_the_schema_describes_every_key_and_rejects_faults():
    schema = json.loads(schema_text())
    jsonschema.Draft7Validator.check_schema(schema)
    assert {key for key, value in schema["properties"].items() if value["description"]} == set(KEYS)
    boards = {"board": ["T"]}, {"board": ["~ ~"]}
    for wrong in *boards, {"hand": ["tree"]}, {"heights": ["4"]}, {"solution": ["b2"]}:
        assert not jsonschema.Draft7Validator(schema).is_valid(json.loads(CLEAN) | wrong)


@given(json_values)
def test_our_parser_agrees_with_the_standard_one(value):
    for in_ascii in True, False:
        document = parse(json.dumps([value], indent=1, ensure_ascii=in_ascii))
        assert [node.plain() for node in document.values] == [[value]]
        assert not (document.problem or document.slips or document.comments)


@given(st.dictionaries(st.sampled_from(KEYS), json_values))
def test_any_values_give_a_level_or_problems(keys):
    parsed = read_level(json.dumps(json.loads(CLEAN) | keys).encode(), "a", "a")
    assert parsed.level or parsed.problems


@pytest.mark.parametrize(
    "typed", [JAM, JAM.lower().replace(",", " , ").replace("\n", " \r\n\r\n"), JAM.encode("utf-16")]
)
def test_a_jam_file_reads_with_mountain_over_lake_over_forest(write, typed):
    expected = level("FL#../...../...../...../....#", "flf", name="one")
    assert load_level(write("one.txt", typed)) == expected


def test_a_jam_file_reports_all_its_faults(write):
    with pytest.raises(LevelError) as error:
        load_level(write("a.txt", "F: 5,0\nL:\nH: F R"))
    assert str(error.value).splitlines() == [
        'a.txt: line 1: "5,0" is not a cell. Write x,y with each from 0 to 4.',
        'a.txt: line 3: unknown card "R". Use F or L.',
    ]


def test_a_pack_is_its_levels_in_natural_order(write, tmp_path):
    for name in "10.json", "B.JSON", "a.json", "sub/1.json", ".x.json", "level.schema.json":
        write(name, CLEAN)
    write("2.txt", JAM)
    write("notes.txt", "To do:\nF: more forests\nbuy milk")
    write("pack.json", name="Mine")
    if not WINDOWS:  # which has neither
        os.mkfifo("pipe.json")
        os.symlink(tmp_path, "sub/loop")
    packs = [(pack.info.name, [file.name for file in pack.files]) for pack in find_packs(tmp_path)]
    assert packs == [("Mine", ["2.txt", "10.json", "a.json", "B.JSON"]), ("sub", ["1.json"])]


def test_a_packs_order_comes_first_and_the_rest_follow_by_name(run, write, tmp_path):
    for name in "a.json", "b.json", "C.json", "d.json", "x/1.json", "y/1.json":
        write(name, CLEAN)
    write("pack.json", order=["d.json", "gone.json", "y", "c.JSON", "d.json"])
    top, *below = find_packs(tmp_path)
    assert [file.stem for file in top.files] == ["d", "C", "a", "b"]
    assert [pack.folder.name for pack in below] == ["y", "x"]
    warning = 'line 4: "order" names "gone.json", which is not a level here.'
    for checked in ".", "pack.json":
        status, _, messages = run("check", checked)
        assert (status, messages.count("warning"), warning in messages) == (0, 1, True)


@given(st.sampled_from(["theme", "order"]), json_values)
def test_no_theme_or_order_keeps_a_pack_from_opening(key, value):
    info, parsed = read_pack_info(json.dumps({"name": "Mine", key: value}).encode(), "a", "a")
    assert (info.name, parsed.problems) == ("Mine", [])
    assert parsed.warnings or not value or not str(value).strip()


@pytest.mark.parametrize("more", ["[]", "{}"])
def test_what_follows_the_level_is_named(more):
    (problem,) = read_level(f"{CLEAN}\n{more}".encode(), "a", "a").problems
    assert f'"{more[0]}" comes after the end' in str(problem)
