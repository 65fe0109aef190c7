"""What only timing can tell: a double click, a click that focuses, and a swipe on a touchpad."""

from math import dist, inf

from reforestation.input.events import LEFT_BUTTON, Pan, Press, Scroll

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.4, 8
_FOCUSING_SECONDS = 0.15
_SWIPE_PAUSE_SECONDS = 0.25
_STREAM_SECONDS, _SHARE_OF_A_STREAM = 0.04, 1 / 6  # a wheel's notches come further apart


class Gestures:
    """Events carry no time, and one that is heard now may have come while a frame was drawn.

    So each method takes `now`, and a gap is forgiven the time for which the game was `busy`.
    """

    def __init__(self, scrolls_by_points: bool = False) -> None:
        """A Mac's trackpad `scrolls_by_points`: a stream of events, each ten points a notch."""
        self.busy, self._scrolls_by_points = 0.0, scrolls_by_points
        self._clicked: tuple[float, tuple[float, float]] = -inf, (0, 0)
        self._focused_at = -inf  # infinite while another window has the focus
        self._scrolled_at, self._swiping = -inf, False

    def focus(self, gained: bool, now: float) -> None:
        if not gained:
            self._focused_at = inf
        elif self._focused_at == inf:
            self._focused_at = now

    def click(self, control: str, at: tuple[float, float], now: float) -> Press | None:
        """None if it only gave the window the focus. The second of a double click is a repeat."""
        focusing, self._focused_at = now - self.busy < self._focused_at + _FOCUSING_SECONDS, -inf
        if focusing:
            return None
        if control != LEFT_BUTTON:
            return Press(control)
        (then, there), self._clicked = self._clicked, (now, at)
        soon = now - self.busy < then + _DOUBLE_CLICK_SECONDS
        return Press(control, repeat=soon and dist(at, there) <= _DOUBLE_CLICK_REACH)

    def scroll(self, right: float, up: float, shift: bool, now: float) -> Scroll | Pan:
        """A wheel only goes up and down. What starts sideways is a swipe, wherever it then goes."""
        if now - self.busy > self._scrolled_at + _SWIPE_PAUSE_SECONDS:
            self._swiping = abs(right) > abs(up)
        if self._scrolls_by_points and now - self.busy < self._scrolled_at + _STREAM_SECONDS:
            right, up = right * _SHARE_OF_A_STREAM, up * _SHARE_OF_A_STREAM
        self._scrolled_at = now
        return Pan(right, up) if shift or self._swiping else Scroll(up)
