from dataclasses import replace

import pytest
from PIL import Image

from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.resources import fonts
from tests.levels import NURSE

NO_SUCH_GLYPH = "\U0010fffd"


def drawn(text):
    image = Image.new("L", (200, 60))
    fonts.draw_text(image, 5, 45, text, 40, fonts.BOLD, 255)
    return image


@pytest.mark.parametrize("letters", ["森湖山", "あのさ", "한글숲", "ЖЯφ"])
def test_every_script_is_drawn_with_glyphs_of_its_own(letters):
    pictures = [drawn(letter) for letter in letters]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in (*pictures, drawn(NO_SUCH_GLYPH))}) == 4


def test_a_word_that_mixes_scripts_loses_no_glyph():
    apart, x = Image.new("L", (200, 60)), 5
    for letter in "a森Ж湖":
        fonts.draw_text(apart, x, 45, letter, 40, fonts.BOLD, 255)
        x += fonts.text_width(letter, 40, fonts.BOLD)
    assert drawn("a森Ж湖").tobytes() == apart.tobytes()


def test_a_title_in_another_script_reaches_the_screen_with_no_empty_box(drive):
    def title(name):
        frame = drive(replace(NURSE, name=name), size=(800, 600)).app.frame()
        return capture(offscreen_renderer(), frame).crop((0, 0, 200, 60)).tobytes()

    names = "森の湖", "山の湖", "森は湖", "森の海", "森の"
    assert len(set(map(title, names))) == len(names)


def test_our_text_is_as_wide_on_every_machine():
    """Pillow would use ligatures and finer advances wherever libraqm happens to be installed."""
    assert fonts.text_width("office fly", 20, fonts.REGULAR) == 71.0
