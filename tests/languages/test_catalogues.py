"""Each catalogue is whole, current, and sound."""

import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog

from reforestation.resources.catalogues import catalogue, languages, own_name
from reforestation.resources.shipped import LOCALE
from tools.catalogues import TEMPLATE, as_text, compiled, faults, forms, read, template

CODES = sorted(path.stem for path in LOCALE.glob("*.po"))
MEND = "Run: python -m tools.catalogues"
# What a player types or a file holds, which a message has to quote as it is.
LITERAL = re.compile(
    r'forest:b2|f b2|"(?:board|hand|heights|order|par|solution|notes)"|--[a-z]+|deleted-levels'
    r"|\.(?:json|zip|txt|mtl)\b|lib(?!rary)[a-z0-9-]{3,}|H: F L|parse_level"
)


def keys(messages):
    return {(message.context, message.id) for message in messages if message.id}


def test_the_template_holds_the_games_text_as_it_is_now():
    assert TEMPLATE.read_text("utf-8") == as_text(template()).decode(), MEND


def test_each_language_is_listed_in_its_own_name():
    names = (
        "English Deutsch Español Français Italiano 日本語 한국어 Polski Português Русский 简体中文"
    )
    assert set(names.split()) <= {own_name(code).split()[0] for code in languages()}
    assert languages() == ("en", *CODES)


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale_and_each_keeps_its_fields(code):
    written = read(LOCALE / f"{code}.po")
    assert keys(written) == keys(read(TEMPLATE)), MEND
    assert list(faults(written)) == []
    # Poedit compiles too, to other bytes, so it is the contents that must agree.
    fresh = GNUTranslations(BytesIO(compiled(written)))._catalog
    assert catalogue(code)._catalog | {"": ""} == fresh | {"": ""}, MEND
    for message in filter(lambda message: message.id, written):
        for text in forms(message.string):
            missing = [word for word in LITERAL.findall(forms(message.id)[0]) if word not in text]
            assert not missing, text


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "needs translating"),
        ("Gespeichert.", "keep each"),
        ("Als {Name}.", "keep each"),
        ("Als {name.__class__}.", "keep each"),
        ("Als {name} {mehr}.", "keep each"),
        ("Als {name.", "left open"),
    ],
)
def test_a_translators_slip_is_named(translation, fault):
    written = Catalog("de")
    written.add("Saved as {name}.", translation)
    assert fault in next(faults(written))
