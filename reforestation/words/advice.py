"""What is said to an author of how a level plays, and of how to better it."""

from collections.abc import Collection, Sequence

from reforestation.language import (
    ENGLISH,
    N_,
    _,
    comma_list,
    current_language,
    ngettext,
    sentences,
    short_list,
)
from reforestation.rules import TILE_OF_SYMBOL, Card, Move
from reforestation.solver.advice import Advice, NearMiss
from reforestation.solver.checking import Intended
from reforestation.solver.rating import MOST_TRIES, Appraisal
from reforestation.solver.reasoning.explanation import Stop
from reforestation.solver.reasoning.steps import Why
from reforestation.solver.tightening import Edit
from reforestation.solver.twists import BUSY_HOVERER, LEAST_CARDS
from reforestation.solver.verdict import Result, Verdict
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS
from reforestation.words.play import solution_count
from reforestation.words.techniques import PARADOX_WORDS, TECHNIQUE_WORDS

_MOST_NAMED = 8


def headline_of(verdict: Verdict) -> str:
    if verdict.par:
        return _("Par {par}", par=verdict.par)
    if verdict.result is Result.SOLVED:
        return _("Already won")
    return _("Undecided") if verdict.result is Result.UNKNOWN else _("No solution")


def in_brief(appraisal: Appraisal) -> str:
    """The par and the rating, and then the level's kind or its gravest weakness."""
    verdict = appraisal.verdict
    if not verdict.par:
        return headline_of(verdict)
    if appraisal.spare_cards:
        note = _("has spare cards")
    elif len(verdict.solutions) > 2 or not verdict.complete:
        note = solution_count(verdict)
    elif verdict.par >= LEAST_CARDS and (appraisal.hoverer or MOST_TRIES) <= BUSY_HOVERER:
        note = _("easy to guess")
    elif appraisal.twist or appraisal.reasoned:
        note = _("a twist") if appraisal.twist else _("reasoned")
    else:
        note = _("needs trial and error") if appraisal.stop and verdict.par > 1 else ""
    rating = _("difficulty {rating} of 5", rating=appraisal.rating) if appraisal.rating else ""
    return " · ".join(filter(None, (headline_of(verdict), rating, note)))


def hovering(tries: int | None) -> str:
    if tries is None:
        return ""
    if tries > MOST_TRIES:
        return ngettext(
            "The hoverer, who never thinks, needs over {count} move.",
            "The hoverer, who never thinks, needs over {count} moves.",
            MOST_TRIES,
        )
    return ngettext(
        "The hoverer, who never thinks, wins in {count} move.",
        "The hoverer, who never thinks, wins in {count} moves.",
        tries,
    )


def reasoning(par: int | None, twist: bool | None, reasoned: bool | None, stop: Stop | None) -> str:
    """A twist is meant to defy reasoning, and one move needs none."""
    if twist:
        return _("It is a twist: one of its moves looks wrong.")
    if reasoned:
        return _("It can be reasoned out.")
    if not stop or par == 1:
        return ""
    if stop.why is Why.SPARE:
        return _("Reasoning stops at once, as nothing shows which cards are spare.")
    if stop.why is Why.WHICH and stop.found:
        return _("Reasoning stops once it has found {moves}.", moves=line_of_play(stop.found))
    if stop.why is Why.WHICH:
        return _("Reasoning stops before it has found any move.")
    if stop.why:
        return _("Reasoning finds the moves, and stops at their order.")
    long_way = N_("Reasoning gets there, but by a long way. Steps: {steps}. What-ifs: {count}.")
    return _(long_way, steps=stop.steps, count=stop.what_ifs)


def techniques(needed: Collection[str]) -> str:
    names = comma_list(_(term.name) for each, term in TECHNIQUE_WORDS.items() if each in needed)
    return names and _("Techniques: {names}.", names=names)


def paradoxes(found: Collection[str]) -> str:
    names = comma_list(_(term.name) for each, term in PARADOX_WORDS.items() if each in found)
    return names and _("Paradoxes: {names}.", names=names)


def about_intended(intended: Intended) -> str:
    outcome = (
        _("The intended line wins.") if intended.wins else _("The intended line does not win.")
    )
    if intended.rival:
        shorter, different = (
            N_("A shorter one does: {moves}."),
            N_("A different one does: {moves}."),
        )
        if intended.wins:
            shorter, different = (
                N_("So does a shorter one: {moves}."),
                N_("So does another: {moves}."),
            )
        rival = _(shorter if intended.shorter else different, moves=line_of_play(intended.rival))
        return sentences(outcome, rival)
    if intended.different is None:
        return sentences(outcome, _("The solver could not tell if another does."))
    return sentences(outcome, _("No other moves do.") if intended.wins else "")


def line_of_play(moves: Sequence[Move]) -> str:
    """The notation of files is English, so only English can use it in a sentence."""
    if current_language() == ENGLISH:
        return " ".join(map(str, moves))
    return comma_list(_(CARD_WORDS[card].move, cell=cell) for card, cell in moves)


def near_miss(miss: NearMiss) -> str:
    cells = short_list(miss.left, _MOST_NAMED)
    moves, count = line_of_play(miss.moves), len(miss.left)
    left = ngettext("{count} tile: {cells}", "{count} tiles: {cells}", count, cells=cells)
    if not miss.moves:
        return _("No move helps, which leaves {tiles}.", tiles=left)
    if miss.best:
        return _("The best attempt, {moves}, leaves {tiles}.", moves=moves, tiles=left)
    return _("The best attempt found, {moves}, leaves {tiles}.", moves=moves, tiles=left)


def extra_cards(cards: tuple[Card, ...] | None) -> str:
    if cards is None:
        return _("The solver could not tell if one more card would do.")
    names = comma_list(_(CARD_WORDS[card].in_list) for card in cards)
    if len(cards) > 1:
        return _("One more card would do, any of these: {cards}.", cards=names)
    if not cards:
        return _("One more card would not do.")
    return _("One more card would do: {card}.", card=names)


def why_unsolvable(advice: Advice) -> str:
    miss = advice.near_miss
    return sentences(near_miss(miss), extra_cards(advice.extra_cards)) if miss else ""


def edit_name(edit: Edit) -> str:
    if edit.symbol.isdigit():
        return _("Height {height} on {cell}", height=edit.symbol, cell=edit.cell)
    tile = _(TILE_WORDS[TILE_OF_SYMBOL[edit.symbol]].name)
    return _("{tile} on {cell}", tile=tile, cell=edit.cell)


def what_edits_do(edits: tuple[Edit, ...] | None, kept: str) -> str:
    if edits is None:
        return _("The solver found no edit in time that keeps {moves}.", moves=kept)
    if not edits:
        return _("No edit of one tile removes a solution and keeps {moves}.", moves=kept)
    if edits[0].solutions == 1:
        return _("Any one of these edits leaves only {moves}.", moves=kept)
    return ngettext(
        "No single edit found will do. Each of these keeps {moves}, and leaves {count} solution.",
        "No single edit found will do. Each of these keeps {moves}, and leaves {count} solutions.",
        edits[0].solutions,
        moves=kept,
    )


def what_edits_do_together(kept: str) -> str:
    return _("Made together, these edits leave only {moves}.", moves=kept)


def wrong_par(stated: int | None, par: int | None) -> str:
    if None in (stated, par) or stated == par:
        return ""
    return _("The file says par {stated}, which is wrong.", stated=stated)
