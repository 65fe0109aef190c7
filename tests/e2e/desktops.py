"""A desktop to open the game on, and the game in its window there."""

import math
import os
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from filelock import FileLock
from PIL import ImageGrab

from tests.systems import WINDOWS
from tests.waiting import eventually

if WINDOWS:
    from tests.e2e import windows
QUIET = subprocess.DEVNULL
XVFB = "Xvfb -displayfd 1 -screen 0 1700x1300x24 -nolisten tcp -noreset"
NEAR = 20  # pixels: well inside a tile


@contextmanager
def running(*command, **options):
    options = {"stdout": QUIET, "stderr": QUIET} | options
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

    def windows_called(self, title):
        return set(self.call("xdotool", "search", "--onlyvisible", title, stderr=QUIET).split())

    def do(self, window, words):
        """xdotool's words, and three more that it lacks."""
        maximised = "maximized_vert,maximized_horz"
        if options := {
            "windowclose WINDOW": ("-ic", window),
            "windowmaximize WINDOW": ("-ir", window, "-b", f"add,{maximised}"),
            "windowrestore WINDOW": ("-ir", window, "-b", f"remove,{maximised}"),
        }.get(words):
            return self.call("wmctrl", *options)
        return self.call("xdotool", *words.replace("WINDOW", window).split())

    def picture(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.display)

    def read_clipboard(self):
        return self.call("xclip", "-o", "-selection", "clipboard")

    def write_clipboard(self, text):
        self.call("xclip", "-selection", "clipboard", input=text, stdout=None)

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


class WindowsDesktop(Desktop):
    def environment(self, **more):
        return os.environ | more

    def windows_called(self, title):
        return set(windows.windows_called(title))

    def do(self, window, words):
        return windows.Hands(window).do(words)

    def picture(self, box=None):
        return ImageGrab.grab(box)

    def read_clipboard(self):
        return windows.read_clipboard()

    def write_clipboard(self, text):
        windows.write_clipboard(text)


class RunningGame:
    def __init__(self, desktop, log, command, environment=None, title="Reforestation"):
        self.desktop, self.log, self._read = desktop, log, 0
        earlier = desktop.windows_called(title) if title == "Reforestation" else set()
        # Through a pipe, as under Wine a Python whose output is a file dies.
        options = {"stdin": QUIET, "stderr": subprocess.PIPE, "cwd": log.parent}
        self.process = desktop.start(*command, environment=environment, **options)
        log.touch()
        threading.Thread(
            target=self._copy_log, args=[os.dup(self.process.stderr.fileno())], daemon=True
        ).start()
        eventually(lambda: "ready\n" in self.logged or self.process.poll() is not None)
        assert self.process.poll() is None, self.logged
        self.window = max(eventually(lambda: desktop.windows_called(title) - earlier), key=int)
        self.do("windowactivate --sync WINDOW")

    def _copy_log(self, descriptor):
        with open(descriptor, "rb") as pipe, self.log.open("wb", buffering=0) as file:
            file.writelines(pipe)

    @property
    def logged(self):
        return self.log.read_text("utf-8")

    def do(self, words):
        return self.desktop.do(self.window, words)

    def expect(self, *endings):
        """Waits for log lines that end so, in this order, after those already expected."""
        for ending in endings:
            found = eventually(lambda e=ending: self.logged.find(f"{e}\n", self._read) + 1)
            assert found, f"no {ending!r} in:\n{self.logged}"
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
        width, height = self.size
        return x, y, x + width, y + height

    @property
    def size(self):
        return tuple(map(int, self.do("getwindowgeometry WINDOW").split()[-1].split("x")))

    def settle(self):
        """A person's pause, for where the game tells a quick action from a slow one."""
        time.sleep(0.7)

    def find(self, looks_right, near):
        """The middle of the pixels that pass a test of their red, green and blue.

        A slow frame looks just like rest, so they must also have come `near` their place.
        """
        middles = []

        def arrived():
            # The window itself may still be moving, so its place is asked for each time.
            image = np.asarray(self.desktop.picture(self.box)).astype(int)
            pixels = np.argwhere(looks_right(*image.transpose(2, 0, 1)[:3]))
            middles.append(np.median(pixels, axis=0)[::-1].tolist() if len(pixels) > 80 else None)
            at_rest = middles[-1] and middles[-5:] == middles[-1:] * 5
            return at_rest and math.dist(middles[-1], near) < NEAR

        assert eventually(arrived), f"drawn at {middles[-1]}, which is not near {near}"
        return middles[-1]


@contextmanager
def own_desktop():
    with ExitStack() as stack:
        if WINDOWS:
            # There is only the one, so tests take turns.
            stack.enter_context(FileLock(Path(tempfile.gettempdir(), "reforestation-desktop.lock")))
            windows.write_clipboard("")
            yield WindowsDesktop("", stack)
            return
        server = stack.enter_context(running(*XVFB.split(), stdout=subprocess.PIPE))
        desktop = Desktop(":" + server.stdout.readline().decode().strip(), stack)
        manager = desktop.start("openbox", "--startup", "echo up", stdout=subprocess.PIPE)
        assert b"up\n" in iter(manager.stdout.readline, b"")
        yield desktop
