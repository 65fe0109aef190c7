"""Runs a function in another process, because a busy thread would stall every frame.

Workers are spawned, never forked: that is all that Windows and a frozen program offer, and a fork
would copy the window's threads and OpenGL state.
"""

import atexit
import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from multiprocessing import connection, resource_tracker
from typing import Any

from reforestation.errors import JobFailed, log, printable
from reforestation.language import _
from reforestation.resources.code_pages import players_language, set_players_language

_SPAWN = multiprocessing.get_context("spawn")
_starting = threading.Lock()
# A worker that is left half started prints a traceback.
atexit.register(_starting.acquire)
# Adding a variable from a thread could upset a library that is reading them. Changing one cannot.
os.environ.setdefault("PYTHONSAFEPATH", "")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ProcessJob:
    """A process for each job, so cancelling is a kill. `wake` is called from another thread.

    The function must be importable. If it is a generator, each value that it yields is a result.
    """

    def __init__(
        self,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        self._name, self._wake = function.__name__, wake
        self._results: deque[object] = deque()
        self._changed = threading.Condition()
        self._cancelled = False
        self._process: Any = None
        threading.Thread(target=self._listen, args=(function, arguments), daemon=True).start()

    @property
    def done(self) -> bool:
        """Whether `result` has something to give."""
        return bool(self._results)

    def wait(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self.done, seconds)

    def result(self) -> Any:
        """Takes the next one. Raises `JobFailed`."""
        if isinstance(result := self._results.popleft(), JobFailed):
            raise result
        return result

    def cancel(self) -> None:
        with self._changed:
            self._cancelled = True
            if self._process:
                self._process.kill()

    def _listen(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        try:
            heard, told = _SPAWN.Pipe(duplex=False)
            work = told, function, arguments, players_language()
            process = _SPAWN.Process(target=_work, args=work, daemon=True)
            with told, _isolated():
                process.start()
        except Exception:
            self._fail(traceback.format_exc())
            return
        with self._changed:
            self._process = process
            if self._cancelled:
                process.kill()
        try:
            with heard:
                while answer := _next_answer(heard, process):
                    result, failure = answer
                    self._fail(failure) if failure else self._deliver(result)
        except (EOFError, OSError):
            process.join()
            if not self._cancelled:
                log.error("the worker for %s died, with status %s", self._name, process.exitcode)
                died = _("The solver's process was stopped, perhaps for lack of memory. Try again.")
                self._deliver(JobFailed(died))
        except Exception:
            process.kill()
            self._fail(traceback.format_exc())
        process.join()

    def _fail(self, details: str) -> None:
        log.error("%s failed in its worker:\n%s", self._name, details)
        error = printable(details.splitlines()[-1])[:200]
        message = _("The solver met an unexpected error, which is in the log: {error}", error=error)
        self._deliver(JobFailed(message))

    def _deliver(self, result: object) -> None:
        with self._changed:
            self._results.append(result)
            self._changed.notify_all()
            if not self._cancelled:
                self._wake()


def _next_answer(pipe: Any, process: Any) -> Any:
    """On Windows the pipe stays open if the worker dies before it has taken its end."""
    connection.wait([pipe, process.sentinel])
    if not pipe.poll():
        raise EOFError
    return pipe.recv()


@contextlib.contextmanager
def _isolated() -> Iterator[None]:
    """A worker started in here imports nothing from the working folder, and is deaf to Ctrl+C."""
    with _starting:
        inherited = os.environ.get("PYTHONSAFEPATH", "")
        try:
            os.getcwd()
        except FileNotFoundError:  # spawn starts a worker in it
            os.chdir(os.sep)
        os.environ["PYTHONSAFEPATH"] = "1"
        try:
            if sys.platform != "win32":
                resource_tracker.ensure_running()  # or starting it would unblock the signal
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            yield
        finally:
            os.environ["PYTHONSAFEPATH"] = inherited


def _work(
    pipe: Any, function: Callable[..., object], arguments: tuple[object, ...], language: str
) -> None:
    set_players_language(language)  # so that it reads files as the game does
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)
    with contextlib.suppress(OSError):  # nobody is listening
        try:
            results = function(*arguments)
            for result in results if isinstance(results, Generator) else [results]:
                pipe.send((result, None))
        except Exception:
            pipe.send((None, traceback.format_exc()))
        pipe.send(None)  # a pipe that closes without this means a dead worker


def _exit_with_parent() -> None:
    """Ends the worker however the game ends, even by a kill."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
