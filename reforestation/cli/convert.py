from argparse import Namespace

from reforestation.cli.terminal import read_and_warn
from reforestation.errors import printable
from reforestation.storage.files import refuse_overwrite
from reforestation.storage.level_files import write_level


def run(options: Namespace) -> int:
    reading = read_and_warn(options.level)
    level = reading.require()
    if not options.force:
        refuse_overwrite(options.output)
    write_level(options.output, level, reading.extras)
    print(f"Wrote {printable(options.output)}.")
    return 0
