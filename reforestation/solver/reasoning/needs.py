"""What a position still needs, once some moves are pencilled in. It plays the relaxed game."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from operator import or_

from reforestation.rules import CARDS, Card, State
from reforestation.rules.settling import Tiles, beside, bits, downhill, patches, uphill
from reforestation.solver.budget import Budget
from reforestation.solver.placements import Line, MoveSet, Placements, without
from reforestation.solver.reasoning.steps import Kind, Need, Step, Want
from reforestation.solver.relaxed import BEAVER, FOREST, LAKE, RAIN, Reach, Relaxed

# A player cannot keep more tiles in mind than this for one need.
_FEW_TILES = 13


def each_tile(mask: int) -> Iterator[int]:
    return (1 << index for index in bits(mask))


def union(masks: Iterator[int] | list[int]) -> int:
    return reduce(or_, masks, 0)


def lacking(game: Relaxed, reach: Reach) -> dict[Want, Tiles]:
    """`Relaxed.wanting`, by what each tile wants."""
    lasting_shore = beside(reach.certain & ~reach.planted, game.terrain.stride)
    return {
        Want.DOUSE: game.burning & ~reach.watered,
        Want.LODGE: reach.beavers & ~reach.lake,
        Want.FILL: game.growable & ~(reach.forest | reach.lake),
        Want.MEADOW: lasting_shore & game.rim & ~reach.lake,
    }


def failure(game: Relaxed, moves: Line, budget: Budget) -> Step | None:
    """Why these moves, and no others, cannot win in any order."""
    for want, tiles in lacking(game, game.place(game.start, moves)).items():
        if tiles:
            return Step(Kind.FAILS, moves, (Need(want, tiles & -tiles),))
    if not (clash := game.clash(moves, budget)):
        return None
    lost, tile = clash.lost & -clash.lost, 1 << clash.placement % game.plane
    need = Need(Want.CLEAR if lost & game.terrain.meadow else Want.FILL, lost)
    flat = game.clash_of(clash.placement, without(moves, clash.placement), spills=False)
    if not (flat and flat.lost & lost):
        return Step(Kind.FLOOD, moves, (need,), subject=clash.placement, tiles=clash.taken)
    return Step(Kind.CLASH, moves, (need,), subject=clash.placement, tiles=tile)


class Position:
    """A real position, with the cards that the reasoning may use."""

    def __init__(self, state: State, budget: Budget) -> None:
        self.placements, self.budget = Placements(state.board), budget
        self.terrain, self.plane = state.board.terrain, self.placements.plane
        self.game = Relaxed(self.terrain, self.plane, state.board.covers)
        self._hand = tuple(sorted(map(CARDS.index, state.hand)))

    def kinds_left(self, given: Line) -> tuple[int, ...]:
        return without(self._hand, *(placement // self.plane for placement in given))

    def cards_left(self, given: Line) -> tuple[Card, ...]:
        return tuple(CARDS[kind] for kind in self.kinds_left(given))

    def moves_of(self, card: Card) -> MoveSet:
        return self.placements.of_kind[CARDS.index(card)]

    def picture(self, given: Line) -> Reach:
        self.budget.spend()
        return self.game.place(self.game.start, given)

    def open_moves(self, given: Line, reach: Reach) -> MoveSet:
        kinds = self.kinds_left(given)
        moves = union(self.placements.of_kind[kind] for kind in kinds)
        if kinds.count(BEAVER) == 1 and LAKE not in kinds and not reach.beavers:
            # Nothing is left that could make it a new lake to stand in.
            moves &= ~self.placements.of_kind[BEAVER] | reach.lake << BEAVER * self.plane
        return moves

    def needs(self, given: Line) -> list[Need]:
        """The needs, smallest first, less any that meeting another would meet."""
        reach = self.picture(given)
        allowed, kinds = self.open_moves(given, reach), self.kinds_left(given)
        found = [need._replace(moves=need.moves & allowed) for need in self._plain_needs(reach)]
        fills = {need.tiles: need.moves for need in found if need.want is Want.FILL}
        every = chain(found, self._dams(given), self._dry_patches(fills, kinds))
        found = [need for need in every if self._is_small(need.moves & allowed)]
        found += self._seeds(reach, union(list(fills)), kinds)
        kept: list[Need] = []
        for want, tiles, moves in sorted(found, key=lambda n: (n.moves & allowed).bit_count()):
            self.budget.spend()
            if all(other.moves & ~moves for other in kept):
                kept.append(Need(want, tiles, moves & allowed))
        return kept

    def _is_small(self, moves: MoveSet) -> bool:
        # The places for Rain are one patch, which is taken in at a glance.
        but_rain = moves & ~self.placements.of_kind[RAIN]
        return self.placements.tiles(but_rain).bit_count() <= _FEW_TILES

    def _plain_needs(self, reach: Reach) -> Iterator[Need]:
        game = self.game
        for want, tiles in lacking(game, reach).items():
            for tile in each_tile(tiles):
                self.budget.spend()
                if want is Want.FILL:
                    yield Need(want, tile, game.helpers(reach, tile, tile, 0))
                elif want is Want.DOUSE:
                    yield Need(want, tile, game.helpers(reach, 0, 0, tile))
                elif want is Want.LODGE:
                    yield Need(want, tile, game.helpers(reach, 0, tile, 0))
                else:
                    lakes = game.lasting_lakes_beside(reach, tile)
                    yield Need(want, tile, game.helpers(reach, 0, tile, 0) | lakes)

    def _dams(self, given: Line) -> Iterator[Need]:
        terrain = self.terrain
        for placement in given if terrain.drops and terrain.meadow else ():
            kind, index = divmod(placement, self.plane)
            if kind == LAKE:
                before = self.picture(without(given, placement))
                flooded = self.game.spill(1 << index, before.forest)
                way = flooded & terrain.meadow
                while above := uphill(way, terrain) & flooded & ~(way | 1 << index):
                    way |= above
                if way:
                    trees = self.game.helpers(before, way & ~terrain.meadow, 0, 0)
                    yield Need(Want.DAM, 1 << index, trees)

    def _dry_patches(self, fills: dict[Tiles, MoveSet], kinds: tuple[int, ...]) -> Iterator[Need]:
        trees, forests = kinds.count(FOREST), self.placements.of_kind[FOREST]
        if not 0 < trees <= 2 or trees == len(kinds):
            return
        bare, groups = union(list(fills)), set(fills)
        for _ in range(trees):
            self.budget.spend(len(groups) // 4)
            groups = {
                group | tile
                for group in groups
                for tile in each_tile(beside(group, self.terrain.stride) & bare & ~group)
            }
        for group in sorted(groups):
            self.budget.spend(0)
            each = [fills[tile] for tile in each_tile(group)]
            if sum(moves & forests for moves in each) == union(each) & forests:
                yield Need(Want.WATER, group, union(each) & ~forests)

    def _seeds(self, reach: Reach, bare: Tiles, kinds: tuple[int, ...]) -> Iterator[Need]:
        game, terrain, forest = self.game, self.terrain, reach.forest
        # No spill reaches these, so each takes a Lake card unless a tree comes.
        dry = bare & ~downhill(terrain.land, terrain) if terrain.drops else bare
        for pocket in patches(game.growable & ~forest, terrain.stride):
            self.budget.spend()
            if (pocket & dry).bit_count() > kinds.count(LAKE) or pocket & dry & ~terrain.plain:
                edge = beside(pocket, terrain.stride) & game.spreading & ~pocket
                watering = game.helpers(reach, 0, 0, edge & forest)
                yield Need(Want.SEED, pocket, watering | pocket | edge & ~forest)
