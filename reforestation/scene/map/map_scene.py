"""The map on show. What comes into view is made a little at a time, nearest first, and fades in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from math import ceil, dist, log2, sin

from reforestation.frame import Chart, Mainland, Plot, Sands, Size, Sprite
from reforestation.resources.colours import srgb
from reforestation.resources.themes import Theme, themes
from reforestation.rules import Cell
from reforestation.scene.camera import Area
from reforestation.scene.lighting import light_of
from reforestation.scene.map import miniatures, waters
from reforestation.scene.map.boat import Boat
from reforestation.scene.map.camera import MapCamera, camera_for, sea_in_view
from reforestation.scene.map.ebb import SECONDS as EBB_SECONDS
from reforestation.scene.map.ebb import Tides, drifter, fallen
from reforestation.scene.map.layout import Archipelago, Region, grown, overlap
from reforestation.scene.map.mainland import mainland_of
from reforestation.scene.map.miniatures import IslandLook
from reforestation.scene.map.sprite_cache import LandmarkLook, SiteLook, SpriteCache
from reforestation.scene.surroundings import stage_of

Site = int | Region  # an island, or a region's landmark
# The work of one step. Making a miniature costs about as much as reading a dozen levels.
_STEP, _TO_MAKE, _TO_READ = 24, 12, 1
_FADE_SECONDS = 0.3
CHANGE_SECONDS = 2.6  # for mist to lift, a landmark to wake, or the rainbow to rise
_OVERHANG, _TIDES_OVERHANG = 7.0, 13.0  # how far a miniature reaches from its middle


class MapScene:
    def __init__(
        self,
        archipelago: Archipelago,
        chapter_themes: Sequence[Theme],
        look_of: Callable[[int], IslandLook],
        built: Callable[[Region], float],
        sprites: SpriteCache,
    ) -> None:
        self.archipelago, self._themes = archipelago, chapter_themes
        self.camera = MapCamera(archipelago.plot, archipelago.pitch)
        self.boat = Boat(archipelago, 0)
        self.hovered: int | None = None
        self.misted: set[int] = set()  # chapters
        self.asleep: set[int] = set()  # finished chapters whose landmarks have yet to wake
        self.tides = Tides(archipelago)
        self.rainbow: float | None = None  # the time at which it began to rise
        self.finale = False  # one tune then plays, wherever the camera is
        self.time = 0.0
        self._look_of, self._built, self._sprites = look_of, built, sprites
        self._tints = waters.tints_of(archipelago, chapter_themes)
        self._subjects: dict[Site, SiteLook] = {}
        self._born: dict[Site, float] = {}
        self._lifting: dict[int, float] = {}  # when each chapter's mist began to lift
        self._waking: dict[int, float] = {}  # when each chapter's landmark began to wake
        self._still_at = 0.0
        self._steps = 0
        self._mainland: Mainland | None = None
        self._sites_in = lru_cache(maxsize=2)(self._find_sites)
        self._route = lru_cache(maxsize=1)(partial(waters.route_from, archipelago))
        self._chart: tuple[object, Chart] | None = None

    @property
    def region(self) -> Region:
        """The region that the camera is at, or on its way to."""
        return self.archipelago.region_near(self.camera.goal[:2])

    @property
    def mood(self) -> tuple[str, float]:
        if self.finale:
            return self._themes[-1].name, 1.0
        islands = self.archipelago.shown_in(region := self.region)
        return self._themes[region.chapter].name, sum(map(self._is_won, islands)) / len(islands)

    def _is_won(self, island: int) -> bool:
        return isinstance(look := self._subjects.get(island), IslandLook) and look.won

    def green_the_mainland(self, shares: Sequence[float]) -> None:
        """`shares` are those of each region that are solved."""
        if (world := self.archipelago).has_mainland:
            regions = [self._themes[region.chapter] for region in world.regions]
            self._mainland, self._steps = mainland_of(world, regions, shares), self._steps + 1

    def lift_mist(self, chapter: int) -> None:
        self.misted.discard(chapter)
        self._lifting[chapter] = self._begin(CHANGE_SECONDS)

    def wake_landmark(self, chapter: int) -> None:
        self.asleep.discard(chapter)
        self._waking[chapter] = self._begin(CHANGE_SECONDS)
        for region in self.archipelago.regions:
            if region.chapter == chapter:
                self._subjects.pop(region, None)

    def ebb(self, tide: int, joining: Mapping[int, Sequence[Cell]]) -> None:
        """`joining` has each island that drifts in, with its tiles in the low tide."""
        world, whole, look = self.archipelago, self._look_of(tide), self._look_of
        drifters = [drifter(world, tide, whole, i, look(i), at) for i, at in joining.items()]
        self.tides.let_out(tide, drifters, self._begin(EBB_SECONDS))

    def raise_rainbow(self) -> None:
        self.rainbow = self._begin(CHANGE_SECONDS)

    def _begin(self, seconds: float) -> float:
        self._still_at = max(self._still_at, self.time + seconds)
        return self.time

    def _share(self, began: float, seconds: float = CHANGE_SECONDS) -> float:
        return min((self.time - began) / seconds, 1.0)

    @property
    def changing(self) -> bool:
        moving = self.camera.gliding or self.boat.sailing or self.time < self._still_at
        return moving or bool(self._lacking())

    def update(self, seconds: float) -> None:
        self.tides.time = self.time = self.time + seconds
        self.camera.update(seconds)
        self.boat.update(seconds)
        if self._chart:  # the sea and the interface are shown first
            self._fill_in()

    def finish(self) -> None:
        """All that moves comes to rest. What has yet to be made still comes a step at a time."""
        self.tides.time = self.time = max(self.time, self._still_at)
        self.camera.arrive()
        self.boat.update(CHANGE_SECONDS)

    @property
    def _density(self) -> float:
        """Texels to a tile, in steps so that zooming seldom makes anything again."""
        pixels = self.camera.area[2] / self.camera.goal.span
        return float(2 ** (ceil(log2(max(pixels, 4)) * 2 + 0.5) / 2))

    def _find_sites(self, seen: Plot) -> list[Site]:
        """The sites in or near the view, from the back to the front."""
        world = self.archipelago
        reach = _TIDES_OVERHANG if world.tides else _OVERHANG
        near = grown(seen, reach, reach)
        landmarks = (region for region in world.regions if overlap((*region.landmark, 0, 0), near))
        sites: list[Site] = [*world.within(near), *landmarks]
        return sorted(sites, key=lambda site: -self._place(site)[1])

    def _place(self, site: Site) -> tuple[float, float]:
        return site.landmark if isinstance(site, Region) else self.archipelago.place(site)

    def _wanted(self) -> list[Site]:
        camera = self.camera
        seen = sea_in_view(camera_for(camera.goal, camera.size, camera.area))
        return [*self._sites_in(seen), *self.tides.adrift]

    def _lacking(self) -> list[Site]:
        subjects, density = self._subjects, self._density
        return [
            site
            for site in self._wanted()
            if site not in subjects or not self._sprites.has(subjects[site], density)
        ]

    def _fill_in(self) -> None:
        work, density, middle = 0, self._density, self.camera.goal[:2]
        boat = self.boat.island
        lacking = sorted(self._lacking(), key=lambda s: (s != boat, dist(self._place(s), middle)))
        for site in lacking:
            if work >= _STEP:
                break
            subject = self._subjects[site] = self._subjects.get(site) or self._subject(site)
            work, self._steps = work + _TO_READ, self._steps + 1
            if not self._sprites.has(subject, density):
                if not self._sprites.get(subject) and site != boat and not self._wakes(site):
                    self._born[site] = self._begin(_FADE_SECONDS)
                self._sprites.make(
                    subject, density, {self._subjects.get(s) for s in self._wanted()}
                )
                work += _TO_MAKE

    def _subject(self, site: Site) -> SiteLook:
        if isinstance(site, int):
            return self._look_of(site)
        built = self._built(site)
        awake = site.chapter not in self.asleep and built == 1
        return LandmarkLook(self._themes[site.chapter], stage_of(built), awake)

    def _wakes(self, site: Site) -> bool:
        return isinstance(site, Region) and site.chapter in self._waking

    def frame_in(self, size: Size, area: Area) -> None:
        self.camera.frame_in(size, area)

    def world(self, clock: float | None) -> None:
        return None

    def mist(self, clock: float | None) -> None:
        return None

    def chart(self, clock: float | None) -> Chart:
        time = min(self.time, self._still_at), self.boat.sailing and self.time, clock
        key = self.camera.camera, time, self._steps, self.hovered, self.boat.island
        if not self._chart or self._chart[0] != key:
            self._chart = key, self._new_chart(clock or 0.0)
        return self._chart[1]

    def _new_chart(self, clock: float) -> Chart:
        camera, world = self.camera.camera, self.archipelago
        seen = sea_in_view(camera)
        adrift = self.tides.adrift
        in_place = (site for site in self._sites_in(seen) if site not in adrift)
        sites = [site for site in (*in_place, *adrift) if site in self._subjects]
        sprites = [each for site in sites for each in self._sprites_of(site, clock)]
        rainbow = None
        if self.rainbow is not None:
            west, south, width, depth = world.plot
            rainbow = (west - 8, south + 10, width + 16, depth * 1.04), self._share(self.rainbow)
        return Chart(
            camera.view_projection,
            seen,
            self._tints,
            light_of(themes()[0]),
            min(max(camera.tile_pixels / camera.size[0] * 140 - 0.75, 0), 1),
            (*sprites, self._boat(clock)) if sprites else (),
            self._route(tuple(self._ways_from(sites))),
            tuple(self._mists(seen)),
            rainbow,
            clock,
            tuple(self._sands(seen)),
            self._mainland,
        )

    def _sprites_of(self, site: Site, clock: float) -> Iterator[Sprite]:
        subject, density = self._subjects[site], self._density
        made = self._sprites.get(subject)
        opacity = self._share(self._born[site], _FADE_SECONDS) if site in self._born else 1.0
        if isinstance(subject, IslandLook):
            if clock and site == self.boat.island:
                made = miniatures.island(subject, density, clock)
        elif isinstance(site, Region) and subject.awake:
            awake = self._share(self._waking.get(site.chapter, -CHANGE_SECONDS))
            if awake < 1 or (clock and site is self.region):
                made = miniatures.landmark(subject.theme, density, subject.stage, awake, clock)
        size, glow = (1.06, 0.09) if site == self.hovered else (1, 0.0)
        showings = self.tides.showings(site) if isinstance(site, int) else [(*site.landmark, 1, 1)]
        for x, y, grown_by, shown in showings:
            if made:
                yield Sprite(
                    made.cutout, made.plot_at(x, y, size * grown_by), shown * opacity, glow
                )

    def _boat(self, clock: float) -> Sprite:
        # From afar it is drawn larger, or it would be lost.
        size = max(self.camera.look.span / 110, 1)
        miniature, (x, y) = miniatures.boat(self.boat.heading, self._density * 2), self.boat.place
        return Sprite(miniature.cutout, miniature.plot_at(x, y + 0.08 * sin(clock * 1.7), size))

    def _ways_from(self, sites: Sequence[Site]) -> Iterator[tuple[int, int, bool]]:
        """Dots would tell of a low tide that is still under the sea."""
        world = self.archipelago
        unsettled = {tide for tide in world.tides if self.tides.ebbed(tide) < 1}
        for start in (site for site in sites if isinstance(site, int) and site not in unsettled):
            ends = (end for end in world.onward[start] if end not in unsettled)
            yield from ((start, end, self._is_won(start)) for end in ends)

    def _sands(self, seen: Plot) -> Iterator[Sands]:
        for tide, region in self.archipelago.tides.items():
            plot, share = grown(region.plot, 12, 9), self.tides.ebbed(tide)
            if share and overlap(plot, seen):
                theme, heart = self._themes[region.chapter], self.archipelago.place(tide)
                yield Sands(plot, heart, fallen(share), srgb(theme.sand), srgb(theme.shallows))

    def mist_over(self, region: Region) -> float:
        lifted = self._share(self._lifting.get(region.chapter, -CHANGE_SECONDS))
        return 1.0 if region.chapter in self.misted else 1 - lifted

    def _mists(self, seen: Plot) -> Iterator[tuple[Plot, float]]:
        for region in reversed(self.archipelago.regions):
            thickness = self.mist_over(region)
            plot = grown(region.plot, *(0.19 * side for side in self.archipelago.pitch))
            if thickness and overlap(plot, seen):
                yield plot, thickness
