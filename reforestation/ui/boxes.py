"""Rows and columns that measure themselves. A box knows its size, and fills any rectangle."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Detail, Font, Widget, paragraph, text

T = TypeVar("T")  # what a box makes: widgets, or the details of one


class Box(NamedTuple, Generic[T]):
    width: float
    height: float
    fill: Callable[[Rect], Iterable[T]] = lambda rect: ()
    grow: float = 0  # its share of the room that its row or column has to spare, or lacks
    ids: tuple[str, ...] = ()  # of its stops for the keyboard's focus

    def placed(self, room: Rect, x: float = 0.5, y: float = 0.5) -> list[T]:
        """Fills a place of its own size in the room. `x` and `y` are as for `Rect.aligned`."""
        return list(self.fill(room.aligned(self.width, self.height, x, y)))

    def around(self, x: float, y: float) -> list[T]:
        """Fills a place of its own size, with its middle at that point."""
        return list(self.fill(Rect(x, y, 0, 0).inset(-self.width / 2, -self.height / 2)))


def row(*boxes: Box[T], gap: float = 0) -> Box[T]:
    def fill(rect: Rect) -> Iterator[T]:
        for box, start, width in _shares(boxes, [b.width for b in boxes], rect.width, gap):
            yield from box.fill(rect._replace(x=rect.x + start, width=width))

    width = sum(box.width + gap for box in boxes) - gap
    return Box(width, max(box.height for box in boxes), fill, ids=sum((b.ids for b in boxes), ()))


def column(*boxes: Box[T], gap: float = 0) -> Box[T]:
    def fill(rect: Rect) -> Iterator[T]:
        for box, start, height in _shares(boxes, [b.height for b in boxes], rect.height, gap):
            yield from box.fill(rect._replace(y=rect.y + start, height=height))

    height = sum(box.height + gap for box in boxes) - gap
    return Box(max(box.width for box in boxes), height, fill, ids=sum((b.ids for b in boxes), ()))


def _shares(
    boxes: Iterable[Box[T]], lengths: list[float], room: float, gap: float
) -> Iterator[tuple[Box[T], float, float]]:
    """Each box, with where it starts and how long it is."""
    spare = room + gap - sum(length + gap for length in lengths)
    start, growth = 0.0, sum(box.grow for box in boxes) or 1
    for box, length in zip(boxes, lengths, strict=True):
        length += spare * box.grow / growth
        yield box, start, length
        start += length + gap


def share(box: Box[T], weight: float = 1) -> Box[T]:
    """The box with no width of its own, but a share of its row's."""
    return box._replace(width=0, grow=weight)


def padded(box: Box[T], across: float, down: float = 0) -> Box[T]:
    return box._replace(
        width=box.width + 2 * across,
        height=box.height + 2 * down,
        fill=lambda rect: box.fill(rect.inset(across, down)),
    )


def centred(box: Box[T]) -> Box[T]:
    """The box keeps its own size in a larger place."""
    return box._replace(fill=box.placed)


def sheet(box: Box[Detail], **looks: Any) -> Box[Widget]:
    """One widget, with the box's details on it. `looks` are the widget's other fields."""
    return Box(box.width, box.height, lambda rect: [Widget(rect, (*box.fill(rect),), **looks)])


def one_line(page: Page, words: str, font: Font, widest: float = inf) -> Box[Detail]:
    """It shrinks a little to be no wider than `widest`, and only then is cut short."""
    line = text(page, Rect(0, 0, widest, 0), words, font)
    width = page.measure(line.text, line.size, font.weight)
    return Box(width, font.size * font.spacing, lambda rect: [line._replace(rect=rect)])


def wrapped(page: Page, words: str, font: Font, widest: float, most_lines: int) -> Box[Detail]:
    lines = page.wrap(words, widest, font.size, most_lines, font.weight) if words else []
    width = max((page.measure(line, font.size, font.weight) for line in lines), default=0)
    height = len(lines) * font.size * font.spacing
    return Box(width, height, lambda rect: paragraph(page, rect, lines, font))
