"""Copying someone's pack to My levels, where an earlier version of it may be."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from reforestation.language import _, sentences
from reforestation.playthrough.level_set import LevelSet
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice
from reforestation.screens.services import Notices
from reforestation.storage import zipping
from reforestation.storage.folders import Folders


def keep_pack(
    menus: Menus,
    notices: Notices,
    folders: Folders,
    level_set: LevelSet,
    go_on_in: Callable[[Path], object],
) -> None:
    """Play goes on in the copy, so that the original may be thrown away."""
    name, pack = level_set.name, zipping.whole_pack(level_set.root)

    def keep(write: Callable[[], Path]) -> None:
        go_on_in(write())
        kept = _("{name} is now in My levels.", name=name)
        notices.tell(sentences(kept, pack.notice), lasting=bool(pack.notice))

    path = folders.levels / zipping.file_name_of(level_set.root, name)
    add = partial(keep, partial(zipping.write_zip, path, pack.data))
    if not (older := zipping.other_version(folders, pack.data, name)):
        add()
        return
    replace = partial(keep, partial(zipping.replace_zip, folders, older, pack.data))
    menus.ask(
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
