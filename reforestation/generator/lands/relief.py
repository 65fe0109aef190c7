"""A landform's coast, terraces and mountains, on tiles."""

from collections.abc import Collection

from reforestation.generator.lands.chance import Chance, Noise
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import BOX, DEPTH, WIDTH, largest_piece, neighbours, pieces
from reforestation.generator.lands.landforms import Landform
from reforestation.generator.lands.strokes import Brush, depth_in
from reforestation.rules import MAX_HEIGHT, Cell, Ground

TILES_PAINTED = range(310, 326)
COAST_ROUGHNESS, INLET_ROUGHNESS, TERRACE_ROUGHNESS, RANGE_ROUGHNESS = 0.9, 0.3, 0.7, 0.3
ROUGHNESS_SPACING = 2.7
EDGE_SHYNESS = 0.7  # or the edge of the box would show as a straight coast
HIDDEN_ROWS = 2
SMALLEST_TERRACE, SMALLEST_LAGOON = 4, 5


def dry_land(form: Landform, brush: Brush, chance: Chance, *, has_slopes: bool) -> Draft:
    cells = _outline(form, brush, chance)
    draft = Draft(dict.fromkeys(cells, Ground.PLAIN), dict.fromkeys(cells, 0))
    _add_ranges(draft, form, brush, chance)
    if has_slopes:
        _add_terraces(draft, form, brush, chance)
    _raise_summits(draft, form.crag)
    return draft


def _outline(form: Landform, brush: Brush, chance: Chance) -> list[Cell]:
    land, inlets = brush.strokes(form.land), brush.strokes(form.inlets)
    coast = Noise(chance, ROUGHNESS_SPACING, COAST_ROUGHNESS)
    banks = Noise(chance, ROUGHNESS_SPACING, INLET_ROUGHNESS)

    def inlandness(cell: Cell) -> float:
        return depth_in(land, cell) + coast(*cell) - EDGE_SHYNESS * _is_on_edge(cell)

    dry = [cell for cell in BOX if depth_in(inlets, cell) + banks(*cell) < 0]
    cells = set(sorted(dry, key=inlandness, reverse=True)[: chance.pick(TILES_PAINTED)])
    for sea in pieces(cell for cell in BOX if cell not in cells):
        if len(sea) < SMALLEST_LAGOON and not any(map(_is_on_edge, sea)):
            cells.update(sea)
    cells -= {cell for cell in cells if len(neighbours(cell, cells)) < 2}
    return sorted(largest_piece(cells))


def _is_on_edge(cell: Cell) -> bool:
    return cell.x in (0, WIDTH - 1) or cell.y in (0, DEPTH - 1)


def _add_ranges(draft: Draft, form: Landform, brush: Brush, chance: Chance) -> None:
    ranges = brush.strokes(form.ranges)
    rough = Noise(chance, ROUGHNESS_SPACING, RANGE_ROUGHNESS)
    depths = {cell: depth_in(ranges, cell) + rough(*cell) for cell in draft.tiles}

    def rockiness(cell: Cell) -> float:
        """A range reaches to the coast close behind it, as it would hide a strip of plain."""
        x, y = cell
        if Cell(x, y - HIDDEN_ROWS) in depths:
            return depths[cell]
        return max(depths.get(Cell(x, y + rows), depths[cell]) for rows in range(HIDDEN_ROWS + 1))

    rockiest = sorted(draft.tiles, key=rockiness, reverse=True)
    open_land = rockiest[form.mountains :]
    # A range takes in the nooks that it cuts off, which no fuse could reach.
    reached = set(largest_piece(open_land))
    for cell in draft.tiles:
        if cell not in reached:
            draft.tiles[cell] = Ground.MOUNTAIN


def _add_terraces(draft: Draft, form: Landform, brush: Brush, chance: Chance) -> None:
    rough = Noise(chance, ROUGHNESS_SPACING, TERRACE_ROUGHNESS)
    roughness = {cell: rough(*cell) for cell in draft.tiles}
    for height, text in form.terraces:
        strokes = [brush.stroke(text)]
        for cell in draft.tiles:
            if depth_in(strokes, cell) + roughness[cell] > 0:
                draft.heights[cell] = height
    playable = draft.playable()
    for height in range(MAX_HEIGHT + 1):
        for terrace in pieces(cell for cell in playable if draft.heights[cell] == height):
            if len(terrace) < SMALLEST_TERRACE:
                _merge(draft, terrace)
    for cell in playable:
        level = [draft.heights[side] for side in neighbours(cell, draft.heights)]
        if len(level) > 2 and level.count(draft.heights[cell]) < 2:
            _merge(draft, [cell])


def _merge(draft: Draft, cells: Collection[Cell]) -> None:
    """Gives them the commonest height of the plain round them."""
    about = [
        draft.heights[side]
        for cell in cells
        for side in draft.beside(cell, Ground.PLAIN)
        if side not in cells
    ]
    for cell in cells:
        draft.heights[cell] = max(about, key=about.count, default=0)


def _raise_summits(draft: Draft, crag: int) -> None:
    """A range is tallest in its middle. No water lies on a mountain, so this makes no slope."""
    for cell in draft.all_of(Ground.MOUNTAIN):
        plain = [draft.heights[side] for side in draft.beside(cell, Ground.PLAIN)]
        rise = crag + max(len(draft.beside(cell, Ground.MOUNTAIN)) - 1 - len(plain) // 2, 0)
        draft.heights[cell] = min(max([draft.heights[cell], *plain]) + rise, MAX_HEIGHT)
