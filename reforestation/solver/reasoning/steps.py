"""What the reasoner says, as data. Each step is a claim that the tests check by brute force."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from reforestation.rules import Card
from reforestation.rules.settling import Tiles
from reforestation.solver.placements import Line, MoveSet, Placement


class Want(Enum):
    FILL = auto()  # this tile must be filled
    DOUSE = auto()  # this fire must be watered
    LODGE = auto()  # the Beaver here needs a lake
    MEADOW = auto()  # this tile beside a meadow must not end as watered forest
    DAM = auto()  # a tree must stand between the Lake here and a meadow below
    WATER = auto()  # the Forest cards cannot fill all of these without more water
    SEED = auto()  # this land is too large to drown, and no tree grows into it
    SEEMING = auto()  # this tile is reached only if another is tree and lake at once
    CLEAR = auto()  # this meadow must have no cover


class Need(NamedTuple):
    """Any win that holds the moves given so far holds one of these `moves` as well."""

    want: Want
    tiles: Tiles
    moves: MoveSet = 0


class Kind(StrEnum):
    NEED = "need"  # why something less plain than a bare tile or a fire needs a card
    ONLY = "only"  # few moves meet this need
    COUNT = "count"  # as many needs that share no move as there are cards
    SHORT = "short"  # more needs that share no move than there are cards
    ALSO = "also"  # the card for the first need must meet the others too
    TAKEN = "taken"  # the other needs use up one kind of card, and the first has none of it
    UNSERVED = "unserved"  # no card is left for this need
    DOUBLE = "double"  # one more need than cards, so one card must meet two
    LAST = "last"  # the last card must meet all of these
    FAILS = "fails"  # with every card placed, this need is not met
    CLASH = "clash"  # a need fails, because a tile would have to be tree and lake at once
    FLOOD = "flood"  # a need fails, because a spill comes before any tree can
    WHAT_IF = "what-if"  # the steps that follow refute this move
    TANGLE = "tangle"  # whichever of these moves comes first, something is lost
    ORDER = "order"  # this move cannot come next
    PLAY = "play"
    SEARCH = "search"  # only the solver vouches for this


class Why(Enum):
    """The cause of a move's coming too soon, or of a step's resting on search."""

    NO_EFFECT = auto()
    ON_FIRE = auto()
    NO_LODGE = auto()
    SPOILS = auto()
    BURNS = auto()
    SPILLS = auto()
    DAMS = auto()
    DROWNS = auto()
    DRAINS = auto()
    EARLY_RAIN = auto()
    EARLY_BEAVER = auto()
    STRANDS = auto()

    SPARE = auto()
    WHICH = auto()
    NOT_NEXT = auto()
    ORDER = auto()
    LOST = auto()
    UNDECIDED = auto()
    AUTHORS = auto()


@dataclass(frozen=True, slots=True)
class Step:
    kind: Kind
    given: Line = ()  # the moves that it takes as pencilled in, or supposed
    needs: tuple[Need, ...] = ()
    options: MoveSet | None = None  # where it concludes: any such win holds one of these too
    subject: Placement | None = None  # the placement that it is about
    tried: Placement | None = None  # a last card that it rules out
    tiles: Tiles = 0  # others that it speaks of
    cards: tuple[Card, ...] = ()  # those that it counts, or sets aside
    why: Why | None = None
    excludes: MoveSet = 0  # none of these is the next move of any win

    @property
    def all_tiles(self) -> Tiles:
        tiles = self.tiles
        for need in self.needs:
            tiles |= need.tiles
        return tiles


Steps = tuple[Step, ...]


class Finding(NamedTuple):
    """One move to pencil in, and why."""

    placement: Placement
    steps: Steps
    guess: bool = False  # the reasons leave another move that also wins


class Turn(NamedTuple):
    """One move to play, and why others must wait."""

    placement: Placement
    steps: Steps
