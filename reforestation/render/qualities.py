"""What each quality draws."""

from typing import NamedTuple

from reforestation.frame import Quality

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


class Shading(NamedTuple):
    samples: int  # to a pixel; 0 for no anti-aliasing
    taps: int  # of the shadow map
    fine: bool  # leaves, ripples, the mirror and the lens
    alive: bool = False  # things move, and clouds pass
    wide: bool = False  # the picture has 16 bits a colour

    @property
    def defines(self) -> dict[str, int]:
        flags = {"FINE": self.fine, "ALIVE": self.alive, "WIDE": self.wide}
        return {"TAPS": self.taps, **{name: int(flag) for name, flag in flags.items()}}


class Tier(NamedTuple):
    in_motion: Shading
    at_rest: tuple[Shading, ...]  # a still view is drawn with each in turn
    shadow_map_side: int
    shadow_blur: float  # in its texels
    mirror_share: float  # of the picture's size
    paints: bool = False  # the ground is worked out once a move, and not for each frame


_MEDIUM, _HIGH = Shading(4, 4, True, True, True), Shading(8, 20, True, True, True)
TIERS = {
    Quality.LOW: Tier(
        Shading(0, 1, False), (Shading(4, 4, False), Shading(4, 4, True)), 1024, 1.7, 0.5, True
    ),
    Quality.MEDIUM: Tier(_MEDIUM, (_MEDIUM,), 1536, 2.0, 0.5, True),
    Quality.HIGH: Tier(_HIGH, (_HIGH,), 3072, 6.0, 1.0),
}


def quality_for(renderer_name: str) -> Quality:
    """Where Automatic starts. It goes down from there if frames are slow."""
    software = any(name in renderer_name.lower() for name in _SOFTWARE)
    return Quality.LOW if software else Quality.HIGH
