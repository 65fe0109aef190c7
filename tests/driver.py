"""The real `App`, worked with input events and no window."""

import re
from collections.abc import Generator
from datetime import date

from PIL import Image

from reforestation import Cell, language
from reforestation.app import App
from reforestation.frame import Quality
from reforestation.generator.making import attempts_from
from reforestation.input.events import LEFT_BUTTON, Motion, Press, Release, Resize, Typed
from reforestation.playthrough.home import load_player
from reforestation.playthrough.lessons import LESSONS
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.resuming import enter
from reforestation.playthrough.ways.way import Way
from reforestation.scene.measures import centre
from reforestation.screens.parts.level_actions import play_source
from reforestation.storage.folders import Folders
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store


def texts_of(widget):
    return [part.text for part in widget.parts if hasattr(part, "text")]


def _reads(widget, english):
    texts, wanted = (
        texts_of(widget),
        language._(english) if re.fullmatch("[A-Z][\\w '-]+", english) else english,
    )
    return wanted in texts or "".join("".join(texts).split()) == "".join(wanted.split())


class HeldJob:
    """Finishes only when the test says so. A generator's results are each given once."""

    def __init__(self, function, arguments):
        self.function, self.arguments = function, arguments
        self.done = self.cancelled = False
        self._earlier, self._streams = [], False

    def finish(self, outcome=None):
        self.outcome, self.done = outcome or self.function(*self.arguments), True
        self._streams = isinstance(self.outcome, Generator)
        if self._streams:
            *self._earlier, self.outcome = self.outcome

    def report(self, progress):
        self._earlier, self.outcome, self.done = [progress], None, True

    def result(self):
        if self._earlier:
            self.done = len(self._earlier) > 1 or self.outcome is not None
            return self._earlier.pop(0)
        if isinstance(self.outcome, Exception):
            raise self.outcome
        self.done = not self._streams
        return self.outcome

    def cancel(self):
        self.cancelled = True


class FakeMachine:
    cores = 2

    def __init__(self):
        self.clipboard, self.date = "", date(2026, 3, 17)
        self.jobs, self.sounds, self.labels = [], [], {}
        self.captured = []

    def start_job(self, function, *arguments):
        self.jobs.append(HeldJob(function, arguments))
        return self.jobs[-1]

    def play_sound(self, name, delay=0.0):
        self.sounds.append((name, delay))

    def cancel_waiting_sounds(self):
        pass

    def read_clipboard(self):
        return self.clipboard

    def write_clipboard(self, text):
        self.clipboard = text

    def show_folder(self, folder):
        return False

    def capture(self, frame):
        self.captured.append(frame)
        return Image.new("RGB", frame.size, (len(self.captured) * 37 % 256, 0, 0))

    def finish_capturing(self):
        pass

    def key_label(self, position):
        return self.labels.get(position)

    def today(self):
        return self.date


def player_in(home):
    return load_player(Folders.under(home), Store())


def teach(home):
    """The player knows every rule, so no example stands beside a board."""
    journal = Saves(Folders.under(home).saves, Store()).journal
    for lesson in LESSONS:
        journal.add(f"met.{lesson.id}")
        journal.add(f"learnt.{lesson.id}")


class Driver:
    def __init__(self, home, level=None, size=(1280, 720), quality=Quality.LOW, newcomer=False):
        if not newcomer:
            teach(home)
        self.machine = FakeMachine()
        self.folders = Folders.under(home)
        self.app = App(
            self.machine, load_player(self.folders, Store(), self.machine.today), quality
        )
        self.app.routes.play(Way(level) if level else enter(LevelSet(), self.player))
        self.send(Resize(size, size))

    @property
    def screen(self):
        return self.app.screen

    @property
    def widgets(self):
        return self.app.layout.widgets

    @property
    def focus(self):
        return self.app.layout.focus

    @property
    def state(self):
        return self.screen.attempt.state

    @property
    def words(self):
        return " ".join(text for widget in self.widgets for text in texts_of(widget))

    @property
    def player(self):
        return self.app.context.player

    def open(self, source):
        play_source(self.app.context, source)

    def send(self, *events):
        for event in events:
            self.app.handle(event)
        self.app.update(0)

    def wait(self, seconds=4.0, steps=8):
        for _ in range(steps):
            self.app.update(seconds / steps)
            self.app.frame()

    def finish_jobs(self):
        self.wait(0.3, 2)
        for job in self.machine.jobs:
            if not (job.done or job.cancelled or job._streams or job.function is attempts_from):
                job.finish()
        self.wait(0.3, 2)

    def keys(self, names):
        for name in names.split():
            *modifiers, control = name.split("+")
            label = control if len(control) == 1 else None
            self.send(Press(control, label, "ctrl" in modifiers, "shift" in modifiers))
            self.send(Release(control))

    def type(self, text):
        for char in text:
            self.send(
                Press("space") if char == " " else Press(char.lower(), char.lower()), Typed(char)
            )

    def widget(self, name):
        """By its id, or else by the label of a button. None if there is no such widget."""
        by_id = (widget for widget in self.widgets if widget.id == name)
        by_label = (w for w in self.widgets if w.on_press and _reads(w, name))
        return next(by_id, None) or next(by_label, None)

    def where(self, target):
        """The pixel of a widget, or else of a cell."""
        if widget := self.widget(target):
            return tuple(length * self.app.inputs.page.unit for length in widget.rect.centre)
        scene = self.screen.scene
        return scene.viewpoint.camera.project(centre(scene.landscape.board, Cell.parse(target)))

    def point(self, target):
        self.send(Motion(self.where(target)))

    def click(self, *targets):
        for target in targets:
            self.send(Motion(self.where(target)), Press(LEFT_BUTTON), Release(LEFT_BUTTON))

    def drag(self, start, *through):
        places = [Motion(self.where(t) if isinstance(t, str) else t) for t in (start, *through)]
        self.send(places[0], Press(LEFT_BUTTON), *places[1:], Release(LEFT_BUTTON))

    def choose(self, name):
        """Reach a widget of a menu with Tab alone, and press it."""
        for _ in range(300):
            if (widget := self.widget(name)) and widget.id == self.focus:
                return self.keys("enter")
            self.keys("tab")
        raise AssertionError(f"Tab never reaches {name}")

    def set_out(self, trip, moves=()):
        """Opens an expedition, and makes these moves."""
        self.app.routes.play(trip)
        self.app.frame()
        self.make(moves)

    def make(self, moves):
        for move in moves:
            assert not self.screen.make(move)
        self.wait(20, 4)

    def win(self):
        for move in self.screen.way.level.solution:
            self.screen.play(move)
        self.screen.scene.finish()
        self.send(Motion(None))
