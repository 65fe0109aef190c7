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
    complain,
    read_and_warn,
    warn_about,
)
from reforestation.errors import ReforestationError, printable
from reforestation.formats.level_json import level_to_json
from reforestation.formats.problems import LevelError
from reforestation.formats.share_code import share_code
from reforestation.reasons.files import Place
from reforestation.reasons.levels import Flaw
from reforestation.rules import Level
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.solver.verdict import Result, solve
from reforestation.storage.files import refuse_overwrite, write_for_user
from reforestation.storage.level_files import name_from, write_level
from reforestation.storage.own_levels import STARTER
from reforestation.storage.own_packs import as_zip
from reforestation.storage.packs import is_pack

_BRIEF_SECONDS = 1


def new(options: Namespace) -> int:
    path = options.file
    check_new_level_path(path, options.force)
    write_level(path, replace(STARTER, name=name_from(path)), {"$schema": f"./{SCHEMA_FILE}"})
    schema = path.with_name(SCHEMA_FILE)
    if options.force or not os.path.lexists(schema):
        write_for_user(schema, schema_text().encode())
        print(f"Wrote {printable(schema)}, for your text editor.")
    print(f"Wrote {printable(path)}. Edit it, then try it with the check and play commands.")
    return 0


def convert(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    level = parsed.require()
    _with_checked_par(parsed.source, level, _BRIEF_SECONDS, "It is copied as it is.")
    if options.output == "-":
        # As bytes, since JSON is UTF-8 whatever the terminal is.
        sys.stdout.buffer.write(level_to_json(level, parsed.extras).encode(errors="replace"))
    else:
        check_new_level_path(path := Path(options.output), options.force)
        write_level(path, level, parsed.extras)
        print(f"Wrote {printable(path)}.")
    if parsed.has_comments:
        complain(f"{printable(parsed.source)}: {Place.COMMENTS_MOVED()}")
    return 0


def share(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    mend = "The code holds only what is proved."
    level = _with_checked_par(parsed.source, stated := parsed.require(), options.timeout, mend)
    if level.par is None and stated.par is not None:
        complain(f"{printable(parsed.source)}: warning: par {stated.par} is not proved. {mend}")
    if solve(level, timeout=min(options.timeout, _BRIEF_SECONDS)).result is Result.UNSOLVABLE:
        complain(f"{printable(parsed.source)}: warning: {Flaw.UNSOLVABLE()}")
    print(share_code(level))
    return 0


def _with_checked_par(source: str, level: Level, seconds: float, mend: str) -> Level:
    with Progress(f"Proving the par of {source}") as shown:
        proven = with_proven_par(level, Budget(None, seconds, shown.tick))
    if proven.par not in (None, level.par):
        wrong = f'"par" is {level.par}, but the true par is {proven.par}.'
        complain(f"{printable(source)}: warning: {wrong} {mend}")
    return proven


def pack(options: Namespace) -> int:
    folder, output = options.folder, options.output
    if not is_pack(folder):
        raise ReforestationError(f"{printable(folder)}: is not a folder. Name a folder of levels.")
    if output.suffix.lower() != ".zip":
        raise ReforestationError(f"{printable(output)}: a pack's name must end in .zip.")
    if not options.force:
        refuse_overwrite(output)
    spared = None if os.path.realpath(output) == os.path.realpath(folder) else output
    with Progress(f"Checking {folder}") as shown:
        files = checked_files(folder, options.timeout, spared, shown.tick)
    for parsed in files:
        warn_about(parsed)
        if parsed.problems:
            complain(str(LevelError(parsed.source, parsed.problems)))
    if any(parsed.problems for parsed in files):
        raise ReforestationError(
            "Nothing was written. The check command says more, and --fix mends par."
        )
    write_for_user(output, as_zip(folder, spared))
    count = sum(parsed.level is not None for parsed in files)
    print(f"Wrote {printable(output)}, with {count} level{'s' * (count != 1)}.")
    if folder.resolve() in output.resolve().parents:
        mend = "Move it out, or the folder will hold each level twice."
        complain(f"{printable(output)}: warning: it is inside its own pack. {mend}")
    return 0


def schema(options: Namespace) -> int:
    print(schema_text(), end="")
    return 0
