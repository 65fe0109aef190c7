"""Why a move cannot be played, or cannot be read."""

from reforestation.language import N_, Nn_
from reforestation.reasons import Code


class Refusal(Code):
    ALREADY_WON = N_("The level is already won.")
    ALREADY_LOST = N_("The level is already lost.")
    NO_FOREST_CARD = N_("There is no Forest card in the hand.")
    NO_LAKE_CARD = N_("There is no Lake card in the hand.")
    NO_RAIN_CARD = N_("There is no Rain card in the hand.")
    NO_BEAVER_CARD = N_("There is no Beaver card in the hand.")
    OFF_THE_BOARD = N_("{cell} is off the board, which runs from a1 to {last}.")
    ON_SEA = N_("No card can be played on the sea.")
    ON_MOUNTAIN = N_("Only Rain can be played on a mountain.")
    ON_WILDERNESS = N_("Only Rain can be played on wilderness: nature has to reach it.")
    ON_MEADOW = N_("A meadow must stay clear.")
    ON_FIRE = N_("That tile is on fire. A lake beside it puts it out.")
    NOT_ON_LAKE = N_("The beaver goes on a lake.")
    ALREADY_FOREST = N_("That tile is already forest.")
    ALREADY_LAKE = N_("That tile is already a lake.")
    NOTHING_TO_WATER = N_("Rain there would change nothing.")
    NOTHING_TO_FLOOD = N_("The beaver needs forest beside that lake.")


class RunRefusal(Code):
    OVER = N_("This expedition is over.")
    IN_MIST = N_("That tile is still in the mist.")
    NO_SUCH_DISTRICT = N_("This land has no district {letter}.")
    ALREADY_OPEN = N_("That district is already open.")
    TOO_FAR = N_("Mist lifts only beside open land.")
    SHORT_OF_TARGET = Nn_(
        "You need {count} more point first.", "You need {count} more points first."
    )
    TOO_MANY_CARDS = Nn_(
        "You can carry only two cards into the mist. Play or trade {count} first.",
        "You can carry only two cards into the mist. Play or trade {count} first.",
    )
    MIST_LEFT = N_("You can finish once every district is open.")


class Misspelling(Code):
    LIFT = N_("a lift names a district by its letter, such as lift:b")
    CELL = N_("a cell is a column letter and a row number, such as b2")
    CARD = N_("the cards are {others} and {last}")
    MOVE = N_("a move is card:cell, such as forest:b2")
    BOARD = N_("a board is rows of one length, made of {symbols}; parse_level forgives more")
    HEIGHTS = N_("heights are rows of the digits 0 to 3, shaped like the board")
