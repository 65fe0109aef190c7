"""A hint, told a press at a time: the question, then the reasons, and only then the move."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from reforestation.language import Nn_, _, and_list, ngettext, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.rules import Move, Status
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Tiles
from reforestation.solver.hints import Hint, UndoTarget
from reforestation.solver.placements import Placement
from reforestation.solver.reasoning.needs import union
from reforestation.solver.reasoning.steps import Finding, Kind, Step, Want, Why
from reforestation.solver.relaxed import Relaxed
from reforestation.solver.verdict import Result
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.reasoning import SERVE_ALL, SERVING, Narrator


class Clue(NamedTuple):
    """What one press shows and does. Masks are the board's."""

    text: str
    lit: Tiles = 0
    covered: Tiles = 0  # what the pencilled and supposed moves could fill, at best
    region: Tiles = 0  # a stretch of land that it speaks of as a whole
    zones: tuple[tuple[int, int], ...] = ()  # tiles that each take a card, and where it could go
    supposed: Moves = ()
    pencils: Moves = ()
    rubs_out: Moves = ()
    plays: Move | None = None  # it points this out, and the player plays it
    undo: int = 0  # it offers to take back so many moves
    tells: bool = True  # something that the player could not already see
    searched: bool = False  # it rests on the solver, for want of a reason


class HintDialogue:
    """The hint for one position. It starts from whatever the player has pencilled in."""

    def __init__(self, hint: Hint, attempt: Attempt) -> None:
        self._hint, self._attempt, self._board = hint, attempt, attempt.state.board
        self._explanation, self._narrator = hint.explanation, Narrator(attempt.state.board)
        self._placements = self._narrator.placements
        self.clues: list[Clue] = []
        self._marks: Moves | None = None
        self.presses = 0

    @property
    def clue(self) -> Clue:
        return self.clues[self.presses - 1]

    @property
    def outdated(self) -> bool:
        """The player's marks have left its line of reasoning, so it should start from them."""
        marks, explanation = self._attempt.pencilled, self._explanation
        if marks in (self._hint.pencilled, self._marks):
            return False
        right = [self._placements.of(m) for m in marks if m in (explanation.shortest or ())]
        done, left = explanation.findings[: len(right)], explanation.findings[len(right) :]
        on_line = sorted(right) == sorted(finding.placement for finding in done)
        return not (on_line and all(finding.steps for finding in left))

    def advance(self) -> Clue:
        attempt = self._attempt
        if self.presses == len(self.clues) or attempt.pencilled != self._marks:
            clues = self._next_hint()
            # Marks that change nothing in it do not send the player back to the question.
            self.presses = min(self.presses, len(clues) - 1) if clues == self.clues else 0
            self.clues = clues
        self.presses += 1
        clue = self.clue
        attempt.rub_out(clue.rubs_out)
        attempt.change_pencil(clue.pencils, ())
        self._marks = attempt.pencilled
        if clue.tells:
            attempt.note_hint()
        return clue

    def _next_hint(self) -> list[Clue]:
        explanation, marks = self._explanation, self._attempt.pencilled
        if not explanation.turns:
            return _prompted(list(self._lost()))
        wrong = tuple(m for m in marks if explanation.shortest and m not in explanation.shortest)
        unmarked, left = [], list(map(self._placements.of, marks))
        for finding in explanation.findings:
            if finding.placement in left:
                left.remove(finding.placement)
            else:
                unmarked.append(finding)
        first, *rest = self._which(unmarked) if unmarked else self._order()
        # Once every card has its place, those that were set aside need no more mention.
        news = explanation.opening if unmarked or not explanation.findings else ()
        opening = map(self._narrator.reason, news)
        first = first._replace(text=sentences(*opening, first.text), rubs_out=wrong)
        clues = _prompted([first, *rest])
        return [self._wrong(wrong), *clues] if wrong else clues

    def _wrong(self, marks: Sequence[Move]) -> Clue:
        moves = and_list(self._narrator.move(self._placements.of(mark)) for mark in marks)
        words = _(
            "The solver finds no shortest win with {moves}. Ask again to rub that out.", moves=moves
        )
        return Clue(words, union(self._board.bit(mark.cell) for mark in marks))

    def _which(self, unmarked: list[Finding]) -> Iterator[Clue]:
        """A move that only fills its own tile is no answer, so it is told on the way to one."""
        narrator = self._narrator
        fillers = list(takewhile(lambda finding: finding.filler, unmarked))
        fillers = fillers if len(fillers) < len(unmarked) else []
        key = unmarked[len(fillers)]
        move, searched = self._placements.move(key.placement), key.steps[0].kind is Kind.SEARCH
        meaning = "" if self._attempt.pencilled or self._attempt.moves else _(SERVING)
        if fillers and (tiles := union(narrator.named(f.steps[0]) for f in (*fillers, key))):
            yield Clue(sentences(_(SERVE_ALL, goals=narrator.cells(tiles)), meaning), tiles)
        elif not (fillers or searched):
            question, tiles = narrator.question(key.steps)
            yield Clue(sentences(question, meaning), tiles, self._covered(key.steps[0]))
        for filler in fillers:
            *before, last = self._reasons(filler.steps, filler.guess)
            text = sentences(last.text, self._pencilled(filler))
            yield from before
            yield last._replace(text=text, pencils=(self._placements.move(filler.placement),))
        yield from self._reasons(key.steps, key.guess)
        if searched:
            yield Clue(_("Think about where a {card} belongs.", card=_(CARD_WORDS[move.card].name)))
        if len(self._explanation.turns) == 1:
            yield self._play(key.placement)
        else:
            yield Clue(self._pencilled(key), self._board.bit(move.cell), pencils=(move,))

    def _pencilled(self, finding: Finding) -> str:
        return _("{move} is now pencilled in.", move=self._narrator.move(finding.placement))

    def _order(self) -> Iterator[Clue]:
        turns = self._explanation.turns
        if turns[0].steps:
            tiles = self._placements.tiles(union(1 << turn.placement for turn in turns))
            yield Clue(_("Every card has its place. Which of them must wait?"), tiles)
            yield from self._reasons(turns[0].steps)
        elif self._explanation.findings and len(turns) > 1:
            yield Clue(_("Every card has its place, and any of them can go first."))
        elif not self._explanation.findings:
            yield Clue("")  # the opening says that this is the author's move
        yield self._play(turns[0].placement)

    def _play(self, placement: Placement) -> Clue:
        words = self._narrator.reason(Step(Kind.PLAY, subject=placement))
        return Clue(words, plays=self._placements.move(placement))

    def _lost(self) -> Iterator[Clue]:
        hint, attempt, steps = self._hint, self._attempt, self._explanation.opening
        clues, back = list(self._reasons(steps)), hint.undo or 0
        if self._explanation.result is Result.UNSOLVABLE:
            verdict = _("This can no longer be won.")
            if hint.hopeless:
                verdict = _("This level cannot be won, even from its start.")
            clues[0] = clues[0]._replace(text=sentences(verdict, clues[0].text))
        if back:
            way_back = ngettext(*self._way_back, back)
            clues[-1] = clues[-1]._replace(text=sentences(clues[-1].text, way_back), undo=back)
        plain_to_see = attempt.state.status is Status.LOST and len(attempt.moves) == 1
        knows_nothing = steps[0].why is Why.UNDECIDED and (
            not back or hint.undo_target is UndoTarget.START
        )
        tells = not (hint.hopeless or plain_to_see or knows_nothing)
        return (clue._replace(tells=tells) for clue in clues)

    @property
    def _way_back(self) -> tuple[str, str]:
        if self._hint.undo_target is UndoTarget.START:
            return Nn_("Undo {count} move to start again.", "Undo {count} moves to start again.")
        if self._explanation.result is Result.UNSOLVABLE:
            return Nn_("Undo {count} move.", "Undo {count} moves.")
        if self._hint.undo_target is UndoTarget.AUTHORS:
            return Nn_(
                "Undo {count} move to rejoin the author's solution.",
                "Undo {count} moves to rejoin the author's solution.",
            )
        return Nn_(
            "Undo {count} move to a position that can be won.",
            "Undo {count} moves to a position that can be won.",
        )

    def _reasons(self, steps: Sequence[Step], several: bool = False) -> Iterator[Clue]:
        """A what-if is told together with the first thing that follows from it."""
        placements, pencilled, what_if = self._placements, len(steps[0].given), ""
        for step, reason in self._narrator.argued(steps, several):
            text = sentences(what_if, reason)
            if what_if := text if step.kind is Kind.WHAT_IF else "":
                continue
            counted = step.needs if step.kind in (Kind.COUNT, Kind.SHORT) else ()
            counted = tuple(need for need in counted if need.want is not Want.SEED)
            named = self._narrator.named(step)
            in_order = step.why is not None and step.subject is not None
            yield Clue(
                text,
                named | (placements.tiles(1 << (step.subject or 0)) if in_order else 0),
                0 if in_order else self._covered(step),
                step.all_tiles & ~named,
                tuple((n.tiles & named, placements.tiles(n.moves)) for n in counted),
                tuple(map(placements.move, step.given[pencilled:])),
                searched=step.kind is Kind.SEARCH,
            )

    def _covered(self, step: Step) -> int:
        game = Relaxed(self._board.terrain, self._placements.plane, self._board.covers)
        reach = game.place(game.start, step.given)
        burning = game.burning & ~reach.watered
        return (reach.forest | reach.lake) & self._board.unfilled & ~(step.all_tiles | burning)


def _prompted(clues: list[Clue]) -> list[Clue]:
    prompts = [_("Ask again for more.")] * (len(clues) - 1)
    if prompts and (clues[-1].pencils or clues[-1].plays):
        if not (clues[0].searched or clues[1].searched):
            prompts[0] = _("Ask again for the reason.")
        prompts[-1] = _("Ask again for the move.")
    with_prompts = zip(clues, [*prompts, ""], strict=True)
    return [clue._replace(text=sentences(clue.text, prompt)) for clue, prompt in with_prompts]
