import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from reforestation.cli.terminal import Progress, complain, emit, warn_about
from reforestation.errors import printable
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import LevelError, ParseResult, Problem, listed
from reforestation.reasons.files import FileFault
from reforestation.solver.budget import Budget
from reforestation.solver.checking import faults_of
from reforestation.solver.rating import Appraisal, appraise
from reforestation.solver.techniques import Technique
from reforestation.storage.level_files import read_file, read_source
from reforestation.storage.packs import check_pack_file, find_packs, is_schema
from reforestation.words.play import solution_count


def run(options: Namespace) -> int:
    checked = failed = 0
    for parsed in (parsed for path in options.paths for parsed in _parsed_files(path)):
        report = None
        if parsed.level:
            with Progress(f"Checking {parsed.source}") as shown:
                report = appraise(parsed.level, Budget(None, options.timeout, shown.tick))
            parsed.problems += map(Problem, faults_of(parsed.level, report.verdict))
        (_as_json if options.json else _in_words)(parsed, report)
        checked += 1
        failed += bool(parsed.problems)
    if checked > 1 and not options.json:
        print(f"{checked} files checked, {failed or 'none'} with problems.")
    return int(failed > 0)


def _parsed_files(source: str) -> Iterator[ParseResult]:
    path = Path(source)
    if os.path.isdir(source):
        packs = find_packs(path)
        if not packs:
            yield ParseResult(source, problems=[Problem(FileFault.NO_LEVELS())])
        for pack in packs:
            if pack.parsed.problems or pack.parsed.warnings:
                yield pack.parsed
            yield from map(read_file, pack.files)
    # A shell's *.json takes in these two, which are not levels.
    elif path.name.lower() == PACK_FILE:
        yield check_pack_file(path)
    elif is_schema(source) and os.path.exists(source):
        complain(f"{printable(source)}: passed over, as it is a schema.")
    else:
        yield read_source(source)


def _needs(report: Appraisal) -> list[Technique]:
    return [t for t in Technique if report.traits and t in report.traits.needs]


def _in_words(parsed: ParseResult, report: Appraisal | None) -> None:
    warn_about(parsed)
    if parsed.problems:
        complain(str(LevelError(parsed.source, parsed.problems)))
        return
    facts = ["ok"]
    if report:
        facts += [f"par {report.verdict.par}", solution_count(report.verdict)]
        facts.append(
            f"spare cards: {' '.join(report.spare_cards)}"
            if report.spare_cards
            else "no spare cards"
        )
    words = ", ".join(facts) + "."
    if report and report.traits:
        words += f" Rating {report.traits.rating} of 5."
        words += f" Greedy play {'wins' if report.traits.greedy_wins else 'fails'}."
        words += f" Techniques: {', '.join(_needs(report)) or 'none'}."
    print(f"{printable(parsed.source)}: {words}", flush=True)


def _as_json(parsed: ParseResult, report: Appraisal | None) -> None:
    verdict, traits = report and report.verdict, report and report.traits
    emit(
        file=parsed.source,
        ok=not parsed.problems,
        problems=listed(parsed.problems),
        warnings=listed(parsed.warnings),
        result=verdict.result if verdict else "error" if parsed.problems else None,
        par=verdict and verdict.par,
        solutions=verdict and len(verdict.solutions),
        complete=verdict and verdict.complete,
        spare_cards=report and report.spare_cards,
        rating=traits and traits.rating,
        greedy_wins=traits and traits.greedy_wins,
        techniques=_needs(report) if report and traits else None,
    )
