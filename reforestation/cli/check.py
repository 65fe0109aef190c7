import os
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from reforestation.authoring.fixing import fix, why_left
from reforestation.authoring.land_report import Reach
from reforestation.authoring.report import Report, files_of_pack, report_on
from reforestation.cli.terminal import Progress, print_error, print_json, time_limits
from reforestation.errors import ReforestationError, printable
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import LevelError, ParseResult, Problem, listed
from reforestation.language import sentences
from reforestation.reasons.files import Remark
from reforestation.solver.budget import Budget
from reforestation.solver.checking import line_to_keep, where_the_line_went
from reforestation.solver.tightening import Edit
from reforestation.storage.level_files import codes_of, read_source
from reforestation.storage.packs import check_pack_file, is_pack, is_schema
from reforestation.words import advice
from reforestation.words.play import solution_count

_SEARCH_ROUND_IT = "To find a board that suits the line, use generate --from with --keep intended."


def run(options: Namespace) -> int:
    passed: list[bool] = []
    limits = time_limits(options.timeout)
    for parsed in (each.as_land or each for path in options.paths for each in _parsed_files(path)):
        with Progress(f"Checking {parsed.source}") as shown:
            report = report_on(parsed, Budget(None, next(limits), shown.tick))
        was_written = True
        try:
            report = _fixed(parsed, report) if options.fix else report
        except ReforestationError as error:
            print_error(str(error))
            was_written = False
        if options.json:
            _as_json(parsed.source, report)
        else:
            _in_words(parsed, report, options.fix)
        passed.append(report.ok and was_written)
    if len(passed) > 1 and not options.json:
        print(f"{len(passed)} files checked, {passed.count(False) or 'none'} with problems.")
    return 0 if all(passed) else 1


def _parsed_files(source: str) -> Iterator[ParseResult]:
    path = Path(source)
    if is_pack(path):
        yield from files_of_pack(path)
    # A shell's *.json takes in these two, which are not levels.
    elif path.name.lower() == PACK_FILE:
        yield check_pack_file(path)
    elif is_schema(source) and os.path.exists(source):
        print_error(f"{printable(source)}: passed over, as it is a schema.")
    elif len(codes := codes_of(source)) > 1:
        yield from codes
    else:
        yield read_source(source)


def _fixed(parsed: ParseResult, report: Report) -> Report:
    if after := fix(parsed, report):
        moved = str(Remark.COMMENTS_MOVED()) if parsed.has_comments else ""
        line = parsed.level and after.level and where_the_line_went(parsed.level, after.level)
        print_error(sentences(f"{printable(parsed.source)}: rewritten.", moved, str(line or "")))
    elif why := why_left(parsed, report):
        print_error(f"{printable(parsed.source)}: left as it is: {why}")
    return after or report


def _in_words(parsed: ParseResult, report: Report, fixing: bool) -> None:
    source = printable(parsed.source)
    for line in listed(report.warnings):
        print_error(f"{source}: warning: {line}")
    if parsed.slips and not (fixing or parsed.problems):
        print_error(f"{source}: the game reads it even so. To rewrite it strictly, add --fix.")
    if report.problems:
        print_error(str(LevelError(parsed.source, report.problems)))
        if report.near_miss:
            print_error(f"  {advice.near_miss(report.near_miss)}")
            print_error(f"  {advice.extra_cards(report.extra_cards)}")
        if report.intended:
            print_error(f"  {advice.about_intended(report.intended)}")
        if report.intended and not report.intended.wins:
            print_error(f"  {_SEARCH_ROUND_IT}")
        return
    print(f"{source}: {_summary(report)}", flush=True)
    for name, reach in (report.players or {}).items():
        print(f"  {_about_player(name, reach, parsed)}", flush=True)
    if report.intended:
        print(f"  {advice.about_intended(report.intended)}", flush=True)
    if report.intended and not report.intended.wins:
        print(f"  {_SEARCH_ROUND_IT}", flush=True)
    if report.level and report.verdict and (kept := line_to_keep(report.level, report.verdict)):
        _print_edits(report, " ".join(map(str, kept)), kept == report.level.intended)


def _print_edits(report: Report, kept: str, is_intended: bool) -> None:
    together = report.edits_together
    words = (
        advice.what_edits_do_together(kept)
        if together
        else advice.what_edits_do(report.edits, kept)
    )
    print(f"  {words}")
    for edit in together or report.edits or ():
        print(f"    {advice.edit_name(edit)} ({edit.symbol})", flush=True)
    if is_intended and not any(edit.solutions == 1 for edit in together or report.edits or ()):
        print(f"  {_SEARCH_ROUND_IT}", flush=True)


def _summary(report: Report) -> str:
    if not (verdict := report.verdict):
        return "ok."
    cards = " ".join(report.spare_cards or ())
    spare = f"spare cards: {cards}" if cards else "no spare cards"
    words = f"ok, par {verdict.par}, {solution_count(verdict)}, {spare}."
    if report.rating:
        words += f" Rating {report.rating} of 5."
    if report.greedy_wins is not None:
        words += f" Greedy play {'wins' if report.greedy_wins else 'fails'}."
    return sentences(
        words,
        advice.techniques(report.techniques or ()),
        advice.paradoxes(report.paradoxes or ()),
        advice.hovering(report.hoverer),
        advice.reasoning(verdict.par, report.twist, report.reasoned, report.stop),
    )


def _about_player(name: str, reach: Reach | None, parsed: ParseResult) -> str:
    if not reach:
        return f"The {name} ran out of time. Give it longer with --timeout."
    districts = f"{reach.districts} of {len(parsed.require_land().districts)}"
    ending = f"score {reach.score}, longest chain {reach.longest_chain}"
    return f"The {name} {'wins' if reach.won else 'loses'}: districts {districts}, {ending}."


def _edits_as_json(edits: tuple[Edit, ...] | None) -> object:
    return edits and [{**asdict(edit), "cell": str(edit.cell)} for edit in edits]


def _detail(found: Problem) -> dict[str, object]:
    message = printable(found.reason)
    return {"code": found.code, "message": message, "line": found.line, "column": found.column}


def _as_json(source: str, report: Report) -> None:
    verdict, miss, line = report.verdict, report.near_miss, report.intended
    players = {name: reach and reach._asdict() for name, reach in (report.players or {}).items()}
    print_json(
        file=source,
        ok=report.ok,
        problems=listed(report.problems),
        warnings=listed(report.warnings),
        result=verdict.result if verdict else "error" if report.problems else None,
        par=verdict and verdict.par,
        solutions=verdict and len(verdict.solutions),
        complete=verdict and verdict.complete,
        spare_cards=report.spare_cards,
        rating=report.rating,
        greedy_wins=report.greedy_wins,
        techniques=report.techniques,
        details=list(map(_detail, (*report.problems, *report.warnings))),
        hoverer=report.hoverer,
        reasoned=report.reasoned,
        near_miss=miss
        and {"moves": [*map(str, miss.moves)], "left": [*map(str, miss.left)], "best": miss.best},
        extra_cards=report.extra_cards,
        edits=_edits_as_json(report.edits),
        edits_together=_edits_as_json(report.edits_together),
        orders=report.orders,
        paradoxes=report.paradoxes,
        twist=report.twist,
        rating_points=report.rating_points,
        intended=line and asdict(line) | {"rival": line.rival and [*map(str, line.rival)]},
        **({"players": players} if players else {}),
    )
