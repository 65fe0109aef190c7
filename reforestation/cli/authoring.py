"""The commands that write or print a level."""

import os
from argparse import Namespace
from dataclasses import replace

from reforestation.cli.schema import SCHEMA_FILE, schema_text
from reforestation.cli.terminal import check_new_level_path, level_from, read_and_warn
from reforestation.errors import printable
from reforestation.formats.share_code import share_code
from reforestation.storage.files import write_for_user
from reforestation.storage.level_files import write_level
from reforestation.storage.own_levels import STARTER


def new(options: Namespace) -> int:
    path = options.file
    check_new_level_path(path, options.force)
    name = os.fsencode(path.stem).decode(errors="replace")
    write_level(path, replace(STARTER, name=name), {"$schema": f"./{SCHEMA_FILE}"})
    schema = path.with_name(SCHEMA_FILE)
    if options.force or not os.path.lexists(schema):
        write_for_user(schema, schema_text().encode())
        print(f"Wrote {printable(schema)}, for your text editor.")
    print(f"Wrote {printable(path)}. Edit it, then try it with the check and play commands.")
    return 0


def convert(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    level = parsed.require()
    check_new_level_path(options.output, options.force)
    write_level(options.output, level, parsed.extras)
    print(f"Wrote {printable(options.output)}.")
    return 0


def share(options: Namespace) -> int:
    print(share_code(level_from(options.level)))
    return 0


def schema(options: Namespace) -> int:
    print(schema_text(), end="")
    return 0
