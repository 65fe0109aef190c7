"""What the time that frames take tells the loop: when to wait, and when to draw less finely."""

from collections import deque
from statistics import median

# Monitors report a whole number, so 59.94 frames a second may be called 59.
_ALLOWANCE = 0.98
_SLOW_SECONDS, _SLOW_PERIODS = 0.03, 1.5  # a swap may rightly wait for one period
_FEWEST_FRAMES, _MOST_FRAMES, _ENOUGH_SECONDS = 5, 45, 2.0


class FrameCap:
    """It only catches a swap that does not wait. Where vsync paces the frames, it never sleeps."""

    def __init__(self) -> None:
        self.next_due = 0.0

    def note_frame(self, began: float, frames_a_second: int) -> None:
        period = _ALLOWANCE / frames_a_second
        # A late frame earns the next one up to a period, as vsync will make that wait anyway.
        self.next_due = max(self.next_due + period, began)


class SlowFrames:
    """One long frame, as when a shader is compiled, tells nothing."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_MOST_FRAMES)

    def are_usual_with(self, seconds: float, frames_a_second: int) -> bool:
        """Takes the time of one more frame in which the world was drawn."""
        times = self._times
        times.append(seconds)
        enough = len(times) == _MOST_FRAMES or sum(times) >= _ENOUGH_SECONDS
        slow = max(_SLOW_SECONDS, _SLOW_PERIODS / frames_a_second)
        return enough and len(times) >= _FEWEST_FRAMES and median(times) > slow
