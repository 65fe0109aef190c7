"""The menus over a level and over the map."""

from functools import partial

from reforestation.language import _
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.opening import standalone_level
from reforestation.playthrough.progress import Feat, Milestone
from reforestation.playthrough.returning import SAW_AN_ENDING
from reforestation.playthrough.ways.way import Way
from reforestation.resources.shipped import is_shipped
from reforestation.screens.menus.keeping import keep_level_choices, keep_pack_choices
from reforestation.screens.menus.other_ways import other_ways
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import copy_code, edit_copy, paste
from reforestation.screens.parts.rows import Choice, Row, button_rows, buttons
from reforestation.screens.parts.rules_page import open_rules
from reforestation.ui.page import Page


def open_pause_menu(context: Context, way: Way) -> None:
    routes, level, path = context.routes, standalone_level(way), way.path

    def rows(page: Page, width: float) -> list[Row]:
        to_map = Choice("map", _("Level map"), partial(way.show_map, routes))
        if path and path.suffix.lower() == ".json" and path.is_file() and not is_shipped(path):
            edit = Choice("edit", _("Edit this level"), partial(routes.edit, path))
        else:
            edit = Choice("edit", _("Edit a copy"), partial(edit_copy, context, level))
        postcard = Choice("postcard", _("Postcard"), routes.postcard)
        copy = Choice("copy", _("Copy code"), partial(copy_code, context, level, way.par_is_proved))
        return [
            buttons(page, Choice("resume", _("Resume"), context.menus.close, primary=True)),
            *(buttons(page, keep) for keep in keep_level_choices(context, way)),
            buttons(
                page, to_map, postcard, *(Choice(*entry) for entry in way.menu_buttons(routes))
            ),
            *button_rows(page, width, *other_ways(context)),
            buttons(page, edit, copy, Choice("paste", _("Paste code"), partial(paste, context))),
            *_last_rows(page, context),
        ]

    context.menus.open(_("Reforestation"), rows)


def open_map_menu(context: Context, level_set: LevelSet) -> None:
    routes, saves = context.routes, context.player.saves
    has_played = saves.last_played.path.exists()
    has_ended = any(Milestone(Feat.ENDED, c).name in saves.journal for c in level_set.chapters)
    has_ended |= level_set.is_campaign and SAW_AN_ENDING in saves.journal

    def rows(page: Page, width: float) -> list[Row]:
        first = [Choice("resume", _("Close"), context.menus.close, primary=True)]
        if has_played:
            first.append(Choice("back to level", _("Back to the level"), routes.resume))
        lists = [Choice("list", _("List of levels"), partial(routes.level_list, level_set))]
        for other in level_set.other_sets:
            show = partial(routes.sea_map, other)
            lists.append(Choice(f"set {other.root.name}", other.name, show))
        more = [Choice("paste", _("Paste code"), partial(paste, context))]
        if has_ended:
            more.append(Choice("ending", _("The ending"), partial(routes.ending, level_set)))
        return [
            buttons(page, *first),
            *(buttons(page, keep) for keep in keep_pack_choices(context, level_set)),
            buttons(page, *lists),
            *button_rows(page, width, *other_ways(context)),
            buttons(page, *more),
            *_last_rows(page, context),
        ]

    context.menus.open(_("Reforestation"), rows)


def _last_rows(page: Page, context: Context) -> list[Row]:
    rules = Choice("rules", _("Rules"), partial(open_rules, context))
    return [
        buttons(page, rules, Choice("settings", _("Settings"), context.routes.settings)),
        buttons(page, Choice("quit", _("Quit"), context.routes.quit)),
    ]
