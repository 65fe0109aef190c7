import os
from argparse import Namespace

from reforestation.cli.play import open_window
from reforestation.cli.terminal import level_from, log_verbosely
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store


def run(options: Namespace) -> int:
    if options.verbose:
        log_verbosely()
    if os.path.exists(options.file):
        level_from(str(options.file))
    open_window(Folders.of_user(), Store(), lambda game: game.routes.edit(options.file))
    return 0
