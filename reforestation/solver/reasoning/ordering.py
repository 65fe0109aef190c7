"""Puts the pencilled moves in order, under the real rules, and says why some must wait."""

from collections.abc import Iterator
from dataclasses import replace

from reforestation.rules import CARDS
from reforestation.rules.pieces import card_masks
from reforestation.rules.settling import Cause, Covers, Tiles, Waves, advance, by_cause
from reforestation.solver.placements import Line, Placement, without
from reforestation.solver.reasoning.needs import Position, failure, union
from reforestation.solver.reasoning.steps import Kind, Need, Step, Turn, Want, Why
from reforestation.solver.relaxed import BEAVER, FOREST, LAKE, RAIN, Relaxed


class Ordering:
    def __init__(self, position: Position) -> None:
        self._placements, self._budget = position.placements, position.budget
        self._terrain, self._plane = position.terrain, position.plane
        self._goal = self._terrain.goal
        self._known: dict[tuple[Covers, Line], bool] = {}

    def turns(self, covers: Covers, line: Line) -> Iterator[Turn]:
        """`line` wins. Each move's wait is explained once."""
        told: set[Placement] = set()
        for at, placement in enumerate(line):
            left, steps = line[at:], []
            for early in dict.fromkeys(left):
                if early != placement and not self._wins_first(covers, early, left):
                    step = self.too_soon(covers, early, left)
                    step = step or self._look_ahead(covers, early, left)
                    if early not in told or step.kind is not Kind.ORDER:
                        steps.append(step)
                    told.add(early)
            yield Turn(placement, tuple(steps))
            covers = self._placements.play(covers, placement) or covers

    def _wins_first(self, covers: Covers, first: Placement, moves: Line) -> bool:
        self._budget.spend()
        if not (after := self._placements.play(covers, first)):
            return False
        if (key := (after, rest := tuple(sorted(without(moves, first))))) not in self._known:
            won = not self._goal & ~after.filled
            self._known[key] = won or any(self._wins_first(after, m, rest) for m in set(rest))
        return self._known[key]

    def tangle(self, covers: Covers, moves: Line) -> Tiles | None:
        """The tiles at stake, if there is a reason why none of these can come first."""
        steps = [self.too_soon(covers, first, moves) for first in dict.fromkeys(moves)]
        return union(step.all_tiles for step in steps if step) if all(steps) else None

    def _look_ahead(self, covers: Covers, early: Placement, moves: Line) -> Step:
        after = self._placements.play(covers, early) or covers
        tiles = self.tangle(after, without(moves, early))
        kind, why = (Kind.SEARCH, Why.NOT_NEXT) if tiles is None else (Kind.TANGLE, Why.NOT_NEXT)
        return Step(kind, moves, subject=early, tiles=tiles or 0, why=why, excludes=1 << early)

    def too_soon(self, covers: Covers, early: Placement, moves: Line) -> Step | None:
        """Why `moves` cannot win with this one first, if one reason shows it."""
        self._budget.spend(4)
        step = Step(Kind.ORDER, moves, subject=early, excludes=1 << early)
        (kind, index), rest = divmod(early, self._plane), without(moves, early)
        after, changes = self._played(covers, early)
        if kind in (FOREST, LAKE) and covers.fire >> index & 1:
            return replace(step, why=Why.ON_FIRE)
        if kind == BEAVER and not covers.lake >> index & 1:
            return replace(step, why=Why.NO_LODGE)
        if after == covers:
            return replace(step, why=Why.NO_EFFECT)
        if spoiled := self._terrain.meadow & after.any:
            return replace(step, why=Why.SPOILS, tiles=spoiled & -spoiled)
        if not (lost := self._lost(after, rest)):
            return None
        # Of the harms that it may have done, blame one without which all would be well.
        for why, tiles, covers_spared, again in self._suspects(covers, after, early, changes):
            game, moves = Relaxed(self._terrain, self._plane, covers_spared), (*rest, *again)
            if why is Why.DAMS:
                tiles &= game.place(game.start, moves).lake
            # The relaxed game cannot tell what spoils a meadow.
            if tiles and lost.want is not Want.CLEAR and not failure(game, moves, self._budget):
                return replace(step, needs=(lost,), why=why, tiles=tiles)
        return replace(step, needs=(lost,), why=Why.STRANDS)

    def _played(self, covers: Covers, placement: Placement) -> tuple[Covers, dict[Cause, Tiles]]:
        kind, index = divmod(placement, self._plane)
        waves: Waves = []
        after = advance(self._terrain, covers, card_masks(CARDS[kind], 1 << index), waves)
        return after, by_cause(waves)

    def _lost(self, covers: Covers, moves: Line) -> Need | None:
        if len(moves) == 1:  # its preview shows the truth
            end, _ = self._played(covers, moves[0])
            for want, tiles in (
                (Want.CLEAR, self._terrain.meadow & end.any),
                (Want.DOUSE, end.fire),
                (Want.FILL, self._goal & ~end.filled),
            ):
                if tiles:
                    return Need(want, tiles & -tiles)
            return None
        step = failure(Relaxed(self._terrain, self._plane, covers), moves, self._budget)
        return step.needs[0] if step else None

    def _suspects(
        self, before: Covers, after: Covers, early: Placement, changes: dict[Cause, Tiles]
    ) -> Iterator[tuple[Why, Tiles, Covers, Line]]:
        """Each harm that it may have done, where, and how things would stand without that harm."""
        kind, index = divmod(early, self._plane)
        tile, (forest, lake, fire) = 1 << index, after
        burned, spilled, grew = (changes[c] for c in (Cause.BURNED, Cause.SPILLED, Cause.GREW))
        yield Why.BURNS, burned, Covers(forest | burned, lake, fire & ~burned), ()
        yield Why.SPILLS, spilled, Covers(forest, lake & ~spilled, fire), ()
        if kind == LAKE:
            dry = Covers(forest | tile & before.forest, lake & ~tile, fire)
            yield Why.DROWNS, tile, dry, (early,)
        elif kind == FOREST:
            yield Why.DRAINS, tile & before.lake, Covers(forest, lake | tile, fire), ()
        else:
            yield Why.EARLY_RAIN if kind == RAIN else Why.EARLY_BEAVER, tile, after, (early,)
        if self._terrain.drops:
            trees = (grew | tile & ~before.forest) & forest  # not those that then burned
            again = (early,) if kind == FOREST else ()
            yield Why.DAMS, trees, Covers(forest & ~trees, lake, fire), again
