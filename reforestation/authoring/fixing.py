"""`check --fix`: strict JSON, with the true par and a solution."""

import os
from dataclasses import replace
from pathlib import Path

from reforestation.authoring.report import Report, flaws_of
from reforestation.formats.problems import ParseResult
from reforestation.reasons.files import KeyFault
from reforestation.storage.level_files import read_file, write_level
from reforestation.storage.own_packs import change_pack

# Writing such a board as it was read would lose what its author drew.
_IN_DOUBT = KeyFault.SPACES_AS_SHAPE, KeyFault.SPACES_AS_ROW_ENDS


def why_left(parsed: ParseResult) -> str:
    """Nothing, if it may be rewritten."""
    if parsed.problems:
        return "mend the faults below first."
    if any(warning.reason.code in _IN_DOUBT for warning in parsed.warnings):
        return "the spaces in its board would be lost."
    if (parsed.level or parsed.slips) and not (parsed.is_json and os.path.isfile(parsed.source)):
        return "it is a code, a jam file or part of a zip. The convert command makes JSON of it."
    return ""


def fix(parsed: ParseResult, report: Report) -> Report | None:
    """What is left to say once the file is rewritten, or None if it is not."""
    path = Path(parsed.source)
    if why_left(parsed) or not (parsed.slips or report.level != parsed.level):
        return None
    if not (report.level and report.verdict):
        change_pack(path.parent)
        return replace(report, warnings=tuple(parsed.warnings))
    write_level(path, report.level, parsed.extras)
    again = read_file(path)
    problems = *again.problems, *flaws_of(again, report.verdict)
    return replace(report, problems=problems, warnings=tuple(again.warnings))
