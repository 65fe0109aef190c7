"""Where an editor keeps its copy of unsaved work. Each editor of one file has a slot of its own."""

import hashlib
import os
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path

from reforestation.storage.locations import InZip, locate


def claim_slot(file: Path, drafts: Path) -> tuple[Path, Callable[[], object]]:
    """The copy's path, and how to let it go. A copy that no living editor holds comes first.

    The system lets go of a lock however its process ends.
    """
    from filelock import FileLock, Timeout  # it is slow to import, and few games open the editor

    # A name in a zip may have letters that the system's encoding lacks.
    real = (place := locate(file)).real_path
    spelt = ascii(real).encode() if isinstance(place, InZip) else os.fsencode(real)
    digest = hashlib.sha256(spelt).hexdigest()[:24]
    left = sorted(path.stem for path in drafts.glob(f"{digest}*.json"))
    fresh = (f"{digest}-{number}" for number in count(2))
    for name in chain(left, [digest], fresh):
        lock = FileLock(drafts.with_name("draft-locks") / name, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            continue
        except OSError:
            pass  # where nothing can be written there is no work to lose
        break
    return drafts / f"{name}.json", lock.release
