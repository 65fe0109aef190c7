"""What is kept of expeditions: each past run, the best of them, and the animals seen."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from reforestation.language import _, ngettext
from reforestation.playthrough.expeditions.trip import Origin, Trip, caption_of, title_of
from reforestation.rules.expedition import Expedition, Run
from reforestation.rules.land import Animal, Difficulty, District, Medal
from reforestation.rules.level import Level, Rows, require_sound_rows
from reforestation.rules.run_moves import RunMove, parse_run_move
from reforestation.storage.saves import Saves
from reforestation.storage.store import JsonObject
from reforestation.words.expeditions import ANIMAL_WORDS, points

LEAST_FILLED = 0.5  # of its land, for a run to enter the records
_MEDAL_EMOJI = {None: "🏆", Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}


class PastRun(NamedTuple):
    """A run that is over, in brief. Its file also has the land, which `reopened` reads."""

    name: str  # of its file
    land_name: str
    origin: Origin
    biome: str
    difficulty: Difficulty | None
    seed: int | None
    week: str
    won: bool
    medal: Medal | None
    score: int
    chain: int
    filled: float
    opened: int
    districts: int
    animals: tuple[Animal, ...]
    rows: Rows  # the board as it was left
    moves: tuple[str, ...]

    @classmethod
    def of(cls, trip: Trip, game: Expedition, run: Run, moves: Sequence[RunMove]) -> "PastRun":
        written = tuple(map(str, moves))
        homes = (game.districts[letter].animal for letter in game.letters_in(run.hearts))
        return cls(
            name=f"{trip.key}-{hashlib.sha256(' '.join(written).encode()).hexdigest()[:8]}",
            land_name=trip.land.name,
            origin=trip.origin,
            biome=trip.theme.name,
            difficulty=trip.difficulty,
            seed=trip.seed,
            week=trip.week,
            won=run.finished,
            medal=trip.land.medal_for(run.score) if run.finished else None,
            score=run.score,
            chain=run.longest,
            filled=game.filled_share(run),
            opened=len(game.letters_in(run.clear)),
            districts=len(game.districts),
            animals=tuple(filter(None, homes)),
            rows=game.board(run).rows(),
            moves=written,
        )

    @property
    def title(self) -> str:
        return title_of(self.land_name, self.origin)

    @property
    def caption(self) -> str:
        return caption_of(self.biome, self.difficulty, self.seed, self.week)

    @property
    def counts(self) -> bool:
        """Whether it enters the records."""
        return self.difficulty is not None and self.filled >= LEAST_FILLED


class Best(NamedTuple):
    score: int
    chain: int
    medal: Medal | None


def keep_past_run(past: PastRun, trip: Trip, saves: Saves) -> Path:
    file = saves.past_run_file(past.name)
    brief = {key: getattr(past, key) for key in _BRIEF}
    saves.store.write(file, trip.stored() | brief)
    return file.path


_BRIEF = (
    "name",
    "biome",
    "won",
    "medal",
    "score",
    "chain",
    "filled",
    "opened",
    "animals",
    "rows",
    "moves",
)


def _past_run(stored: JsonObject) -> PastRun:
    difficulty, seed, land = stored["difficulty"], stored["seed"], stored["land"]
    rows = tuple(map(str, stored["rows"]))
    require_sound_rows(Level(rows, ()))
    return PastRun(
        str(stored["name"]),
        str(land["name"]),
        Origin(stored["origin"]),
        str(stored["biome"]),
        None if difficulty is None else Difficulty(difficulty),
        None if seed is None else int(seed),
        str(stored["week"]),
        bool(stored["won"]),
        stored["medal"] and Medal(stored["medal"]),
        int(stored["score"]),
        int(stored["chain"]),
        float(stored["filled"]),
        int(stored["opened"]),
        len(land["districts"]),
        tuple(map(Animal, stored["animals"])),
        rows,
        tuple(map(str, stored["moves"])),
    )


def past_runs(saves: Saves) -> list[PastRun]:
    """The newest come first."""
    read = (saves.store.read(file, _past_run) for file in saves.past_run_files())
    return [past for past in read if past]


def reopened(past: PastRun, saves: Saves) -> tuple[Trip, list[RunMove]] | None:
    """Its land and its moves, or None if its file is gone or damaged."""

    def restore(stored: JsonObject) -> tuple[Trip, list[RunMove]]:
        trip, moves = Trip.restored(stored), list(map(parse_run_move, stored["moves"]))
        run = (game := Expedition(trip.land)).start()
        for move in moves:
            run = game.play(run, move).run
        return trip, moves

    return saves.store.read(saves.past_run_file(past.name), restore)


def best_of(runs: Iterable[PastRun], biome: str, difficulty: Difficulty | None) -> Best | None:
    alike = [r for r in runs if r.counts and (r.biome, r.difficulty) == (biome, difficulty)]
    if not alike:
        return None
    medal = max((r.medal for r in alike if r.medal), key=list(Medal).index, default=None)
    return Best(max(r.score for r in alike), max(r.chain for r in alike), medal)


def note_sightings(arrivals: Iterable[District], biome: str, saves: Saves) -> None:
    for district in arrivals:
        saves.journal.add(f"seen.{district.animal}.{biome}")


def was_seen(animal: Animal, saves: Saves, biome: str | None = None) -> bool:
    """In that biome, or else in any."""
    return bool(saves.journal.count(f"seen.{animal}.{biome or ''}"))


def result_to_copy(past: PastRun) -> str:
    """Some lines to send to others. They name no move."""
    districts = "🟩" * past.opened + "⬜" * (past.districts - past.opened)
    chain = ngettext("Longest chain: {count} wave", "Longest chain: {count} waves", past.chain)
    lines = [
        f"{_('Reforestation')} · {past.title}",
        past.caption,
        f"{districts} {_MEDAL_EMOJI[past.medal] if past.won else '🌫️'}",
        f"🌳 {points(past.score)}",
        f"🌊 {chain}",
        "".join(ANIMAL_WORDS[animal].emoji for animal in past.animals),
    ]
    return "\n".join(filter(None, lines))
