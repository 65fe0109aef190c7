"""Kills a process at a random moment, soon after it has first reported."""

import multiprocessing
import sys
import time
from contextlib import suppress

_STARTER = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")


def start_and_kill(rng, work, *arguments):
    """`work` gets a pipe last. Gives the letters that it sent, and whether the kill ended it."""
    heard, report = _STARTER.Pipe(duplex=False)
    with heard, suppress(EOFError, BrokenPipeError):
        with report:
            child = _STARTER.Process(target=work, args=(*arguments, report))
            child.start()
        told = heard.recv()
        time.sleep(rng.uniform(0, 0.008))
        child.kill()
        child.join()
        while True:
            told += heard.recv()
    return told, child.exitcode < 0
