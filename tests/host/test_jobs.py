import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import pytest

from reforestation.cli.failures import log_errors_to_file
from reforestation.errors import JobFailed
from reforestation.formats.level_json import level_to_json
from reforestation.generator.making import attempts_from
from reforestation.generator.recipe import Recipe
from reforestation.host.jobs import ProcessJob
from tests.levels import NURSE
from tests.systems import posix_only
from tests.waiting import eventually

ENDLESS = "generate", "--seed", "1", "--size", "9x9", "--count", "999", "-o", "pack"


def finished(function, *arguments):
    woken = threading.Event()
    job = ProcessJob(function, arguments, woken.set)
    assert woken.wait(30) and job.done
    return job.result()


@pytest.fixture
def log(home):
    log_errors_to_file()
    return home / "logs" / "reforestation.log"


def workers_of(pid):
    workers = []
    for child in psutil.Process(pid).children(recursive=True):
        # On Windows a process has no command line to read until it has started.
        with suppress(psutil.Error, OSError):
            workers += [child] * ("spawn_main" in " ".join(child.cmdline()))
    return workers


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def generating(folder, **options):
    command = sys.executable, "-P", "-m", "reforestation", *ENDLESS
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True, **options)


def test_a_job_runs_in_another_process():
    assert finished(os.getpid) != os.getpid()


def test_a_generator_gives_its_results_in_order():
    arguments = [Recipe(3, 3, 2)], 1, 0, 1
    job = ProcessJob(attempts_from, arguments)
    for expected, _ in zip(attempts_from(*arguments), range(3), strict=False):
        assert job.wait(30) and job.result() == expected
    job.cancel()


def test_a_workers_traceback_is_logged(log):
    with pytest.raises(JobFailed, match="in the log: ZeroDivisionError"):
        finished(exec, "def deep(): 1 / 0\ndeep()", {})
    assert "Traceback" in log.read_text() and "in deep" in log.read_text()


def test_a_job_that_cannot_start_fails(log):
    with pytest.raises(JobFailed):
        finished(lambda: "this cannot be sent to another process")
    assert "pickle" in log.read_text()


@pytest.mark.parametrize("death", ["os._exit(0)", "os.kill(os.getpid(), 9)"])
def test_a_dead_worker_is_reported_as_dead(log, death):
    with pytest.raises(JobFailed, match="was stopped"):
        finished(exec, f"import os; {death}")
    assert "died" in log.read_text()


@pytest.mark.parametrize("running", [False, True])
def test_a_cancelled_job_ends_without_a_word(log, tmp_path, running):
    note, before = tmp_path / "note", set(threading.enumerate())
    job = ProcessJob(exec, (f"open({str(note)!r}, 'w')\nwhile True: pass",))
    (listener,) = set(threading.enumerate()) - before
    assert not running or eventually(note.exists)
    job.cancel()
    listener.join(30)
    assert eventually(lambda: not multiprocessing.active_children())
    assert not (listener.is_alive() or job.done or log.exists())


def test_a_worker_runs_no_code_from_the_working_folder(write):
    write("signal.py", "raise SystemExit(7)")
    assert finished(abs, -2) == 2


@posix_only("way to delete a folder that is in use")
def test_a_job_starts_though_the_working_folder_is_gone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert finished(abs, -2) == 2


def test_a_result_that_cannot_be_read_is_a_failure(log):
    with pytest.raises(JobFailed, match="ValueError"):
        finished(eval, "type('T', (), {'__reduce__': lambda self: (int, ('x',))})()")


def test_no_worker_outlives_a_killed_game(tmp_path):
    with generating(tmp_path) as game:
        workers = eventually(lambda: workers_of(game.pid))
        assert is_at_work(workers[0])
        game.kill()
    assert eventually(lambda: not any(map(is_at_work, workers)))


def test_generate_says_so_when_a_worker_is_killed(tmp_path):
    with generating(tmp_path) as game:
        eventually(lambda: workers_of(game.pid))[0].kill()
        messages = game.communicate(timeout=120)[1]
    assert game.returncode == 1
    assert messages.endswith("was stopped, perhaps for lack of memory. Try again.\n")


@posix_only("process groups")
def test_ctrl_c_while_workers_start_prints_no_traceback(tmp_path, request):
    # Run in a shell's background, the tests ignore Ctrl+C, and the game would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    with generating(tmp_path, start_new_session=True) as game:
        eventually(lambda: workers_of(game.pid))
        os.killpg(game.pid, signal.SIGINT)
        assert (game.communicate(timeout=30)[1], game.returncode) == ("", 130)


@pytest.mark.parametrize("asker", ["hint", "verdict"])
def test_the_player_is_told_of_a_dead_worker(drive, write, asker):
    driver = drive(NURSE)
    if asker == "hint":
        driver.keys("h")
    else:
        driver.app.routes.edit(write("a.json", level_to_json(NURSE)))
    driver.wait(0.3, 2)
    driver.machine.jobs[-1].finish(JobFailed("It was stopped."))
    driver.wait(0.3, 2)
    assert "It was stopped." in driver.words
    assert "out of time" not in driver.words
