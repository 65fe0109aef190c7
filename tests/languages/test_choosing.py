"""Which language is spoken, and what it does and does not change."""

import ctypes
import json
import plistlib
import subprocess
import sys
from dataclasses import replace
from datetime import date
from gettext import NullTranslations
from types import SimpleNamespace

import pytest

from reforestation import language
from reforestation.host import launcher
from reforestation.input.events import Motion
from reforestation.language import _, and_list, current_language, ngettext, sentences
from reforestation.playthrough.ways.endless import Endless
from reforestation.resources.catalogues import best_match, languages, own_name, set_language
from reforestation.resources.shipped import LEVELS
from reforestation.resources.system_language import system_languages
from reforestation.screens.menus.languages import change_language
from reforestation.words.made_levels import day_name, month_name
from tests.driver import Driver
from tests.every_screen import SCREENS
from tests.levels import NURSE

MITTEN = LEVELS / "01-first-shoots" / "06-mitten.json"


@pytest.fixture
def environment(monkeypatch):
    def set_only(**variables):
        for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_only


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fr_FR@euro"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "it_IT"}, "it"),
        ({"LC_MESSAGES": "it_IT", "LC_ALL": "pl_PL"}, "pl"),
        ({"LC_ALL": "", "LANG": "ko_KR"}, "ko"),
        ({"LC_ALL": "C", "LANG": "ko_KR"}, "en"),
        ({"LC_ALL": "pl_PL", "LANGUAGE": "ca:es:de"}, "es"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANGUAGE": "cy", "LANG": "ru_RU"}, "ru"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "zh_SG"}, "zh_CN"),
        ({"LANG": "zh_TW"}, "en"),
        ({"LANG": "../../de"}, "en"),
    ],
)
def test_the_language_follows_the_environment(environment, variables, code):
    environment(**variables)
    set_language("automatic")
    assert current_language() == code


@pytest.mark.parametrize(
    ("number", "code"), [(0x0C07, "de"), (0x0416, "pt_BR"), (0x0804, "zh_CN"), (0x0404, None)]
)
def test_windows_is_asked_for_the_language_of_its_menus(environment, monkeypatch, number, code):
    environment()
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert best_match(system_languages("win32")) == code


def test_a_macs_list_of_languages_is_read(environment, monkeypatch, tmp_path):
    environment()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert system_languages("darwin") == []
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    wishes = {"AppleLanguages": ["zh-Hant-HK", "zh-Hans-HK", "en-HK"]}
    path.write_bytes(plistlib.dumps(wishes, fmt=plistlib.FMT_BINARY))
    assert best_match(system_languages("darwin")) == "zh_CN"


def test_the_flag_wins_over_the_setting_and_that_over_the_system(run, home, environment):
    def spoken_by(*arguments):
        assert run(*arguments)[0] == 0
        return current_language()

    environment(LANG="ru_RU.UTF-8")
    assert spoken_by("explain", MITTEN) == "ru"
    (home / "settings.json").write_text('{"format": 1, "language": "ja"}')
    assert spoken_by("explain", MITTEN) == "ja"
    assert spoken_by("explain", MITTEN, "--language", "pt-br") == "pt_BR"
    assert spoken_by("--language", "en", "explain", MITTEN) == "en"
    assert spoken_by("check", MITTEN) == "en"
    for unusable in '{"format": 1, "language": "cy"}', '{"language": [', "[]":
        (home / "settings.json").write_text(unusable)
        assert spoken_by("explain", MITTEN) == "ru"
        assert (home / "settings.json").read_text() == unusable


def test_an_unknown_language_is_refused_with_the_list(run):
    status, _output, message = run("schema", "--language", "klingon")
    assert status == 2 and '"klingon" is not one of en, de, es, fr' in message


def test_what_programs_read_is_the_same_in_every_language(run, write):
    def outputs(code):
        def lines(*arguments):
            return list(
                map(json.loads, run(*arguments, "--json", "--language", code)[1].splitlines())
            )

        steps, (checked,) = lines("explain", MITTEN), lines("check", "bad.json")
        texts = [step.pop("text") for step in steps], checked["details"][0].pop("message")
        same = [
            run(*a, "--language", code) for a in (("share", MITTEN), ("convert", MITTEN, "-o-"))
        ]
        return texts, (steps, checked["details"], lines("replay", MITTEN, "forest:c2"), same)

    write("bad.json", board=["..", "."], hand=["forest"])
    (english, ours), (japanese, theirs) = outputs("en"), outputs("ja")
    assert ours == theirs
    assert not {*english[0], english[1]} & {*japanese[0], japanese[1]}


BELOW_THE_SETTINGS = "first lesson", "won", "lost", "title", "map", "mist", "whole map", "editor"


@pytest.mark.parametrize("name", [*BELOW_THE_SETTINGS, "editor menu", "map menu", "settings"])
def test_a_change_of_language_leaves_nothing_in_the_old_one(tmp_path, name):
    SCREENS[name](changed := Driver(tmp_path / "a"))
    english = changed.words
    change_language(changed.app.context, "ru")
    changed.send(Motion(None))
    SCREENS[name](born := Driver(tmp_path / "b"))
    born.send(Motion(None))
    assert changed.words == born.words != english


def test_the_win_of_one_of_our_levels_is_reworded_too(drive):
    driver = drive()
    driver.win()
    change_language(driver.app.context, "ru")
    driver.send(Motion(None))
    assert _("Next level") in driver.words and "Next level" not in driver.words


def test_settings_lists_each_language_and_the_choice_is_kept(drive, run, environment):
    SCREENS["languages"](driver := drive())
    assert all(own_name(code) in driver.words for code in languages())
    driver.click("de")
    assert driver.words.startswith("Sprache")
    environment(LANG="fr_FR")
    run("explain", MITTEN)
    assert current_language() == "de"
    driver.click("automatic")
    assert driver.words.startswith("Langue")


def test_an_authors_words_are_never_translated(drive):
    set_language("ru")
    own = replace(NURSE, name="Fox", intro="Forest never dies of thirst.")
    driver = drive(own)
    assert "Fox" in driver.words and own.intro in driver.words
    driver.open(str(MITTEN))
    assert "Mitten" not in driver.words and own.intro not in driver.words
    driver.app.routes.play(Endless(replace(NURSE, name="Otter Brook"), 1))
    assert "Otter" not in driver.words and "Brook" not in driver.words


def test_plurals_lists_and_dates_follow_the_language():
    set_language("ru")
    days = [ngettext("{count} day in a row", "{count} days in a row", n) for n in (1, 3, 5, 21)]
    assert [words.split()[1] for words in days] == ["день", "дня", "дней", "день"]
    assert day_name(date(2026, 3, 17)).startswith("17 марта 2026")
    assert month_name(date(2026, 3, 17)).lower().startswith("март 2026")
    assert and_list(["a1", "b2", "c3"]) == "a1, b2 и c3"
    set_language("fr")
    assert day_name(date(2026, 3, 1)).split() == ["1er", "mars", "2026"]
    set_language("ja")
    assert day_name(date(2026, 3, 17)) == "2026年3月17日"
    assert and_list(["a1", "b2", "c3"]).startswith("a1、b2")
    assert sentences("森。", "", "湖？", "a1.", "b2") == "森。湖？a1. b2"


@pytest.mark.parametrize(("code", "column"), [("de", 6), ("ja", 0)])
def test_a_sunday_stands_where_the_calendars_of_that_language_have_it(drive, code, column):
    set_language(code)
    SCREENS["daily"](driver := drive())
    places = sorted({driver.widget(f"2026-03-{day:02}").rect.x for day in range(2, 9)})
    assert places.index(driver.widget("2026-03-08").rect.x) == column


def test_a_slip_in_a_translation_shows_the_english():
    class Slipping(NullTranslations):
        def gettext(self, message):
            return "Als {Name} gespeichert."

    language.use_catalogue(Slipping(), "de")
    assert _("Saved as {name}.", name="a") == "Saved as a."


def test_the_launchers_entry_has_every_language(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    lines = launcher.install("linux").read_text("utf-8").splitlines()
    comments = dict(line.split("=", 1) for line in lines if line.startswith("Comment"))
    assert [*comments] == ["Comment", *(f"Comment[{code}]" for code in languages()[1:])]
    assert len({*comments.values()}) == len(comments)


def test_with_no_font_the_game_is_in_english_and_says_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    monkeypatch.setenv("WINDIR", str(tmp_path))

    def picture(code):
        path = tmp_path / f"{code}.png"
        command = "screenshot", MITTEN, "-o", path, "--size", "400x300", "--language", code
        done = subprocess.run(
            [sys.executable, "-m", "reforestation", *command], capture_output=True, text=True
        )
        return path.read_bytes(), done.stderr

    (english, silence), (japanese, message) = picture("en"), picture("ja")
    assert english == japanese and not silence
    assert ("Settings of Windows" if sys.platform == "win32" else "fonts-noto-cjk") in message


def test_choosing_a_language_with_no_font_says_so_at_once(drive, monkeypatch):
    monkeypatch.setattr(
        "reforestation.screens.menus.languages.can_draw", lambda text, code: code != "ko"
    )
    SCREENS["languages"](driver := drive())
    driver.click("ko")
    assert current_language() == "en" and "한국어" not in driver.words
    assert 'No font on this computer can show the language "ko"' in driver.words
