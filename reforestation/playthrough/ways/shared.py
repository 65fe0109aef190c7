"""A level from a share code, or one that was pasted."""

from dataclasses import dataclass

from reforestation.language import _
from reforestation.playthrough.ways.way import Way


@dataclass(frozen=True)
class SharedLevel(Way):
    kind = "shared"

    @property
    def caption(self) -> str:
        return _("Shared level")
