"""A set of levels, a chapter at a time, and what follows its last level."""

from collections.abc import Callable

from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.level_set import Chapter, Entry, LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_entry
from reforestation.screens.menus.level_tiles import more_levels_row, tile_id, tile_rows
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, note, stepper
from reforestation.screens.routes import Routes
from reforestation.screens.services import Notices
from reforestation.storage.saves import Saves
from reforestation.ui.page import Page

_MOST_COUNTED = 48  # counting the solved levels means reading every file
_ROOM_FOR_FOUR_BUTTONS = 520


def open_level_map(
    menus: Menus,
    level_set: LevelSet,
    at: OpenLevel | None,
    saves: Saves,
    all_open: bool,
    notices: Notices,
    routes: Routes,
) -> None:
    saves.refresh()
    chapters, unlocked = level_set.chapters, list(level_set.open_chapters(saves, all_open))
    start = at.entry if at and at.level_set is level_set else None
    start = start or level_set.first_unsolved(saves, all_open)
    shown = chapters.index(start.chapter) if start else 0

    def turn(step: int) -> None:
        nonlocal shown
        shown = (shown + step) % len(chapters)

    def play(entry: Entry) -> None:
        notices.trying(lambda: routes.play(open_entry(level_set, entry)))

    def title(page: Page) -> str:
        if page.short:
            return chapters[shown].pack.info.name
        return _("First edition") if level_set.is_first_edition else _("Levels")

    def other_edition() -> None:
        menus.close_then(lambda: routes.level_map(level_set.other_edition))

    def rows(page: Page, width: float) -> list[Row]:
        chapter = chapters[shown]
        info, on_press = chapter.pack.info, play if chapter in unlocked else None
        name = f"{shown + 1}. {info.name}"
        if info.author:
            name = _("{name}, by {author}", name=name, author=info.author)
        label = _("First edition") if level_set.is_campaign else _("Campaign")
        edition = Choice("edition", label, other_edition)
        beyond = [more_levels_row(page, routes, edition)]
        if width < _ROOM_FOR_FOUR_BUTTONS:
            beyond = [more_levels_row(page, routes), buttons(page, edition)]
        return [
            stepper(page, "chapter", "", name, turn),
            note(page, width, about(page, chapter) if on_press else how_to_open()),
            *tile_rows(page, width, chapter.entries, saves, on_press),
            *beyond,
        ]

    def about(page: Page, chapter: Chapter) -> str:
        total = len(chapter.entries)
        if total > _MOST_COUNTED:
            count = ngettext("{count} level.", "{count} levels.", total)
        else:
            count = _("{solved} of {total} solved.", solved=chapter.solved(saves), total=total)
        marks = "" if page.short else _("A tick is solved, and a star is solved without hints.")
        return sentences(count, chapter.pack.info.intro, marks)

    def how_to_open() -> str:
        last = unlocked[-1]
        return ngettext(
            "Locked. Solve {count} more level in {chapter} to open the next chapter.",
            "Locked. Solve {count} more levels in {chapter} to open the next chapter.",
            last.needed_to_pass - last.solved(saves),
            chapter=last.pack.info.name,
        )

    listed = menus.open(title, rows, 1120).rows
    listed.on_shoulder = turn
    listed.focus_on(tile_id(start) if start else "")


def show_ending(menus: Menus, levels: LevelSet, saves: Saves, to_map: Callable[[], object]) -> None:
    title, words = _("The last level"), _("That is the end of this pack.")
    if levels.is_shipped:
        title = _("The valley is green")
        words = _(
            "Where there were stumps there are woods, and the deer have found their way back."
            " Thank you for playing."
            " Reforestation grew from Noam Zeise's game for GMTK Jam 2023."
        )
    left = sum(bool(entry.level) and not saves.has(entry.key) for entry in levels.entries)
    to_solve = ngettext(
        "You still have {count} level to solve.", "You still have {count} levels to solve.", left
    )
    go, stay = Choice("map", _("Level map"), to_map, True), Choice("stay", _("Stay and look"), None)
    menus.ask(title, sentences(words, to_solve if left else ""), go, stay)
