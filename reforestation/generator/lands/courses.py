"""Where the rivers run, whether or not there is water in them."""

from heapq import heappop, heappush
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import STEPS, distances, neighbours, sides
from reforestation.generator.lands.strokes import Dab, Stroke, depth_in
from reforestation.rules import Cell, Ground

Course = list[Cell]  # from the source to the mouth

# A shore breaks at the outside of each bend, so a river that zigzags would make no fuse.
BEST_RUN = 2  # steps between bends
MEANDER_LENGTH, MEANDER_WIDTH = 3.0, 1.4
KINK_COST, CANAL_COST = 1.0, 3.0
STRAYING_COST, COAST_COST, CLIMB_COST, LEDGE_COST, WHIM = 0.8, 3.0, 8.0, 1.0, 1.5
FURTHEST_STRAY = 3.5
RIVERS_APART = 3
MOUTH_REACH = 2


class _Flow(NamedTuple):
    cell: Cell
    way: int  # of `STEPS`
    run: int  # the steps since it last turned


def river_courses(draft: Draft, guides: list[Stroke], chance: Chance) -> list[Course]:
    courses: list[Course] = []
    for guide in guides:
        meanders = [_meandering(guide, chance)]
        taken = distances((cell for course in courses for cell in course), draft.tiles)
        costs = {
            cell: _cost(draft, cell, stray) + WHIM * chance.fraction()
            for cell in draft.all_of(Ground.PLAIN)
            if taken.get(cell, RIVERS_APART) >= RIVERS_APART
            and (stray := -depth_in(meanders, cell)) < FURTHEST_STRAY
        }
        if costs:
            courses.append(_cheapest(draft, costs, guide))
    return courses


def _meandering(guide: Stroke, chance: Chance) -> Stroke:
    """Swings from one side of the guide to the other."""
    dabs, swing = [guide[0]], chance.pick((-MEANDER_WIDTH, MEANDER_WIDTH))
    for start, end in pairwise(guide):
        dx, dy = end.x - start.x, end.y - start.y
        length = sqrt(dx * dx + dy * dy)
        bends = max(round(length / MEANDER_LENGTH), 1)
        for bend in range(bends):
            along, aside = (bend + 0.5) / bends, swing / length
            dabs.append(Dab(start.x + along * dx - aside * dy, start.y + along * dy + aside * dx))
            swing = -swing
    return [*dabs, guide[-1]]


def _cost(draft: Draft, cell: Cell, stray: float) -> float:
    about = neighbours(cell, draft.tiles)
    is_on_ledge = any(draft.heights[side] < draft.heights[cell] for side in about)
    banks = len(draft.beside(cell, Ground.PLAIN))
    return STRAYING_COST * stray * stray + COAST_COST * (banks < 4) + LEDGE_COST * is_on_ledge


def _cheapest(draft: Draft, costs: dict[Cell, float], guide: Stroke) -> Course:
    source = min(costs, key=lambda cell: costs[cell] / 4 - depth_in([guide[:1]], cell))
    reached = distances([source], costs)

    def miss(cell: Cell) -> float:
        is_on_coast = any(side not in draft.tiles for side in sides(cell))
        return -depth_in([guide[-1:]], cell) - MOUTH_REACH * is_on_coast

    mouth = min(reached, key=miss)
    queue = [(0.0, _Flow(source, way, 0), [source]) for way in range(len(STEPS))]
    seen = set()
    while queue:
        spent, flow, course = heappop(queue)
        if flow.cell == mouth:
            return course
        if flow in seen:
            continue
        seen.add(flow)
        for way, cell in enumerate(sides(flow.cell)):
            if cell not in costs or len(neighbours(cell, course[-4:])) > 1 or cell in course:
                continue
            cost = costs[cell] + CLIMB_COST * (draft.heights[cell] > draft.heights[flow.cell])
            if way == flow.way:
                cost += CANAL_COST * (flow.run >= BEST_RUN)
            else:
                cost += KINK_COST * (flow.run < BEST_RUN)
            run = min(flow.run + 1, BEST_RUN) if way == flow.way else 1
            heappush(queue, (spent + cost, _Flow(cell, way, run), [*course, cell]))
    return [source]
