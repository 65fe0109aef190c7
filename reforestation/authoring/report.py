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
from reforestation.formats.looks import Look
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import ParseResult, Problem
from reforestation.reasons.files import FileFault
from reforestation.reasons.levels import Flaw, Mend
from reforestation.resources.palettes import is_too_dark, too_alike
from reforestation.rules import Card, Level
from reforestation.rules.expedition import Expedition
from reforestation.solver.advice import NearMiss, advise
from reforestation.solver.budget import Budget
from reforestation.solver.checking import (
    Intended,
    faults_of,
    judge_intended,
    line_to_keep,
    why_no_win,
    with_true_par,
)
from reforestation.solver.rating import appraise
from reforestation.solver.reasoning.explanation import Stop
from reforestation.solver.techniques import Technique
from reforestation.solver.tightening import Edit, Tightening, tighten
from reforestation.solver.verdict import Verdict
from reforestation.storage.level_files import read_file
from reforestation.storage.packs import find_packs, look_of_folder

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
    edits_together: tuple[Edit, ...] | None = None
    orders: int | None = None
    paradoxes: tuple[str, ...] | None = None
    twist: bool | None = None
    rating_points: int | None = None
    stop: Stop | None = None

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
        return Report((*parsed.problems, *colour_flaws(parsed)), warnings)
    appraisal = appraise(level, budget)
    verdict, traits = appraisal.verdict, appraisal.traits
    advice = advise(level, verdict, budget)
    tightening = Tightening((), ()) if verdict.complete else Tightening(None)
    if kept := line_to_keep(mended := with_true_par(level, verdict), verdict):
        tightening = tighten(level, verdict, kept, budget, several=kept == mended.intended)
    return Report(
        problems=(*parsed.problems, *flaws_of(parsed, verdict)),
        warnings=warnings,
        level=mended,
        verdict=verdict,
        spare_cards=appraisal.spare_cards,
        rating=appraisal.rating,
        greedy_wins=traits.greedy_wins if traits else None,
        techniques=tuple(each for each in Technique if each in traits.needs) if traits else None,
        reasoned=appraisal.reasoned,
        hoverer=appraisal.hoverer,
        near_miss=advice.near_miss,
        extra_cards=advice.extra_cards,
        edits=tightening.edits,
        intended=judge_intended(level, verdict),
        edits_together=tightening.together,
        orders=appraisal.orders,
        paradoxes=appraisal.paradoxes,
        twist=appraisal.twist,
        rating_points=appraisal.points,
        stop=appraisal.stop,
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
    yield from colour_flaws(parsed)


def colour_flaws(parsed: ParseResult) -> Iterator[Problem]:
    """Of a level's palette over its pack's, or of a pack.json's. Neither stops it being played."""
    is_pack_file = Path(parsed.source).name.lower() == PACK_FILE and "palette" in parsed.lines
    if not (parsed.level.palette if parsed.level else is_pack_file):
        return
    path = parsed.path if parsed.level else Path(parsed.source)
    look = look_of_folder(path.parent) if path else Look()
    theme, line = look.theme_for(parsed.level), parsed.lines.get("palette")
    if is_too_dark(theme):
        yield Problem(Flaw.TOO_DARK(), line)
    else:
        for first, second in too_alike(theme):
            yield Problem(Flaw.COLOURS_ALIKE(first=first, second=second), line)


def files_of_pack(folder: Path, but_for: Path | None = None) -> Iterator[ParseResult]:
    """Its levels, and each pack.json or folder of which there is something to say."""
    packs = find_packs(folder, but_for)
    for pack in packs:
        parsed = pack.parsed
        if parsed.problems or parsed.warnings or parsed.slips or any(colour_flaws(parsed)):
            yield pack.parsed
        yield from map(read_file, pack.files)
    if not any(pack.files or pack.parsed.problems for pack in packs):
        yield ParseResult(str(folder), problems=[Problem(FileFault.NO_LEVELS())])
