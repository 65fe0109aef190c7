import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from reforestation.cli.terminal import complain, emit, progress, warn_about
from reforestation.errors import counted, printable
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import LevelError, Problem, Reading, listed
from reforestation.solver.budget import Budget
from reforestation.solver.checking import faults_of
from reforestation.solver.rating import Report, appraise
from reforestation.solver.techniques import Technique
from reforestation.storage.level_files import read_file, read_source
from reforestation.storage.packs import find_packs, is_schema, read_pack_file


def run(options: Namespace) -> int:
    checked = failed = 0
    for reading in (reading for path in options.paths for reading in _readings(path)):
        report = None
        if reading.level:
            with progress(f"Checking {reading.source}") as shown:
                report = appraise(reading.level, Budget(None, options.timeout, shown.tick))
            reading.problems += map(Problem, faults_of(reading.level, report.verdict))
        (_as_json if options.json else _in_words)(reading, report)
        checked += 1
        failed += bool(reading.problems)
    if checked > 1 and not options.json:
        print(f"{counted(checked, 'file')} checked, {failed or 'none'} with problems.")
    return int(failed > 0)


def _readings(source: str) -> Iterator[Reading]:
    path = Path(source)
    if os.path.isdir(source):
        packs = find_packs(path)
        if not packs:
            mend = "this folder holds no levels. Put .json level files in it."
            yield Reading(source, problems=[Problem(mend)])
        for pack in packs:
            if pack.reading.problems or pack.reading.warnings:
                yield pack.reading
            yield from map(read_file, pack.files)
    # A shell's *.json takes in these two, which are not levels.
    elif path.name.lower() == PACK_FILE:
        yield read_pack_file(path, "")[1]
    elif is_schema(source) and os.path.exists(source):
        complain(f"{printable(source)}: passed over, as it is a schema.")
    else:
        yield read_source(source)


def _needs(report: Report) -> list[Technique]:
    return [t for t in Technique if report.character and t in report.character.needs]


def _in_words(reading: Reading, report: Report | None) -> None:
    warn_about(reading)
    if reading.problems:
        complain(str(LevelError(reading.source, reading.problems)))
        return
    facts = ["ok"]
    if report:
        facts += [f"par {report.verdict.par}", report.count]
        facts.append(
            f"spare cards: {' '.join(report.spare_cards)}"
            if report.spare_cards
            else "no spare cards"
        )
    words = ", ".join(facts) + "."
    if report and report.character:
        words += f" Rating {report.character.rating} of 5."
        words += f" Greedy play {'wins' if report.character.greedy_wins else 'fails'}."
        words += f" Techniques: {', '.join(_needs(report)) or 'none'}."
    print(f"{printable(reading.source)}: {words}", flush=True)


def _as_json(reading: Reading, report: Report | None) -> None:
    verdict, character = report and report.verdict, report and report.character
    emit(
        file=reading.source,
        ok=not reading.problems,
        problems=listed(reading.problems),
        warnings=listed(reading.warnings),
        result=verdict.result if verdict else "error" if reading.problems else None,
        par=verdict and verdict.par,
        solutions=verdict and len(verdict.solutions),
        complete=verdict and verdict.complete,
        spare_cards=report and report.spare_cards,
        rating=character and character.rating,
        greedy_wins=character and character.greedy_wins,
        techniques=_needs(report) if report and character else None,
    )
