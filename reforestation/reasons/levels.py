"""Why a level that reads well is no good, or could not be made."""

from reforestation.language import N_, Nn_
from reforestation.reasons import Code


class Flaw(Code):
    WON_AT_START = N_("the level is won at the start. Leave some land bare.")
    MEADOW_COVERED_AT_START = N_(
        "the level is lost at the start: the meadow at {cell} gets covered. Move it."
    )
    EMPTY_HAND = N_('the level is lost at the start: the hand is empty. Add cards to "hand".')
    UNSOLVABLE = N_("there is no solution. Add a card, or change the board.")
    UNDECIDED = N_("undecided: the solver ran out of time. Give it longer with --timeout.")
    WRONG_PAR = N_('"par" is {stated}, but the true par is {par}. Write {par}.')
    SOLUTION_REFUSED = N_('"{key}" fails at move {number}, {move}. {refusal} {mend}')
    SOLUTION_COVERS_MEADOW = N_('"{key}" does not win: it covers a meadow. {mend}')
    SOLUTION_FALLS_SHORT = Nn_(
        '"{key}" does not win: it leaves {count} tile to go. {mend}',
        '"{key}" does not win: it leaves {count} tiles to go. {mend}',
    )
    SOLUTION_OVER_PAR = Nn_(
        '"solution" takes {count} move, but par is {par}. {mend}',
        '"solution" takes {count} moves, but par is {par}. {mend}',
    )
    COLOURS_ALIKE = N_(
        'with this "palette", "{first}" and "{second}" are hard to tell apart. Make one lighter or'
        " darker, or change its hue."
    )
    TOO_DARK = N_('with this "palette", it is too dark to play. Lighten "sun" or "ambient".')
    NO_GOOD_LAND = N_("No good land came of this seed. Try another.")
    NONE_FOUND = N_("No level was found. Try another seed, size or number of cards.")
    BEST_FOUND = N_("This is the best that was found. {lacks}")
    STYLE_NOT_MET = N_(
        "No level of that style was found. The nearest: {lacks} Try another seed, more effort, or"
        " another size or number of cards."
    )


class Mend(Code):
    USE_SOLUTION = N_("One that wins is {moves}.")
    MOVE_TO_INTENDED = N_('To keep it, rename it "intended".')
    MEND_INTENDED = N_("Change it or the board.")


class Misfit(Code):
    """Why no search can begin."""

    SIZE = N_("The size is that of the outline which is kept. Leave the size out.")
    CARDS_FOR_MECHANICS = N_("Rain and the Beaver each take a card. Ask for {least} or more.")
    CARDS_FOR_A_TWIST = N_("A twist needs three cards or more.")
    CARDS_ARE_KEPT = N_("What is kept makes the number of cards {count}. Leave the number out.")
    NO_RAIN_KEPT = N_("The cards that are kept have no Rain. Add one, or do without it.")
    NO_BEAVER_KEPT = N_("The cards that are kept have no Beaver. Add one, or do without it.")
    NO_HAND = N_("The hand is empty. Add cards, or let the search choose them.")
    NO_LINE = N_("There is no intended line to keep. Give the level one.")
    LINE_IS_NOT_THE_HAND = N_(
        "The intended line does not play exactly the hand. Keep only one of the two."
    )
    MOVE_AT_SEA = N_("The intended line plays on {cell}, which is no tile. Paint land there.")
    MOVE_ON_LOCKED = N_(
        "The intended line plays on {cell}, which is kept, and takes no such card. Change one."
    )


class Requirement(Code):
    """What the generator asks of a level, the gravest first. Each says that it is not met."""

    SOLVABLE = N_("It has no solution that is quick to prove.")
    INTENDED = N_("The intended line does not win.")
    TIGHT = N_("It does not need its whole hand.")
    FEW_SOLUTIONS = N_("It has more than two solutions.")
    ONE_SOLUTION = N_("It has a second solution, which spoils a twist or an intended line.")
    MECHANICS = N_("Not every mechanic matters.")
    TECHNIQUES = N_("It does not need the technique.")
    DIFFICULTY = N_("It does not have the difficulty that was asked for.")
    TWIST = N_("It is no twist.")
    HOVERER = N_("The hoverer wins within 30 moves.")
    REASONED = N_("It cannot be reasoned out.")
