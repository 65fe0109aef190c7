"""The rules of the long game: mist, the score, targets and animals. Settling is the puzzles'."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from reforestation.reasons import Reason
from reforestation.reasons.moves import RunRefusal
from reforestation.rules.board import Board
from reforestation.rules.game import Event, MoveRefused, Status, events_of, placement_objection
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import FIRST_DISTRICT, District, Land
from reforestation.rules.moves import Card, Cell, Move
from reforestation.rules.pieces import CARD_RULES, CARDS, card_masks
from reforestation.rules.run_moves import Finish, Lift, RunMove, Trade
from reforestation.rules.settling import Cause, Covers, Terrain, Tiles, Waves, advance, beside

TRADE_POINTS, RESTORED_POINTS, PENALTY = 5, 20, 5
MOST_KEPT = 2  # cards in the hand at a lift
_NO_CARDS = (0,) * len(CARDS)


class Run(NamedTuple):
    """A position. What lies in the mist is as the land has it, and is not in `covers`."""

    covers: Covers
    clear: Tiles  # the open districts
    hand: tuple[Card, ...]
    score: int
    target: int | None
    scored: Tiles  # those that can score or cost no more
    hearts: Tiles  # a tile in each district whose animal is home
    restored: Tiles  # the districts that have been full
    longest: int  # the most waves of one move
    finished: bool = False


class Outcome(NamedTuple):
    """What one move does."""

    run: Run
    events: tuple[Event, ...]
    points: tuple[dict[Cell, int], ...]  # for each event, what its tiles score or cost
    chain: int  # the waves that count
    arrivals: tuple[District, ...]  # whose animals come home
    restored: tuple[District, ...]


class Expedition:
    """The game on one land."""

    def __init__(self, land: Land) -> None:
        self.land = land
        self.districts = {district.letter: district for district in land.districts}
        board = self._board = Board.from_rows(land.board, land.heights)
        self.terrain = board.terrain
        self.tiles = dict.fromkeys(self.districts, 0)  # of each district
        for cell in board.cells():
            self.tiles[land.map[cell.y][cell.x]] |= board.bit(cell)
        self._terrains: dict[Tiles, Terrain] = {}

    def start(self) -> Run:
        return self.opening().run

    def opening(self) -> Outcome:
        """The lift with which a run begins."""
        misted = Run(Covers(0, 0, 0), 0, (), 0, None, self._board.covers.filled, 0, 0, 0)
        waves: Waves = []
        return self._outcome(misted, self.lifted(misted, FIRST_DISTRICT, waves), waves)

    def board(self, run: Run) -> Board:
        """The whole land, with what lies in the mist."""
        mist = self.terrain.tiles ^ run.clear
        masks = zip(run.covers, self._board.covers, strict=True)
        covers = Covers(*(now | at_first & mist for now, at_first in masks))
        return replace(self._board, covers=covers, mist=mist)

    def open_terrain(self, clear: Tiles) -> Terrain:
        if clear not in self._terrains:
            tiles, land, plain, meadow = (mask & clear for mask in self.terrain.grounds)
            cut = replace(self.terrain, tiles=tiles, land=land, plain=plain, meadow=meadow)
            self._terrains[clear] = cut
        return self._terrains[clear]

    def district_at(self, cell: Cell) -> District:
        return self.districts[self.land.map[cell.y][cell.x]]

    def letters_in(self, mask: Tiles) -> list[str]:
        """The districts that have a tile in it, such as `run.clear` or `run.hearts`."""
        return [letter for letter, tiles in self.tiles.items() if tiles & mask]

    def frontier(self, run: Run) -> list[str]:
        """The districts in mist that lie beside an open tile."""
        return self.letters_in(beside(run.clear, self.terrain.stride) & ~run.clear)

    def liftable(self, run: Run) -> list[str]:
        return self.frontier(run) if is_on_target(run) and len(run.hand) <= MOST_KEPT else []

    def can_finish(self, run: Run) -> bool:
        return run.clear == self.terrain.tiles and is_on_target(run) and not run.finished

    def status(self, run: Run) -> Status:
        if run.finished:
            return Status.WON
        can_go_on = run.hand or self.can_finish(run) or self.liftable(run)
        return Status.PLAYING if can_go_on else Status.LOST

    def filled_share(self, run: Run) -> float:
        """Of the whole land's plain and wilderness. What is in the mist is not filled."""
        goal = self.terrain.goal
        return (run.covers.filled & goal).bit_count() / goal.bit_count() if goal else 1.0

    def play(self, run: Run, move: RunMove) -> Outcome:
        """Raises `MoveRefused`."""
        if why := self.objection(run, move):
            raise MoveRefused(why)
        waves: Waves = []
        match move:
            case Trade(card):
                after = traded(run, card)
            case Finish():
                score = run.score + TRADE_POINTS * len(run.hand)
                after = run._replace(hand=(), score=score, finished=True)
            case Lift(letter):
                after = self.lifted(run, letter, waves)
            case Move(card, cell):
                if not (placed := self.placed(run, card, self._board.bit(cell), waves)):
                    raise MoveRefused(CARD_RULES[card].no_change())
                after = placed
        return self._outcome(run, after, waves)

    def if_lifted(self, run: Run, letter: str) -> Outcome:
        """What lifting this district's mist would do, whether or not it is allowed yet."""
        waves: Waves = []
        return self._outcome(run, self.lifted(run, letter, waves), waves)

    def objection(self, run: Run, move: RunMove) -> Reason | None:
        if run.finished:
            return RunRefusal.OVER()
        if isinstance(move, Move | Trade) and move.card not in run.hand:
            return CARD_RULES[move.card].not_held()
        if isinstance(move, Move):
            if move.cell in self._board and not run.clear & self._board.bit(move.cell):
                return RunRefusal.IN_MIST()
            return placement_objection(self.board(run), move)
        if isinstance(move, Lift):
            return self._objection_to_lift(run, move.district)
        if isinstance(move, Finish):
            return RunRefusal.MIST_LEFT() if run.clear != self.terrain.tiles else _shortfall(run)
        return None

    def _objection_to_lift(self, run: Run, letter: str) -> Reason | None:
        if letter not in self.tiles:
            return RunRefusal.NO_SUCH_DISTRICT(letter=letter)
        if self.tiles[letter] & run.clear:
            return RunRefusal.ALREADY_OPEN()
        if letter not in self.frontier(run):
            return RunRefusal.TOO_FAR()
        extra = len(run.hand) - MOST_KEPT
        return _shortfall(run) or (RunRefusal.TOO_MANY_CARDS(count=extra) if extra > 0 else None)

    def placed(self, run: Run, card: Card, tile: Tiles, waves: Waves) -> Run | None:
        """Plays a held card on an open tile, unchecked. None if it changes nothing."""
        covers = advance(self.open_terrain(run.clear), run.covers, card_masks(card, tile), waves)
        if covers == run.covers:
            return None
        return self._scored(run, covers, _without(run.hand, card), waves)

    def next_target(self, run: Run) -> int | None:
        """After a lift from this position."""
        land, opened = self.land, len(self.letters_in(run.clear))
        least, step = (each[opened] if each else 0 for each in (land.targets, land.steps))
        return max(least, run.score + step) if land.has_targets else None

    def lifted(self, run: Run, letter: str, waves: Waves) -> Run:
        """Lifts a district's mist, unchecked."""
        tiles, target = self.tiles[letter], self.next_target(run)
        run = run._replace(clear=run.clear | tiles, target=target)
        masks = zip(run.covers, self._board.covers, strict=True)
        shown = Covers(*(now | at_first & tiles for now, at_first in masks))
        covers = advance(self.open_terrain(run.clear), shown, _NO_CARDS, waves)
        return self._scored(run, covers, run.hand + self.districts[letter].gift, waves)

    def _scored(self, run: Run, covers: Covers, hand: tuple[Card, ...], waves: Waves) -> Run:
        score, scored, hearts, restored, chain = run.score, run.scored, run.hearts, run.restored, 0
        for wave in _scores(waves, scored, self.terrain.meadow):
            chain = wave.number
            score += chain * wave.scoring.bit_count() - PENALTY * wave.costing.bit_count()
            scored |= wave.scoring | wave.costing
        terrain = self.open_terrain(run.clear)
        unfilled = terrain.goal & ~covers.filled
        for letter, tiles in self.tiles.items():
            if not tiles & run.clear:
                continue
            _, _, animal, brings = self.districts[letter]
            if (
                animal
                and not tiles & hearts
                and (found := HABITATS[animal](terrain, covers) & tiles)
            ):
                hearts, hand = hearts | found & -found, hand + brings
            if not tiles & (unfilled | restored):
                restored, score = restored | tiles, score + RESTORED_POINTS
        longest = max(run.longest, chain)
        return Run(covers, run.clear, hand, score, run.target, scored, hearts, restored, longest)

    def _outcome(self, before: Run, after: Run, waves: Waves) -> Outcome:
        cells, scores = self._board.cells, list(_scores(waves, before.scored, self.terrain.meadow))
        points = tuple(
            dict.fromkeys(cells(scoring), number) | dict.fromkeys(cells(costing), -PENALTY)
            for number, scoring, costing in scores
        )
        arrivals, restored = (
            tuple(map(self.districts.__getitem__, self.letters_in(new)))
            for new in (after.hearts ^ before.hearts, after.restored ^ before.restored)
        )
        chain = scores[-1].number if scores else 0
        return Outcome(after, events_of(self._board, waves), points, chain, arrivals, restored)


class _WaveScore(NamedTuple):
    number: int  # dousing and burning keep the number of the wave before
    scoring: Tiles
    costing: Tiles


def _scores(waves: Waves, scored: Tiles, meadows: Tiles) -> Iterator[_WaveScore]:
    """One for each wave that is not empty."""
    number = 0
    for cause, tiles in waves:
        if not tiles:
            continue
        if cause is Cause.BURNED:
            yield _WaveScore(number, 0, tiles)
        elif cause is Cause.DOUSED:
            yield _WaveScore(number, 0, 0)
        else:
            number, new = number + 1, tiles & ~scored
            scored |= new
            yield _WaveScore(number, new & ~meadows, new & meadows)


def is_on_target(run: Run) -> bool:
    return run.target is None or run.score >= run.target


def traded(run: Run, card: Card) -> Run:
    return run._replace(hand=_without(run.hand, card), score=run.score + TRADE_POINTS)


def _shortfall(run: Run) -> Reason | None:
    if run.target is not None and run.score < run.target:
        return RunRefusal.SHORT_OF_TARGET(count=run.target - run.score)
    return None


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]
