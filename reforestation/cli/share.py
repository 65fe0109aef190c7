from argparse import Namespace

from reforestation.cli.terminal import level_from
from reforestation.formats.share_code import share_code


def run(options: Namespace) -> int:
    print(share_code(level_from(options.level)))
    return 0
