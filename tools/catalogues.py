"""Brings `assets/locale` up to date with the game's text: `python -m tools.catalogues [CODE...]`.

With no CODE it rewrites the template and every catalogue. A new CODE starts a catalogue.
"""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_keywords
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from reforestation.generator.finishing import FIRST_NAMES, LAST_NAMES
from reforestation.generator.lands.names import LANDFORM_NAMES
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.resources.shipped import ASSETS, LOCALE
from reforestation.words.expeditions import LAND_NAME
from reforestation.words.levels import (
    CAPTION,
    CHAPTER_NAME,
    FIRST_WORD,
    IDEA,
    LAST_WORD,
    LEVEL_NAME,
)

ROOT = Path(__file__).parent.parent
TEMPLATE = LOCALE / "reforestation.pot"
_MARKS = parse_keywords(["_", "N_", "ngettext:1,2", "Nn_:1,2", "pgettext:1c,2", "Np_:1c,2"])
# Babel's placeholders name nobody, and its date would change the template at every run.
_PLACEHOLDERS = rb'"(Generated-By: |.*@ADDRESS|.*@li.org|.*YEAR-MO).*\n'
_DATE = rb'"POT-Creation-Date: .*\n'


def _new(code: str | None) -> Catalog:
    about = "# Reforestation's text. docs/translating.md says how to work on it."
    return Catalog(code, header_comment=about, project="Reforestation", version="2", fuzzy=False)


def template() -> Catalog:
    """Places have no line numbers, so that only a change of words changes a catalogue."""
    found = _new(None)
    marked = extract_from_dir(
        ROOT / "reforestation",
        keywords=_MARKS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _line, text, notes, context in marked:
        place = Path("reforestation", file).as_posix()
        found.add(text, locations=[(place, 0)], auto_comments=notes, context=context)
    for path, context, text in _text_in_data():
        if text:
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def _text_in_data() -> Iterator[tuple[Path, str, str]]:
    campaign = LevelSet()
    for pack in campaign.other_sets:
        yield pack.root, CHAPTER_NAME, pack.packs[0].info.name
    for chapter in (c for each in (campaign, *campaign.other_sets) for c in each.chapters):
        yield chapter.pack.folder, CHAPTER_NAME, chapter.pack.info.name
        yield chapter.pack.folder, CAPTION, chapter.pack.info.intro
        for entry in chapter.entries:
            level = entry.parsed.require()
            yield entry.path, LEVEL_NAME, level.name
            yield from ((entry.path, CAPTION, text) for text in (level.intro, level.outro))
            yield entry.path, IDEA, level.idea
    yield ASSETS / "lands/first.json", LAND_NAME, first_trip().land.name
    yield from (
        (ROOT / "reforestation/generator/lands/landforms.py", LAND_NAME, name)
        for name in LANDFORM_NAMES
    )
    for context, words in (FIRST_WORD, FIRST_NAMES), (LAST_WORD, LAST_NAMES):
        yield from ((ROOT / "reforestation/generator/making.py", context, w) for w in words.split())


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def as_text(catalogue: Catalog) -> bytes:
    write_po(text := io.BytesIO(), catalogue, width=0, ignore_obsolete=True)
    unwanted = _PLACEHOLDERS if catalogue.locale else _PLACEHOLDERS + b"|" + _DATE
    return re.sub(unwanted, b"", text.getvalue())


def compiled(catalogue: Catalog) -> bytes:
    write_mo(binary := io.BytesIO(), catalogue)
    return binary.getvalue()


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault(message)):
            yield f"line {message.lineno}: {forms(message.id)[0]!r}: {fault}"


def _fault(message: Message) -> str:
    if message.fuzzy or not all(forms(message.string)):
        return "it needs translating."
    english = [_fields(text) for text in forms(message.id)]
    for text in forms(message.string):
        try:
            if _fields(text) not in english:
                return f"keep each {{field}} of the English, and add none: {text!r}"
        except ValueError:
            return f"a brace is left open. Write one that is no field twice: {text!r}"
    return ""


def update(code: str, current: Catalog) -> list[str]:
    path = LOCALE / f"{code}.po"
    catalogue = read(path) if path.exists() else _new(code)
    catalogue.update(current, no_fuzzy_matching=True, update_creation_date=False)
    path.write_bytes(as_text(catalogue))
    catalogue = read(path)
    path.with_suffix(".mo").write_bytes(compiled(catalogue))
    return [f"{path.name}, {fault}" for fault in faults(catalogue)]


def main(codes: list[str]) -> int:
    current = template()
    if not codes:
        TEMPLATE.write_bytes(as_text(current))
    codes = codes or sorted(path.stem for path in LOCALE.glob("*.po"))
    found = [fault for code in codes for fault in update(code, current)]
    print(*found[:20], f"{len(found)} to mend.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
