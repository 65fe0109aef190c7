"""A set of levels as a plain list, a chapter at a time."""

from functools import partial

from reforestation.input.actions import Action
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.level_set import Chapter, Entry, LevelSet
from reforestation.playthrough.progress import what_is_needed, what_the_tide_needs
from reforestation.playthrough.returning import take_news_for_returning
from reforestation.screens.menus.level_tiles import tile_id, tile_rows
from reforestation.screens.menus.other_ways import other_ways
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import play_entry
from reforestation.screens.parts.rows import Choice, Row, button_rows, note, stepper
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.ui.page import Page

_MOST_COUNTED = 48  # counting the solved levels means reading every file


def open_level_list(context: Context, level_set: LevelSet, at: Entry | None) -> None:
    menus, routes, player = context.menus, context.routes, context.player
    (saves := player.saves).refresh()
    if level_set.is_campaign:
        take_news_for_returning(saves)
    chapters, unlocked = level_set.chapters, list(level_set.open_chapters(player))
    start = at or level_set.next_unsolved(None, player)
    shown = chapters.index(start.chapter) if start else 0
    play = partial(play_entry, context)

    def turn(step: int) -> None:
        nonlocal shown
        shown = (shown + step) % len(chapters)

    def title(page: Page) -> str:
        return chapters[shown].name if page.short else _("Levels")

    def other_set(other: LevelSet) -> Choice:
        change = partial(menus.close_then, partial(routes.level_list, other))
        return Choice(f"set {other.root.name}", other.name, change)

    def rows(page: Page, width: float) -> list[Row]:
        chapter = chapters[shown]
        info, on_press = chapter.pack.info, play if chapter in unlocked else None
        name = f"{shown + 1}. {chapter.name}"
        if info.author:
            name = _("{name}, by {author}", name=name, author=info.author)
        others = list(map(other_set, level_set.other_sets))
        to_map = Choice("map", _("Map"), partial(routes.sea_map, level_set, at))
        route = [entry for entry in chapter.route if not level_set.is_hidden(entry, player)]
        off_route = _("Side islands. You need none of them to go on.")
        return [
            stepper(page, "chapter", "", name, turn),
            note(page, width, about(page, chapter) if on_press else how_to_open()),
            *tile_rows(page, width, route, saves, on_press, small=bool(chapter.side)),
            *([note(page, width, off_route)] if chapter.side else []),
            *tile_rows(page, width, chapter.side, saves, on_press, small=True),
            *button_rows(page, width, *other_ways(context), *others, to_map),
        ]

    def about(page: Page, chapter: Chapter) -> str:
        total = len(level_set.shown_in(chapter, player))
        if total > _MOST_COUNTED:
            count = ngettext("{count} level.", "{count} levels.", total)
        else:
            count = _("{solved} of {total} solved.", solved=chapter.solved(saves), total=total)
        marks = _("A tick is solved, a star without hints, and a flag with a card to spare.")
        tide = what_the_tide_needs(chapter, player)
        return sentences(count, tide or chapter.intro, "" if page.short else marks)

    def how_to_open() -> str:
        return sentences(_("Locked."), what_is_needed(level_set, player))

    closers = Shortcuts(dict.fromkeys((Action.PLAN_VIEW, Action.LEVEL_MAP), menus.close))
    listed = menus.open(title, rows, 1120, closers).rows
    listed.on_shoulder = turn
    listed.focus_on(tile_id(start) if start else "")
