"""Two players who think ahead: an expert, and somebody who is new to the game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from reforestation.rules.expedition import Expedition
from reforestation.rules.game import MoveRefused
from reforestation.solver.explorers.beam import Beam, Pace, Style
from reforestation.solver.explorers.hovering import hovering
from reforestation.solver.explorers.trail import Trail, gains_of, replayed, scores_of
from reforestation.solver.explorers.work import OnProgress, Work, as_part, in_turn, result_of

# Several narrow searches that differ find more than one wide one does.
_EXPERTS = (
    Style(width=6, patience=0.8, focus=0.5, tile_worth=2.5),
    Style(width=6, patience=0.7, focus=0.9, tile_worth=3.0),
    Style(width=6, patience=0.9, focus=0.1, tile_worth=4.0),
    Style(width=6, patience=1.1, focus=0.3, tile_worth=4.0),
)
_NEWCOMER = Style(1, patience=0.7, focus=0.2, tile_worth=2.0, sees_into_mist=False, attention=0.5)
_USUAL_WORK = 80 * 400  # cards times tiles. A land with more is searched more narrowly.
_PACED, _SEARCHED = 0.05, 0.7  # shares of the planner's progress
_PACING_RUNS = 3
# The pace in the first district and the last, as multiples of the hoverer's mean for a district.
_FIRST_GAIN, _LAST_GAIN = 0.7, 2.1
_FIRST_STEP, _TOP_STEP = 0.15, 1.35
_TOP_STEP_AT = 0.7  # of the way through a run
_STUMBLE_COST = 10  # for each point of a trail's worst shortfall from a step


def planner(expedition: Expedition, on_progress: OnProgress | None = None) -> Trail:
    """Plays for the highest score at a steady pace, and heeds the targets only if that fails.

    So targets that are fitted under its scores leave its moves as they were.
    """
    return result_of(planning(expedition), on_progress)


def planning(expedition: Expedition) -> Work[Trail]:
    land = expedition.land
    calm = Expedition(replace(land, targets=None, steps=None))
    paces = yield from as_part(_paces(calm), 0, _PACED)
    end = _SEARCHED if land.has_targets else 1
    trails = yield from as_part(_searches(calm, paces), _PACED, end)

    def merit(trail: Trail) -> int:
        gains = gains_of(scores_of(calm, trail.moves))
        shortfalls = (pace.step - gain for pace, gain in zip(paces, gains, strict=False))
        return trail.run.score - _STUMBLE_COST * max([0, *shortfalls])

    for trail in sorted(trails, key=merit, reverse=True):
        with suppress(MoveRefused):
            if (replay := replayed(expedition, trail.moves)).run.finished or not land.has_targets:
                return replay
    trails = yield from as_part(_searches(expedition, ()), end, 1)

    def progress(trail: Trail) -> tuple[bool, int, int]:
        return trail.run.finished, len(expedition.letters_in(trail.run.clear)), trail.run.score

    return max(trails, key=progress)


def newcomer(expedition: Expedition, seed: int = 0) -> Trail:
    """Lays short fuses and fetches animals, but looks one card ahead and overlooks many moves."""
    paces = () if expedition.land.has_targets else result_of(_paces(expedition))
    return result_of(Beam(expedition, _NEWCOMER, paces, seed).search())


def _searches(expedition: Expedition, paces: Sequence[Pace]) -> Work[list[Trail]]:
    cards = sum(len(district.gift + district.brings) for district in expedition.land.districts)
    work = max(cards * expedition.terrain.tiles.bit_count(), _USUAL_WORK)
    styles = [each._replace(width=max(each.width * _USUAL_WORK // work, 1)) for each in _EXPERTS]
    return in_turn([Beam(expedition, style, paces).search() for style in styles])


def _paces(calm: Expedition) -> Work[list[Pace]]:
    """The hoverer shows how rich the land is."""
    trails = yield from in_turn([hovering(calm, seed) for seed in range(_PACING_RUNS)])
    count = len(calm.districts)
    usual = fmean(trail.run.score for trail in trails) / count
    paces, target = [], 0.0
    for opened in range(count):
        along = opened / max(count - 1, 1)
        target += usual * (_FIRST_GAIN + (_LAST_GAIN - _FIRST_GAIN) * along)
        step = usual * (_FIRST_STEP + (_TOP_STEP - _FIRST_STEP) * min(along / _TOP_STEP_AT, 1))
        paces.append(Pace(round(target), round(step)))
    return paces
