"""What several screens can do with a level: open it, paste it, share it or copy it."""

import os
from pathlib import Path

from reforestation.errors import ReforestationError
from reforestation.formats.share_code import PREFIXES, share_code
from reforestation.language import N_, _
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.level_set import Entry
from reforestation.playthrough.opening import open_source, pasted_levels
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.rules import Level
from reforestation.screens.parts.context import Context
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.storage.own_levels import add_level
from reforestation.storage.own_packs import add_to_pack

_SECONDS_FOR_PAR = 0.5


def play_entry(context: Context, entry: Entry) -> None:
    context.notices.trying(lambda: context.routes.play(open_entry(entry)))


def play_source(context: Context, source: str) -> None:
    """Plays a file, a pack or some codes, or says why not."""
    try:
        opened = open_source(source, context.player)
    except ReforestationError as error:
        fault = str(error).splitlines()[0]
        context.notices.tell(fault.removeprefix(os.path.dirname(source) + os.sep))
        return
    context.routes.play(opened.way)
    if opened.trouble:
        context.notices.tell(opened.trouble, lasting=True)


def paste(context: Context) -> None:
    tell, text = context.notices.tell, context.machine.read_clipboard()
    codes = pasted_levels(text)
    if not codes:
        none = N_("The clipboard holds no share code. One starts like {first} or {last}.")
        tell(_(none, **PREFIXES))
    elif len(codes) > 1 and any(parsed.level for parsed in codes):
        play_source(context, text)
    elif (parsed := codes[0].as_land or codes[0]).problems:
        tell(_("What was pasted cannot be read: {fault}", fault=parsed.problems[0]))
    else:
        warning = str(parsed.warnings[0]) if parsed.warnings else ""
        if parsed.land:
            context.routes.play(Trip(parsed.land, warning=warning))
        else:
            context.routes.play(SharedLevel(parsed.require(), warning=warning))


def copy_code(context: Context, level: Level, par_is_proved: bool = False) -> None:
    if not par_is_proved:
        level = with_proven_par(level, Budget(seconds=_SECONDS_FOR_PAR))
    context.machine.write_clipboard(share_code(level))
    context.notices.tell(_("The level's share code is on the clipboard."))


def edit_copy(context: Context, level: Level, pack: Path | None = None) -> None:
    def copy() -> None:
        path = add_to_pack(pack, level) if pack else add_level(context.player.folders, level)
        context.routes.edit(path)
        context.notices.tell(_("This is {name}, in My levels.", name=path.name))

    context.stack.leave(lambda: context.notices.trying(copy))
