"""The menus over a level and over the map."""

from functools import partial

from reforestation.language import _
from reforestation.playthrough.journey import Feat, Milestone
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import OpenLevel
from reforestation.screens.menus.level_tiles import more_levels_row
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons
from reforestation.screens.routes import Routes
from reforestation.storage.saves import Saves
from reforestation.ui.page import Page


def open_pause_menu(menus: Menus, opened: OpenLevel, routes: Routes) -> None:
    level = opened.on_its_own

    def rows(page: Page, width: float) -> list[Row]:
        level_set, path = opened.level_set, opened.path
        maps = [Choice("map", _("Level map"), partial(routes.level_map, level_set, opened))]
        if level_set and not level_set.is_campaign:
            maps.append(Choice("campaign", _("Campaign"), routes.level_map))
        if opened.endless_difficulty:
            another = partial(routes.play_endless, opened.endless_difficulty, fresh=True)
            maps.append(Choice("another", _("Another level"), another))
        edit = Choice("edit", _("Edit a copy"), partial(routes.edit_copy, level))
        if (
            path
            and path.suffix.lower() == ".json"
            and path.is_file()
            and not (level_set and level_set.is_shipped)
        ):
            edit = Choice("edit", _("Edit this level"), partial(routes.edit, path))
        copy = Choice(
            "copy", _("Copy code"), partial(routes.copy_code, level, opened.par_is_trusted)
        )
        alone = opened.shared or (path and not level_set and not routes.is_own(path))
        keep = Choice("keep", _("Keep this level"), partial(routes.keep_level, level))
        return [
            buttons(page, Choice("resume", _("Resume"), menus.close, primary=True)),
            *([buttons(page, keep)] if alone else _keep_rows(page, level_set, routes)),
            buttons(page, *maps),
            more_levels_row(page, routes),
            buttons(page, edit, copy, Choice("paste", _("Paste code"), routes.paste)),
            *_last_rows(page, routes),
        ]

    menus.open(_("Reforestation"), rows)


def open_map_menu(menus: Menus, level_set: LevelSet, saves: Saves, routes: Routes) -> None:
    has_played = saves.last_played.path.exists()
    has_ended = any(Milestone(Feat.ENDED, c).name in saves.journal for c in level_set.chapters)

    def rows(page: Page, width: float) -> list[Row]:
        other = level_set.other_edition
        lists = (
            Choice("list", _("List of levels"), partial(routes.level_list, level_set)),
            Choice("edition", other.name, partial(routes.sea_map, other)),
        )
        back = [Choice("back to level", _("Back to the level"), routes.resume)] * has_played
        more = [Choice("ending", _("The ending"), partial(routes.ending, level_set))] * has_ended
        return [
            buttons(page, Choice("resume", _("Close"), menus.close, primary=True), *back),
            *_keep_rows(page, level_set, routes),
            buttons(page, *lists),
            more_levels_row(page, routes),
            buttons(page, Choice("paste", _("Paste code"), routes.paste), *more),
            *_last_rows(page, routes),
        ]

    menus.open(_("Reforestation"), rows)


def _keep_rows(page: Page, level_set: LevelSet | None, routes: Routes) -> list[Row]:
    if not (level_set and routes.can_keep(level_set)):
        return []
    return [buttons(page, Choice("keep", _("Keep this pack"), partial(routes.keep, level_set)))]


def _last_rows(page: Page, routes: Routes) -> list[Row]:
    rules = Choice("rules", _("Rules"), routes.rules)
    return [
        buttons(page, rules, Choice("settings", _("Settings"), routes.settings)),
        buttons(page, Choice("quit", _("Quit"), routes.quit)),
    ]
