"""A pack as one zip."""

import io
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from reforestation import level_to_json, load_level
from reforestation.playthrough.level_set import LevelSet
from reforestation.storage import archives
from tests.levels import ISLAND, NURSE

ONE, TWO = level_to_json(NURSE), level_to_json(ISLAND)
SAMPLE = Path(__file__).parents[1] / "samples" / "format-1" / "pack.zip"


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def shape(root):
    level_set = LevelSet(Path(root).absolute())
    chapters = [
        (c.pack.info.name, c.pack.look.theme, [e.level for e in c.entries])
        for c in level_set.chapters
    ]
    return level_set.name, chapters


def test_a_packed_folder_plays_as_the_folder_does(run, write):
    write("07-embers/pack.json", author="Me", order=["b.json"])
    for name, content in (
        ("a.json", ONE),
        ("b.json", TWO),
        ("more/c.txt", "L: 1,1 3,1 1,3 3,3 2,0 2,4 0,2 4,2 2,2\nH: F F F F L L"),
    ):
        write(f"07-embers/{name}", content)
    write("07-embers/secret.docx", "no level")
    assert run("pack", "07-embers", "-o", "sent.zip", "--timeout=1")[:2] == (
        0,
        "Wrote sent.zip, with 3 levels.\n",
    )
    assert shape("sent.zip") == shape("07-embers") and shape("sent.zip")[1][0][1:] == (
        "embers",
        [ISLAND, NURSE],
    )
    assert len(zipfile.ZipFile("sent.zip").namelist()) == 4
    assert load_level("sent.zip/a.json") == load_level("sent.zip/07-embers/a.json") == NURSE
    assert "already exists" in run("pack", "07-embers", "-o", "sent.zip")[2]
    assert "this is a pack. Name a level in it" in run("solve", "sent.zip")[2]
    assert "cannot be changed" in run("edit", "sent.zip/a.json")[2]
    assert "cannot be changed" in run("new", "sent.zip/new.json")[2]


def test_a_faulty_pack_is_not_written(run, write):
    write("p/a.json", level_to_json(replace(NURSE, par=1)))
    status, _, messages = run("pack", "p", "-o", "p.zip")
    assert (status, "true par is 2" in messages, Path("p.zip").exists()) == (1, True, False)


def test_a_zip_inside_its_own_folder_is_not_packed_again(run, write):
    write("a.json", ONE)
    for _ in range(2):
        assert run("pack", ".", "-o", "p.zip", "--force")[1].endswith("with 1 level.\n")


def test_the_sample_pack_still_opens_whole():
    assert shape(SAMPLE) == ("Two woods", [("Two woods", "meadows", [ISLAND, NURSE])])


def unflagged(data, name, encoded):
    """A name in bytes that the zip does not declare."""
    return data.replace(name.encode(), encoded)


ORDER = json.dumps({"order": ["é.json"]})
MADE_BY = {
    "Finder": unflagged(
        zip_of(
            {
                "Woods/": "",
                "Woods/a.json": ONE,
                "Woods/XXX.json": TWO,
                "Woods/pack.json": ORDER,
                "Woods/.DS_Store": "\0",
                "__MACOSX/Woods/._a.json": "\0",
            }
        ),
        "XXX",
        "e\u0301".encode(),
    ),
    "Explorer": unflagged(
        zip_of({"a.json": ONE, "X.JSON": TWO, "Pack.json": ORDER, "Thumbs.db": "\0"}),
        "X.JSON",
        b"\x82.JSON",
    ),
    "PowerShell": zip_of({"Woods\\a.json": ONE, "Woods\\é.json": TWO, "Woods\\pack.json": ORDER}),
}


@pytest.mark.parametrize("maker", MADE_BY)
def test_a_zip_from_any_desktop_works(run, write, maker):
    write("Woods.ZIP", MADE_BY[maker])
    assert shape("Woods.ZIP") == ("Woods", [("Woods", "Woods", [ISLAND, NURSE])])
    status, _, messages = run("check", "Woods.ZIP")
    assert status == 0 and ("code page 850" in messages if maker == "Explorer" else not messages)


def with_flag(data, flag):
    at = data.index(b"PK\1\2") + 8
    return data[:at] + bytes([data[at] | flag]) + data[at + 1 :]


REFUSED = {
    "reaches outside": [
        zip_of({name: ONE})
        for name in ("../a.json", "/a.json", "a\\..\\..\\b.json", "C:a.json", "a/C:/b.json")
    ],
    "nested past the limit of 16": [zip_of({"a/" * 40 + "a.json": ONE})],
    "twice": [zip_of({"a.json": ONE, "./a.json": TWO})],
    "password": [with_flag(zip_of({"a.json": ONE}), 1)],
    "unusual way": [zip_of({"a.json": ONE}, zipfile.ZIP_BZIP2)],
    "damaged": [
        b"",
        zip_of({"a.json": ONE})[:-30],
        zip_of({"a.json": ONE}, 0).replace(b"Nurse", b"Curse"),
    ],
    "no levels": [zip_of({}), zip_of({"photo.jpg": "x"})],
    "unpack to over the limit of 1 MB": [zip_of({"a.json": " " * 2_000_000})],
    "over the limit of 1 MB for a pack": [zip_of({"a.jpg": " " * 2_000_000}, 0)],
    "more entries than the limit of 50": [zip_of({f"{n}.json": "" for n in range(51)})],
}


@pytest.mark.parametrize(
    ("cause", "data"), [(c, d) for c in REFUSED for d in REFUSED[c]], ids=lambda _: ""
)
def test_a_bad_zip_is_refused_by_cause(run, write, monkeypatch, tmp_path, cause, data):
    for limit, value in ("MOST_ENTRIES", 50), ("MOST_MB", 1), ("MOST_UNPACKED_MB", 1):
        monkeypatch.setattr(archives, limit, value)
    write("p.zip", data)
    for command in ("check", "p.zip"), ("p.zip", "--text"):
        status, _, messages = run(*command)
        assert (status, cause in messages, messages.count("\n")) == (1, True, 1), messages
    assert [path.name for path in tmp_path.iterdir()] == ["p.zip"]


def test_a_zip_in_a_folder_is_a_chapter_and_one_that_is_no_pack_only_a_warning(run, write):
    write("mine/a.json", ONE)
    write("mine/b.zip", zip_of({"b.json": TWO, "inner.zip": zip_of({"c.json": ONE})}))
    write("mine/broken.zip", "x")
    assert [levels for *_, levels in shape("mine")[1]] == [[NURSE], [ISLAND]]
    status, _, messages = run("check", "mine")
    assert status == 0 and "a zip inside a zip" in messages and '"broken.zip" is passed' in messages


def test_a_zip_that_is_replaced_is_read_again(write):
    write("p.zip", zip_of({"a.json": ONE}))
    assert load_level("p.zip/a.json") == NURSE
    shutil.move(write("q.zip", zip_of({"a.json": TWO})), "p.zip")
    assert load_level("p.zip/a.json") == ISLAND


def test_packing_keeps_a_zip_apart_from_a_folder_of_its_name_and_in_its_order(run, write):
    write("mine/pack.json", order=["woods.zip", "woods"])
    write("mine/woods/a.json", ONE)
    write("mine/woods.zip", zip_of({"a.json": TWO}))
    assert run("pack", "mine", "-o", "all.zip")[0] == 0
    chapters = [(c.pack.info.name, c.entries[0].level) for c in LevelSet(Path("all.zip")).chapters]
    assert chapters == [("woods", ISLAND), ("woods", NURSE)]


def test_packing_says_how_to_name_a_pack_and_fill_in_par_until_that_is_done(run, write):
    write("ponds/a.json", board=["..", "LL"], hand=["forest"])
    advice = run("pack", "ponds", "-o", "a.zip")[2]
    assert "pack.json" in advice and "check --fix" in advice
    write("ponds/pack.json", name="Ponds")
    run("check", "--fix", "ponds")
    assert run("pack", "ponds", "-o", "b.zip") == (0, "Wrote b.zip, with 1 level.\n", "")
