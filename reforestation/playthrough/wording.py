"""What the game says, in the window and in the terminal alike."""

from reforestation.errors import counted
from reforestation.rules.board import Board, Cover, Ground
from reforestation.rules.game import State, Status
from reforestation.rules.moves import Cell
from reforestation.solver.hints import Hint
from reforestation.solver.verdict import Result

GOAL = "Cover every bare tile with forest or water, using your cards in any order."
STUCK = "No card in your hand can be played. Undo to try another way."
# By the symbol of a level file.
TILE_RULES = {
    ".": ("Bare land", "Fill it with forest or a lake."),
    "F": ("Forest", "When watered, it spreads to the bare tiles beside it."),
    "L": ("Lake", "It waters the four tiles beside it."),
    "#": ("Mountain", "Nothing grows here, and nothing needs to."),
    "w": ("Wilderness", "No card goes inside the fence: nature has to reach it."),
    "o": ("Meadow", "It must stay clear, or the level is lost."),
    "x": ("Fire", "It burns through forest that is not beside a lake. Water puts it out."),
}
SLOPES = "A lake spills into every lower bare tile beside it, and keeps going."
HINT_STEPS = 3


def describe_tile(board: Board, cell: Cell) -> tuple[str, str]:
    """What it is, and its rule."""
    name, rule = TILE_RULES[board.symbol(cell)]
    cover, ground = board.cover(cell), board.ground(cell)
    watered = board.watered & board.bit(cell)
    if cover is not Cover.LAKE and watered:
        name = f"Watered {name.lower()}"
    elif cover is Cover.FOREST:
        name, rule = "Dry forest", "It will spread once it is watered."
    if cover and ground is not Ground.PLAIN:
        name += f" on {ground.name.lower()}"
        rule = TILE_RULES[ground.value][1]
    if board.heights and ground is not Ground.MOUNTAIN:
        name += f", height {board.elevation(cell)}"
        if cover is Cover.LAKE and ground is Ground.PLAIN:
            rule += " It spills into lower bare land."
    return name, rule


def outcome(state: State, cards_played: int, par: int | None) -> str:
    if state.status is Status.WON:
        above = par is not None and cards_played > par
        won = f"The land is green again, with {counted(cards_played, 'card')}."
        return f"{won} It can be done with {par}." if above else won
    if state.board.spoiled:
        return "A meadow has been covered. Undo to try another way."
    return f"Out of cards, with {counted(state.to_go, 'tile')} to go. Undo to try another way."


def hint_text(hint: Hint, step: int) -> str:
    """Step 1 says whether it can be won, 2 with which card, and 3 where."""
    proved = hint.result is not Result.UNKNOWN
    if hint.move:
        card, cell = hint.move
        if step == 1:
            by_author = "The solver ran out of time, but you are on the author's solution."
            return "This can still be won." if proved else by_author
        return f"Play a {card.title()} card" + (" next." if step == 2 else f" on {cell}.")
    if hint.hopeless:
        return "This level cannot be won, even from its start."
    opening = "This can no longer be won." if proved else "The solver ran out of time."
    if hint.undo is None:
        return opening
    where = "" if proved else " to rejoin the author's solution"
    return f"{opening} Undo {counted(hint.undo, 'move')}{where}."
