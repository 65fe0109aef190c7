"""The reasoner's steps as sentences.

They speak of each tile's list of moves, not of which card fills it, as one wave can fill many.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import dist

from reforestation.language import N_, Nn_, _, and_list, ngettext, sentences
from reforestation.rules import Board, Card, Move
from reforestation.rules.settling import Tiles, bits
from reforestation.solver.placements import Placement, Placements
from reforestation.solver.purposes import purposes_of
from reforestation.solver.reasoning.explanation import Explanation
from reforestation.solver.reasoning.needs import union
from reforestation.solver.reasoning.steps import Kind, Need, Step, Want, Why
from reforestation.words.ideas import MOST_NAMED, purpose_in_words, tiles_in_words
from reforestation.words.pieces import CARD_WORDS

# Translators: a hint's sentences are strung together, and share these fields.
# {cells}, {cell}: "b2", or "a1, b2 and c3", or "a1 and 7 more tiles". Fit one tile and several.
# {move}: such as "Forest on b2". {card}: such as "Forest".
# {goal}, {goals}, {first}, {others}: one or a list of cells and of phrases like "the fire on c3".
# Those phrases have one form, so build every sentence round the same grammatical case.
_LISTS = N_("Each tile has a list of moves, and stays unfilled unless one of them is played.")
_ABOUT_LISTS = Kind.COUNT, Kind.SHORT, Kind.DOUBLE
_GOALS = {
    Want.DOUSE: N_("the fire on {cells}"),
    Want.LODGE: N_("the Beaver's home on {cells}"),
    Want.MEADOW: N_("the meadow beside {cells}"),
    Want.DAM: N_("the dam below {cells}"),
    Want.WATER: N_("the dry patch at {cells}"),
    Want.SEED: N_("the treeless land around {cells}"),
}
_NEEDS = {
    Want.FILL: N_("To fill {cells}, you must play on it or get a watered tree beside it."),
    Want.DOUSE: N_("The fire on {cells} has to be watered, to put it out."),
    Want.LODGE: N_("The Beaver on {cells} needs a lake to stand in."),
    Want.MEADOW: N_(
        "A watered tree on {cells} would spread into the meadow. "
        "Flood that tile, or plant over the water beside it."
    ),
    Want.DAM: N_("The Lake on {cells} would spill into a meadow. It needs a tree below as a dam."),
    Want.WATER: N_("You have too few Forests to fill {cells}. That dry patch needs water."),
    Want.SEED: N_(
        "No tree is spreading into the land around {cells}, and lakes alone cannot fill it. "
        "Plant a tree there, or water a tree at its edge."
    ),
}
_OUTCOMES = {
    Want.FILL: N_("Then {cells} stays bare."),
    Want.DOUSE: N_("Then {cells} is left burning."),
    Want.LODGE: N_("Then the Beaver on {cells} has no lake."),
    Want.MEADOW: N_("Then a tree on {cells} would be watered, and spread into the meadow."),
    Want.CLEAR: N_("Then the meadow on {cells} is covered."),
}
_WHY = {
    Why.NO_EFFECT: N_("{move} has to wait: it would change nothing yet."),
    Why.ON_FIRE: N_("{move} has to wait until the fire there is out."),
    Why.NO_LODGE: N_("{move} has to wait for a lake to stand in."),
    Why.SPOILS: N_("Played too soon, {move} spoils the meadow on {cells}."),
    Why.BURNS: N_("Played too soon, {move} lets the fire spread to {cells}."),
    Why.SPILLS: N_("Played too soon, {move} spills where a tree has to grow first."),
    Why.DAMS: N_("Played too soon, {move} leaves trees in the water's way."),
    Why.DROWNS: N_("Played too soon, {move} takes that tile before a tree has spread from it."),
    Why.DRAINS: N_("Played too soon, {move} fills a lake that is still needed."),
    Why.EARLY_RAIN: N_("Played too soon, {move} is over before the trees are ready."),
    Why.EARLY_BEAVER: N_("Played too soon, {move} comes before the trees that it should flood."),
    Why.STRANDS: N_("Suppose you play {move} now."),
    Why.SPARE: N_("You can win with less than your hand. Set aside: {cards}."),
    Why.WHICH: N_("There is no short reason for the next card, so this rests on the solver."),
    Why.NOT_NEXT: N_("{move} has to wait. There is no short reason, but the solver has tried it."),
    Why.ORDER: N_("There is no short reason for the order, so it rests on the solver."),
    Why.LOST: N_("There is no short reason, but every way on has been tried."),
    Why.UNDECIDED: N_("The solver ran out of time."),
    Why.AUTHORS: N_("The solver ran out of time, but you are on the author's solution."),
}
_HELPS = (
    N_("No move helps with that."),
    N_("Only one move helps with that."),
    Nn_("Only {count} move helps with that.", "Only {count} moves help with that."),
)
_CAN = (
    N_("No move does that."),
    N_("Just one move does that."),
    Nn_("Just {count} move does that.", "Just {count} moves do that."),
)


class Narrator:
    def __init__(self, board: Board) -> None:
        self._board, self.placements = board, Placements(board)

    def move(self, placement: Placement) -> str:
        card, cell = self.placements.move(placement)
        return _(CARD_WORDS[card].move, cell=cell)

    def cells(self, tiles: Tiles) -> str:
        return tiles_in_words(self._board, tiles)

    def _goals(self, needs: Sequence[Need]) -> str:
        """Plain tiles come first, where they cannot be read as part of a longer name."""
        names = []
        for need in sorted(needs, key=lambda need: need.want is not Want.FILL):
            words, cells = _GOALS.get(need.want), self.cells(self._anchor(need))
            if need.want is Want.FILL and need.tiles & self._board.covers.fire:
                words = N_("the burnt ground on {cells}")
            names.append(_(words, cells=cells) if words else cells)
        return and_list(names)

    def _anchor(self, need: Need) -> int:
        """One tile to call it by: the nearest to its middle."""
        cells = list(self._board.cells(need.tiles))
        middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
        return self._board.bit(min(cells, key=lambda cell: dist(cell, middle)))

    def named(self, step: Step) -> int:
        """The tiles to light. A whole stretch of land would be too many."""
        needs = (self._anchor(n) if n.want is Want.SEED else n.tiles for n in step.needs)
        return step.tiles | union(needs)

    def told(self, explanation: Explanation) -> Iterator[tuple[Step, str]]:
        is_defined = False
        for step, text in self._concluded(explanation):
            if step.kind in _ABOUT_LISTS and not is_defined:
                text, is_defined = sentences(_(_LISTS), text), True
            yield step, text

    def _concluded(self, explanation: Explanation) -> Iterator[tuple[Step, str]]:
        yield from self.argued(explanation.opening)
        for finding in explanation.findings:
            *before, (last, text) = self.argued(finding.steps, finding.guess)
            follows = not (finding.guess or last.kind is Kind.SEARCH)
            words = N_("So pencil in {move}.") if follows else N_("Pencil in {move}.")
            yield from before
            yield last, sentences(text, _(words, move=self.move(finding.placement)))
        purposes = purposes_of(self._board, explanation.win)
        for turn, purpose in zip(explanation.turns, purposes, strict=True):
            yield from self.argued(turn.steps)
            play = _("Play {move}.", move=self.move(turn.placement))
            step = Step(Kind.PLAY, subject=turn.placement)
            yield step, sentences(play, purpose_in_words(self._board, purpose))

    def argued(self, steps: Sequence[Step], several: bool = False) -> Iterator[tuple[Step, str]]:
        """Each move that they try out ends in a verdict. They may leave `several` that win."""
        supposed = None
        for step, following in zip_longest(steps, steps[1:]):
            supposed = step.subject if step.kind is Kind.WHAT_IF else supposed
            failed, lead_in = step.tried, N_("What about {move}?")
            if supposed is not None:
                over = following is None or following.kind is Kind.WHAT_IF
                failed, lead_in = supposed if over else None, N_("Say that it is {move}.")
            text = sentences(
                "" if step.tried is None else _(lead_in, move=self.move(step.tried)),
                self.reason(step),
                "" if failed is None else _("That rules out {move}.", move=self.move(failed)),
                _("More than one move is right here.") if several and not following else "",
            )
            yield step, text

    def too_soon(self, step: Step) -> str:
        """Without what follows from it, which holds only if no other move is changed."""
        move = self.move(step.subject or 0)
        if step.why in (None, Why.STRANDS):
            return _("{move} comes too soon.", move=move)
        return _(_WHY[step.why], move=move, cells=self._few(step.tiles))

    def _few(self, tiles: Tiles) -> str:
        """For a sentence that names another tile too."""
        return tiles_in_words(self._board, tiles, MOST_NAMED - 1) if tiles else ""

    def reason(self, step: Step) -> str:
        return sentences(self._claim(step), self._options(step), self._sharing(step))

    def _sharing(self, step: Step) -> str:
        """Which of the lists overlap, or the reader would have to try every pair."""
        options = bits(step.options or 0) if step.kind is Kind.DOUBLE else ()
        groups = ([need for need in step.needs if need.moves >> move & 1] for move in options)
        names = dict.fromkeys(self._goals(group[:MOST_NAMED]) for group in groups)
        return sentences(*(_("The lists of {goals} overlap.", goals=goals) for goals in names))

    def _clash(self, step: Step) -> str:
        """The Forest or Lake on the step's tile ends what is still needed of that tile."""
        (cell,) = self._board.cells(step.tiles)
        words = N_("To reach {goal}, the lake on {cell} would have to water after it is filled.")
        if Move(Card.LAKE, cell) in map(self.placements.move, step.given):
            words = N_(
                "To reach {goal}, a tree would have to spread from {cell} once it is a lake."
            )
        return _(words, goal=self._few(step.needs[0].tiles), cell=cell)

    def _options(self, step: Step) -> str:
        if step.options is None or step.kind in (Kind.SHORT, Kind.UNSERVED):
            return ""
        none, one, some = _HELPS if step.kind is Kind.ONLY else _CAN
        if not step.options:
            return _(none)
        left = _(one) if (count := step.options.bit_count()) == 1 else ngettext(*some, count)
        left = "" if self._own_card(step) else left
        if step.subject is None:
            return left
        return sentences(left, _("It would be {move}.", move=self.move(step.subject)))

    def _own_card(self, step: Step) -> bool:
        if step.kind is not Kind.ONLY or not step.options or step.needs[0].want is not Want.FILL:
            return False
        return self.placements.tiles(step.options) == step.needs[0].tiles

    def _claim(self, step: Step) -> str:
        needs, cells = step.needs, self._few(step.tiles)
        move = "" if step.subject is None else self.move(step.subject)
        match step.kind:
            case Kind.NEED if needs[0].want is Want.SEEMING:
                seeming = _("The moves so far do less than they seem to.")
                return sentences(seeming, self._clash(step))
            case Kind.NEED | Kind.ONLY:
                return self._need(step)
            case Kind.FAILS if not step.given:
                return self._already_lost(needs[0])
            case Kind.FAILS:
                return self._outcome(step)
            case Kind.CLASH:
                return self._clash(step)
            case Kind.FLOOD:
                words = N_("Water from {cell} floods {cells} before a tree can spread from there.")
                if needs[0].want is Want.CLEAR:
                    words = N_("Water from {cell} floods {cells} before any tree is in its way.")
                source = self.placements.tiles(1 << (step.subject or 0))
                flood = _(words, cell=self.cells(source), cells=self._few(step.tiles ^ source))
                return sentences(flood, self._outcome(step))
            case Kind.WHAT_IF:
                return _("What if {move}?", move=move)
            case Kind.TANGLE if move:
                words = N_(
                    "What if {move} comes now? Whichever card follows, {cells} cannot all be saved."
                )
                return _(words, move=move, cells=cells)
            case Kind.TANGLE:
                words = N_("No order works: played first, each card spoils things for another.")
                return sentences(_(words), cells and _("Watch {cells}.", cells=cells))
            case Kind.ORDER | Kind.SEARCH if step.why:
                cards = and_list(_(CARD_WORDS[card].name) for card in step.cards)
                why = _(_WHY[step.why], move=move, cells=cells, cards=cards)
                return sentences(why, self._outcome(step))
        return self._counting(step)

    def _need(self, step: Step) -> str:
        want = step.needs[0].want
        words = _NEEDS[want]
        if self._own_card(step):
            words = N_("Nothing can spread to {cells}, so it takes a card of its own.")
        elif want is Want.FILL and self._board.terrain.drops:
            words = N_("To fill {cells}, it needs a card, a spill or a watered tree beside it.")
        return _(words, cells=self.cells(self.named(step)))

    def _already_lost(self, need: Need) -> str:
        if need.want is Want.CLEAR:
            return _("The meadow on {cells} is covered.", cells=self.cells(need.tiles))
        return _("No card is left for {goal}.", goal=self._goals([need]))

    def _outcome(self, step: Step) -> str:
        return sentences(*(_(_OUTCOMES[n.want], cells=self.cells(n.tiles)) for n in step.needs))

    def _counting(self, step: Step) -> str:
        """The tiles come first, a few to a sentence, and the count speaks of them as "these"."""
        count = len(step.cards)
        card = _(CARD_WORDS[step.cards[0]].name) if len(set(step.cards)) == 1 else ""
        first, others = self._goals(step.needs[:1]), step.needs[1:]
        match step.kind:
            case Kind.ALSO:
                also = N_("No other card is free, so the move for {first} must help there too.")
                return sentences(self._taking(others), _(also, first=first))
            case Kind.TAKEN:
                taken = N_("That uses up every {card}, so the move for {first} is another card.")
                return sentences(self._taking(others), _(taken, card=card, first=first))
            case Kind.UNSERVED:
                return _("That leaves no card for {goal}.", goal=self._goals(step.needs))
            case Kind.DOUBLE:
                one, many = Nn_(
                    "With {count} card to place, one move must be on two of their lists.",
                    "With {count} cards to place, one move must be on two of their lists.",
                )
                return sentences(self._taking(step.needs), ngettext(one, many, count))
            case Kind.LAST:
                last = _("The last card to place, a {card}, must help there.", card=card)
                return sentences(self._taking(step.needs), last)
        if len(step.needs) == 1:
            only = N_("The list of {goals} has no card but a {card}, and you have just one.")
            return _(only, card=card, goals=first)
        each = N_("No move is on two of their lists, so each list takes a card.")
        if card:
            each = N_("No move is on two of their lists, so each list takes a {card}.")
        held = Nn_("You have {count}, so none is spare.", "You have {count}, so none is spare.")
        if step.kind is Kind.SHORT:
            held = Nn_("You have only {count}.", "You have only {count}.")
        return sentences(self._taking(step.needs), _(each, card=card), ngettext(*held, count))

    def _taking(self, needs: Sequence[Need]) -> str:
        groups = (needs[at : at + MOST_NAMED] for at in range(0, len(needs), MOST_NAMED))
        first, *more = map(self._goals, groups)
        added = (_("Look also at {goals}.", goals=goals) for goals in more)
        return sentences(_("Look at {goals}.", goals=first), *added)
