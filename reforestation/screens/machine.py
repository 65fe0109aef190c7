"""What screens ask of the machine, in pieces, so that each is given only the piece it needs."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, Protocol


class Job(Protocol):
    """A function running in another process."""

    @property
    def done(self) -> bool: ...

    def result(self) -> Any:
        """Raises `JobFailed`."""

    def cancel(self) -> None: ...


class Jobs(Protocol):
    def start_job(self, function: Callable[..., object], *arguments: object) -> Job: ...


class Sounds(Protocol):
    def play_sound(self, name: str, delay: float = 0.0) -> None: ...
    def cancel_waiting_sounds(self) -> None: ...


class Desktop(Protocol):
    def read_clipboard(self) -> str: ...
    def write_clipboard(self, text: str) -> None: ...
    def key_label(self, position: str) -> str | None: ...
    def show_folder(self, folder: Path) -> bool: ...
    def today(self) -> date: ...


class Machine(Jobs, Sounds, Desktop, Protocol):
    pass
