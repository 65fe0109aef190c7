"""What is said of animals, districts and a run."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.language import N_, Np_, _, comma_list, ngettext, sentences
from reforestation.rules import CARDS, Card
from reforestation.rules.expedition import RESTORED_POINTS, Outcome
from reforestation.rules.land import Animal, Difficulty, District, Land, Medal
from reforestation.solver.mechanics import Mechanic
from reforestation.words.pieces import CARD_WORDS

_MOST_LISTED = 5
LAND_NAME = "land's name"  # the context under which tools/catalogues.py gathers them


class AnimalWords(NamedTuple):
    name: str
    wants: str
    arrives: str
    note: str  # in the field guide
    emoji: str


ANIMAL_WORDS = {
    Animal.DUCK: AnimalWords(
        N_("Duck"),
        N_("A lake with forest on all four sides."),
        N_("The duck comes home."),
        N_("It likes a pond that nobody else has found, and tells everybody about it."),
        "🦆",
    ),
    Animal.DEER: AnimalWords(
        N_("Deer"),
        N_("A bare tile with dry forest on all four sides."),
        N_("The deer comes home."),
        N_("It grazes in the open, but never more than one leap from the trees."),
        "🦌",
    ),
    Animal.BEAR: AnimalWords(
        N_("Bear"),
        N_("A square of forest, three by three."),
        N_("The bear comes home."),
        N_("It sleeps best where it cannot see the edge of the wood."),
        "🐻",
    ),
    Animal.FROG: AnimalWords(
        N_("Frog"),
        N_("A square of lake, two by two."),
        N_("The frog comes home."),
        N_("The first to arrive at new water, and the last to stop singing."),
        "🐸",
    ),
    Animal.OTTER: AnimalWords(
        N_("Otter"),
        N_("Five lakes in a straight line."),
        N_("The otter comes home."),
        N_("It needs a long, straight reach, for no better reason than going fast."),
        "🦦",
    ),
    Animal.CRANE: AnimalWords(
        Np_("bird", "Crane"),
        N_("Forest with lake on three sides."),
        N_("The crane comes home."),
        N_("It nests with water all round, so that it hears every visitor splash."),
        "🐦",
    ),
    Animal.SALMON: AnimalWords(
        N_("Salmon"),
        N_("A lake beside a higher lake."),
        N_("The salmon comes home."),
        N_("It has crossed a whole sea to get here, and one waterfall will not stop it."),
        "🐟",
    ),
    Animal.GOAT: AnimalWords(
        N_("Goat"),
        N_("A mountain with forest on two sides that meet at a corner."),
        N_("The goat comes home."),
        N_("It climbs up for the view, and comes down for the leaves."),
        "🐐",
    ),
}


class DifficultyWords(NamedTuple):
    name: str
    about: str


DIFFICULTY_WORDS = {
    Difficulty.CALM: DifficultyWords(
        Np_("difficulty", "Calm"), N_("There are no targets, and you cannot lose.")
    ),
    Difficulty.FAIR: DifficultyWords(
        Np_("difficulty", "Fair"),
        N_("Reach each target to lift more mist. It takes some planning."),
    ),
    Difficulty.HARD: DifficultyWords(
        Np_("difficulty", "Hard"), N_("The targets leave almost nothing to spare.")
    ),
}
MECHANICS_IN_A_RUN = {
    Mechanic.WILDERNESS: N_("Wilderness takes no card, so a chain has to reach it."),
    Mechanic.SLOPES: N_("Lakes spill downhill, and each step is a wave."),
    Mechanic.RAIN: N_("Rain carries a chain across dry ground."),
    Mechanic.MEADOW: N_("Each meadow that you cover costs 5 points."),
    Mechanic.FIRE: N_("Fire burns dry forest, at 5 points a tile. A lake beside it puts it out."),
    Mechanic.BEAVER: N_("The beaver turns forest beside a lake into more lake."),
}
HEART_RULE = N_("Only the tile with the heart must be in the animal's own district.")
# Each is a heading and its rule.
RUN_RULES = (
    (
        N_("Long chains score most"),
        N_(
            "A tile scores once, when it is first filled: 1 in a move's first wave, 2 in its"
            " second, and so on. So join lakes into one long bare shore, and plant at one end."
        ),
    ),
    (
        N_("Targets lift the mist"),
        N_(
            "Reach the target with at most two cards left, and you may open a district beside"
            " your land. It gives new cards, and a new target that is always above your score."
            " To win, open them all and reach the last target."
        ),
    ),
    (
        N_("Animals bring cards"),
        N_("Make an animal's habitat with its marked tile in that animal's own district."),
    ),
    (
        N_("Other points"),
        N_(
            "Filling a whole district scores 20, and trading a card 5. Covering a meadow costs 5,"
            " and so does each tile that catches fire."
        ),
    ),
    (
        N_("Medals"),
        N_("A win earns bronze. Points beyond the targets count towards silver and gold."),
    ),
    (
        N_("Undo"),
        N_("You can undo back to the last lift, even after running out of cards."),
    ),
)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def card_list(cards: Sequence[Card]) -> str:
    if len(cards) <= _MOST_LISTED:
        return comma_list(_(CARD_WORDS[card].name) for card in cards) or _("no cards")
    held = (card for card in CARDS if card in cards)
    return comma_list(ngettext(*CARD_WORDS[card].counted, cards.count(card)) for card in held)


def about_animal(district: District, named: bool = True) -> str:
    if not district.animal:
        return ""
    words = ANIMAL_WORDS[district.animal]
    wants = (
        _("{name}: {rule}", name=_(words.name), rule=_(words.wants)) if named else _(words.wants)
    )
    return sentences(wants, _("It brings: {cards}.", cards=card_list(district.brings)))


def news_of(outcome: Outcome) -> str:
    """The animals that a move brings home, and the districts that it fills."""
    parts = []
    for district in outcome.arrivals:
        assert district.animal
        parts.append(_(ANIMAL_WORDS[district.animal].arrives))
        if district.brings:
            parts.append(_("It brings: {cards}.", cards=card_list(district.brings)))
    if count := len(outcome.restored):
        parts.append(
            ngettext(
                "You have filled {count} district (+{points}).",
                "You have filled {count} districts (+{points}).",
                count,
                points=RESTORED_POINTS * count,
            )
        )
    return sentences(*parts)


def signed(count: int) -> str:
    return f"{count:+}".replace("-", "−")


MEDAL_NAMES = {
    Medal.BRONZE: Np_("medal", "Bronze"),
    Medal.SILVER: Np_("medal", "Silver"),
    Medal.GOLD: Np_("medal", "Gold"),
}


def next_medals(land: Land, score: int) -> list[str]:
    """Those that a win would need more points for."""
    ahead = ((medal, least) for medal, least in land.medal_scores if score < least)
    return [_("{medal} at {score}", medal=_(MEDAL_NAMES[m]), score=least) for m, least in ahead]
