"""Which models stand on a tile. Every kind differs by shape, so the board reads in greyscale."""

from collections.abc import Callable, Iterable, Iterator
from math import pi, tau
from typing import NamedTuple

from reforestation.frame import Vector
from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.rules import TILE_RULES, Board, Cell, Cover, Ground, Tile
from reforestation.scene.measures import STEP, TILE_TOP
from reforestation.scene.pieces import Piece, TileRandom

# In the world, anticlockwise from +x. The sides are the even ones.
COMPASS = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)
SOIL, CHAR, MEADOW = "#B08E62", "#4A3836", "#CBE28C"
PETALS = "#FFFFFF", "#F58FB4", "#FFD84A", "#A58BEA", "#FF8A66"
# Place and size. The tallest stand at the front and middle, where they hide only their own tile.
TREE_SPOTS = (
    (0.0, 0.0, 1.26),
    (-0.27, -0.21, 1.0),
    (0.27, 0.23, 0.9),
    (0.27, -0.22, 1.04),
    (-0.26, 0.24, 0.92),
)


class TileState(NamedTuple):
    """All that a tile's appearance depends on."""

    ground: Ground
    cover: Cover | None
    watered: bool
    elevation: int
    drops: tuple[int, ...]  # how many steps down to each side
    lakes: tuple[bool, ...]  # round the compass; empty unless this is a lake


def look_of(board: Board, cell: Cell, watered: int) -> TileState:
    cover, elevation = board.cover(cell), board.elevation(cell)
    drops: tuple[int, ...] = ()
    lakes: tuple[bool, ...] = ()
    if elevation or cover is Cover.LAKE:
        others = [Cell(cell.x + dx, cell.y - dy) for dx, dy in COMPASS]
        drops = tuple(elevation - (board.elevation(c) if c in board else 0) for c in others[::2])
        if cover is Cover.LAKE:
            lakes = tuple(other in board and board.cover(other) is cover for other in others)
    return TileState(
        board.ground(cell), cover, bool(watered & board.bit(cell)), elevation, drops, lakes
    )


def tile_pieces(cell: Cell, look: TileState, theme: Theme) -> list[Piece]:
    return list(_Tile(cell, look, theme).pieces())


def ground_colour(look: TileState, theme: Theme) -> str:
    colour = TILE_STYLES[look.cover or look.ground].colour(theme, look.watered)
    return mix(colour, "#FFFBEE", look.elevation * (0.07 if look.cover or look.watered else 0.17))


class _Tile:
    def __init__(self, cell: Cell, look: TileState, theme: Theme) -> None:
        self.cell, self.look, self.theme = cell, look, theme
        self.foot = cell.x + 0.5, -cell.y - 0.5, look.elevation * STEP
        self.colour = mix(ground_colour(look, theme), "#8A6A48", self.rng(0).below(5) * 0.018)

    def at(self, x: float = 0.0, y: float = 0.0, z: float = TILE_TOP) -> Vector:
        return self.foot[0] + x, self.foot[1] + y, self.foot[2] + z

    def rng(self, purpose: int) -> TileRandom:
        return TileRandom(*self.cell, purpose)

    def pieces(self) -> Iterator[Piece]:
        look = self.look
        yield from TILE_STYLES[look.cover or look.ground].floor(self)
        for side, drop in enumerate(look.drops):
            for step in range(drop):
                lip = self.colour if step == 0 else "#D2A56C"
                yield Piece("cliff", self.at(z=-step * STEP), side * pi / 2, colour=lip)
        if look.cover:
            yield from TILE_STYLES[look.cover].standing(self)
        yield from TILE_STYLES[look.ground].standing(self)
        if look.elevation and TILE_RULES[look.ground].land:
            fenced = look.ground is Ground.WILDERNESS
            place = self.at(0, -0.41, 0.23) if fenced else self.at(0, -0.35)
            yield Piece(f"height_{look.elevation}", place)

    def soil(self) -> Iterator[Piece]:
        yield Piece("tile", self.foot, colour=self.colour)

    def fence(self) -> Iterator[Piece]:
        yield from self.bare()
        yield Piece("fence", self.at())

    def mountain(self) -> Iterator[Piece]:
        rng = self.rng(1)
        model, turn = f"mountain_{rng.below(3) + 1}", rng.below(4) * pi / 2
        colour = mix(self.theme.rock, "#FFFFFF", 0.2)
        yield Piece(model, self.at(z=0.01), turn, 1.0, colour, rng.uniform(0.86, 1.04))

    def forest(self) -> Iterator[Piece]:
        rng, watered = self.rng(2), self.look.watered
        trees, first = self.theme.trees, rng.below(60)
        flip = 1 if rng.below(2) else -1
        spread = 0.86 if self.look.ground is Ground.WILDERNESS else 1.0
        for number, (x, y, size) in enumerate(TREE_SPOTS[: 5 if watered else 3]):
            model, colour = trees[(first + number + rng.below(2)) % len(trees)]
            colour = mix(colour, "#F4F0A0", rng.below(3) * 0.06)
            if not watered:
                colour, size = mix(colour, "#D9D494", 0.36), size * 0.74
            x, y = x * flip + rng.uniform(-0.035, 0.035), y + rng.uniform(-0.035, 0.035)
            place = self.at(x * spread, y * spread)
            yield Piece(model, place, rng.uniform(0, tau), size * rng.uniform(0.92, 1.08), colour)
        if not watered:
            yield Piece("tuft", self.at(0.25 * flip, -0.24), colour="#E0D48C")
        elif not self.look.elevation and (find := self.rng(3).below(6)) < 2:
            model = ("mushrooms", "tuft")[find]
            yield Piece(model, self.at(0.02, -0.35), colour=mix(self.theme.grass, "#E8F090", 0.4))

    def bare(self) -> Iterator[Piece]:
        if self.look.cover:
            return
        rng = self.rng(4)
        flip = 1 if rng.below(2) else -1
        find = rng.below(10)
        place = self.at(flip * rng.uniform(0.22, 0.3), rng.uniform(0.2, 0.3))
        if find < 4:
            yield Piece("stump", place, rng.uniform(0, tau), rng.uniform(0.85, 1.1))
        elif find < 8:
            yield Piece("pebbles", place, rng.uniform(0, tau), rng.uniform(0.8, 1.1), "#C4B6A4")
        place = self.at(-flip * rng.uniform(0.24, 0.32), rng.uniform(-0.3, 0.3))
        if self.look.watered:
            yield Piece("puddles", self.at(), (flip > 0) * pi)
            yield Piece("tuft", place, size=1.2, colour="#9ADB5E")
            yield Piece("tuft", self.at(flip * 0.26, -0.27), 1, colour="#84CC58")
        else:
            if rng.below(2):
                yield Piece("tuft", place, size=0.85, colour="#C9A45C")
            place = self.at(rng.uniform(-0.1, 0.1), rng.uniform(-0.18, 0))
            yield Piece("cracks", place, rng.uniform(0, tau), rng.uniform(0.7, 1.2), self.colour)

    def flowers(self) -> Iterator[Piece]:
        rng = self.rng(5)
        for number in range(1 if self.look.cover else 0, 9, 2 if self.look.cover else 1):
            x, y = (number % 3 - 1) * 0.28, (number // 3 - 1) * 0.26
            place = self.at(x + rng.uniform(-0.06, 0.06), y + rng.uniform(-0.06, 0.06))
            colour = PETALS[(number + self.cell.x) % len(PETALS)]
            yield Piece("flower", place, rng.uniform(0, tau), rng.uniform(1.1, 1.5), colour)
        if self.look.watered and not self.look.cover:
            yield Piece("puddles", self.at(), size=1.1)

    def fire(self) -> Iterator[Piece]:
        rng = self.rng(6)
        for x, y, size in ((0.0, 0.0, 1.3), (-0.26, -0.2, 0.8), (0.25, -0.17, 0.95)):
            yield Piece(
                "flame", self.at(x, y), rng.uniform(-0.5, 0.1), size * rng.uniform(0.92, 1.08)
            )
        for x in (-0.27, 0.28):
            yield Piece("snag", self.at(x, 0.24), rng.uniform(0, tau), rng.uniform(0.85, 1.1))

    def lake(self) -> Iterator[Piece]:
        lakes, water = self.look.lakes or (False,) * 8, self.theme.water
        for quarter in range(4):
            first, corner, second = (lakes[(quarter * 2 + step) % 8] for step in range(3))
            if first and second:
                model = "shore_open" if corner else "shore_cape"
            else:
                model = "shore_straight" if first or second else "shore_bay"
            x, y = COMPASS[quarter * 2 + 1]
            turn = (quarter + (first and not second)) * pi / 2
            yield Piece(model, self.at(x / 4, y / 4, 0), turn, colour=water)
        for side, drop in enumerate(self.look.drops):
            if drop > 0 and lakes[side * 2]:
                turn = side * pi / 2
                yield Piece("waterfall", self.foot, turn, colour=water, tall=drop * STEP)
                yield Piece("splash", self.at(z=-drop * STEP), turn)
        rng = self.rng(7)
        yield Piece("ripple", self.at(rng.uniform(-0.08, 0.08), rng.uniform(-0.08, 0.08), 0))
        find = rng.below(7)
        if find < 2:
            yield Piece("lily", self.at(-0.15, 0.17, 0), rng.uniform(0, tau))
        elif find < 4 and any(lakes[::2]):
            yield Piece("duck", self.at(0.12, 0.14, 0), rng.uniform(pi, tau), 1.1)
        if rng.below(2) and not lakes[0] and not lakes[2]:
            yield Piece("reeds", self.at(0.36, 0.34, 0.01), rng.uniform(0, tau))


class Ghost(NamedTuple):
    """What foretells a cover: a colour for its ground, and a model at some places and sizes."""

    ground: str
    model: str
    colour: str
    spots: tuple[tuple[float, float, float], ...]


class TileStyle(NamedTuple):
    colour: Callable[[Theme, bool], str]  # of its ground, when dry or watered
    standing: Callable[[_Tile], Iterable[Piece]]
    floor: Callable[[_Tile], Iterable[Piece]] = _Tile.soil
    ghost: Ghost | None = None  # every cover has one
    tall: bool = False  # a ghost has to float over it, or would be lost


def _earth(theme: Theme, watered: bool) -> str:
    return SOIL if watered else theme.bare


_GROVE = (0.02, 0.12, 0.95), (-0.22, -0.14, 0.72), (0.23, -0.18, 0.66)
TILE_STYLES: dict[Tile, TileStyle] = {
    Ground.PLAIN: TileStyle(_earth, _Tile.bare),
    Ground.WILDERNESS: TileStyle(_earth, _Tile.fence),
    Ground.MEADOW: TileStyle(lambda *_: MEADOW, _Tile.flowers),
    Ground.MOUNTAIN: TileStyle(lambda theme, _: mix(theme.rock, "#8C8478", 0.35), _Tile.mountain),
    Ground.SEA: TileStyle(lambda theme, _: theme.water, lambda _: ()),
    Cover.FOREST: TileStyle(
        lambda theme, watered: theme.grass if watered else theme.dry_grass,
        _Tile.forest,
        ghost=Ghost("#7FD66A", "conifer_pine", "#3FCB8A", _GROVE),
        tall=True,
    ),
    Cover.LAKE: TileStyle(
        lambda *_: "#E4CE9E",
        lambda _: (),
        floor=_Tile.lake,
        ghost=Ghost("#8ADCFF", "drop", "#0A7FDB", ((0, -0.04, 1.15),)),
    ),
    Cover.FIRE: TileStyle(
        lambda *_: CHAR,
        _Tile.fire,
        ghost=Ghost("#FF6A3D", "flame", "#FFFFFF", ((0, -0.04, 1.2),)),
        tall=True,
    ),
}
