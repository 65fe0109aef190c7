"""What a sketch costs, and what it lacks. A test is made only if the cheaper ones leave hope."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import factorial
from typing import NamedTuple

from reforestation.generator.looks import ugliness
from reforestation.generator.measures import Measures
from reforestation.generator.mending import Played, mended
from reforestation.generator.recipe import Style
from reforestation.generator.rivals import Rivals
from reforestation.generator.sketches import Sketch, Sketcher
from reforestation.reasons.levels import Requirement
from reforestation.rules import State
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.lines import Paradox, Replay
from reforestation.solver.mechanics import SYMBOL_OF
from reforestation.solver.placements import Line
from reforestation.solver.rating import MOST_TRIES, points_from, rating_points
from reforestation.solver.reasoning.explanation import MOST_STEPS
from reforestation.solver.reasoning.pencilling import MOST_WHAT_IFS
from reforestation.solver.techniques import techniques_in
from reforestation.solver.twists import BUSY_HOVERER, LEAST_CARDS

Charge = tuple[int, Requirement | None]  # a cost, and what it is for the lack of
_STEPS_AN_EDIT = 50
_MOST_COUNTED = 8  # solutions
_MOST_MEASURED = 4000  # boards
# A board with rivals in plain sight goes to the solver only now and then, to find new ones.
_CROWDED, _SOLVE_EVERY = 2, 3
_UNTESTED = 35  # stands for the tests that wait until the solutions are right


class Candidate(NamedTuple):
    sketch: Sketch
    cost: int  # lower is better
    lacks: frozenset[Requirement]


class Judge:
    def __init__(self, sketcher: Sketcher, strictness: int = 1) -> None:
        """Whatever is required, and not just preferred, costs `strictness` times more."""
        self._strictness = strictness
        self._sketcher, self._recipe = sketcher, sketcher.recipe
        self._placements = sketcher.placements
        self._rivals = Rivals(self._placements.terrain, self._placements.plane)
        self._twist = self._recipe.style is Style.TWIST
        self._measured: dict[Sketch, Measures] = {}
        self._crowded = 0
        self.tally = Budget()

    def __call__(self, sketch: Sketch, to_beat: int, penalty: int = 0) -> Candidate | None:
        """None as soon as it costs more than `to_beat`. Each lack costs `penalty` more."""
        self.tally.used += _STEPS_AN_EDIT
        played, cost, lacks = mended(sketch, self._sketcher, self._rivals), 0, set()

        def room() -> int:
            return to_beat - cost

        try:
            for charge, lack in self._charges(played, room):
                if charge and lack and lack not in lacks:
                    lacks.add(lack)
                    cost += penalty
                if (cost := cost + self._weight([(charge, lack)])) > to_beat:
                    return None
        except BudgetSpent:
            cost, lacks = cost + 200, {Requirement.SOLVABLE}
        return Candidate(played.sketch, cost, frozenset(lacks)) if cost <= to_beat else None

    def _weight(self, charges: Iterable[Charge]) -> int:
        return sum(cost * (self._strictness if lack else 1) for cost, lack in charges)

    def _charges(self, played: Played, room: Callable[[], int]) -> Iterator[Charge]:
        sketch, board = played.sketch, played.board
        yield from self._by_sight(played)
        if faults := played.missed.bit_count() + played.refused:
            yield 400 + 30 * faults, Requirement.SOLVABLE
            return
        yield from self._by_replay(played)

        cards, own = len(sketch.line), tuple(sorted(sketch.line))
        found = Counter(tuple(sorted(win)) for win in self._rivals.wins(board, sketch.line))
        ordering = self._for_orders(found.pop(own, 0) + 1)
        par = min(map(len, found), default=cards)
        known = sum(len(win) == par for win in found)
        yield ordering, None
        estimate = list(self._for_rivals(cards - par, known))
        self._crowded += (is_crowded := par < cards or known >= _CROWDED)
        if self._weight(estimate) > room() or (is_crowded and self._crowded % _SOLVE_EVERY):
            yield from estimate
            return

        measures = self._measures_of(played)
        turning = measures.turning
        yield self._for_orders(turning.orders) - ordering, None
        if is_plain := self._twist and not (turning.paradoxes and not turning.plugs):
            yield 8, Requirement.TWIST
        rivalry = list(self._by_solving(measures, own, room()))
        yield from rivalry
        if not any(cost and lack for cost, lack in rivalry):
            yield from [(_UNTESTED, Requirement.TWIST)] if is_plain else self._by_playing(measures)

    def _by_sight(self, played: Played) -> Iterator[Charge]:
        recipe, (rows, _, _) = self._recipe, played.sketch
        yield ugliness(played.board, self._sketcher.free, may_sink=not recipe.kept), None
        yield 20 * played.unsettled.bit_count() + self._sketcher.cost_of_changes(rows), None
        symbols = "".join(rows)
        absent = [m for m in recipe.mechanics if m in SYMBOL_OF and SYMBOL_OF[m] not in symbols]
        yield 30 * len(absent), Requirement.MECHANICS

    def _by_replay(self, played: Played) -> Iterator[Charge]:
        replay, line = Replay(played.board), played.sketch.line
        # It is best if the last card fills half of the board.
        to_go, finale = played.board.unfilled.bit_count(), replay.gains(line)[-1]
        yield 12 * max(to_go - 2 * finale, 0) // max(to_go, 1), None
        plugs = len(replay.plugs(line))
        if self._twist:
            paradoxes = replay.paradoxes(line)
            yield 12 * plugs + (0 if paradoxes else 35), Requirement.TWIST
            # Played blind, twists with a precaution were liked best, and a lone quiet move least.
            is_bold = Paradox.PRECAUTION in paradoxes or Paradox.BURN in paradoxes
            yield 4 * (len(paradoxes) < 2) + 6 * (not is_bold), None
        else:
            yield 2 * plugs + 6 * max(plugs - 1, 0), None
        if needs := set(self._recipe.needs):
            self.tally.used += 20 * len(line)
            used = techniques_in(played.board, tuple(map(self._placements.move, line)))
            yield 40 * len(needs - used), Requirement.TECHNIQUES

    def _for_orders(self, orders: int) -> int:
        """With no order that loses, the cards are as good as separate puzzles."""
        if self._twist:
            return _log_cost(16, orders)
        return _log_cost(3, orders) + 12 * (orders == factorial(self._recipe.cards))

    def _for_rivals(self, spare: int, rivals: int) -> Iterator[Charge]:
        """A cost that grows without limit leaves no plateau to wander on."""
        if spare or rivals >= self._recipe.most_solutions:
            yield _log_cost(14, 1 + rivals) + _UNTESTED, Requirement.FEW_SOLUTIONS
        else:
            yield _log_cost(14, 1 + rivals), None
        yield 28 * spare, Requirement.TIGHT

    def _measures_of(self, played: Played) -> Measures:
        key = played.sketch._replace(line=tuple(sorted(played.sketch.line)))
        if key not in self._measured:
            if len(self._measured) >= _MOST_MEASURED:
                self._measured.clear()
            level, moves = self._sketcher.level_of(key), tuple(map(self._placements.move, key.line))
            self._measured[key] = Measures(
                level, State(played.board, level.hand), moves, self.tally
            )
        return self._measured[key]

    def _by_solving(self, measures: Measures, own: Line, room: int) -> Iterator[Charge]:
        """The solver stops at the first solution that the sketch cannot afford."""
        for most in range(2, _MOST_COUNTED + 1):
            if self._weight(self._for_rivals(0, most - 1)) > room:
                break
        if measures.solve(most):
            wins = (tuple(map(self._placements.of, win)) for win in measures.verdict.solutions)
            self._rivals.remember(win for win in wins if tuple(sorted(win)) != own)
        spare = len(own) - (measures.verdict.par or 0)
        return self._for_rivals(spare, len(measures.verdict.solutions) - (not spare))

    def _by_playing(self, measures: Measures) -> Iterator[Charge]:
        recipe = self._recipe
        tries = measures.hoverer(MOST_TRIES if recipe.difficulty else BUSY_HOVERER)
        if recipe.cards < LEAST_CARDS:
            yield max(_log_cost(4, 8) - _log_cost(4, tries), 0), None
        elif tries <= BUSY_HOVERER:
            yield 46 - _log_cost(8, tries) + 2 * measures.lead, Requirement.HOVERER
        if not self._twist and (stop := measures.explanation.stop):
            length = max(stop.steps - MOST_STEPS, 0) + 2 * max(stop.what_ifs - MOST_WHAT_IFS, 0)
            yield 18 + 6 * measures.explanation.searches + length, Requirement.REASONED
        if recipe.difficulty:
            solved = measures.level, measures.verdict, measures.turning.orders
            points = rating_points(*solved, tries, measures.explanation)
            off = points_from(recipe.difficulty, points)
            yield off and 10 + 2 * off, Requirement.DIFFICULTY
        if recipe.needs:
            yield 15 * len(set(recipe.needs) - measures.needs), Requirement.TECHNIQUES
        for mechanic in recipe.mechanics:
            yield 0 if measures.matters(mechanic) else 15, Requirement.MECHANICS


def _log_cost(each_doubling: int, number: int) -> int:
    """In quarters of a doubling, and in whole numbers so that it is the same on any machine."""
    return each_doubling * ((number * number * number * number).bit_length() - 1) // 4
