"""Names of files and in zips, from any desktop and under any locale."""

import json
import logging
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from PIL import Image

from reforestation import level_to_json
from reforestation.input.events import Drop
from reforestation.playthrough.level_set import LevelSet
from reforestation.resources.fonts import Style, draw_text
from reforestation.storage import level_files, packs
from reforestation.storage.archives import zipped
from tests.inputs import INPUTS
from tests.levels import NURSE
from tests.systems import linux_only

NAMELESS = (INPUTS / "read/clean.json").read_bytes()


def names_in(path):
    level_set = LevelSet(Path(path).absolute())
    return level_set.name, [entry.name for entry in level_set.entries]


@pytest.mark.parametrize(
    ("file", "language", "names"),
    [
        ("russian-with-unicode-names", "ja", ("Лес", ["Холм", "Пруд"])),
        ("japanese-explorer", "ja", ("森", ["表の丘", "ソラ", "池"])),
        ("chinese-explorer", "zh_CN", ("森林", ["山丘", "池塘"])),
    ],
)
def test_explorers_names_come_from_their_field_or_else_the_players_language(
    monkeypatch, file, language, names
):
    monkeypatch.setenv("LANGUAGE", language)
    assert names_in(INPUTS / "zips" / f"{file}.zip") == names


@pytest.mark.parametrize(
    ("language", "page", "name"), [("ko", 949, "숲속"), ("ru", 866, "Пруд"), ("pl", 852, "Łąka")]
)
def test_other_languages_names_are_read_and_their_page_is_named(
    run, write, monkeypatch, language, page, name
):
    monkeypatch.setenv("LANGUAGE", language)
    data = zipped({"XXXX.json": NAMELESS}).replace(b"XXXX", name.encode(f"cp{page}"))
    assert names_in(write("p.zip", data))[1] == [name]
    assert f"code page {page}" in run("check", "p.zip")[2]


@pytest.mark.parametrize("language", ["en", "ru", "zh_CN", "ko"])
def test_a_backslash_inside_a_character_splits_no_folder_in_any_language(monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    (chapter,) = LevelSet(INPUTS / "zips/japanese-explorer.zip").chapters
    assert len(chapter.entries) == 3


def test_a_name_from_a_mac_is_composed_and_drawn_whole(write):
    apart = unicodedata.normalize("NFD", "숲")
    write(f"{apart}/{apart}.json", NAMELESS)
    write("p.zip", zipped({f"{apart}/{apart}.json": NAMELESS}))
    assert names_in(apart) == names_in("p.zip") == ("숲", ["숲"])
    pictures = Image.new("L", (99, 40)), Image.new("L", (99, 40))
    for picture, text in zip(pictures, ("й", unicodedata.normalize("NFD", "й")), strict=True):
        draw_text(picture, 4, 30, text, Style(24), 255)
    assert pictures[0].getbbox() and pictures[0].tobytes() == pictures[1].tobytes()


@pytest.mark.parametrize(("depth", "status"), [(16, 0), (17, 1)])
def test_a_zip_may_be_exactly_as_deep_as_the_limit(run, write, depth, status):
    assert run("check", write("p.zip", zipped({"a/" * depth + "1.json": NAMELESS})))[0] == status


def test_a_name_of_thousands_of_digits_is_listed_in_its_place(drive, home):
    names = "9" * 4301, "10", "9", "010"
    (home / "levels").mkdir()
    data = zipped({f"{name}.json": NAMELESS for name in names} | {f"{names[0]}/a.json": NAMELESS})
    (home / "levels/p.zip").write_bytes(data)
    assert [name[:4] for name in names_in(home / "levels")[1]] == ["9", "010", "10", "9999", "a"]
    driver = drive()
    driver.app.routes.my_levels()
    assert "1. 9" in driver.words


IN_ANOTHER_LOCALE = """
import sys
from pathlib import Path
from reforestation.input.events import Drop
from reforestation.playthrough.level_set import LevelSet
from tests.driver import Driver

assert sys.getfilesystemencoding() == "ascii"
driver = Driver(Path(sys.argv[1]))
driver.send(Drop((sys.argv[2],)))
driver.win()
for choice in "Keep this pack", "Edit a copy":
    driver.keys("escape")
    driver.choose(choice)
driver.app.routes.leave_editor()
driver.app.routes.my_levels()
print(ascii(driver.words), len(LevelSet(driver.folders.levels).entries))
"""


@linux_only("a locale that limits the letters of file names")
def test_names_that_the_locale_cannot_spell_are_played_kept_copied_and_listed(write, home):
    content = level_to_json(NURSE).replace("Nurse Tree", "Пруд").encode()
    path = write("p.zip", zipped({"Лес/Холм/Пруд.json": content, "Лес/Я.json": content})).absolute()
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run(
        [sys.executable, "-c", IN_ANOTHER_LOCALE, home, path],
        cwd=Path(__file__).parents[2],
        env=os.environ | locale,
        capture_output=True,
        text=True,
    )
    assert (done.stderr, done.stdout[-2:]) == ("", "3\n")
    assert all(ascii(name)[1:-1] in done.stdout for name in ("Лес", "Пруд"))


@pytest.mark.parametrize(
    ("module", "function"), [(level_files, "read_level"), (packs, "read_pack_info")]
)
def test_a_file_that_breaks_a_reader_leaves_the_rest_of_the_list(
    drive, write, home, monkeypatch, caplog, module, function
):
    def breaking(data, *rest):
        return 1 / 0 if b"bad" in data else read(data, *rest)

    driver, read = drive(), getattr(module, function)
    write(home / "levels/good.json", level_to_json(NURSE))
    write(home / "levels/p" / ("a.json" if function == "read_level" else "pack.json"), name="bad")
    monkeypatch.setattr(module, function, breaking)
    with caplog.at_level(logging.ERROR):
        driver.app.routes.my_levels()
        assert "Nurse Tree" in driver.words and "ZeroDivisionError" in caplog.text


HOSTILE = "a\x1b[2J\x07\x08\x9b\r\u202eb"


@pytest.mark.parametrize("named", [False, True])
def test_no_control_character_of_a_pack_reaches_the_terminal(run, write, monkeypatch, named):
    keys = {"name": HOSTILE, "author": HOSTILE, "intro": HOSTILE} if named else {}
    level = json.loads(level_to_json(NURSE)) | keys | {"outro": HOSTILE, HOSTILE: 1}
    files = {
        f"{HOSTILE}/pack.json": json.dumps(keys | {"order": [HOSTILE]}).encode(),
        f"{HOSTILE}/{HOSTILE}/{HOSTILE}.json": json.dumps(level).encode(),
        f"{HOSTILE}/{HOSTILE}.json": b"{",
        f"{HOSTILE}/{HOSTILE}.7z": b"",
        f"{HOSTILE}/z.json": NAMELESS,
    }
    path = write("p.zip", zipped(files))
    typed = iter(["levels", "go 2", "f b2", "l b2", "next", "levels", "edition", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    for command in ("play", "--text"), ("check",), ("pack", "-o", "q.zip"):
        _, *streams = run(*command, path)
        assert "\\x1b" in "".join(streams)
        assert "".join(streams).replace("\n", "").isprintable()


def test_a_zip_made_inside_its_own_folder_does_not_double_its_levels(run, write):
    write("woods/1.json", NAMELESS)
    write("woods/pack.json", author="Me")
    run("check", "--fix", "woods")
    for output in "woods/woods.zip", "woods/out/again.zip":
        assert run("pack", "woods", "-o", output)[::2] == (0, "")
    assert names_in("woods") == names_in("woods/woods.zip") == ("woods", ["1"])


@pytest.mark.parametrize(("answer", "zips"), [("replace", 1), ("both", 2), ("cancel", 1)])
def test_keeping_a_newer_zip_of_a_pack_offers_to_replace_it(drive, home, answer, zips):
    driver, versions = drive(), [INPUTS / "zips/woods.zip"] * 2 + [INPUTS / "zips/woods-v2.zip"]
    for path in versions:
        assert "Replace" not in driver.words
        driver.send(Drop((str(path),)))
        driver.keys("escape")
        driver.choose("Keep this pack")
    driver.choose(answer)
    kept, deleted = (sorted(home.glob(f"{name}/*")) for name in ("levels", "deleted-levels"))
    assert len(kept) == zips
    assert (home / "levels/woods.zip").read_bytes() == versions[-(answer == "replace")].read_bytes()
    assert [path.read_bytes() for path in deleted] == [versions[0].read_bytes()] * (
        answer == "replace"
    )
