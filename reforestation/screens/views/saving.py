"""Makes pictures a frame at a time, so that the window stays alive, and saves them."""

from collections.abc import Generator
from math import inf
from pathlib import Path

from PIL.Image import Image

from reforestation.frame import Frame, Quality, Size
from reforestation.language import _
from reforestation.resources.picture_files import moving_bytes, still_bytes
from reforestation.scene.reels import Format, Reel
from reforestation.screens.base import Part
from reforestation.screens.parts.context import Context
from reforestation.storage.files import unused_path, write_for_user
from reforestation.storage.own_levels import file_name_for

_POSTCARD_SIDE, _REEL_SIZE = 1920, (768, 432)
Work = Generator[float, None, None]  # each step gives the share that is done


def postcard_size(window: Size) -> Size:
    width, height = (max(round(side * _POSTCARD_SIDE / max(window)), 1) for side in window)
    return width, height


class Saving(Part):
    def __init__(self, context: Context, name: str) -> None:
        self._context, self._name = context, Path(file_name_for(name))
        self._work: Work | None = None
        self.share: float | None = None  # while it works
        self.saved: Path | None = None

    def postcard(self, frame: Frame) -> None:
        def work() -> Work:
            yield 0.0  # so that the screen first says what it is doing
            self._save(".png", still_bytes(self._context.machine.capture(frame), ".png"))

        self._begin(work())

    def moving_picture(self, reel: Reel, quality: Quality) -> None:
        def work() -> Work:
            frames: list[tuple[Image, float]] = []
            for frame, seconds, share in reel(Format(_REEL_SIZE, quality)):
                frames.append((self._context.machine.capture(frame), seconds))
                yield share
            self._save(".webp", moving_bytes(frames, ".webp"))

        self._begin(work())

    def _begin(self, work: Work) -> None:
        if not self._work:
            self._work, self.share = work, 0.0

    def _save(self, suffix: str, data: bytes) -> None:
        path = unused_path(self._context.player.folders.pictures / self._name.with_suffix(suffix))
        if self._context.notices.trying(write_for_user, path, data):
            self.saved = path
            self._context.notices.tell(_("Saved as {path}.", path=path))
            self._context.machine.play_sound("card")

    def update(self, seconds: float) -> bool:
        if not self._work:
            return False
        if (share := next(self._work, None)) is None:
            self.close()
        self.share = share
        return True

    def close(self) -> None:
        self._work = self.share = None
        self._context.machine.finish_capturing()

    @property
    def wake_in(self) -> float:
        return 0.0 if self._work else inf
