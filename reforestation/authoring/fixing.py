"""`check --fix`: strict JSON, with the true par and a solution."""

import os
from dataclasses import replace
from pathlib import Path

from reforestation.authoring.report import Report, flaws_of, warnings_of
from reforestation.formats.problems import ParseResult
from reforestation.solver.checking import judge_intended
from reforestation.storage.level_files import read_file, write_land, write_level
from reforestation.storage.own_packs import change_pack


def why_left(parsed: ParseResult, report: Report) -> str:
    """Why the file is not rewritten. Empty if it may be."""
    if parsed.problems or (report.verdict and not report.verdict.par):
        return "mend the faults below first."
    if parsed.code_page:
        return "its text is not Unicode, and may have been misread. Save it as UTF-8."
    if parsed.has_inner_extras and parsed.slips:
        return 'a district has a key that would be lost. Move it under "notes".'
    if (parsed.level or parsed.slips) and not (parsed.is_json and os.path.isfile(parsed.source)):
        return "it is a code, a jam file or part of a zip. The convert command makes JSON of it."
    return ""


def fix(parsed: ParseResult, report: Report) -> Report | None:
    """What is left to say once the file is rewritten, or None if it is not."""
    path = Path(parsed.source)
    if why_left(parsed, report) or not (parsed.slips or report.level != parsed.level):
        return None
    if parsed.land:
        write_land(path, parsed.land)
        return replace(report, warnings=tuple(w for w in report.warnings if w not in parsed.slips))
    if not (report.level and report.verdict):
        change_pack(path.parent)
        return replace(report, warnings=tuple(parsed.warnings))
    write_level(path, report.level)
    again = read_file(path)
    return replace(
        report,
        problems=(*again.problems, *flaws_of(again, report.verdict)),
        warnings=warnings_of(again),
        intended=judge_intended(report.level, report.verdict),
    )
