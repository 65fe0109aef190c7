"""A line of text with a caret and a selection, and what each edit makes of it."""

import re
import unicodedata
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class EditedText:
    text: str
    caret: int
    anchor: int  # the selection's other end

    @classmethod
    def of(cls, text: str) -> "EditedText":
        return cls(text, len(text), len(text))

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def moved_to(self, place: int, selecting: bool = False) -> "EditedText":
        return replace(self, caret=place, anchor=self.anchor if selecting else place)

    def stepped(self, way: int, by_word: bool, selecting: bool) -> "EditedText":
        if self.selection and not selecting and not by_word:
            return self.moved_to(max(self.span) if way > 0 else min(self.span))
        return self.moved_to(self._beyond(way, by_word), selecting)

    def with_word_selected(self) -> "EditedText":
        words = (found.span() for found in re.finditer(r"\S+", self.text))
        touched = ((start, end) for start, end in words if start <= self.caret <= end)
        start, end = next(touched, self.span)
        return EditedText(self.text, end, start)

    def typed(self, more: str) -> "EditedText":
        start, end = self.span
        return EditedText.of(self.text[:start] + more + self.text[end:]).moved_to(start + len(more))

    def erased(self, way: int, by_word: bool = False) -> "EditedText":
        return (self if self.selection else self.stepped(way, by_word, selecting=True)).typed("")

    def _beyond(self, way: int, by_word: bool) -> int:
        text, place = self.text, self.caret
        if by_word:
            ahead = text[place:] if way > 0 else text[:place][::-1]
            word = re.match(r"\s*\S*", ahead)
            return place + way * (word.end() if word else 0)
        place = min(max(place + way, 0), len(text))
        # An accent that is written apart stays with its letter.
        while 0 < place < len(text) and unicodedata.category(text[place]).startswith("M"):
            place += way
        return place
