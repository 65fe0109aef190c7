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
    NO_GOOD_LAND = N_("No good land came of this seed. Try another.")
    NONE_FOUND = Nn_(
        "No level was found in {count} attempt. The test that it failed was that the level"
        ' "{requirement}". Try another seed, size or number of cards.',
        "No level was found in {count} attempts. The test that failed most ({times} times) was that"
        ' the level "{requirement}". Try another seed, size or number of cards.',
    )


class Mend(Code):
    USE_SOLUTION = N_("One that wins is {moves}.")
    MOVE_TO_INTENDED = N_('To keep it, rename it "intended".')
    MEND_INTENDED = N_("Change it or the board.")


class Requirement(Code):
    """What the generator asks of a level."""

    SOLVABLE = N_("has a solution that is quick to prove")
    TIGHT = N_("needs its whole hand")
    FEW_SOLUTIONS = N_("has at most two solutions")
    MECHANICS = N_("makes each mechanic matter")
    TECHNIQUES = N_("needs the technique")
    DIFFICULTY = N_("has that difficulty")
    NEW = N_("differs from those before it")
