"""The edits of one tile that would keep a chosen solution and remove the others."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.language import _
from reforestation.rules import Level
from reforestation.rules.moves import Moves
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice
from reforestation.screens.parts.waiting import Waiting
from reforestation.solver.advice import Edit, tightening_edits
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_line_in_notes
from reforestation.solver.verdict import Verdict
from reforestation.words.advice import edit_name, line_of_play, what_edits_do

_SECONDS = 20.0


def offer_edits(
    menus: Menus,
    level: Level,
    verdict: Verdict,
    take: Callable[[Level], object],
    kept: Moves,
    scene: BoardScene,
) -> None:
    title = _("Keep only this one")

    if level.solution and sorted(level.solution) != sorted(kept):
        level = with_line_in_notes(level, level.solution)

    def offer(edits: tuple[Edit, ...] | None) -> None:
        choices = []
        for at, edit in enumerate(edits or ()):
            edited = replace(edit.applied_to(level), solution=kept)
            choices.append(Choice(f"edit {at}", edit_name(edit), partial(take, edited)))
        choices.append(Choice("cancel", _("Cancel") if edits else _("Close"), None))
        menu = menus.ask(title, what_edits_do(edits, line_of_play(kept)), *choices)

        cells = {f"edit {at}": edit.cell for at, edit in enumerate(edits or ())}
        menu.show_beside_scene(
            lambda: scene.overlay(Markings(pointed_out=cells.get(menu.rows.focused)))
        )

    job = menus.machine.start_job(tightening_edits, level, verdict, kept, Budget(seconds=_SECONDS))
    Waiting(menus, title, _("The solver is trying each edit of one tile."), job, offer)
