"""The other end of a job: read a function from standard input, and write back its result."""

import os
import pickle
import sys
import threading
import traceback


def _exit_with_parent() -> None:
    # The pipe closes however the game ends, even by a kill.
    while os.read(0, 1):
        pass
    os._exit(0)


def main() -> None:
    sys.path[:] = pickle.load(sys.stdin.buffer)
    function, arguments = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
    answer: tuple[object, str | None]
    try:
        answer = function(*arguments), None
    except Exception:
        answer = None, traceback.format_exc()
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
