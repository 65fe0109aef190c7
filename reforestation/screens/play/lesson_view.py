"""Teaches what is new in a level: an example beside the board, and a few words on it."""

from collections.abc import Iterator, Sequence
from functools import partial

from reforestation.language import _
from reforestation.playthrough.lessons import Lesson
from reforestation.rules import Board, Level
from reforestation.screens.parts.example_clock import ExampleClock
from reforestation.screens.services import Preferences
from reforestation.ui.examples import example_parts, length_of
from reforestation.ui.hud import Aside
from reforestation.ui.page import Page

_SHOWINGS = 2  # of each example, before the next has its turn


class LessonView:
    def __init__(self, lessons: Sequence[Lesson], preferences: Preferences) -> None:
        self.lessons = lessons
        self.finished = False  # the level is won, but the room stays, or the board would jump
        self.clock = ExampleClock(preferences, self._shown_at)

    def _turn_at(self, time: float) -> tuple[Lesson, float]:
        turns = [length_of(lesson.example) * _SHOWINGS for lesson in self.lessons]
        time %= sum(turns)
        for lesson, turn in zip(self.lessons[:-1], turns, strict=False):
            if time < turn:
                return lesson, time
            time -= turn
        return self.lessons[-1], time

    def _shown_at(self, time: float) -> Iterator[tuple[Level, float]]:
        if self.lessons and not self.finished:
            lesson, since = self._turn_at(time)
            yield lesson.example, since

    def aside(self, page: Page) -> Aside | None:
        if not self.lessons:
            return None
        (lesson, since), count = self._turn_at(self.clock.time), len(self.lessons)
        name = _(lesson.name)
        if count > 1:
            number = self.lessons.index(lesson) + 1
            name = _("{name} ({number}/{count})", name=name, number=number, count=count)
        picture = partial(example_parts, page, lesson.example, since, self.clock.smooth)
        return Aside(name, _(lesson.rule), picture, shown=not self.finished)

    def pointing(self, board: Board) -> tuple[int, str]:
        """The tiles that the lesson on show is about, and what to say of them."""
        pointing = self._turn_at(self.clock.time)[0].pointing if self.lessons else None
        tiles = pointing.tiles(board) if pointing else 0
        # On a large board they would be a glare, and point at nothing.
        return (tiles, _(pointing.words)) if pointing and 0 < tiles.bit_count() <= 16 else (0, "")
