from dataclasses import replace

import pytest
from PIL import Image

from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.resources import fonts
from reforestation.resources.system_fonts import REGIONS, candidates
from tests.levels import NURSE

NO_SUCH_GLYPH = "\U0010fffd"


def drawn(text, language=""):
    image = Image.new("L", (200, 60))
    fonts.draw_text(image, 5, 45, text, fonts.Style(40, fonts.BOLD, language), 255)
    return image


@pytest.mark.parametrize("letters", ["森湖山", "あのさ", "한글숲", "ЖЯφ", "जगल"])
def test_every_script_is_drawn_with_glyphs_of_its_own(letters):
    pictures = [drawn(letter) for letter in letters]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in (*pictures, drawn(NO_SUCH_GLYPH))}) == 4


def test_a_word_that_mixes_scripts_loses_no_glyph():
    apart, x = Image.new("L", (200, 60)), 5
    for letter in "a森Ж湖":
        fonts.draw_text(apart, x, 45, letter, fonts.Style(40, fonts.BOLD), 255)
        x += fonts.text_width(letter, fonts.Style(40, fonts.BOLD))
    assert drawn("a森Ж湖").tobytes() == apart.tobytes()


def test_a_title_in_another_script_reaches_the_screen_with_no_empty_box(drive):
    def title(name):
        frame = drive(replace(NURSE, name=name), size=(800, 600)).app.frame()
        return capture(offscreen_renderer(), frame).crop((0, 0, 200, 60)).tobytes()

    names = "森の湖", "山の湖", "森は湖", "森の海", "森の"
    assert len(set(map(title, names))) == len(names)


def test_our_text_is_as_wide_on_every_machine():
    """Pillow would use ligatures and finer advances wherever libraqm happens to be installed."""
    assert fonts.text_width("office fly", fonts.Style(20)) == 71.0


@pytest.mark.parametrize("letter", "直骨")
def test_china_and_japan_each_get_their_own_form_of_a_character(letter):
    assert drawn(letter, "ja").tobytes() != drawn(letter, "zh_CN").tobytes()


def test_an_authors_japanese_looks_japanese_in_any_language():
    assert drawn("直す", "de").tobytes() == drawn("直す", "ja").tobytes()


def test_a_glyph_that_no_font_has_is_known_to_be_missing():
    assert fonts.can_draw("Жé森숲जंगल") and not fonts.can_draw("a\U0010fff0")


def test_windows_and_macos_offer_each_region_its_own_font_first(tmp_path, monkeypatch):
    monkeypatch.setenv("WINDIR", str(tmp_path))
    (tmp_path / "Fonts").mkdir()
    (tmp_path / "Fonts/ebrima.ttf").touch()
    for platform in "win32", "darwin":
        firsts = {next(candidates("森", r, bold, platform)) for r in REGIONS for bold in (0, 1)}
        assert len(firsts) == 6
    assert [*candidates("ሀ", "", False, "win32")][-1].path.endswith("ebrima.ttf")


def test_quotes_are_full_width_in_chinese_only():
    style = fonts.Style(20, language="zh_CN")
    assert fonts.text_width("“森”", style) == 60 and fonts.text_width("“a”", style) < 30
