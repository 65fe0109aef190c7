"""Which models stand on a tile. Every kind differs by shape, so the board reads in greyscale."""

from collections.abc import Callable, Iterable, Iterator
from math import pi, tau
from typing import NamedTuple

from reforestation.frame import STEP, Vector
from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Cover, Ground, Tile
from reforestation.scene.island.story import HOME_SIZE, HOME_TURN, Barren, Story
from reforestation.scene.measures import SIDES, neighbours
from reforestation.scene.pieces import Piece, TileRandom

PETALS = "#FFFFFF", "#FF8FB8", "#FFD83A", "#B596FF", "#FF7A55"
_WALL = 0.39  # from the middle of a tile
# Place and size. A grove is a dome, low at the back, so that it ends where its tile does. The first
# three are all that stand on a dry tile.
_GROVE = (
    (0.05, 0.23, 1.0),
    (-0.26, -0.15, 1.2),
    (0.28, -0.16, 1.06),
    (-0.01, -0.03, 1.62),
    (-0.28, 0.17, 0.95),
    (0.3, 0.17, 0.86),
    (0.1, -0.34, 0.66),
)
_UNDERGROWTH = (-0.13, -0.36), (0.36, 0.0), (-0.38, -0.34), (0.33, -0.37)
_ROUND_A_CLEARING = (-0.34, 0.33, 1.0), (0.35, 0.35, 0.9)
_DRY_TREES, _DRY_TREES_ONCE_WON = 3, 5
_GIANT = 1.5  # times its usual size, which a grove's tallest may reach once the island is won
_STRANDED = "starfish", "shell", "seaweed", "seaweed", ""
_CORNERS = (1, 1), (-1, 1), (-1, -1), (1, -1)


class TileState(NamedTuple):
    """All that a tile's pieces depend on."""

    ground: Ground
    cover: Cover | None
    watered: bool
    elevation: int
    won: bool
    # For each of SIDES, the steps down to a neighbour that it joins, or None.
    joins: tuple[int | None, ...] = ()
    lakes: tuple[int | None, ...] = ()  # for each side, the steps down from a lake to a lake
    sunk: int = 0  # steps by which a mountain lies below the tiles before and behind it
    clearing: bool = False
    is_flat: bool = False  # a tidal one
    home: str = ""  # the model of a house in its forest


def look_of(board: Board, cell: Cell, watered: int, won: bool) -> TileState:
    ground, cover, elevation = board.ground(cell), board.cover(cell), board.elevation(cell)
    look = TileState(ground, cover, bool(watered & board.bit(cell)), elevation, won)
    look = look._replace(is_flat=True) if board.flats & board.bit(cell) else look

    def steps_down(alike: Callable[[Cell], bool]) -> tuple[int | None, ...]:
        return tuple(
            elevation - board.elevation(other) if other in board and alike(other) else None
            for other in neighbours(cell)
        )

    if ground in (Ground.MOUNTAIN, Ground.WILDERNESS):
        look = look._replace(joins=steps_down(lambda other: board.ground(other) is ground))
    if ground is Ground.MOUNTAIN:
        behind, before = neighbours(cell)[1::2]
        if before in board:
            rim = min(board.elevation(other) for other in (behind, before) if other in board)
            look = look._replace(sunk=max(rim - elevation, 0))
    if cover is Cover.LAKE:
        look = look._replace(lakes=steps_down(lambda other: board.cover(other) is cover))
    return look


def tile_pieces(cell: Cell, look: TileState, theme: Theme, story: Story) -> list[Piece]:
    tile = _TileBuilder(cell, look, theme, story)
    pieces = list(TILE_STYLES[look.ground](tile))
    return [*pieces, *TILE_STYLES[look.cover](tile)] if look.cover else pieces


class _TileBuilder:
    def __init__(self, cell: Cell, look: TileState, theme: Theme, story: Story) -> None:
        self.cell, self.look, self.theme, self.story = cell, look, theme, story
        self.foot = cell.x + 0.5, -cell.y - 0.5, look.elevation * STEP
        self.room = 0.8 if look.ground is Ground.WILDERNESS else 1.0  # within any wall

    def at(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Vector:
        return self.foot[0] + x, self.foot[1] + y, self.foot[2] + z

    def edge(self, side: int, z: float = 0.0) -> Vector:
        return self.at(SIDES[side][0] * 0.499, SIDES[side][1] * 0.499, z)

    def rng(self, purpose: int) -> TileRandom:
        return TileRandom(self.cell.x + self.story.seed, self.cell.y, purpose)

    def scattered(self, rng: TileRandom, across: int, reach: float) -> Iterator[Vector]:
        """Places on a loose grid."""
        gap = 2 * reach * self.room / across
        for spot in range(across * across):
            x, y = (at - (across - 1) / 2 + rng.uniform(-0.3, 0.3) for at in divmod(spot, across))
            yield self.at(x * gap, y * gap)

    def bare(self) -> Iterator[Piece]:
        if self.look.cover:
            return
        rng, theme = self.rng(1), self.theme
        first = rng.below(4)
        (x, y), (far_x, far_y) = _CORNERS[first], _CORNERS[first - 2]
        if self.look.is_flat:
            if stranded := _STRANDED[rng.below(len(_STRANDED))]:
                yield Piece(stranded, self.at(x * 0.2, y * 0.18), rng.uniform(0, tau), 1.3)
        elif self.look.ground is Ground.PLAIN:
            yield from self._remains(rng, x, y)
        if not rng.below(3):
            place, colour = self.at(far_x * 0.24, far_y * 0.2), mix(theme.bare, theme.rock, 0.55)
            yield Piece("pebbles", place, rng.uniform(0, tau), rng.uniform(0.6, 0.9), colour)
        if self.look.watered:
            for place in self.scattered(rng := self.rng(2), 3, 0.39):
                if rng.below(4):
                    yield Piece("sprout", place, rng.uniform(0, tau), rng.uniform(0.8, 1.2))

    def _remains(self, rng: TileRandom, x: float, y: float) -> Iterator[Piece]:
        """What tells a bare tile's story. It keeps to one corner, so that the tile looks free."""
        theme, kind, turn = self.theme, self.story.kind(self.cell), rng.uniform(0, tau)
        if ruin := self.story.ruin_on(self.cell):
            place, turn = self.at(x * 0.1, 0.12), rng.uniform(-0.6, 0.6)
            yield Piece(ruin, place, turn, 1.15)
            yield Piece("rubble", place, turn, 0.9)
        elif (
            kind is Barren.ASH
            and not self.look.watered
            and (sum(self.cell) % 2 or not rng.below(4))
        ):
            size = rng.uniform(1.15, 1.55)
            yield Piece("burnt_stand", self.at(x * 0.16, y * 0.12), turn, size)
            yield Piece("stump", self.at(-x * 0.27, y * 0.25), turn, 0.8)
        elif not self.look.watered and rng.below(6) < (2 if kind is Barren.EARTH else 1):
            relic = theme.relics[rng.below(len(theme.relics))]
            yield Piece(relic, self.at(x * 0.18, y * 0.17), turn, rng.uniform(1.4, 1.9))
        elif not self.look.watered and kind is not Barren.DRY_LAKE and rng.below(2):
            place, size = self.at(x * 0.22, y * 0.22), rng.uniform(0.5, 0.7)
            colour = mix(theme.cliff, theme.bare, 0.45)
            yield Piece(f"crag_{rng.below(2) + 1}", place, turn, size, colour, tall=0.5)
        if not self.look.watered and kind in (Barren.EARTH, Barren.DUNES):
            straw = mix(theme.bare, "#806030", 0.6)
            for _ in range(1 + rng.below(3)):
                place = self.at(-x * rng.uniform(0.1, 0.38), y * rng.uniform(0.05, 0.38))
                yield Piece("tuft", place, rng.uniform(0, tau), rng.uniform(1.0, 1.6), straw)

    def wilderness(self) -> Iterator[Piece]:
        """A wall goes round each stretch of it."""
        yield from self.bare()
        walled = [step != 0 for step in self.look.joins]
        for side, (dx, dy) in enumerate(SIDES):
            # To each end it runs to a post, or on into the next tile.
            back, on = (_WALL if walled[(side + turn) % 4] else 0.5 for turn in (-1, 1))
            if walled[side]:
                shift = (on - back) / 2
                place = self.at(dx * _WALL - dy * shift, dy * _WALL + dx * shift)
                yield Piece("wall", place, (side + 1) * pi / 2, long=back + on)
                x, y = dx * _WALL - dy * min(on, 0.45), dy * _WALL + dx * min(on, 0.45)
                yield Piece("wall_post", self.at(x, y))
        if not self.look.cover:
            colour = mix(self.theme.bare, "#5A3A4A", 0.62)
            for place in self.scattered(rng := self.rng(3), 2, 0.46):
                yield Piece("bramble", place, rng.uniform(0, tau), rng.uniform(0.9, 1.2), colour)

    def meadow(self) -> Iterator[Piece]:
        if not self.look.cover:
            for place in self.scattered(rng := self.rng(4), 4, 0.42):
                colour = PETALS[rng.below(len(PETALS))]
                yield Piece("flower", place, rng.uniform(0, tau), rng.uniform(0.8, 1.2), colour)

    def mountain(self) -> Iterator[Piece]:
        rng, kind, joins = self.rng(5), self.theme.geology, self.look.joins
        # Those in the heart of a range stand tallest.
        tall = 0.95 + 0.04 * sum(step is not None for step in joins) + rng.uniform(-0.06, 0.06)
        tall += self.look.sunk * STEP
        model, turn = f"{kind}_peak_{rng.below(2) + 1}", rng.below(4) * pi / 2
        yield Piece(model, self.at(), turn, 1.04, self.theme.rock, tall / 1.04)
        for side in 0, 3:
            if (step := joins[side]) is not None:
                place = self.edge(side, -max(step, 0) * STEP)
                turn = side * pi / 2 + rng.below(2) * pi
                yield Piece(f"{kind}_ridge", place, turn, tall=1 + abs(step) * 0.45)

    def forest(self) -> Iterator[Piece]:
        rng, look, trees = self.rng(6), self.look, self.theme.trees
        # Each grove is mostly one kind of tree, and not that of the groves beside it.
        main = (sum(self.cell) % 2 + 2 * rng.below(len(trees) // 2)) % len(trees)
        flip, vigour = 1 if rng.below(2) else -1, rng.uniform()
        count = None if look.watered else _DRY_TREES_ONCE_WON if look.won else _DRY_TREES
        is_open = look.clearing or look.home
        for number, (x, y, size) in enumerate(_ROUND_A_CLEARING if is_open else _GROVE[:count]):
            model, colour = trees[main if rng.below(4) else rng.below(len(trees))]
            colour = mix(colour, "#F4F0A0", rng.below(4) * 0.06)
            x, y = x * flip + rng.uniform(-0.04, 0.04), y + rng.uniform(-0.04, 0.04)
            size *= rng.uniform(0.88, 1.08) * (0.5 + self.room / 2)
            if look.won:
                size *= (0.95 + 0.4 * vigour) * (_GIANT if number == 3 and vigour > 0.72 else 1)
            if not look.watered:
                size *= 0.92 if look.won else 0.72
                colour = mix(colour, self.theme.dry_leaf, 0.12 if look.won else 0.4)
            place = self.at(x * self.room, y * self.room)
            yield Piece(model, place, rng.uniform(0, tau), size, colour)
        if look.home:
            yield Piece(look.home, self.at(0, -0.08), HOME_TURN, HOME_SIZE)
        elif not look.clearing:
            yield from self._undergrowth(flip)

    def _undergrowth(self, flip: int) -> Iterator[Piece]:
        rng, look, theme = self.rng(10), self.look, self.theme
        for x, y in _UNDERGROWTH[: 4 if look.won else 2 if look.watered else 0]:
            colour = mix(theme.grass, theme.trees[rng.below(len(theme.trees))][1], 0.55)
            place, turn = self.at(x * flip * self.room, y * self.room), rng.uniform(0, tau)
            size = rng.uniform(0.8, 1.25) * (1.2 if look.won else 1)
            yield Piece("bush" if rng.below(3) else "tuft", place, turn, size, colour)

    def lake(self) -> Iterator[Piece]:
        rng = self.rng(7)
        x, y = _CORNERS[rng.below(4)]
        yield Piece("lily", self.at(x * 0.13, y * 0.15), rng.uniform(0, tau), 0.85)
        lakes = self.look.lakes
        for (dx, dy), beside in zip(SIDES, lakes, strict=False):
            along, turn = rng.uniform(-0.22, 0.22), rng.uniform(0, tau)
            place = self.at(dx * 0.35 + dy * along, dy * 0.35 + dx * along)
            if beside is None and dy >= 0 and rng.below(2):
                yield Piece("reeds", place, turn, rng.uniform(0.9, 1.3))
            elif beside is None and rng.below(2):
                yield Piece("pebbles", place, turn, rng.uniform(0.8, 1.2), self.theme.rock)
        for side, drop in enumerate(lakes):
            if drop and drop > 0:
                place = self.edge(side)
                yield Piece("waterfall", place, side * pi / 2, colour=self.theme.water, tall=drop)

    def fire(self) -> Iterator[Piece]:
        rng = self.rng(8)
        for x, y, size in (0.02, 0.04, 1.4), (-0.23, -0.17, 0.95), (0.22, -0.2, 0.8):
            yield Piece("flame", self.at(x, y), rng.uniform(-0.4, 0.4), size)
        for x, y, size in (-0.24, 0.16, 0.95), (0.26, 0.12, 0.8):
            yield Piece("snag", self.at(x, y), rng.uniform(0, tau), size)


TILE_STYLES: dict[Tile, Callable[[_TileBuilder], Iterable[Piece]]] = {
    Ground.PLAIN: _TileBuilder.bare,
    Ground.WILDERNESS: _TileBuilder.wilderness,
    Ground.MEADOW: _TileBuilder.meadow,
    Ground.MOUNTAIN: _TileBuilder.mountain,
    Ground.SEA: lambda _: (),
    Cover.FOREST: _TileBuilder.forest,
    Cover.LAKE: _TileBuilder.lake,
    Cover.FIRE: _TileBuilder.fire,
}
