"""The best sketch of an attempt, tidied into a level and judged as `check` would judge it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from reforestation.generator.chance import SeededRandom
from reforestation.generator.islands import as_island
from reforestation.generator.judge import Candidate
from reforestation.generator.recipe import Kept, Recipe, Style
from reforestation.generator.sketches import Sketcher
from reforestation.reasons.levels import Requirement
from reforestation.rules import Level, ends_in_a_win, start
from reforestation.rules.level import notes_with
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.checking import with_line_in_notes
from reforestation.solver.mechanics import matters, mechanics_in
from reforestation.solver.rating import Appraisal, appraise
from reforestation.solver.twists import BUSY_HOVERER, LEAST_CARDS

FIRST_NAMES = (
    "Alder Aspen Birch Bracken Cedar Clover Fern Hazel Heron Juniper Larch Maple Moss"
    " Otter Rowan Sedge Thistle Willow Wren Yew"
)
LAST_NAMES = (
    "Bank Brook Coppice Dale Dell Fell Ford Glade Glen Grove Heath Hollow Marsh Mere"
    " Moor Reach Ridge Rise Tarn Vale"
)
_STEPS_TO_JUDGE = 200_000
_GRAVITY = {lack: 1 << at for at, lack in enumerate(reversed(Requirement))}


class Made(NamedTuple):
    level: Level  # with its par and a solution, if it has one
    lacks: tuple[Requirement, ...]
    cost: int
    appraisal: Appraisal
    steps: int  # that its attempt took

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is better."""
        return gravity(self.lacks), self.cost


def gravity(lacks: Collection[Requirement]) -> int:
    """Each requirement outweighs all that are listed after it."""
    return sum(map(_GRAVITY.__getitem__, lacks))


def finished(best: Candidate, sketcher: Sketcher, tally: Budget) -> Made:
    recipe, level = sketcher.recipe, sketcher.level_of(best.sketch)
    if recipe.kept:
        level = _with_authors_own(level, recipe.kept)
    else:
        level = as_island(level, tuple(map(sketcher.placements.move, best.sketch.line)))
        rng = SeededRandom(*level.board)
        name = " ".join(rng.pick(names.split()) for names in (FIRST_NAMES, LAST_NAMES))
        level = replace(level, name=name)
    with tally.part(_STEPS_TO_JUDGE) as budget:
        appraisal = appraise(level, budget)
        lacks = tuple(lacks_of(level, appraisal, recipe, budget))
    if moves := appraisal.verdict.moves:
        own = level.intended if Requirement.TIGHT not in lacks else None
        is_own = own and Requirement.INTENDED not in lacks
        level = replace(level, par=len(moves), solution=own if is_own else moves)
    return Made(level, lacks, best.cost, appraisal, tally.used)


def _with_authors_own(found: Level, kept: Kept) -> Level:
    """An idea, or a line that was not kept, means nothing on the new board, and becomes a note."""
    own = kept.level
    if own.intended and not kept.intended:
        own = replace(with_line_in_notes(own, own.intended, "intended"), intended=None)
    if own.idea and not kept.intended:
        own = replace(own, idea="", notes=notes_with(own.notes, {"idea": own.idea}))
    hand = own.hand if sorted(own.hand) == sorted(found.hand) else found.hand
    heights = own.heights if kept.heights else start(found).board.heights
    return replace(own, board=found.board, heights=heights, hand=hand, par=None, solution=None)


def lacks_of(
    level: Level, appraisal: Appraisal, recipe: Recipe, budget: Budget
) -> Iterator[Requirement]:
    verdict = appraisal.verdict
    if not verdict.moves:
        yield Requirement.SOLVABLE
        return
    if level.intended and not ends_in_a_win(level, level.intended):
        yield Requirement.INTENDED
    if appraisal.spare_cards:
        yield Requirement.TIGHT
    if not verdict.complete or len(verdict.solutions) > recipe.most_solutions:
        yield Requirement.ONE_SOLUTION if recipe.most_solutions == 1 else Requirement.FEW_SOLUTIONS
    if not _mechanics_matter(level, appraisal, recipe, budget):
        yield Requirement.MECHANICS
    if recipe.needs and not (appraisal.traits and appraisal.traits.needs >= set(recipe.needs)):
        yield Requirement.TECHNIQUES
    if recipe.difficulty not in (None, appraisal.rating):
        yield Requirement.DIFFICULTY
    if recipe.style is Style.TWIST and not appraisal.twist:
        yield Requirement.TWIST
    if recipe.cards >= LEAST_CARDS and (appraisal.hoverer or 0) <= BUSY_HOVERER:
        yield Requirement.HOVERER
    if recipe.style is Style.REASONED and not appraisal.reasoned:
        yield Requirement.REASONED


def _mechanics_matter(level: Level, appraisal: Appraisal, recipe: Recipe, budget: Budget) -> bool:
    verdict, present = appraisal.verdict, mechanics_in(level)
    with suppress(BudgetSpent):
        return all(
            mechanic in present
            and (not verdict.complete or matters(level, mechanic, verdict.solutions, budget))
            for mechanic in recipe.mechanics
        )
    return False
