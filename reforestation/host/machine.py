"""The real machine, as screens see it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PIL.Image import Image

from reforestation.frame import Frame
from reforestation.host.desktop import show_on_desktop
from reforestation.host.jobs import ProcessJob, cores
from reforestation.host.sound.speakers import Speakers

if TYPE_CHECKING:  # a screenshot has no window, and must not need its library
    from reforestation.host.window import Window


class Capturer(Protocol):
    """What draws a frame into a picture."""

    def capture(self, frame: Frame) -> Image: ...
    def release(self) -> None: ...


class RealMachine:
    def __init__(self, window: "Window | None" = None, capturer: Capturer | None = None) -> None:
        self._capturer = capturer
        self.speakers = Speakers()  # silent until it is given a volume
        self._window, self.cores = window, cores()

    def start_job(self, function: Callable[..., object], *arguments: object) -> ProcessJob:
        return ProcessJob(function, arguments, self._window.wake if self._window else lambda: None)

    def play_sound(self, name: str, delay: float = 0.0) -> None:
        self.speakers.play(name, delay)

    def cancel_waiting_sounds(self) -> None:
        self.speakers.cancel_waiting()

    def read_clipboard(self) -> str:
        return self._window.read_clipboard() if self._window else ""

    def write_clipboard(self, text: str) -> None:
        if self._window:
            self._window.write_clipboard(text)

    def key_label(self, position: str) -> str | None:
        return self._window.key_label(position) if self._window else None

    def show_folder(self, folder: Path) -> bool:
        return show_on_desktop(folder)

    def capture(self, frame: Frame) -> Image:
        assert self._capturer, "only a game in a window saves pictures"
        return self._capturer.capture(frame)

    def finish_capturing(self) -> None:
        if self._capturer:
            self._capturer.release()
