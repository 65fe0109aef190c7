"""The menu from which an expedition sets out."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeVar

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.expeditions import offers
from reforestation.playthrough.expeditions.records import best_of, past_runs
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.playthrough.expeditions.unlocking import open_biomes, wins_lacking
from reforestation.resources.themes import theme_named
from reforestation.rules.land import Difficulty
from reforestation.screens.base import Part
from reforestation.screens.expedition.biome_list import open_biome_list
from reforestation.screens.expedition.field_guide import open_field_guide
from reforestation.screens.expedition.guidance import about_biome
from reforestation.screens.expedition.land_rows import land_picture, land_row
from reforestation.screens.expedition.new_land import NewLand
from reforestation.screens.expedition.past_runs import best_in_words, open_past_runs
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    button_for,
    buttons,
    heading,
    note,
    stepper,
)
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.ui.boxes import Box, column, row, share, sheet
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.widgets import GAP, LINE
from reforestation.words.expeditions import DIFFICULTY_WORDS, points
from reforestation.words.levels import theme_title

T = TypeVar("T")
_LEAST_WIDTH_FOR_PICTURE, _LEAST_HEIGHT_FOR_PICTURE = 520, 700  # it must not scroll


def open_expeditions(context: Context) -> None:
    if lacking := wins_lacking(context.player):
        lock = ngettext(
            "Win {count} more level to set out.", "Win {count} more levels to set out.", lacking
        )
        words = sentences(_("A long game for a score, on one great land."), lock)
        context.menus.ask(_("Expeditions"), words, Choice("close", _("Close"), None))
    else:
        lobby = _Lobby(context)
        context.menus.open(_("Expeditions"), lobby.rows, 660, lobby)


class _Lobby(Part):
    def __init__(self, context: Context) -> None:
        self._context, player = context, context.player
        self._biomes, self._past = open_biomes(player), past_runs(player.saves)
        self._waiting = offers.waiting_trips(player.saves)
        self._weekly = offers.weekly_trip(player.today())
        self._stocked = lru_cache(maxsize=1)(offers.stocked_trip)
        last = next((run for run in self._past if run.origin is Origin.SEED), None)
        self._biome = last.biome if last and last.biome in self._biomes else self._biomes[0]
        self._difficulty = (last and last.difficulty) or Difficulty.FAIR
        self._typed_seed: int | None = None

    @property
    def _seed(self) -> int:
        if self._typed_seed is None:
            return offers.next_seed(self._biome, self._past, self._waiting)
        return self._typed_seed

    def press(self, press: Press, action: Action | None) -> bool:
        """A pasted number is a seed. Anything else is pasted as in any menu."""
        text = self._context.machine.read_clipboard().strip() if action is Action.PASTE_CODE else ""
        if is_seed := text.isdecimal():
            self._take_seed(text)
        return is_seed

    def _take_seed(self, text: str) -> None:
        self._typed_seed = offers.seed_from(text)

    def _step_biome(self, step: int) -> None:
        self._biome = _stepped(self._biomes, self._biome, step)

    def _step_difficulty(self, step: int) -> None:
        self._difficulty = _stepped(list(Difficulty), self._difficulty, step)

    def _set_out(self) -> None:
        if trip := self._stocked(self._seed, self._biome, self._difficulty):
            self._context.routes.play(trip)
        else:
            NewLand(self._context, self._seed, self._biome, self._difficulty)

    def rows(self, page: Page, width: float) -> list[Row]:
        context, first, listed = self._context, offers.first_trip(), []
        taught = any(run.origin is not Origin.OWN and run.won for run in self._past)
        for at, trip in enumerate(self._waiting):
            words = _("Go on with {name}", name=trip.title)
            listed.append(self._trip_row(page, width, f"go on {at}", trip, words, trip.caption))
        more = [
            Choice("guide", _("Field guide"), partial(open_field_guide, context)),
            Choice("past", _("Records"), partial(open_past_runs, context)),
        ]
        if taught:
            more.append(Choice("first", first.title, partial(context.routes.play, first)))
        elif first not in self._waiting:
            about = _("Start here: three small districts show how it is played.")
            listed.append(self._trip_row(page, width, "first", first, first.title, about))
        about = _("The same for everyone, until Monday.")
        if week := [run.score for run in self._past if run.week == self._weekly.week]:
            about = _("Your best: {points}", points=points(max(week)))
        weekly = self._trip_row(page, width, "weekly", self._weekly, self._weekly.caption, about)
        return [*listed, *self._new_land_rows(page, width, taught), weekly, buttons(page, *more)]

    def _choose_biome(self, biome: str) -> None:
        self._biome = biome

    def _trip_row(self, page: Page, width: float, id: str, trip: Trip, *lines: str) -> Row:
        picture = land_picture(page, trip.land.board, trip.theme, page[Length.ROW] + 4)
        return land_row(page, width, id, picture, lines, partial(self._context.routes.play, trip))

    def _new_land_rows(self, page: Page, width: float, is_first_choice: bool) -> list[Row]:
        words, seed = DIFFICULTY_WORDS[self._difficulty], self._seed
        trip = self._stocked(seed, self._biome, self._difficulty)
        ask = partial(TextEntry, self._context.menus, _("Seed"), str(seed), self._take_seed, True)
        seed_button = button_for(page, Choice("seed", _("Seed {seed}", seed=seed), ask))
        go = button_for(page, Choice("go", _("Set out"), self._set_out, primary=is_first_choice))
        choose = partial(open_biome_list, self._context, self._biomes, self._choose_biome)
        controls = [
            stepper(page, "biome", "", theme_title(self._biome), self._step_biome, choose),
            stepper(page, "difficulty", "", _(words.name), self._step_difficulty),
            row(share(go), share(seed_button), gap=GAP),
        ]
        best = best_in_words(best_of(self._past, self._biome, self._difficulty))
        lines = about_biome(self._biome), best or _(words.about)
        about = note(page, width, sentences(*lines), page.palette.soft_ink)
        # Two lines are always kept, or the arrows would move as they are pressed.
        about = about._replace(height=max(about.height, 2 * LINE * page[Length.TEXT] + 2))
        title = _("A new land: {name}", name=trip.title) if trip else _("A new land")
        if width < _LEAST_WIDTH_FOR_PICTURE or page.rect.height < _LEAST_HEIGHT_FOR_PICTURE:
            return [heading(page, title), *controls, about]
        height = column(*controls, gap=GAP).height
        picture = sheet(
            land_picture(page, trip.land.board if trip else None, theme_named(self._biome), height)
        )
        # Each control stays a row of its own, for the keyboard. The first one carries the picture.
        space: Row = Box(picture.width, 0)
        hanging = space._replace(fill=lambda rect: picture.fill(rect._replace(height=height)))
        beside = [
            row(left, share(each), gap=GAP)
            for left, each in zip((hanging, space, space), controls, strict=True)
        ]
        return [heading(page, title), *beside, about]


def _stepped(values: Sequence[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)]
