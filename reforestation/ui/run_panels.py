"""The pictures and panels of an expedition: the score, an animal's want, and a district."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.rules import CARDS, Card
from reforestation.rules.land import Animal, Medal
from reforestation.ui.animal_art import paint_animal
from reforestation.ui.boxes import Box, centred, column, one_line, padded, row, sheet, wrapped
from reforestation.ui.card_art import paint_card
from reforestation.ui.habitat_art import paint_habitat
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Art, Detail, Font, Patch, Widget, icon

GOLD, PALE_GOLD = "#F5B82E", "#FFE9A8"
_TRACK, _GREEN, _PALE_GREEN, _PALE_RED = "#DDD2B6", "#3C9A62", "#A9DDB4", "#E9A39B"
_MEDAL_COLOURS = {
    Medal.BRONZE: ("#8A4B1E", "#D9955A"),
    Medal.SILVER: ("#6F7A86", "#D5DCE3"),
    Medal.GOLD: ("#A8730A", "#FBD34D"),
}
_MOST_CARDS = 5  # that are drawn one by one


class Gauge(NamedTuple):
    score: int
    target: int | None
    start: int  # the score at the last lift, where the bar begins
    gain: int  # of the move that is previewed
    opened: int
    districts: int
    progress: str  # how far the target is, in words
    medals: tuple[tuple[Medal, int], ...]  # each with the score that it needs
    next_medals: Sequence[str]  # in words


class Want(NamedTuple):
    """A district's animal, while it is not yet home."""

    id: str
    animal: Animal
    name: str
    brings: tuple[Card, ...]
    tip: tuple[str, str]
    on_press: Callable[[], object]
    coming: bool = False  # the previewed move would bring it home


class MistFacts(NamedTuple):
    heading: str
    gift: tuple[Card, ...]
    animal: Animal | None
    brings: tuple[Card, ...]
    wants: str
    words: str  # what lifting it would do, or why it cannot be lifted


def portrait(animal: Animal, side: float, known: bool = True) -> Box[Detail]:
    return centred(Box(side, side, lambda rect: [Art(rect, paint_animal, (animal, known))]))


def habitat(animal: Animal, height: float) -> Box[Detail]:
    return centred(Box(height * 1.5, height, lambda rect: [Art(rect, paint_habitat, (animal,))]))


def medal_disc(medal: Medal, side: float) -> Box[Detail]:
    def fill(rect: Rect) -> list[Detail]:
        rim, face = _MEDAL_COLOURS[medal]
        disc = rect.inset(side * 0.09)
        return [
            Patch(rect, rim, side / 2),
            Patch(disc, face, side / 2),
            icon(disc.inset(side * 0.16), "tree", rim),
        ]

    return centred(Box(side, side, fill))


def symbol(name: str, side: float, colour: str) -> Box[Detail]:
    return centred(Box(side, side, lambda rect: [icon(rect, name, colour)]))


def small_cards(page: Page, cards: Sequence[Card], side: float) -> Box[Detail]:
    """Many are counted by kind."""

    def picture(card: Card) -> Box[Detail]:
        return centred(Box(side, side * 1.1, lambda rect: [Art(rect, paint_card, (card,))]))

    if len(cards) <= _MOST_CARDS:
        return row(*map(picture, cards), gap=2) if cards else Box(0, 0)
    font = Font(round(side * 0.55), BOLD)
    kinds = (card for card in CARDS if card in cards)
    return row(*(row(picture(c), one_line(page, str(cards.count(c)), font)) for c in kinds), gap=2)


def gauge_panel(page: Page, gauge: Gauge, title: str, caption: str, width: float) -> Box[Widget]:
    """With no title it is as low as it can be."""
    palette, side = page.palette, 8 if page.short else 14
    inside, size = width - 2 * side, page[Length.HEADING_TEXT] + 2
    numbers = [one_line(page, str(gauge.score), Font(size, BOLD, spacing=1.1), inside / 2)]
    if gauge.target is not None:
        font = Font(round(size * 0.62), SEMIBOLD, palette.soft_ink)
        numbers.append(one_line(page, f"/ {gauge.target}", font, inside * 0.4))
    lines = [row(*numbers, gap=5)]
    if gauge.target is not None:
        lines.append(Box(inside, size * 0.36, lambda rect: _bar(gauge, rect)))
    small = Font(page[Length.SMALL_TEXT], SEMIBOLD, palette.soft_ink)
    if not page.short:
        lines.append(one_line(page, gauge.progress, small, inside))
    lines.append(Box(inside, size * 0.2, lambda rect: _pips(page, gauge, rect)))
    if gauge.medals and not page.short:
        lines.append(Box(inside, 24, lambda rect: _medal_bar(gauge, rect)))
    if gauge.next_medals and not page.short:
        both = " · ".join(gauge.next_medals)
        words = both if page.fits(both, inside, small.size - 2, SEMIBOLD) else gauge.next_medals[0]
        lines.append(one_line(page, words, small, inside))
    if title:
        name = one_line(page, title, Font(19, BOLD, spacing=1.1), inside)
        lines[:0] = (column(name, one_line(page, caption, small._replace(size=13), inside)),)
    content = padded(column(*lines, gap=side * 0.3), side, side * 0.8)._replace(width=width)
    return sheet(content, fill=palette.paper, radius=side, raised=True, id="score")


def _bar(gauge: Gauge, rect: Rect) -> Iterator[Detail]:
    """A pale stretch is what the previewed move would add, or take away."""
    assert gauge.target is not None
    after, span = gauge.score + gauge.gain, max(gauge.target - gauge.start, 1)
    pale = _PALE_RED if gauge.gain < 0 else PALE_GOLD if after >= gauge.target else _PALE_GREEN
    solid = GOLD if gauge.score >= gauge.target else _GREEN
    yield Patch(rect, _TRACK, rect.height / 2)
    for score, colour in (max(gauge.score, after), pale), (min(gauge.score, after), solid):
        if (share := min(1 - (gauge.target - score) / span, 1)) > 0:
            length = max(rect.width * share, rect.height)
            yield Patch(rect._replace(width=length), colour, rect.height / 2)


def _medal_bar(gauge: Gauge, rect: Rect) -> Iterator[Detail]:
    """The whole score, which unlike the target's bar never starts again."""
    track, most = rect.aligned(rect.width - 10, 6, x=0), max(gauge.medals[-1][1], 1)
    yield Patch(track, _TRACK, 3)
    for score, colour in (gauge.score + gauge.gain, _PALE_GREEN), (gauge.score, _GREEN):
        if score > 0:
            yield Patch(track._replace(width=max(track.width * min(score / most, 1), 6)), colour, 3)
    for medal, least in gauge.medals:
        x = track.x + max(track.width * least / most, 10)
        yield from medal_disc(medal, 20).around(x, track.centre[1])
        if gauge.score >= least:
            yield Patch(place := Rect(x - 1, track.y + 2, 11, 11), _GREEN, 5.5)
            yield icon(place.inset(2), "tick", "#FFFFFF")


def _pips(page: Page, gauge: Gauge, rect: Rect) -> Iterator[Detail]:
    step = min(rect.width / gauge.districts, rect.height * 2.6)
    for at in range(gauge.districts):
        place = rect._replace(x=rect.x + at * step, width=step * 0.8)
        yield Patch(place, page.palette.primary if at < gauge.opened else _TRACK, rect.height / 2)


def want_card(page: Page, want: Want, side: float, width: float | None = None) -> Box[Widget]:
    """`side` is the portrait's. With no width it has only the two pictures."""
    content = row(portrait(want.animal, side), habitat(want.animal, side * 1.08), gap=4)
    if width:
        room = width - content.width - 22
        name = one_line(page, want.name, Font(15, BOLD), room)
        cards = small_cards(page, want.brings, min(room / max(len(want.brings[:5]), 1) - 2, 23))
        content = row(content, centred(column(name, cards)._replace(width=room)), gap=8)
    return sheet(
        padded(content, side * 0.16, side * 0.12),
        fill=PALE_GOLD if want.coming else page.palette.paper,
        radius=side * 0.32,
        raised=True,
        selected=want.coming,
        id=want.id,
        on_press=want.on_press,
        tip=want.tip,
    )


def mist_facts(page: Page, facts: MistFacts, width: float) -> Box[Detail]:
    font = Font(15, colour=page.palette.soft_ink)
    lines = [
        wrapped(page, facts.heading, Font(16, BOLD), width, 2),
        small_cards(page, facts.gift, 34),
    ]
    if facts.animal:
        pictures = portrait(facts.animal, 40), habitat(facts.animal, 44)
        brings = centred(small_cards(page, facts.brings, 20))
        lines += [row(*pictures, brings, gap=5), wrapped(page, facts.wants, font, width, 4)]
    return column(*lines, wrapped(page, facts.words, Font(15, SEMIBOLD), width, 5), gap=5)
