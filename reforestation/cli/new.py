import os
from argparse import Namespace
from dataclasses import replace

from reforestation.errors import printable
from reforestation.formats.schema import SCHEMA_FILE, schema_text
from reforestation.storage.files import refuse_overwrite, write_for_user
from reforestation.storage.level_files import write_level
from reforestation.storage.own_levels import STARTER


def run(options: Namespace) -> int:
    path = options.file
    if not options.force:
        refuse_overwrite(path)
    name = os.fsencode(path.stem).decode(errors="replace")
    write_level(path, replace(STARTER, name=name), {"$schema": f"./{SCHEMA_FILE}"})
    write_for_user(path.with_name(SCHEMA_FILE), schema_text().encode())
    print(f"Wrote {printable(path)}. Edit it, then try it with the check and play commands.")
    return 0
