"""A level's name and captions. Ours are translated as they are shown, and an author's never are."""

from typing import NamedTuple

from reforestation.language import _, comma_list, looked_up, ngettext, pgettext
from reforestation.rules import UNTITLED, Level
from reforestation.rules.level import Islands
from reforestation.words.pieces import CARD_WORDS

# The contexts under which tools/catalogues.py gathers these from the files.
LEVEL_NAME, CHAPTER_NAME, CAPTION = "level's name", "chapter's name", "caption"
IDEA = "level's idea: its first hint"
FIRST_WORD, LAST_WORD = "made-up name: what lives there", "made-up name: kind of place"


class LevelWords(NamedTuple):
    name: str
    intro: str
    outro: str
    idea: str
    islands: Islands


def authors_words(level: Level) -> LevelWords:
    name = _("Untitled") if level.name == UNTITLED else level.name
    return LevelWords(name, level.intro, level.outro, level.idea, level.islands)


def shipped_words(level: Level) -> LevelWords:
    intro, outro = (looked_up(CAPTION, text) for text in (level.intro, level.outro))
    name, idea = looked_up(LEVEL_NAME, level.name), looked_up(IDEA, level.idea)
    islands = {looked_up(LEVEL_NAME, island): cells for island, cells in level.islands.items()}
    return LevelWords(name, intro, outro, idea, islands)


def generated_words(level: Level) -> LevelWords:
    words = authors_words(level)
    if len(halves := level.name.split()) != 2:
        return words
    first, last = looked_up(FIRST_WORD, halves[0]), looked_up(LAST_WORD, halves[1])
    # Translators: such as Otter Brook. Any of the first words must go with any of the last.
    return words._replace(name=pgettext("made-up name", "{first} {last}", first=first, last=last))


def theme_title(name: str) -> str:
    """Each of our themes is called after the chapter that has it."""
    return looked_up(CHAPTER_NAME, name.replace("-", " ").title())


def hand_in_words(level: Level) -> str:
    counts = ((words.counted, level.hand.count(card)) for card, words in CARD_WORDS.items())
    held = (ngettext(one, many, count) for (one, many), count in counts if count)
    return comma_list(held) or _("No cards")
