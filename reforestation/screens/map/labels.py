"""The names and marks that float over the map."""

from collections.abc import Iterator

from reforestation.language import _
from reforestation.playthrough.returning import is_new
from reforestation.resources.fonts import BOLD, SEMIBOLD
from reforestation.scene.camera import Camera
from reforestation.scene.map.camera import sea_in_view
from reforestation.scene.map.layout import Region, overlap
from reforestation.scene.map.patterns import SPACING
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.marks import MARK_SYMBOLS, marks_of, new_badge
from reforestation.ui.boxes import Box, one_line, padded, row, sheet
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Detail, Font, Widget, icon

_BELOW = 4.5  # tiles from an island's middle to its label
_ROOM_FOR_A_NAME = 120
_GOLD = "#FFD966"


def map_labels(page: Page, camera: Camera, model: MapModel) -> Iterator[Widget]:
    world, seen = model.archipelago, sea_in_view(camera)
    for region in world.regions:
        named = model.in_overview or not model.is_open(region)
        if named and overlap(region.plot, seen):
            yield from _region_label(page, camera, model, region)
    if not model.in_overview:
        # The chosen one comes last, so that its name lies over any other.
        for island in sorted(world.within(seen), key=lambda at: at == model.chosen):
            scene = model.scene
            if scene.mist_over(world.region_of[island]) < 0.5 and scene.tides.is_settled(island):
                yield from _island_label(page, camera, model, island)


def clear_of(message: Rect | None, label: Widget) -> Widget:
    """The label, raised if a long message reaches its foot."""
    at = label.rect
    if not (message and message.overlaps(at._replace(height=at.height + 3)) and at.y < message.y):
        return label
    rise = at.bottom + 3 - message.y
    parts = (part._replace(rect=part.rect._replace(y=part.rect.y - rise)) for part in label.parts)
    return label._replace(rect=at._replace(y=at.y - rise), parts=tuple(parts))


def _spot(page: Page, camera: Camera, x: float, y: float) -> tuple[float, float] | None:
    across, down = (at / page.unit for at in camera.project((x, y, 0)))
    return (across, down) if page.rect.holds(across, down) else None


def _island_label(page: Page, camera: Camera, model: MapModel, island: int) -> Iterator[Widget]:
    (x, y), size = model.archipelago.place(island), model.archipelago.size(island)
    if spot := _spot(page, camera, x, y - _BELOW * size**0.75):
        entry, room = model.level_set.entries[island], camera.tile_pixels / page.unit * SPACING
        singled_out = island in (model.chosen, model.scene.hovered)
        named = room >= _ROOM_FOR_A_NAME or singled_out
        marks = [MARK_SYMBOLS[mark] for mark in marks_of(entry, model.saves)]
        symbols = (marks if named else marks[-1:]) if entry.level else ["alert"]
        words = entry.title if named else entry.label
        # A route with branches is less crowded than they are.
        room *= 1.3 if entry.chapter.side and not entry.is_side else 1
        widest = max(room - 8, 190 if singled_out else 60)
        label = _pill(page, spot, words, page[Length.SMALL_TEXT], symbols, widest, bool(marks))
        yield (label := label._replace(id=f"island {entry.path}", selected=island == model.chosen))
        if is_new(entry, model.saves):
            yield _new(page, label)


def _new(page: Page, label: Widget) -> Widget:
    badge, at = sheet(new_badge(page), floating=True), label.rect
    return badge.around(at.right - badge.width / 2, at.y - badge.height / 2 + 4)[0]._replace(
        id=f"new {label.id}"
    )


def _region_label(page: Page, camera: Camera, model: MapModel, region: Region) -> Iterator[Widget]:
    (x, y), total, is_open = region.middle, model.count_of(region), model.is_open(region)
    if spot := _spot(page, camera, x, region.plot[1] - 2.5 if is_open else y):
        room = camera.tile_pixels / page.unit * 0.95 * model.archipelago.pitch[0]
        words, solved = model.name_of(region), 0
        words = f"{region.chapter + 1}. {words}" if model.level_set.is_campaign else words
        if is_open and model.is_counted(region):
            solved = model.solved_in(region)
            count = _("{solved}/{total}", solved=solved, total=total)
            words = _("{name} · {count}", name=words, count=count) if room > 200 else count
        symbols = ["lock"] if not is_open else ["tick"] if solved == total else []
        label = _pill(page, spot, words, page[Length.LABEL_TEXT], symbols, room, solved == total)
        chosen = model.in_overview and model.chosen in region.islands
        yield (label := label._replace(id=f"region {region.islands[0]}", selected=chosen))
        if is_open and model.has_new(region):
            yield _new(page, label)


def _pill(
    page: Page,
    spot: tuple[float, float],
    words: str,
    size: float,
    symbols: list[str],
    widest: float,
    green: bool,
) -> Widget:
    def badge(symbol: str) -> Box[Detail]:
        colour = page.palette.soft_ink if not green else "#FFFFFF" if symbol == "tick" else _GOLD
        return Box(size + 1, size, lambda rect: [icon(rect.square(size - 2), symbol, colour)])

    weight, ink = (BOLD, "#FFFFFF") if green else (SEMIBOLD, None)
    badges = row(Box(2 if symbols else 0, 0), *map(badge, symbols))
    # In steps, so that zooming seldom fits the words again.
    room = (widest - 1.2 * size - badges.width) // 8 * 8
    line = padded(one_line(page, words, Font(size, weight, ink, CENTRE, 1.6), room), 0.5)
    fill = page.palette.primary if green else page.palette.paper
    pill = sheet(padded(row(line, badges), 0.6 * size), fill=fill, radius=0.8 * size, floating=True)
    return pill.around(*spot)[0]
