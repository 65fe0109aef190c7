"""Files as people type them, and as phones, chats and mail pass them on."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import LevelError, load_level, parse_level, share_code
from reforestation.formats.share_code import find_codes
from reforestation.resources.code_pages import decoded
from reforestation.storage.level_files import read_any, read_file
from tests.inputs import INPUTS
from tests.levels import ISLAND, NURSE, level

TYPED = Path(__file__).parents[1] / "samples" / "typed"
CLEAN = (TYPED / "same/clean.json").read_text("utf-8")
POND = level("#.../#L.L/....", "fl", name="Étang")
ROWS, HAND = '["#...", "#L.L", "...."]', '["forest", "lake"]'


@pytest.mark.parametrize("path", sorted(TYPED.glob("same/*")), ids=lambda path: path.stem)
def test_each_sample_reads_as_the_clean_one_and_only_check_remarks_on_it(path):
    parsed = read_file(path)
    assert (parsed.require(), parsed.warnings) == (POND, [])
    assert bool(parsed.slips) == (path.stem != "clean")


def quoted_with(opener, closer):
    return "".join(part + (opener, closer)[at % 2] for at, part in enumerate(CLEAN.split('"')))[:-1]


@pytest.mark.parametrize(
    "typed",
    [
        *(quoted_with(*pair) for pair in ("„“", "«»", "‘’", "””", '"”', '“"', "＂＂")),
        CLEAN.replace(", ", "，").replace(": ", "："),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace('"name"', '\u200e"na\u00adme"\u2060').replace("lake", "la\u200bke"),
        CLEAN.replace("#L.L", "＃Ｌ．Ｌ").replace("....", "‥‥"),
        CLEAN.replace("Étang", "\\xc9t\\\nang"),
        CLEAN.replace("{", "{ # mine\n format: +0x1, /* a, b: c */"),
        CLEAN.replace(ROWS, '"#... / #L.L / ...."'),
        CLEAN.replace(ROWS, '["#...\\r\\n#L.L\\r\\n", "...."]'),
        *(
            CLEAN.replace(HAND, hand)
            for hand in ("[forest, Lake]", '"FL"', '"f l"', '["forest, lake"]', '"F; Lake"')
        ),
        f"Try this one: it's hard!\n```json\n{CLEAN}```\nTell me what {{you}} think.",
        f"~~~\n{CLEAN}~~~",
        f"`{CLEAN.strip()}`",
        "".join(f"> > {line}\n" for line in json.dumps(json.loads(CLEAN), indent=1).split("\n")),
        f"[{CLEAN}]",
        f"{CLEAN},",
    ],
    ids=lambda typed: "",
)
def test_the_rest_of_each_kind_reads_alike(typed):
    parsed = read_any(typed.encode(), "a", "a")
    assert (parsed.require(), parsed.warnings) == (POND, [])
    assert parsed.slips


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("‘Tom’s pond’", "Tom’s pond"),
        ("'Tom\\'s \"pond\"'", 'Tom\'s "pond"'),
        ("'Tom’s, I think'", "Tom’s, I think"),
        ("“The “Big” Pond”", "The “Big” Pond"),
        ('"“So”, // he said… ```"', "“So”, // he said… ```"),
        ('"👩\u200d🌾"', "👩\u200d🌾"),
    ],
)
def test_words_keep_their_own_quotes_and_marks(typed, name):
    assert parse_level(CLEAN.replace('"Étang"', typed)).name == name


@given(st.text(st.sampled_from("aÃ©€“森Лё🌳\x1b coding:cp1252"), max_size=400))
def test_good_utf8_is_never_taken_for_anything_else(text):
    for page in 1252, 1251, 932, 936:
        assert decoded(text.encode(), page) == decoded(text.encode("utf-16"), page) == (text, None)


def test_a_solution_may_be_one_text():
    typed = {"board": NURSE.board, "hand": "fl", "solution": "forest: b2 lake:B 2"}
    assert parse_level(typed | {"solution": "forest b2, l b2"}).solution == NURSE.solution
    assert parse_level(typed).solution == NURSE.solution


def test_a_list_of_levels_is_told_to_be_a_pack():
    with pytest.raises(LevelError, match=r"holds 2 levels.*pack"):
        load_level(TYPED / "ambiguous/list-of-levels.json")


def test_a_jam_file_may_leave_out_an_empty_line_but_not_its_hand(write):
    expected = level("#..../.L.L./...../...../.....", "fll", name="jam-no-forest-line")
    text = (TYPED / "jam-no-forest-line.txt").read_text()
    assert load_level(TYPED / "jam-no-forest-line.txt") == expected
    assert parse_level(f"```\n{text}\u200b\n```").board == expected.board
    with pytest.raises(LevelError, match="the H: line is missing"):
        load_level(write("a.txt", "F: 1,1\nL: 2,2"))


@pytest.mark.parametrize(
    "message", ["Try {}, it is hard", "see **{}**!", "(RF1- codes) _{}_ ok", "> {}\n> {}"]
)
def test_a_code_is_found_in_a_sentence(write, message):
    text = message.replace("{}", share_code(NURSE))
    assert load_level(text) == load_level(write("mail.txt", text)) == replace(NURSE, solution=None)


def test_several_codes_are_each_read_and_a_damaged_one_is_not_passed_over():
    one, two = share_code(NURSE), share_code(ISLAND)
    found = find_codes(f"1. {one[:30]}\n{one[30:]} and 2. {two[:-3]} then {two}.")
    assert [parsed.level and parsed.level.name for parsed in found] == [NURSE.name, None, "Island"]
    with pytest.raises(LevelError, match="there are 2 codes"):
        load_level(f"{one} {two}")


def test_json_that_quotes_a_code_is_still_itself():
    assert parse_level(CLEAN.replace("Étang", share_code(NURSE))).board == POND.board


@pytest.mark.parametrize("path", sorted(INPUTS.glob("read/*")), ids=lambda path: path.stem)
def test_labels_a_title_and_sea_in_heights_change_nothing(path):
    parsed = read_file(path)
    rows = [row.rstrip("~") for row in parsed.require().board]
    assert (rows, parsed.level.heights, parsed.warnings) == ([*POND.board], None, [])


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        (f"Tom's pond: a first try\n{CLEAN}", ["Tom's pond: a first try"]),
        (f"// one\nTwo\n{CLEAN}\nSent from my phone", ["// one\nTwo", "Sent from my phone"]),
        (f"Try it\n```\n{CLEAN}// a\n// a\n```\n// b", ["Try it", "a", "a", "// b"]),
        (f"[31/12, 12:03] Ann: {CLEAN}[12:04] Bo: hm", ["[31/12, 12:03] Ann:", "[12:04] Bo: hm"]),
        (
            f'[Puzzle] Ponds\n{CLEAN}"Good luck", she said',
            ["[Puzzle] Ponds", '"Good luck", she said'],
        ),
    ],
    ids=range(5),
)
def test_every_word_round_the_json_is_kept_once(typed, notes):
    assert (parse_level(typed), parse_level(typed).notes) == (POND, notes)
