"""What each district gives: its gift, its animal, and what that animal brings."""

from collections import Counter
from dataclasses import replace

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.shaping import Geography
from reforestation.generator.lands.sightings import Prospect, Visit, prospect, use_for, visits
from reforestation.rules.expedition import Expedition
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import FIRST_DISTRICT, LETTERS, Animal, District, Land
from reforestation.rules.moves import Card
from reforestation.solver.explorers.hovering import hovering
from reforestation.solver.explorers.work import Work, in_turn
from reforestation.solver.mechanics import CARD_OF, Mechanic

_FOREST, _LAKE = Card.FOREST, Card.LAKE
FIRST_GIFT = _FOREST, _LAKE, _LAKE, _LAKE
GIFT = _FOREST, _LAKE, _LAKE
SMALL_GIFT = _FOREST, _LAKE  # Rain or a Beaver is added to this
SMALL_GIFTS = 4
SPECIAL_GIFTS = 4  # shared between Rain and Beaver, where a land has both
LEAST_USE = 15  # the points that either must be able to score
# An animal brings one card more than it usually costs.
BRINGS = {
    Animal.DUCK: (_LAKE, _LAKE, _LAKE),
    Animal.DEER: (_FOREST, _LAKE, _LAKE),
    Animal.BEAR: (_FOREST, _LAKE, _FOREST),
    Animal.FROG: (_LAKE, _LAKE, _LAKE),
    Animal.OTTER: (_LAKE, _LAKE, _FOREST),
    Animal.CRANE: (_FOREST, _LAKE, _LAKE),
    Animal.SALMON: (_LAKE, _LAKE, _FOREST),
    Animal.GOAT: (_FOREST, _LAKE, _LAKE),
}
_TRIAL_RUNS = 8
_ACCIDENT_COST = 1.0
_REPEAT_COST = 0.6  # for each district that has the animal already


def with_economy(
    shape: Geography, mechanics: frozenset[Mechanic], chance: Chance
) -> Work[Land | None]:
    """A land without targets. None if some district can house no animal."""
    letters = [letter for letter in LETTERS if letter in "".join(shape.map)]
    plain = tuple(District(x, FIRST_GIFT if x == FIRST_DISTRICT else GIFT) for x in letters)
    land = Land(shape.board, shape.map, plain, shape.heights, name=shape.name)
    trial = Expedition(land)
    trails = yield from in_turn([hovering(trial, seed) for seed in range(_TRIAL_RUNS)])
    if not all(trail.run.finished for trail in trails):
        return None
    seen = visits(trial, trails)
    gifts, animals = _gifts(trial, seen, mechanics, chance), _animals(trial, seen, chance)
    if len(animals) < len(letters):
        return None
    return replace(land, districts=tuple(District(x, gifts[x], *animals[x]) for x in letters))


def _gifts(
    trial: Expedition, seen: dict[str, list[Visit]], mechanics: frozenset[Mechanic], chance: Chance
) -> dict[str, tuple[Card, ...]]:
    gifts: dict[str, tuple[Card, ...]] = {FIRST_DISTRICT: FIRST_GIFT}
    special = [card for mechanic, card in CARD_OF.items() if mechanic in mechanics]
    # A Beaver has fewer uses than Rain, so it chooses first.
    for card in reversed(special):
        uses = {x: use_for(trial, x, card, seen[x]) for x in seen if x not in gifts}
        best = sorted(uses, key=lambda letter: -uses[letter])[: SPECIAL_GIFTS // len(special)]
        gifts |= {letter: (*SMALL_GIFT, card) for letter in best if uses[letter] >= LEAST_USE}
    rest = chance.shuffled([letter for letter in seen if letter not in gifts])
    return gifts | {x: SMALL_GIFT if at < SMALL_GIFTS else GIFT for at, x in enumerate(rest)}


def _animals(
    trial: Expedition, seen: dict[str, list[Visit]], chance: Chance
) -> dict[str, tuple[Animal, tuple[Card, ...]]]:
    at_first = trial.board(trial.start()).covers
    prospects = {
        (letter, animal): found
        for letter in chance.shuffled(list(seen))
        for animal in chance.shuffled(list(Animal))
        if not HABITATS[animal](trial.terrain, at_first) & trial.tiles[letter]
        and _planned(found := prospect(trial, letter, animal, seen[letter]))
    }
    # An animal that suits few districts gets its pick of them.
    suited = Counter[Animal]()
    for (_, animal), found in prospects.items():
        suited[animal] += _planned(found) > found.by_accident
    chosen, taken = {}, Counter[Animal]()

    def merit(choice: tuple[str, Animal]) -> tuple[bool, float]:
        (letter, animal), found = choice, prospects[choice]
        if letter == FIRST_DISTRICT:
            return True, _planned(found) + found.for_one_card
        rarity = 0 if taken[animal] else 1 / (1 + suited[animal])
        costs = _ACCIDENT_COST * found.by_accident + _REPEAT_COST * taken[animal]
        return False, _planned(found) + rarity - costs

    while choices := [choice for choice in prospects if choice[0] not in chosen]:
        letter, animal = best = max(choices, key=merit)
        cost = 2 if prospects[best].for_two_cards > prospects[best].for_one_card else 1
        chosen[letter] = animal, BRINGS[animal][: cost + 1]
        taken[animal] += 1
    return chosen


def _planned(found: Prospect) -> float:
    return found.for_one_card + found.for_two_cards
