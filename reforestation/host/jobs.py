"""Runs a function in another process, because a busy thread would stall every frame."""

import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

log = logging.getLogger("reforestation")
_WORKER = Path(__file__).with_name("worker.py")


class ProcessJob:
    """A process for each job: cancelling is a kill, and nothing idles between jobs."""

    def __init__(
        self,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        wake: Callable[[], object],
    ) -> None:
        self.done = False
        self.result: Any = None
        self._cancelled = False
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        request = pickle.dumps(sys.path) + pickle.dumps((function, arguments))
        threading.Thread(target=self._run, args=(request, wake), daemon=True).start()

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            if self._process:
                self._process.kill()

    def _run(self, request: bytes, wake: Callable[[], object]) -> None:
        try:
            with subprocess.Popen(
                [sys.executable, "-P", _WORKER],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ) as process:
                with self._lock:
                    self._process = process
                    if self._cancelled:
                        process.kill()
                assert process.stdin and process.stdout
                process.stdin.write(request)
                process.stdin.flush()
                self.result, failure = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            failure = repr(error)
        with self._lock:
            self.done = True
            if not self._cancelled:
                if failure:
                    log.info("a job failed: %s", failure)
                wake()
