from argparse import Namespace

from reforestation.cli.terminal import check_new_level_path, read_and_warn
from reforestation.errors import printable
from reforestation.storage.level_files import write_level


def run(options: Namespace) -> int:
    parsed = read_and_warn(options.level)
    level = parsed.require()
    check_new_level_path(options.output, options.force)
    write_level(options.output, level, parsed.extras)
    print(f"Wrote {printable(options.output)}.")
    return 0
