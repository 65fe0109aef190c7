"""Copying someone's level or pack to My levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from reforestation.language import _, sentences
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.opening import standalone_level
from reforestation.playthrough.resuming import enter
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.playthrough.ways.way import Way
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import play_source
from reforestation.screens.parts.rows import Choice
from reforestation.storage import zipping
from reforestation.storage.own_levels import add_level, is_own


def keep_level_choices(context: Context, way: Way) -> list[Choice]:
    """The button that keeps what is being played, unless there is no need for one."""

    def keep() -> None:
        play_source(context, str(add_level(context.player.folders, standalone_level(way))))
        context.notices.tell(_("{name} is now in My levels.", name=way.level.name))

    if isinstance(way, PackLevel):
        return keep_pack_choices(context, way.level_set)
    if isinstance(way, SharedLevel) or (
        isinstance(way, LevelFile) and not is_own(context.player.folders, way.path)
    ):
        return [Choice("keep", _("Keep this level"), partial(context.notices.trying, keep))]
    return []


def keep_pack_choices(context: Context, level_set: LevelSet) -> list[Choice]:
    if level_set.is_shipped or is_own(context.player.folders, level_set.root):
        return []
    keep = partial(context.notices.trying, _keep_pack, context, level_set)
    return [Choice("keep", _("Keep this pack"), keep)]


def _keep_pack(context: Context, level_set: LevelSet) -> None:
    """Play goes on in the copy, so that the original may be thrown away."""
    folders, notices = context.player.folders, context.notices
    name, pack = level_set.name, zipping.whole_pack(level_set.root)

    def keep(write: Callable[[], Path]) -> None:
        context.routes.play(enter(LevelSet(write()), context.player))
        kept = _("{name} is now in My levels.", name=name)
        notices.tell(sentences(kept, pack.notice), lasting=bool(pack.notice))

    path = folders.levels / zipping.file_name_of(level_set.root, name)
    add = partial(keep, partial(zipping.write_zip, path, pack.data))
    if not (older := zipping.other_version(folders, pack.data, name)):
        add()
        return
    replace = partial(keep, partial(zipping.replace_zip, folders, older, pack.data))
    context.menus.ask(
        _("Replace your copy?"),
        _(
            "My levels has another version of {name}. If you replace it, it moves to"
            " deleted-levels, and your progress stays.",
            name=name,
        ),
        Choice("replace", _("Replace it"), partial(notices.trying, replace), primary=True),
        Choice("both", _("Keep both"), partial(notices.trying, add)),
        Choice("cancel", _("Cancel"), None),
    )
