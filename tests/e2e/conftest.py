"""The real game in a real window, on a private X server, worked by xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from reforestation.formats.level_json import level_to_json
from tests.driver import Driver
from tests.levels import NURSE
from tests.waiting import eventually


@contextmanager
def running(*command, **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop:
    def __init__(self, display, stack):
        self.display, self.stack = display, stack

    def environment(self, **more):
        others = {k: v for k, v in os.environ.items() if not k.startswith(("WAYLAND", "PYGLFW"))}
        return others | {"DISPLAY": self.display} | more

    def call(self, *command, **options):
        words = list(map(str, command))
        options = {"stdout": subprocess.PIPE, "text": True, "timeout": 30} | options
        return subprocess.run(words, env=self.environment(), **options).stdout

    def start(self, *command, environment=None, **options):
        environment = self.environment(**environment or {})
        return self.stack.enter_context(running(*command, env=environment, **options))

    @contextmanager
    def wayland(self, *options):
        """Weston in a window of this desktop. Gives the environment that leads to it."""
        with tempfile.TemporaryDirectory() as sockets:
            command = "weston", "--backend=x11-backend.so", "--use-pixman", "--socket=w", *options
            with running(*command, env=self.environment(XDG_RUNTIME_DIR=sockets)):
                assert eventually(lambda: os.path.exists(f"{sockets}/w"))
                yield {
                    "XDG_RUNTIME_DIR": sockets,
                    "WAYLAND_DISPLAY": "w",
                    "XDG_SESSION_TYPE": "wayland",
                }


class RunningGame:
    def __init__(self, desktop, log, arguments, python, environment, title):
        self.desktop, self.log, self._read = desktop, log, 0
        with log.open("w") as file:
            command = python, "-m", "reforestation", "--verbose", *arguments
            self.process = desktop.start(
                *command, environment=environment, stderr=file, cwd=log.parent
            )
        eventually(lambda: "ready\n" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()
        found = desktop.call("xdotool", "search", "--sync", "--onlyvisible", title)
        self.window = max(found.split(), key=int)  # the newest
        self.do("windowactivate --sync WINDOW")

    def do(self, words):
        return self.desktop.call("xdotool", *words.replace("WINDOW", self.window).split())

    def expect(self, *endings):
        """Waits for log lines that end so, in this order, after those already expected."""
        for ending in endings:
            found = eventually(lambda e=ending: self.log.read_text().find(f"{e}\n", self._read) + 1)
            assert found, f"no {ending!r} in:\n{self.log.read_text()}"
            self._read = found

    def to(self, place):
        return f"mousemove --window WINDOW {place[0]:.0f} {place[1]:.0f}"

    def click(self, place):
        self.do(f"{self.to(place)} click 1")

    def drag(self, start, end):
        self.do(f"{self.to(start)} mousedown 1 {self.to(end)} mouseup 1")

    @property
    def box(self):
        self.do(self.to((0, 0)))
        x, y = (int(part[2:]) for part in self.do("getmouselocation").split()[:2])
        width, height = map(int, self.do("getwindowgeometry WINDOW").split()[-1].split("x"))
        return x, y, x + width, y + height

    def settle(self):
        """A person's pause, for where the game tells a quick action from a slow one."""
        time.sleep(0.7)

    def find(self, looks_right):
        """The middle of the pixels that pass a test of their red, green and blue, once at rest."""
        last = []

        def settled():
            # The window itself may still be moving, so its place is asked for each time.
            image = np.asarray(ImageGrab.grab(self.box, xdisplay=self.desktop.display)).astype(int)
            last.append(np.argwhere(looks_right(*image.transpose(2, 0, 1)[:3])))
            return len(last) > 4 and len(last[-1]) > 80 and np.array_equal(last[-1], last[-5])

        assert eventually(settled)
        return np.median(last[-1], axis=0)[::-1]


@pytest.fixture
def desktop():
    with ExitStack() as stack:
        command = (
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1700x1300x24",
            "-nolisten",
            "tcp",
            "-noreset",
        )
        server = stack.enter_context(running(*command, stdout=subprocess.PIPE))
        desktop = Desktop(":" + server.stdout.readline().decode().strip(), stack)
        manager = desktop.start("openbox", "--startup", "echo up", stdout=subprocess.PIPE)
        assert b"up\n" in iter(manager.stdout.readline, b"")
        yield desktop


@pytest.fixture
def launch(desktop, tmp_path):
    logs = []

    def launch(*arguments, python=sys.executable, environment=None, title="Reforestation"):
        logs.append(tmp_path / f"game-{len(logs)}.log")
        return RunningGame(desktop, logs[-1], arguments, python, environment, title)

    yield launch
    for log in logs:
        assert all(" ms  " in line for line in log.read_text().splitlines()), log.read_text()


@pytest.fixture
def twin(tmp_path_factory):
    """The same game with no window, to ask where things are."""
    return lambda puzzle, size=(1280, 720): Driver(tmp_path_factory.mktemp("twin"), puzzle, size)


@pytest.fixture
def nurse(write):
    return write("nurse.json", level_to_json(NURSE))
