"""The names of techniques and paradoxes, and what each is."""

from typing import NamedTuple

from reforestation.language import N_, Np_
from reforestation.solver.lines import Paradox
from reforestation.solver.techniques import Technique


class Term(NamedTuple):
    name: str  # as in a list
    meaning: str


TECHNIQUE_WORDS = {
    Technique.SHORE_RELAY: Term(
        Np_("technique", "shore relay"),
        N_("A move grows more than any one body of water could alone."),
    ),
    Technique.NURSE_TREE: Term(
        Np_("technique", "nurse tree"), N_("A Lake goes on forest that a Forest card placed.")
    ),
    Technique.CAUSEWAY: Term(
        Np_("technique", "causeway"), N_("A Forest goes on a lake that no Lake card placed.")
    ),
    Technique.WIDEN_THE_LAKE: Term(
        Np_("technique", "widen the lake"), N_("A Lake goes on a bare tile beside a lake.")
    ),
    Technique.DROWN_A_FOREST: Term(
        Np_("technique", "drown a forest"),
        N_("A Lake goes on forest that has stood since the start."),
    ),
    Technique.GROW_THEN_FLOOD: Term(
        Np_("technique", "grow then flood"), N_("A Lake goes on forest that grew in play.")
    ),
    Technique.USE_THEN_FILL: Term(
        Np_("technique", "use a lake then fill it"),
        N_("A Forest goes on a lake that has already helped forest to grow."),
    ),
    Technique.WEAVE: Term(
        Np_("technique", "weave"),
        N_("Play goes from Forest to Lake and back, or from Lake to Forest and back."),
    ),
    Technique.QUIET_MOVE: Term(
        Np_("technique", "quiet move"), N_("A move leaves no fewer tiles to go.")
    ),
    Technique.BORROWED_WATER: Term(
        Np_("technique", "borrowed water"), N_("A Forest goes on a lake that a Lake card placed.")
    ),
    Technique.WILD_BRIDGE: Term(
        Np_("technique", "wild bridge"), N_("Growth has to pass through wilderness.")
    ),
    Technique.AT_THE_FENCE: Term(
        Np_("technique", "at the fence"), N_("A card goes on a filled tile beside bare wilderness.")
    ),
    Technique.FLOOD_THE_WILD: Term(
        Np_("technique", "flood the wild"), N_("Wilderness becomes lake.")
    ),
    Technique.DAM: Term(Np_("technique", "dam"), N_("Planted forest holds back new water.")),
    Technique.LIVING_DAM: Term(
        Np_("technique", "living dam"), N_("Forest that grew holds back new water.")
    ),
    Technique.BREACH: Term(
        Np_("technique", "breach"), N_("A Lake goes on forest, and then spills.")
    ),
    Technique.FORD: Term(Np_("technique", "ford"), N_("A Forest goes on spilled water.")),
    Technique.RAIN_RELAY: Term(
        Np_("technique", "rain relay"), N_("Rain starts growth that a shore carries on.")
    ),
    Technique.CHASE_THE_RAIN: Term(
        Np_("technique", "chase the rain"), N_("Rain spreads forest that earlier Rain grew.")
    ),
    Technique.TWO_GROVES: Term(
        Np_("technique", "two groves"), N_("One Rain spreads two separate woods.")
    ),
    Technique.DRAIN: Term(
        Np_("technique", "drain"),
        N_("A Forest goes on a lake that waters the land beside a meadow."),
    ),
    Technique.MOAT: Term(Np_("technique", "moat"), N_("A Lake goes beside a meadow.")),
    Technique.FIREBREAK: Term(
        Np_("technique", "firebreak"), N_("New forest stands unburnt beside fire.")
    ),
    Technique.CONTROLLED_BURN: Term(
        Np_("technique", "controlled burn"), N_("Forest burns on the way to the win.")
    ),
    Technique.ASHES: Term(
        Np_("technique", "ashes"), N_("A card goes on a tile whose fire was put out.")
    ),
    Technique.TWO_FIRES: Term(
        Np_("technique", "two fires"), N_("One move puts out two separate fires.")
    ),
    Technique.FEED_THE_BEAVER: Term(
        Np_("technique", "feed the beaver"), N_("The Beaver floods planted forest.")
    ),
    Technique.NEW_LODGE: Term(
        Np_("technique", "new lodge"), N_("The Beaver goes on a lake that a Lake card placed.")
    ),
    Technique.BEAVER_RELAY: Term(
        Np_("technique", "beaver relay"),
        N_("The Beaver goes on or beside water that a beaver made."),
    ),
}
PARADOX_WORDS = {
    Paradox.BURN: Term(Np_("paradox", "burn"), N_("Forest burns on the way to the win.")),
    Paradox.PRECAUTION: Term(
        Np_("paradox", "precaution"),
        N_("A move fills at most one tile, but without it a meadow is covered or a tree burns."),
    ),
    Paradox.QUIET: Term(Np_("paradox", "quiet"), N_("A move leaves no fewer tiles to go.")),
    Paradox.TAKEN_BACK: Term(
        Np_("paradox", "taken back"), N_("A Forest goes where a Lake card was played.")
    ),
}
