"""A beam search through a whole run, a district at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter
from random import Random
from typing import NamedTuple

from reforestation.rules.expedition import MOST_KEPT, TRADE_POINTS, Expedition, Run, traded
from reforestation.rules.moves import Card
from reforestation.rules.pieces import CARDS
from reforestation.rules.run_moves import Finish, Lift, RunMove, Trade
from reforestation.rules.settling import Covers, Tiles, around
from reforestation.solver.explorers.errands import Errand, errands
from reforestation.solver.explorers.fuses import FuseFinder, Shores
from reforestation.solver.explorers.openings import each_tile, laying_tiles, scoring_tiles
from reforestation.solver.explorers.trail import Trail, move_on, replayed
from reforestation.solver.explorers.work import Work

# What each is likely to score if it is kept.
_CARD_WORTH = {Card.FOREST: 14, Card.LAKE: 13, Card.RAIN: 9, Card.BEAVER: 8}
_LIGHTING_COST = 10  # a fuse that scores less is worth no card
_SHORTFALL_COST = 2.0  # for each point that a line lacks
_PATIENT_DISTRICTS = 3  # with fewer to go, what is saved may never be used
_LAST_PATIENCE = 0.7  # in the last district
_SECOND_LOOK = 2  # times as wide
_SHORTLIST = 12  # tiles for each card that are tried again after a move elsewhere
_MOST_TILES = 200  # tried for one card in one position
_MOST_ERRANDS = 4  # tried for one animal in one position
_EVERYWHERE = (-1,) * len(CARDS)


class Style(NamedTuple):
    width: int  # the lines that it keeps in mind
    patience: float  # the share of its points that an unlit fuse is worth
    focus: float  # the share more for the best fuse that is out of the mist
    tile_worth: float  # what a bare tile is likely to score later
    sees_into_mist: bool = True
    attention: float = 1.0  # the share of moves that it notices, but for a Forest's


class Pace(NamedTuple):
    """What a player asks of itself in a district, on a land that has no targets."""

    target: int
    step: int


class _Line(NamedTuple):
    worth: float
    run: Run
    shores: Shores
    goal: int  # the score that it needs before the next lift
    steps: tuple[Lift | Trade | Errand, ...]
    ideas: tuple[Tiles, ...] = _EVERYWHERE  # for each card, the tiles that are worth a look

    @property
    def shortfall(self) -> int:
        return max(self.goal - self.run.score, 0)

    @property
    def pressed_worth(self) -> float:
        return self.worth - _SHORTFALL_COST * self.shortfall


_WORTH = attrgetter("worth")


class Beam:
    def __init__(
        self, expedition: Expedition, style: Style, paces: Sequence[Pace], seed: int = 0
    ) -> None:
        self._expedition, self._paces, self._rng = expedition, paces, Random(seed)
        self._style = style
        self._finder = FuseFinder(expedition.terrain)
        self._start = expedition.start()
        self._at_first = expedition.board(self._start).covers
        self._opened = 0

    def search(self) -> Work[Trail]:
        expedition, count = self._expedition, len(self._expedition.districts)
        lines = [self._arrived(self._start, 0, Shores(), ())]
        usual = self._style
        harder = usual._replace(width=usual.width * _SECOND_LOOK, attention=1.0)
        while True:
            is_last = not expedition.frontier(lines[0].run)
            ends, done = list[_Line](), 0.0
            # Undo is free within a district, so it looks again, and harder, before it gives up.
            for self._style in usual, harder:
                for share, found in self._ends(lines):
                    done = max(done, share)
                    yield (self._opened + done) / count
                    ends += found
                if not all(end.shortfall for end in ends):
                    break
            self._style = usual
            if is_last or not (going_on := self._going_on(ends)):
                return self._played_out(max(ends, key=lambda end: _cashed(end.run)))
            self._opened += 1
            lines = self._lifts(going_on)

    def _ends(self, lines: list[_Line]) -> Iterator[tuple[float, list[_Line]]]:
        """Plays out the hands. Gives the share done, with lines that could stop there."""
        by_cards_played = defaultdict[int, list[_Line]](list, {0: lines})
        played = 0
        while by_cards_played:
            reached = by_cards_played.pop(played, [])
            yield 0, [line for line in reached if len(line.run.hand) <= MOST_KEPT]
            for line in self._best([line for line in reached if line.run.hand]):
                for cards, after in self._onward(line):
                    by_cards_played[played + cards].append(after)
                yield played / (played + len(line.run.hand)), []
            played += 1

    def _best(self, lines: list[_Line]) -> list[_Line]:
        """Half for their worth, and half for being near the goal too."""
        width, best = self._style.width, dict[object, _Line]()
        for key, most in (_WORTH, width // 2), (self._promise, width):
            for line in sorted(lines, key=key, reverse=True):
                if len(best) >= most:
                    break
                best.setdefault((line.run.covers, line.run.clear, len(line.run.hand)), line)
        return list(best.values())

    def _promise(self, line: _Line) -> float:
        """Its worth, less what it would still lack after lighting its best fuse."""
        if (lacking := line.shortfall) and Card.FOREST in line.run.hand:
            mist = ~line.run.clear
            ready = (fuse.points for fuse in line.shores.fuses if not fuse.tiles & mist)
            lacking = max(lacking - max(ready, default=0), 0)
        return line.worth - _SHORTFALL_COST * lacking

    def _going_on(self, ends: list[_Line]) -> list[_Line]:
        on_target = [end for end in ends if not end.shortfall]
        if not on_target and not self._expedition.land.has_targets:
            return [max(ends, key=lambda end: end.pressed_worth)]
        return self._best(on_target)

    def _lifts(self, ends: list[_Line]) -> list[_Line]:
        expedition, lifts = self._expedition, []
        for end in ends:
            for letter in expedition.frontier(end.run):
                run = expedition.lifted(end.run, letter, [])
                line = self._arrived(run, end.run.score, end.shores, (*end.steps, Lift(letter)))
                lifts.append(line)
        return lifts

    def _arrived(
        self, run: Run, score: int, shores: Shores, steps: tuple[Lift | Trade | Errand, ...]
    ) -> _Line:
        """The line after a lift, before which it had that score."""
        if (goal := run.target) is None:
            pace = self._paces[self._opened]
            goal = max(pace.target, score + pace.step)
        worth, shores = self._judged(run, shores)
        return _Line(worth, run, shores, goal, steps)

    def _judged(self, run: Run, before: Shores) -> tuple[float, Shores]:
        """Its score, with a guess at what its cards and its land will yet bring."""
        land, covers, at_first = self._expedition.terrain.land, run.covers, self._at_first
        if self._style.sees_into_mist:
            mist = ~run.clear
            covers = Covers(
                covers.forest | at_first.forest & mist,
                covers.lake | at_first.lake & mist,
                covers.fire | at_first.fire & mist,
            )
        else:
            land &= run.clear
        shores = self._finder.shores(land, covers, before)
        cards = sum(map(_CARD_WORTH.__getitem__, run.hand))
        return run.score + cards + self._land_worth(run, shores), shores

    def _land_worth(self, run: Run, shores: Shores) -> float:
        style, clear, laid, best = self._style, run.clear, 0, 0.0
        for tiles, _, _, points in shores.fuses:
            if points > _LIGHTING_COST:
                laid += points - _LIGHTING_COST
            if points > best:
                # A chain's points go by the square of its length.
                share = (tiles & clear).bit_count() / tiles.bit_count()
                best = max(best, points * share * share)
        districts_left = len(self._expedition.districts) - self._opened
        if districts_left == 1:
            return _LAST_PATIENCE * best if Card.FOREST in run.hand else 0
        later = style.patience * laid + style.focus * best
        later -= style.tile_worth * run.scored.bit_count()
        return later * min(districts_left / _PATIENT_DISTRICTS, 1)

    def _onward(self, line: _Line) -> Iterator[tuple[int, _Line]]:
        """Each line that goes on from this one, with how many cards more it has played."""
        run, ideas, tried = line.run, list(line.ideas), []
        for kind, card in enumerate(CARDS):
            if card in run.hand:
                tiles = self._tiles(line, card, ideas[kind])
                own = [t for tile in tiles if (t := self._tried(line, ((card, tile),)))]
                own.sort(key=lambda each: -each[0])
                ideas[kind] = sum(errand[0][1] for *_, errand in own[:_SHORTLIST])
                tried += own
        tried += [t for errand in self._errands(run) if (t := self._tried(line, errand))]
        stride = self._expedition.terrain.stride
        for worth, after, shores, errand in tried:
            changed = after.covers.forest ^ run.covers.forest | after.covers.lake ^ run.covers.lake
            near = around(around(changed, stride), stride)
            fresh = tuple([tiles | near for tiles in ideas])
            yield len(errand), _Line(worth, after, shores, line.goal, (*line.steps, errand), fresh)
        for card in dict.fromkeys(run.hand):
            worth, shores = self._judged(after := traded(run, card), line.shores)
            steps = *line.steps, Trade(card)
            yield 1, _Line(worth, after, shores, line.goal, steps, tuple(ideas))

    def _tiles(self, line: _Line, card: Card, ideas: Tiles) -> list[Tiles]:
        expedition, run = self._expedition, line.run
        mask = scoring_tiles(expedition, run, card)
        if card is Card.LAKE:
            mask |= laying_tiles(expedition, run)
        elif card is Card.FOREST:
            open_land = expedition.terrain.land & run.clear
            for fuse in self._finder.shores(open_land, run.covers, line.shores).fuses:
                ideas |= fuse.ends
        tiles = list(each_tile(mask & ideas))
        if self._style.attention < 1 and card is not Card.FOREST:
            tiles = [tile for tile in tiles if self._rng.random() < self._style.attention]
        return tiles[:: len(tiles) // _MOST_TILES + 1]

    def _errands(self, run: Run) -> Iterator[Errand]:
        expedition = self._expedition
        terrain = expedition.open_terrain(run.clear)
        for letter, tiles in expedition.tiles.items():
            animal = expedition.districts[letter].animal
            if animal and tiles & run.clear and not tiles & run.hearts:
                every = errands(animal, terrain, run.covers, tiles)
                yield from islice((each for each in every if _can_pay(run, each)), _MOST_ERRANDS)

    def _tried(self, line: _Line, errand: Errand) -> tuple[float, Run, Shores, Errand] | None:
        run = line.run
        for card, tile in errand:
            if not (after := self._expedition.placed(run, card, tile, [])):
                return None
            run = after
        worth, shores = self._judged(run, line.shores)
        return worth, run, shores, errand

    def _played_out(self, line: _Line) -> Trail:
        moves = list[RunMove]()
        for step in line.steps:
            if isinstance(step, Lift | Trade):
                moves.append(step)
            else:
                moves += [move_on(self._expedition, card, tile) for card, tile in step]
        trail = replayed(self._expedition, [*moves, *map(Trade, line.run.hand)])
        if not self._expedition.can_finish(trail.run):
            return trail
        return Trail((*trail.moves, Finish()), self._expedition.play(trail.run, Finish()).run)


def _cashed(run: Run) -> int:
    return run.score + TRADE_POINTS * len(run.hand)


def _can_pay(run: Run, errand: Errand) -> bool:
    cards = [card for card, _ in errand]
    return all(cards.count(card) <= run.hand.count(card) for card in cards)
