import random
import tracemalloc
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import Card, Level, LevelError, load_level
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.share_code import CODE_FORMAT, find_codes, read_code, share_code, wrap
from reforestation.rules import SYMBOLS
from tests.levels import NURSE, VALLEY, levels


@given(
    levels(side=9, cards=32),
    st.text(min_size=1),
    st.tuples(*[st.text()] * 5),
    st.none() | st.integers(0, 32),
)
def test_any_level_survives_a_code(puzzle, name, texts, par):
    more = dict(zip(("author", "intro", "theme", "outro", "idea"), texts, strict=True))
    puzzle = replace(puzzle, name=name, par=par, **more)
    assert load_level(share_code(puzzle)) == puzzle


def noise(side, cards):
    rng = random.Random(1)
    board, heights = (
        tuple("".join(rng.choices(symbols, k=side)) for _ in range(side))
        for symbols in (SYMBOLS, "0123")
    )
    return Level(board, tuple(rng.choices(list(Card), k=cards)), heights, par=5)


def test_the_busiest_7x7_is_short_and_the_largest_level_fits():
    assert len(share_code(noise(7, 32))) < 100
    assert load_level(share_code(noise(64, 32))) == noise(64, 32)


def test_a_code_is_written_in_the_newest_format():
    assert share_code(NURSE).startswith(f"RF{CODE_FORMAT.version}-")


def one_cell(tile, card=0, texts=b""):
    return read_code(wrap(bytes((0, 1, 1, 1, 255, tile * 4, card)) + texts, 2))


def test_version_2_has_room_for_more_tiles_cards_and_texts():
    for parsed in one_cell(15), one_cell(0, card=7):
        assert "newer version" in str(parsed.problems[0])
    assert one_cell(0, texts=b"\xff".join([b"a", b"b", b"c", b"", b"e", b"f"])).level.outro == "e"


def test_a_code_needs_a_tile_and_warns_of_an_unknown_theme():
    assert "all sea" in str(one_cell(7).problems[0])
    assert 'unknown theme "moon"' in str(one_cell(0, texts=b"\xff\xff\xffmoon").warnings[0])


def test_the_solution_stays_out():
    assert load_level(share_code(NURSE)) == replace(NURSE, solution=None)


def test_a_code_survives_mail_and_chat():
    code = share_code(VALLEY)
    assert load_level(f" `{code[:2]} {code[2:30].lower()}\r\n> {code[30:]}\u200b`\n") == VALLEY


def test_every_slip_of_one_character_is_noticed():
    code = share_code(VALLEY)
    for at in range(4, len(code)):
        for instead in "", "AB"[code[at] == "A"], "0":
            (problem,) = read_code(code[:at] + instead + code[at + 1 :]).problems
            assert str(problem) == "it is damaged or cut short. Copy the whole code again."


def test_a_newer_code_says_so():
    with pytest.raises(LevelError, match="newer version"):
        load_level(f"RF{CODE_FORMAT.version + 1}-" + share_code(VALLEY)[4:])


def test_no_code_unpacks_past_the_limits():
    bomb = wrap(b"\1" + zlib.compress(b"\1\1\0\0\0" + b"a" * 50_000_000, 1, -15), 1)
    tracemalloc.start()
    problems = read_code(bomb).problems
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000
    for problem in *problems, *read_code(wrap(b"\0\x41\1\0\0" + bytes(99), 1)).problems:
        assert "past the limits" in str(problem)
    assert problems


@given(st.lists(st.integers(0, 3) | st.integers(0, 255), max_size=30).map(bytes), st.integers(1, 2))
def test_whatever_passes_the_checksum_is_a_real_level_or_a_problem(payload, version):
    parsed = read_code(wrap(b"\0" + payload, version))
    assert parsed.problems or read_level(level_to_json(parsed.level).encode(), "", "x").level


def test_an_existing_path_wins_over_a_code(write):
    assert load_level(str(write(share_code(VALLEY), level_to_json(NURSE)))) == NURSE


def codes(count, **texts):
    return [share_code(replace(NURSE, name=str(number), **texts)) for number in range(count)]


def test_codes_up_to_the_limit_are_all_read_and_more_are_refused():
    found = find_codes("\n".join(codes(500)))
    assert [parsed.level.name for parsed in found] == list(map(str, range(500)))
    for count in 501, 700, 1100:
        (refusal,) = find_codes("\n".join(codes(count)))
        assert "more codes than the limit of 500" in str(refusal.problems[0])
    with pytest.raises(LevelError, match="limit of 500"):
        load_level("Try these: " + " ".join(codes(501)))


def test_codes_with_too_much_text_are_refused_before_they_fill_the_memory():
    message = " ".join(codes(6, intro="a" * 1_000_000) * 80)
    tracemalloc.start()
    (refusal,) = find_codes(message)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "limit of 4 MB" in str(refusal.problems[0]) and peak < 30_000_000


def test_pasting_says_how_many_codes_were_left_out(drive):
    driver, (one, two, *others) = drive(), codes(5)
    driver.machine.clipboard = " ".join([one[:-2], two[:-2], *others])
    driver.keys("ctrl+v")
    assert "2 codes are left out" in driver.words
    assert len(driver.screen.way.level_set.entries) == 3


def test_pasted_json_that_quotes_a_code_is_played_itself(drive):
    driver, quoting = drive(), replace(NURSE, intro=f"After {share_code(VALLEY)}")
    driver.machine.clipboard = level_to_json(quoting)
    driver.keys("ctrl+v")
    assert driver.screen.way.level == quoting
