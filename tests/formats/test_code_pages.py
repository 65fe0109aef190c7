"""Text that is not Unicode is read by the player's language, and never rewritten."""

import json

import pytest

from reforestation.storage.level_files import read_file
from tests.inputs import INPUTS

RUSSIAN = (INPUTS / "kept/windows-1251.json").read_bytes()


@pytest.mark.parametrize(
    ("language", "page", "name"),
    [
        ("en_GB.UTF-8", 1252, "Étang"),
        ("C", 1252, "Étang"),
        ("ru_RU", 1251, "Лес"),
        ("pl", 1250, "Łąka"),
        ("cs_CZ", 1250, "Řeka"),
        ("el", 1253, "Δάσος"),
        ("ja_JP", 932, "表の丘"),
        ("zh_CN", 936, "森林"),
        ("zh_TW", 950, "森林"),
        ("ko", 949, "숲"),
    ],
)
def test_the_systems_language_gives_the_page_and_the_message_names_it(
    write, monkeypatch, language, page, name
):
    monkeypatch.setenv("LANGUAGE", language)
    text = json.dumps({"name": name, "board": ["."], "hand": "f"}, ensure_ascii=False)
    parsed = read_file(write("a.json", text.encode(f"cp{page}")))
    assert parsed.require().name == name
    assert f"Windows-{page}" in parsed.first_warning and "UTF-8" in parsed.first_warning
    for encoding in "utf-8", "utf-16":
        parsed = read_file(write("b.json", text.encode(encoding)))
        assert (parsed.require().name, parsed.warnings) == (name, [])


def test_an_authors_command_reads_by_the_players_setting_and_answers_in_english(run, write, home):
    write("a.json", RUSSIAN)
    (home / "settings.json").write_text('{"format": 1, "language": "ru"}')
    _, output, messages = run("convert", "a.json", "-o", "-")
    assert json.loads(output)["name"] == "Лесное озеро" and "read as Windows-1251" in messages
    assert "Windows-1250" in run("check", "a.json", "--language", "pl")[2]
