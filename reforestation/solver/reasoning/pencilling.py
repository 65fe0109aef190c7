"""Finds the next move to pencil in, or shows that what is pencilled cannot win."""

from dataclasses import replace

from reforestation.rules.settling import Covers, Tiles, bits
from reforestation.solver.placements import Line, MoveSet, Placement, without
from reforestation.solver.reasoning.counting import Counting, Lead
from reforestation.solver.reasoning.needs import Position, each_tile, failure, lacking, union
from reforestation.solver.reasoning.ordering import Ordering
from reforestation.solver.reasoning.steps import Finding, Kind, Need, Step, Steps, Want

MOST_WHAT_IFS = 2
_STEPS_A_WHAT_IF = 3
_STEPS_A_LEAD = 5
_LEADS_TO_TRY = 12
_NEEDS_OF_THE_LAST_CARD = 4
_NEAR_MISSES = 3


class MoveFinder:
    def __init__(self, position: Position, covers: Covers) -> None:
        self._position, self._covers = position, covers
        self._ordering = Ordering(position)

    def find(self, given: Line, winners: MoveSet, fillers: MoveSet) -> Finding | None:
        """`winners` are known to complete `given`. They spare it work, and prove nothing."""
        if len(self._position.kinds_left(given)) == 1:
            lead = self._last_card(given, winners)
            return self._finding(lead.steps, lead.options, fillers) if lead else None

        def effort(lead: Lead) -> tuple[int, bool, int]:
            return lead.options.bit_count(), not lead.options & winners & ~fillers, len(lead.steps)

        leads = Counting(self._position, given).leads(MOST_WHAT_IFS + 1)
        leads = [lead for lead in leads if len(lead.steps) <= _STEPS_A_LEAD]
        for options, steps in sorted(leads, key=effort)[:_LEADS_TO_TRY]:
            refuted = self._what_ifs(given, options & ~winners)
            if refuted is not None:
                return self._finding((*steps, *refuted), options & winners, fillers)
        return None

    def _finding(self, steps: Steps, options: MoveSet, fillers: MoveSet) -> Finding:
        placement = next(bits(options & ~fillers or options))
        return Finding(placement, steps, options.bit_count() > 1)

    def refute(self, room: int) -> Steps | None:
        """Why the position itself is lost."""
        if steps := self._contradiction((), room):
            return steps
        if len(self._position.kinds_left(())) > 1:
            for options, steps in Counting(self._position, ()).leads(MOST_WHAT_IFS):
                if len(steps) <= room and (refuted := self._what_ifs((), options)):
                    return *steps, *refuted
        return None

    def _what_ifs(self, given: Line, moves: MoveSet) -> Steps | None:
        steps: list[Step] = []
        for move in bits(moves):
            if not (why := self._contradiction((*given, move), _STEPS_A_WHAT_IF)):
                return None
            what_if = Step(Kind.WHAT_IF, given, subject=move, excludes=_unless_in(given, move))
            steps += what_if, *why
        return tuple(steps)

    def _contradiction(self, given: Line, room: int) -> Steps | None:
        """At most `room` steps that show that no win holds all of these."""
        cards = len(self._position.kinds_left(given))
        if not cards:
            step = failure(self._position.game, given, self._position.budget)
            return (step,) if step and room else None
        counting = Counting(self._position, given)
        if (steps := counting.at_a_glance()) and len(steps) <= min(room, 2):
            return steps
        if cards == 1:
            lead = self._last_card(given, 0)
            if not lead or len(lead.steps) > room or Kind.TANGLE in (s.kind for s in lead.steps):
                return None
            # A move that fails beside a supposed one may still win without it.
            return tuple(replace(step, excludes=0) for step in lead.steps)
        for options, steps in counting.leads(1):
            if not options and len(steps) <= room:
                return steps
            if options and len(steps) < room:
                forced = options.bit_length() - 1
                if rest := self._contradiction((*given, forced), room - len(steps)):
                    return *steps[:-1], replace(steps[-1], subject=forced), *rest
        return None

    def _last_card(self, given: Line, winners: MoveSet) -> Lead | None:
        """Few enough tiles are left to try it on each, as its preview does."""
        position = self._position
        reach = position.picture(given)
        options = position.open_moves(given, reach)
        wanted = lacking(position.game, reach)
        serving = {(want, tile): 0 for want, tiles in wanted.items() for tile in each_tile(tiles)}
        for move in bits(options):
            position.budget.spend(1 + len(serving) // 16)
            left = lacking(position.game, position.game.place(reach, (move,)))
            # It is plain that a tile cannot be tree and lake, and where a lone Lake spills.
            if own := position.game.clash_of(move, given, spills=not given):
                left[Want.FILL] |= own.lost
            for want, tile in serving:
                if not left[want] & tile:
                    serving[want, tile] |= 1 << move
        needs = [Need(*goal, moves) for goal, moves in serving.items()]
        options, shown = _narrowest(needs, options)
        steps = [Step(Kind.NEED, given, (n,)) for n in shown if n.want is Want.MEADOW]
        if (options & ~winners).bit_count() > 1 or not shown:
            pivot, seeming = self._seeming(given, options)
            options, seeming = _narrowest(seeming, options)
            if seeming:
                tiles = union(need.tiles for need in seeming)
                need = Need(Want.SEEMING, tiles, union(need.moves for need in seeming))
                steps.append(Step(Kind.NEED, given, (need,), tiles=pivot))
            shown += seeming
        misses = options & ~winners
        if not 0 < len(shown) <= _NEEDS_OF_THE_LAST_CARD or misses.bit_count() > _NEAR_MISSES:
            return None
        cards = position.cards_left(given)
        steps.append(Step(Kind.LAST, given, tuple(shown), options, cards=cards))
        for move in bits(misses):
            if not (step := self._near_miss((*given, move))):
                return None
            steps.append(replace(step, tried=move, excludes=_unless_in(given, move)))
        return Lead(options & winners, tuple(steps))

    def _seeming(self, given: Line, options: MoveSet) -> tuple[Tiles, list[Need]]:
        """A tile that would have to be tree and lake at once, and those that depend on that."""
        game = self._position.game
        clashes = (game.clash_of(move, without(given, move), spills=False) for move in given)
        bare = lacking(game, self._position.picture(given))[Want.FILL]
        if not (clash := next((c for c in clashes if c and c.lost & ~bare), None)):
            return 0, []
        others = without(given, clash.placement)
        rescues = dict.fromkeys(each_tile(clash.lost & ~bare), 0)
        for move in bits(options):
            self._position.budget.spend(len(given))
            still = game.clash_of(clash.placement, (*others, move), spills=False)
            for tile in rescues:
                if not (still and still.lost & tile):
                    rescues[tile] |= 1 << move
        return clash.taken, [Need(Want.FILL, *rescue) for rescue in rescues.items()]

    def _near_miss(self, moves: Line) -> Step | None:
        if step := failure(self._position.game, moves, self._position.budget):
            return step
        tiles = self._ordering.tangle(self._covers, moves)
        return None if tiles is None else Step(Kind.TANGLE, moves, tiles=tiles)


def _narrowest(needs: list[Need], options: MoveSet) -> tuple[MoveSet, list[Need]]:
    """The options that meet every need, and a few needs that are enough to show it."""
    shown: list[Need] = []
    while cuts := [need for need in needs if options & ~need.moves]:
        shown.append(min(cuts, key=lambda need: (need.moves & options).bit_count()))
        options &= shown[-1].moves
    return options, shown


def _unless_in(given: Line, move: Placement) -> MoveSet:
    """Refuting a second copy of a move says nothing against the first."""
    return 0 if move in given else 1 << move
