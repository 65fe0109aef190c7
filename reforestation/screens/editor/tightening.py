"""The edits that would keep a chosen line, and leave no other that is as short."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from reforestation.language import _, comma_list, sentences
from reforestation.rules import Level
from reforestation.rules.moves import Moves
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice
from reforestation.screens.parts.waiting import Waiting
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_line_in_notes
from reforestation.solver.tightening import Edit, Tightening, tighten
from reforestation.solver.verdict import Verdict
from reforestation.words.advice import (
    edit_name,
    line_of_play,
    what_edits_do,
    what_edits_do_together,
)

_SECONDS = 20.0


def offer_edits(
    menus: Menus,
    level: Level,
    verdict: Verdict,
    take: Callable[[Level], object],
    search_round: Callable[[Moves], object],
    kept: Moves,
    scene: BoardScene,
) -> None:
    title = _("Keep only this one")

    if level.solution and sorted(level.solution) != sorted(kept):
        level = with_line_in_notes(level, level.solution)

    def make(edits: tuple[Edit, ...]) -> None:
        edited = reduce(lambda so_far, edit: edit.applied_to(so_far), edits, level)
        take(replace(edited, solution=kept))

    def offer(found: Tightening) -> None:
        if together := found.together:
            named = _("{facts}.", facts=comma_list(map(edit_name, together)))
            words = sentences(what_edits_do_together(line_of_play(kept)), named)
            offers = {"edit all": (_("Make these edits"), together)}
        else:
            words = what_edits_do(found.edits, line_of_play(kept))
            offers = {f"edit {at}": (edit_name(e), (e,)) for at, e in enumerate(found.edits or ())}
        menu = menus.ask(
            title,
            words,
            *(Choice(id, label, partial(make, edits)) for id, (label, edits) in offers.items()),
            Choice("search", _("Search for other boards"), partial(search_round, kept)),
            Choice("cancel", _("Cancel"), None),
        )

        def markings() -> Markings:
            cells = [edit.cell for edit in offers.get(menu.rows.focused, ("", ()))[1]]
            if len(cells) == 1:
                return Markings(pointed_out=cells[0])
            return Markings(lit=sum(map(scene.board.bit, cells)))

        menu.show_beside_scene(lambda: scene.overlay(markings()))

    job = menus.machine.start_job(tighten, level, verdict, kept, Budget(seconds=_SECONDS))
    Waiting(menus, title, _("The solver is trying each edit of one tile."), job, offer)
