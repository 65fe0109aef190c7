"""A win's idea and the purpose of each of its moves, in words. No idea names a cell."""

from reforestation.language import N_, Nn_, _, and_list, ngettext, sentences
from reforestation.rules import Board, Card
from reforestation.rules.settling import Cause, Tiles
from reforestation.solver.ideas import Idea, Trick
from reforestation.solver.purposes import FALLING_SHORT, Aim, Means, Purpose

MOST_NAMED = 3  # tiles in one sentence
TRICKS = {
    Trick.BURN_FOR_MEADOW: N_(
        "Let the fire take some forest, which would otherwise spread into a meadow later."
    ),
    Trick.USEFUL_BURN: N_(
        "Let some forest burn on purpose, so that water or new growth can cross that ground later."
    ),
    Trick.SPARE_BURN: N_(
        "Some new growth may catch fire, and that is all right if you put it out afterwards."
    ),
    Trick.DRAIN_FOR_MEADOW: N_(
        "The danger is water that is already here: later growth would follow it into a meadow."
    ),
    Trick.MOAT: N_(
        "A tile beside a meadow should become water, as a tree there would spread into the flowers."
    ),
    Trick.FIREBREAK: N_(
        "Dig a lake that seems to do nothing, so that later growth is safe from the fire."
    ),
    Trick.THREE_CARDS: N_(
        "Before the end, one tile takes three cards, and changes between lake and forest."
    ),
    Trick.DOUSE_THEN_PLANT: N_(
        "A lake that puts out a fire need not stay a lake: plant over it once its work is done."
    ),
    Trick.LAKE_FOR_NOW: N_(
        "Dig a lake that is needed only for a while, and plant over it once its work is done."
    ),
    Trick.BORROWED_LAKE: N_(
        "Borrow a lake: plant on it so that trees spread from there, then turn it back to water."
    ),
    Trick.DAM_FOR_MEADOW: N_(
        "Grow trees as a dam before the water comes, or it will run down into the meadow."
    ),
    Trick.GUARD_MEADOW: N_("Spend an early card on keeping the later ones out of the meadow."),
    Trick.BEAVER_RELAY: N_("The water that one Beaver makes is where another Beaver can stand."),
    Trick.NEW_LODGE: N_("The lake that a Beaver should stand in is not there yet, so make it."),
    Trick.FEED_BEAVER: N_("Grow the trees first, so that a Beaver has more of them to flood."),
    Trick.NURSE_TREE: N_(
        "One tile does two jobs: a tree spreads from it first, and then it becomes a lake."
    ),
    Trick.DAM: N_(
        "Get trees onto the low ground before you dig above it, or the water will run over it."
    ),
    Trick.LAKE_SEED_FOR_RAIN: N_(
        "Plant on a lake, though nothing spreads yet, to have a tree there when the Rain comes."
    ),
    Trick.LAKE_SEED: N_(
        "Plant on a lake, though nothing spreads yet, because later growth needs a tree there."
    ),
    Trick.LATE_CROSSING: N_(
        "A lake has to become forest, but only after its water has been used for other growth."
    ),
    Trick.TREES_FOR_RAIN: N_(
        "Rain lasts for one turn, so first get trees to where it can carry them further."
    ),
    Trick.ASHES: N_("Put out a fire first, because a later card belongs on the burnt ground."),
    Trick.FIRE_FIRST: N_("Put out the fire before the trees grow near it, or they will burn."),
    Trick.DROWN: N_("Give up a tree: its tile is worth more to you as a lake."),
    Trick.CROSSING: N_(
        "A lake can be a bridge: a tree planted on it spreads, if other water is beside it."
    ),
    Trick.BEAVER: N_("Let a Beaver turn trees into water, to bring the shore closer to dry land."),
    Trick.RAIN_ON_FIRE: N_("Use the Rain on the fire, so that the burnt ground can be filled."),
    Trick.LONG_SHORE: N_(
        "Dig a lake that wakes no tree, so that later growth can run along its shore."
    ),
    Trick.DRY_SEED: N_("Plant a tree on dry ground, and let it spread when water reaches it."),
    Trick.RAIN: N_("Let the Rain carry trees across ground that no lake waters."),
    Trick.SPILL: N_("A lake that spills downhill fills more than its own tile."),
    Trick.DOUSE: N_("Put a lake beside the fire, so that the burnt ground can be filled."),
    Trick.WAKE: N_("Trees are standing dry, and will spread as soon as a lake is beside them."),
    Trick.SPREAD: N_("The water is there already: start a tree on its shore, and let it spread."),
    Trick.PAIR: N_("A Forest and a Lake work as a pair here: side by side, the tree spreads."),
    Trick.TILE_BY_TILE: N_("Nothing needs to spread any more: fill what is left, card by card."),
}
NEXT_CARD = {
    Card.FOREST: N_("The next card is a Forest."),
    Card.LAKE: N_("The next card is a Lake."),
    Card.RAIN: N_("The next card is Rain."),
    Card.BEAVER: N_("The next card is a Beaver."),
}
_EFFECTS = (
    (Cause.FLOODED, Nn_("It floods {count} tree.", "It floods {count} trees.")),
    (Cause.DOUSED, Nn_("It puts out {count} fire.", "It puts out {count} fires.")),
    (Cause.SPILLED, Nn_("Water spills over {count} tile.", "Water spills over {count} tiles.")),
    (Cause.GREW, Nn_("Trees spread to {count} tile.", "Trees spread to {count} tiles.")),
    (
        Cause.BURNED,
        Nn_(
            "Fire takes {count} tile, which you get back later.",
            "Fire takes {count} tiles, which you get back later.",
        ),
    ),
)
AIMS = {
    Aim.DRIES_MEADOW: N_("The point is to remove water that would carry growth into a meadow."),
    Aim.WALLS_MEADOW: N_(
        "The point is to have water beside a meadow, in place of a tree that would spread into it."
    ),
    Aim.GROWTH_IN_MEADOW: N_("The point is to keep later growth out of a meadow."),
    Aim.WATER_IN_MEADOW: N_("The point is to keep later water out of a meadow."),
    Aim.BURNING: N_("It helps to keep later growth safe from the fire."),
    Aim.NO_ASHES: N_("A later card goes on {cells}, once the fire there is out."),
    Aim.NO_LODGE: N_("A later Beaver stands in the water that it makes."),
    Aim.NO_TREES_TO_FLOOD: N_("The point is to give a later Beaver more to flood."),
    Aim.NO_DAM: N_("The point is to have a tree in the way before later water spills."),
    Aim.RAIN_FALLS_SHORT: N_("It prepares the way for Rain that comes later."),
    Aim.GROWTH_FALLS_SHORT: N_("It prepares the way for later growth."),
    Aim.UNFILLED: N_("That is all that it has to do."),
    Aim.TOO_DRY: N_("It uses the water of a lake that is filled in later."),
    Aim.OWN_TILE: N_("It just fills a tile that the other moves miss."),
    Aim.LAST: N_("It is the last move."),
    Aim.NONE: "",
}
_MEANS = {
    Means.TREE: N_("The new tree on {cells} spreads later on."),
    Means.SHORE: N_("It waters {cells}, from where a tree spreads later on."),
}
_SPREADS_LATER = N_("The tree that it plants spreads later on.")
_REPLACED = {
    Card.FOREST: N_("Later you will play a Forest where this card goes."),
    Card.LAKE: N_("Later you will play a Lake where this card goes."),
    Card.RAIN: "",
    Card.BEAVER: "",
}


def tiles_in_words(board: Board, tiles: Tiles, most: int = MOST_NAMED) -> str:
    first, *more = board.cells(tiles)
    if len(more) < most:
        return and_list([first, *more])
    one, many = Nn_("{cell} and {count} more tile", "{cell} and {count} more tiles")
    return ngettext(one, many, len(more), cell=first)


def idea_in_words(idea: Idea) -> str:
    return _(TRICKS[idea.trick])


def recalled(idea: str) -> str:
    """For beside other words."""
    return idea and _("The idea: {idea}", idea=idea)


def named_by(purpose: Purpose) -> Tiles:
    """The tile that its words name, if any. That is never the move's own."""
    if purpose.help and purpose.aim in FALLING_SHORT:
        return purpose.help.tile & ~purpose.played.tile
    return purpose.stake if purpose.aim is Aim.NO_ASHES else 0


def purpose_in_words(board: Board, purpose: Purpose) -> str:
    """What the card does, and then why. It names neither the card nor its tile."""
    played = purpose.played
    counts = ((words, played.changed(cause).bit_count()) for cause, words in _EFFECTS)
    effects = [ngettext(*words, count) for words, count in counts if count]
    aim, named = AIMS[purpose.aim], named_by(purpose)
    if purpose.help and purpose.aim in FALLING_SHORT:
        aim = _MEANS[purpose.help.means] if named else _SPREADS_LATER
    if purpose.aim is Aim.BURNING and played.changed(Cause.BURNED):
        aim = ""  # true, but it would read as false beside the fire that this move lets spread
    cells = tiles_in_words(board, named) if named else ""
    replaced = _REPLACED[purpose.replaced_by] if purpose.replaced_by else ""
    return sentences(
        # Translators: here and in the sentences round it, "it" is the card that is played next.
        _("It goes on a lake.") if played.changed(Cause.PLANTED) & played.before.lake else "",
        _("It goes on a tree.") if played.changed(Cause.DUG) & played.before.forest else "",
        *effects
        or [
            _("Nothing spreads from it yet.")
            if aim == _SPREADS_LATER
            else _("Nothing spreads from it on this move.")
        ],
        aim and _(aim, cells=cells),
        replaced and _(replaced),
    )
