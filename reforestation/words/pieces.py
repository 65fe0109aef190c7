"""The words for each card, tile and change. They are marked only, so show them with `_`."""

from typing import NamedTuple

from reforestation.language import N_, Nn_
from reforestation.rules import Card, Cause, Cover, Ground, Tile


class TileWords(NamedTuple):
    name: str
    rule: str
    watered: str = ""  # its name beside a lake, if that differs
    dry: tuple[str, str] | None = None  # its name and rule away from one, if those differ
    under: str = ""  # a ground's name under the cover `tile`, if it is worth saying
    short: str = ""  # where its name is too long for a brush


class CardWords(NamedTuple):
    name: str
    in_list: str
    title: str
    rule: str
    move: str
    how_many: str
    counted: tuple[str, str]


TILE_WORDS: dict[Tile, TileWords] = {
    Ground.PLAIN: TileWords(
        N_("Bare land"),
        N_("Fill it with forest or a lake."),
        watered=N_("Watered bare land"),
        short=N_("Bare"),
    ),
    Cover.FOREST: TileWords(
        N_("Forest"),
        N_("When watered, it spreads to the bare tiles beside it."),
        watered=N_("Watered forest"),
        dry=(N_("Dry forest"), N_("It will spread once it is watered.")),
    ),
    Cover.LAKE: TileWords(N_("Lake"), N_("It waters the four tiles beside it.")),
    Ground.MOUNTAIN: TileWords(N_("Mountain"), N_("Nothing grows here, and nothing needs to.")),
    Ground.WILDERNESS: TileWords(
        N_("Wilderness"),
        N_("You cannot plant or dig inside the wall: nature has to reach it."),
        watered=N_("Watered wilderness"),
        under=N_("{tile} on wilderness"),
    ),
    Ground.MEADOW: TileWords(
        N_("Meadow"),
        N_("It must stay clear, or the level is lost."),
        watered=N_("Watered meadow"),
        under=N_("{tile} on meadow"),
    ),
    Cover.FIRE: TileWords(
        N_("Fire"),
        N_("It burns through forest that is not beside a lake. Water puts it out."),
        watered=N_("Watered fire"),
    ),
    Ground.SEA: TileWords(
        N_("Sea"), N_("It is off the board: no card goes there, and it waters nothing.")
    ),
}
CARD_WORDS = {
    Card.FOREST: CardWords(
        N_("Forest"),
        N_("forest"),
        N_("Forest card"),
        N_("Plants forest on plain ground, even over a lake."),
        N_("Forest on {cell}"),
        N_("Forest cards"),
        Nn_("{count} Forest", "{count} Forest"),
    ),
    Card.LAKE: CardWords(
        N_("Lake"),
        N_("lake"),
        N_("Lake card"),
        N_("Digs a lake on plain ground, even under forest."),
        N_("Lake on {cell}"),
        N_("Lake cards"),
        Nn_("{count} Lake", "{count} Lake"),
    ),
    Card.RAIN: CardWords(
        N_("Rain"),
        N_("rain"),
        N_("Rain card"),
        N_("Waters a 3x3 area, for this turn only."),
        N_("Rain on {cell}"),
        N_("Rain cards"),
        Nn_("{count} Rain", "{count} Rain"),
    ),
    Card.BEAVER: CardWords(
        N_("Beaver"),
        N_("beaver"),
        N_("Beaver card"),
        N_("Goes on a lake tile, and floods each forest beside that tile."),
        N_("Beaver on {cell}"),
        N_("Beaver cards"),
        Nn_("{count} Beaver", "{count} Beaver"),
    ),
}
CAUSE_WORDS = {
    Cause.PLANTED: N_("Forest planted on {cells}."),
    Cause.DUG: N_("Lake dug on {cells}."),
    Cause.FLOODED: N_("The beaver flooded {cells}."),
    Cause.DOUSED: N_("Fire went out on {cells}."),
    Cause.SPILLED: N_("Water spilled to {cells}."),
    Cause.GREW: N_("Forest spread to {cells}."),
    Cause.BURNED: N_("Fire spread to {cells}."),
}
