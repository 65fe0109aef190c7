import os
import subprocess
import sys
import threading
from pathlib import Path

from reforestation.host.jobs import ProcessJob
from tests.waiting import eventually


def finished(function, *arguments):
    woken = threading.Event()
    job = ProcessJob(function, arguments, woken.set)
    assert woken.wait(30) and job.done
    return job.result


def test_a_job_runs_in_another_process():
    assert finished(os.getpid) not in (None, os.getpid())


def test_a_failed_job_has_no_result():
    assert finished(int, "x") is None


def test_a_cancelled_job_ends():
    job = ProcessJob(exec, ("while True: pass",), lambda: None)
    job.cancel()
    assert eventually(lambda: job.done)


def test_no_job_outlives_a_killed_game(tmp_path):
    note = tmp_path / "pid"
    work = f"import os; open({str(note)!r}, 'w').write(str(os.getpid()))\nwhile True: pass"
    script = f"from reforestation.host.jobs import *; ProcessJob(exec, ({work!r},), print); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as game:
        worker = Path("/proc") / eventually(lambda: note.exists() and note.read_text())
        assert (worker / "exe").exists()
        game.kill()
    assert eventually(lambda: not (worker / "exe").exists())
