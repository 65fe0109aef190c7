"""What trial runs show of each district: which animals could come, and what a card could do."""

from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from reforestation.rules.expedition import PENALTY, Expedition, Run
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import FIRST_DISTRICT, Animal
from reforestation.rules.moves import Card
from reforestation.rules.pieces import card_masks
from reforestation.rules.run_moves import Lift
from reforestation.rules.settling import advance
from reforestation.solver.explorers import Trail
from reforestation.solver.explorers.errands import errands
from reforestation.solver.explorers.openings import each_tile, scoring_tiles

_MOST_ERRANDS = 6  # tried in one position


class Visit(NamedTuple):
    """One run's positions, for one district."""

    stay: list[Run]  # from its lift until the next
    onwards: list[Run]  # from its lift to the end


class Prospect(NamedTuple):
    """Shares of the trial runs."""

    by_accident: float
    for_one_card: float
    for_two_cards: float


def visits(expedition: Expedition, trails: Sequence[Trail]) -> dict[str, list[Visit]]:
    found: dict[str, list[Visit]] = {letter: [] for letter in expedition.districts}
    for trail in trails:
        runs, lifts = [expedition.start()], {FIRST_DISTRICT: 0}
        for move in trail.moves:
            if isinstance(move, Lift):
                lifts[move.district] = len(runs)
            runs.append(expedition.play(runs[-1], move).run)
        ends = [*lifts.values(), len(runs)][1:]
        for (letter, start), end in zip(lifts.items(), ends, strict=True):
            found[letter].append(Visit(runs[start:end], runs[start:]))
    return found


def prospect(expedition: Expedition, letter: str, animal: Animal, seen: list[Visit]) -> Prospect:
    tiles, habitat, costs = expedition.tiles[letter], HABITATS[animal], list[int | None]()
    for stay, onwards in seen:
        if any(habitat(expedition.open_terrain(run.clear), run.covers) & tiles for run in onwards):
            costs.append(0)
        else:
            every = (cost for run in stay for cost in _costs(expedition, run, letter, animal))
            costs.append(min(every, default=None))
    return Prospect(*(costs.count(cards) / len(costs) for cards in range(3)))


def _costs(expedition: Expedition, run: Run, letter: str, animal: Animal) -> Iterator[int]:
    """The cards in each errand that still makes the habitat once the land has settled."""
    terrain, tiles = expedition.open_terrain(run.clear), expedition.tiles[letter]
    for errand in islice(errands(animal, terrain, run.covers, tiles), _MOST_ERRANDS):
        covers = run.covers
        for card, tile in errand:
            covers = advance(terrain, covers, card_masks(card, tile))
        if HABITATS[animal](terrain, covers) & tiles:
            yield len(errand)


def use_for(expedition: Expedition, letter: str, card: Card, seen: list[Visit]) -> float:
    """The most that the card could score there, on average. Fire put out is a penalty saved."""

    def gains(run: Run) -> Iterator[int]:
        run = run._replace(hand=(card,))
        for tile in each_tile(scoring_tiles(expedition, run, card) & expedition.tiles[letter]):
            if after := expedition.placed(run, card, tile, []):
                doused = run.covers.fire & ~after.covers.fire
                yield after.score - run.score + PENALTY * doused.bit_count()

    return fmean(max([0, *gains(stay[0]), *gains(stay[-1])]) for stay, _ in seen)
