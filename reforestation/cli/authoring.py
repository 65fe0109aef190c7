"""The commands that write or print a level or a pack."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from reforestation.authoring.packing import checked_files
from reforestation.cli.schema import SCHEMA_FILE, schema_text
from reforestation.cli.terminal import (
    Progress,
    check_new_level_path,
    print_error,
    read_and_warn,
    warn_about,
)
from reforestation.errors import ReforestationError, printable
from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import LevelError
from reforestation.formats.share_code import share_code
from reforestation.reasons.files import Remark
from reforestation.reasons.levels import Flaw
from reforestation.rules import Level
from reforestation.solver.budget import Budget
from reforestation.solver.checking import where_the_line_went, with_proven_par, with_true_par
from reforestation.solver.verdict import Result, solve
from reforestation.storage.files import refuse_overwrite, write_for_user
from reforestation.storage.level_files import name_from, refuse_if_not_unicode, write_level
from reforestation.storage.locations import is_same_place
from reforestation.storage.own_levels import STARTER
from reforestation.storage.packs import is_pack, pack_at, with_pack_details
from reforestation.storage.zipping import as_zip

_BRIEF_SECONDS = 1


def new(options: Namespace) -> int:
    path = options.file
    check_new_level_path(path, options.force)
    for_editors = {"$schema": f"./{SCHEMA_FILE}"}
    write_level(path, replace(STARTER, name=name_from(path), other_keys=for_editors))
    schema = path.with_name(SCHEMA_FILE)
    if options.force or not os.path.lexists(schema):
        write_for_user(schema, schema_text().encode())
        print(f"Wrote {printable(schema)}, for your text editor.")
    print(f"Wrote {printable(path)}. Edit it, then try it with the check and play commands.")
    return 0


def convert(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    level = stated = parsed.require()
    if stated.par is not None:
        verdict = solve(stated, timeout=_BRIEF_SECONDS)
        if _warn_of_wrong_par(parsed.source, stated, verdict.par, "The copy has the true one."):
            level = with_true_par(stated, verdict)
    if options.output == "-":
        # As bytes, since JSON is UTF-8 whatever the terminal is.
        sys.stdout.buffer.write(level_to_json(level).encode(errors="replace"))
    else:
        check_new_level_path(path := Path(options.output), options.force)
        if parsed.path and is_same_place(path, parsed.path):
            refuse_if_not_unicode(parsed)
        write_level(path, level)
        print(f"Wrote {printable(path)}.")
    comments = Remark.COMMENTS_MOVED() if parsed.has_comments else None
    for news in filter(None, (comments, where_the_line_went(stated, level))):
        print_error(f"{printable(parsed.source)}: {news}")
    return 0


def share(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    mend = "The code holds only what is proved."
    stated = with_pack_details(parsed.require(), parsed.path)
    with Progress(f"Proving the par of {parsed.source}") as shown:
        level = with_proven_par(stated, Budget(None, options.timeout, shown.tick))
    _warn_of_wrong_par(parsed.source, stated, level.par, mend)
    if level.par is None and stated.par is not None:
        print_error(f"{printable(parsed.source)}: warning: par {stated.par} is not proved. {mend}")
    if solve(level, timeout=min(options.timeout, _BRIEF_SECONDS)).result is Result.UNSOLVABLE:
        print_error(f"{printable(parsed.source)}: warning: {Flaw.UNSOLVABLE()}")
    print(share_code(level))
    return 0


def _warn_of_wrong_par(source: str, level: Level, par: int | None, mend: str) -> bool:
    if wrong := par not in (None, level.par):
        fault = f'"par" is {level.par}, but the true par is {par}.'
        print_error(f"{printable(source)}: warning: {fault} {mend}")
    return wrong


def pack(options: Namespace) -> int:
    folder, output = options.folder, options.output
    if not is_pack(folder):
        raise ReforestationError(f"{printable(folder)}: is not a folder. Name a folder of levels.")
    if output.suffix.lower() != ".zip":
        raise ReforestationError(f"{printable(output)}: a pack's name must end in .zip.")
    if not options.force:
        refuse_overwrite(output)
    spared = None if is_same_place(output, folder) else output
    with Progress(f"Checking {folder}") as shown:
        files = checked_files(folder, options.timeout, spared, shown.tick)
    for parsed in files:
        warn_about(parsed)
        if parsed.problems:
            print_error(str(LevelError(parsed.source, parsed.problems)))
    if any(parsed.problems for parsed in files):
        mend = "The check command says more, and --fix mends par."
        raise ReforestationError(f"Nothing was written. {mend}")
    write_for_user(output, (zipped := as_zip(folder, spared)).data)
    levels = [parsed.level for parsed in files if parsed.level]
    if not pack_at(folder).pack_file:
        print_error('The pack takes its name from its folder, unless a pack.json has a "name".')
    if any(level.par is None for level in levels):
        print_error("A level that states no par shows none. To fill it in, run check --fix first.")
    count = len(levels)
    print(f"Wrote {printable(output)}, with {count} {'level' if count == 1 else 'levels'}.")
    if zipped.notice:
        print_error(printable(f"{folder}: {zipped.notice}"))
    return 0


def schema(options: Namespace) -> int:
    print(schema_text(), end="")
    return 0
