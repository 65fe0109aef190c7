"""What is said to an author of how a level plays, and of how to better it."""

from collections.abc import Sequence

from reforestation.language import (
    ENGLISH,
    _,
    comma_list,
    current_language,
    ngettext,
    sentences,
    short_list,
)
from reforestation.rules import TILE_OF_SYMBOL, Card, Move
from reforestation.solver.advice import MOST_TRIES, Advice, Edit, NearMiss
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS

_MOST_NAMED = 8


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


def reasoning(reasoned: bool | None) -> str:
    if reasoned is None:
        return ""
    return _("It can be reasoned out.") if reasoned else _("Reasoning alone does not solve it.")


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


def wrong_par(stated: int | None, par: int | None) -> str:
    if None in (stated, par) or stated == par:
        return ""
    return _("The file says par {stated}, which is wrong.", stated=stated)
