"""All that `check` finds out about a level, and the files that a path or a pack stands for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from reforestation.authoring.land_report import (
    Reach,
    homeless_animals,
    land_flaws,
    reach_of_players,
)
from reforestation.formats.problems import ParseResult, Problem
from reforestation.reasons.files import FileFault
from reforestation.reasons.levels import Flaw, Mend
from reforestation.rules import Card, Level
from reforestation.rules.expedition import Expedition
from reforestation.solver.advice import Edit, NearMiss, advise, tightening_edits
from reforestation.solver.budget import Budget
from reforestation.solver.checking import (
    Intended,
    chosen_solution,
    faults_of,
    judge_intended,
    why_no_win,
    with_true_par,
)
from reforestation.solver.rating import appraise
from reforestation.solver.techniques import Technique
from reforestation.solver.verdict import Verdict
from reforestation.storage.level_files import read_file
from reforestation.storage.packs import find_packs

_KEY_AT_FAULT = {Flaw.WRONG_PAR: "par", Flaw.EMPTY_HAND: "hand"}


@dataclass(frozen=True, slots=True)
class Report:
    """What is not known, or does not apply, is None."""

    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    level: Level | None = None  # with its true par and a solution
    verdict: Verdict | None = None
    spare_cards: tuple[Card, ...] | None = None
    rating: int | None = None
    greedy_wins: bool | None = None
    techniques: tuple[str, ...] | None = None
    reasoned: bool | None = None
    hoverer: int | None = None
    near_miss: NearMiss | None = None
    extra_cards: tuple[Card, ...] | None = None
    edits: tuple[Edit, ...] | None = None
    intended: Intended | None = None
    players: Mapping[str, Reach | None] | None = None  # of a land

    @property
    def ok(self) -> bool:
        return not self.problems


def report_on(parsed: ParseResult, budget: Budget) -> Report:
    parsed = parsed.as_land or parsed
    warnings = warnings_of(parsed)
    if parsed.land:
        game = Expedition(parsed.land)
        flaws, warnings = (*land_flaws(parsed, game),), (*warnings, *homeless_animals(parsed, game))
        return Report(flaws, warnings, players=reach_of_players(game, budget))
    if not (level := parsed.level):
        return Report(tuple(parsed.problems), warnings)
    appraisal = appraise(level, budget)
    verdict, traits = appraisal.verdict, appraisal.traits
    advice = advise(level, verdict, budget)
    edits: tuple[Edit, ...] | None = () if verdict.complete else None
    if len(verdict.solutions) > 1:
        edits = tightening_edits(level, verdict, chosen_solution(level, verdict), budget)
    return Report(
        (*parsed.problems, *flaws_of(parsed, verdict)),
        warnings,
        with_true_par(level, verdict),
        verdict,
        appraisal.spare_cards,
        traits.rating if traits else None,
        traits.greedy_wins if traits else None,
        tuple(needed for needed in Technique if needed in traits.needs) if traits else None,
        appraisal.reasoned,
        advice.hoverer,
        advice.near_miss,
        advice.extra_cards,
        edits,
        judge_intended(level, verdict),
    )


def warnings_of(parsed: ParseResult) -> tuple[Problem, ...]:
    found, level = parsed.warnings + parsed.slips, parsed.level
    line = level and level.intended
    if level and line and (why := why_no_win(level, line, "intended", Mend.MEND_INTENDED())):
        found.append(Problem(why, parsed.lines.get("intended")))
    return tuple(sorted(found, key=lambda warning: warning.line or 0))


def flaws_of(parsed: ParseResult, verdict: Verdict) -> Iterator[Problem]:
    for flaw in faults_of(parsed.level, verdict) if parsed.level else ():
        about = "solution" if flaw.code.name.startswith("SOLUTION") else ""
        key = next((key for code, key in _KEY_AT_FAULT.items() if code is flaw.code), about)
        yield Problem(flaw, parsed.lines.get(key))


def files_of_pack(folder: Path, but_for: Path | None = None) -> Iterator[ParseResult]:
    """Its levels, and each pack.json or folder of which there is something to say."""
    packs = find_packs(folder, but_for)
    for pack in packs:
        if pack.parsed.problems or pack.parsed.warnings or pack.parsed.slips:
            yield pack.parsed
        yield from map(read_file, pack.files)
    if not any(pack.files or pack.parsed.problems for pack in packs):
        yield ParseResult(str(folder), problems=[Problem(FileFault.NO_LEVELS())])
