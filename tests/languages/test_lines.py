"""Where lines break, and how a label keeps to its button."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation.resources.fonts import SEMIBOLD
from reforestation.ui.line_breaks import last_break
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Font, label

PAGE = Page.for_window((1280, 720))


@pytest.mark.parametrize(
    ("text", "most", "first_line"),
    [
        ("one two three", 9, "one two"),
        ("Où va la carte ? Ici", 14, "Où va la"),
        ("Où va la carte\u00a0? Ici", 15, "Où va la"),
        ("la carte « Lac » va", 11, "la carte"),
        ("la carte « Lac » va", 15, "la carte"),
        ("Kamera-Empfindlichkeit", 12, "Kamera-"),
        ("森が広がります。湖です", 7, "森が"),
        ("ありがとうございます。湖", 10, "ありがとうございま"),
        ("森が広がります。湖です", 8, "森が広がります。"),
        ("受け持つ必要があります", 7, "受け持つ"),
        ("これは「森」です", 4, "これは"),
        ("森のカードです", 4, "森の"),
        ("森林在b12旁边", 5, "森林在"),
        ("森林，湖泊", 2, "森"),
        ("숲이 호수 옆으로", 4, "숲이"),
        ("नमस्ते", 3, "नम"),
        ("unbreakable", 4, "unbr"),
    ],
)
def test_a_line_ends_where_its_language_allows(text, most, first_line):
    assert text[: last_break(text, most)] == first_line


@given(st.text("ab -?«»森湖。「」カーっ숲\u00a0", max_size=60), st.integers(60, 300))
def test_wrapping_loses_no_character_and_overruns_no_line(text, width):
    lines = PAGE.wrap(text, width, 17, 99)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(PAGE.measure(line, 17) <= width + 0.01 for line in lines)


def test_a_long_label_takes_two_lines_before_it_shrinks_much_or_is_cut():
    def lines(words, width):
        return [line.text for line in label(PAGE, Rect(0, 0, width, 44), words, Font(18, SEMIBOLD))]

    assert lines("Eine Kopie bearbeiten", 200) == ["Eine Kopie bearbeiten"]
    assert lines("Eine Kopie bearbeiten", 110) == ["Eine Kopie", "bearbeiten"]
    assert lines("Einstellungen", 90) == ["Einstellungen"]
