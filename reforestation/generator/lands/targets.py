"""Fits a land's targets to the model players' scores on it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from reforestation.formats.fitted_land import Goals
from reforestation.rules.expedition import Expedition
from reforestation.solver.explorers import newcomer
from reforestation.solver.explorers.hovering import hovering
from reforestation.solver.explorers.trail import Scores, gains_of, scores_of
from reforestation.solver.explorers.work import Work, as_part, in_turn

# Fitting uses the seeds below these, which leaves the rest for measuring.
HOVERER_RUNS, NEWCOMER_RUNS = 64, 30
WHOLE_RUNS = 16  # of the hoverer's. The others stop after the sure targets.

# Fair's early targets rise from a share of the hoverer's mean score until they draw level with it.
FIRST_SHARE, EARLY_TARGETS = 0.5, 7
SURE_TARGETS, SURE_SHARE = 5, 0.95  # these first ones are at most this share of its worst score
EASY_STEPS = 0, 10, 15, 20  # in points, and at most its worst gain
RISING_STEPS = 5  # after those. Then they are level, until the last.
# Multiples of the hoverer's mean for a district: what each later target adds, the level steps, and
# the last. Targets press a player who is behind, and steps one who is ahead.
LATE_GAIN, TOP_STEP, LAST_STEP = 1.6, 1.6, 2.2
# Pressure multiplies those three. Within its limits, it is set for the newcomer to win this often.
NEWCOMER_WINS = 0.5
LEAST_PRESSURE, MOST_PRESSURE = 0.75, 1.6

HARD_SPARE = 0.09  # the most that the planner has over Hard's last target
HARD_LEAD = 1.15  # over Fair's targets and steps, where the planner's scores allow


class Hovered(NamedTuple):
    """What the hoverer scores on a land with no targets."""

    means: list[float]  # on leaving each district
    worst: Scores  # the same, for the first few only
    worst_gains: list[int]  # within each of those. A lift that starts a fire can make one negative.


def hoverer_scores(calm: Expedition) -> Work[Hovered]:
    whole = [hovering(calm, seed) for seed in range(WHOLE_RUNS)]
    short = [hovering(calm, seed, SURE_TARGETS) for seed in range(WHOLE_RUNS, HOVERER_RUNS)]
    trails = yield from as_part(in_turn(whole), 0, 0.5)
    trails += yield from as_part(in_turn(short), 0.5, 1)
    scores = [scores_of(calm, trail.moves) for trail in trails]
    return Hovered(
        [fmean(column) for column in zip(*scores[:WHOLE_RUNS], strict=True)],
        [min(column) for column in zip(*scores, strict=False)],
        [min(column) for column in zip(*map(gains_of, scores), strict=False)],
    )


def fair_goals(calm: Expedition, hovered: Hovered, planned: Scores) -> Work[Goals]:
    """A staircase: more pressure after the newcomer wins, and less after it loses."""
    pressure = 1.0
    for seed in range(NEWCOMER_RUNS):
        targets, steps = _fair_at(pressure, hovered, planned)
        trail = newcomer(Expedition(replace(calm.land, targets=targets, steps=steps)), seed)
        pressure += (trail.run.finished - NEWCOMER_WINS) * 0.8 / (seed + 4)
        pressure = min(max(pressure, LEAST_PRESSURE), MOST_PRESSURE)
        yield (seed + 1) / NEWCOMER_RUNS
    return _fair_at(pressure, hovered, planned)


def _fair_at(pressure: float, hovered: Hovered, planned: Scores) -> Goals:
    count = len(planned)
    usual = hovered.means[-1] / count
    shares = FIRST_SHARE, *_ramp(FIRST_SHARE, 1, EARLY_TARGETS - 1)
    targets = [hovered.means[at] * share for at, share in enumerate(shares)]
    for at, worst in enumerate(hovered.worst):
        targets[at] = min(targets[at], SURE_SHARE * worst)
    while len(targets) < count:
        targets.append(targets[-1] + usual * LATE_GAIN * pressure)
    targets[-1] = min(targets[-1], _hard_end(planned) / HARD_LEAD)
    easy = list(map(_rounded, EASY_STEPS, hovered.worst_gains))
    steps = [*easy, *_ramp(easy[-1], usual * TOP_STEP * pressure, RISING_STEPS)]
    steps += [*steps[-1:] * (count - len(steps) - 1), usual * LAST_STEP * pressure]
    return _within_reach(targets, steps, planned)


def hard_goals(fair: Goals, planned: Scores) -> Goals:
    end, last = _hard_end(planned), len(planned) - 1
    more = (end - fair.targets[last] * HARD_LEAD) / (last * last)
    targets = [each * HARD_LEAD + more * at * at for at, each in enumerate(fair.targets)]
    return _within_reach(targets, [step * HARD_LEAD for step in fair.steps], planned)


def _hard_end(planned: Scores) -> int:
    return (int(planned[-1] / (1 + HARD_SPARE)) // 10 + 1) * 10


def _ramp(start: float, end: float, count: int) -> list[float]:
    """Evenly from after `start` to `end`."""
    return [start + (end - start) * (at + 1) / count for at in range(count)]


def _within_reach(targets: Sequence[float], steps: Sequence[float], planned: Scores) -> Goals:
    """Round numbers that rise smoothly, and that the planner would have met."""
    smooth = _steepening(list(map(min, targets, planned)))
    from_the_end = accumulate(map(_rounded, steps[::-1], gains_of(planned)[::-1]), min)
    return Goals(tuple(map(_rounded, smooth, planned)), tuple(from_the_end)[::-1])


def _steepening(limits: Sequence[float]) -> list[float]:
    """The highest numbers within the limits of which each adds no less than the one before."""
    numbers = [0.0]
    for start in range(len(limits)):
        slopes = ((limit - numbers[-1]) / far for far, limit in enumerate(limits[start:], 1))
        numbers.append(numbers[-1] + min(slopes))
    return numbers[1:]


def _rounded(points: float, most: int) -> int:
    unit = 5 if points < 150 else 10
    return max(min(round(points / unit), most // unit), 0) * unit
