import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

from reforestation.cli import generate_land
from reforestation.cli.terminal import Progress, check_new_level_path, print_error
from reforestation.errors import ReforestationError, printable
from reforestation.formats.pack_json import PACK_FILE, PackInfo, pack_to_json
from reforestation.generator.judge import Candidate
from reforestation.generator.making import ATTEMPTS, attempts_from, first_success
from reforestation.generator.recipe import VERSION, Recipe, recipe_for
from reforestation.host.jobs import ProcessJob
from reforestation.reasons.levels import Requirement
from reforestation.storage.files import write_for_user
from reforestation.storage.level_files import write_level
from reforestation.storage.saves import level_key
from reforestation.words.play import solution_count


def run(options: Namespace) -> int:
    if options.expedition:
        return generate_land.run(options)
    try:
        recipe = recipe_for(
            options.size, options.cards, options.mechanics, options.difficulty, options.needs
        )
    except ValueError as error:
        print_error(f"reforestation generate: error: {printable(error)}")
        return 2
    paths = _paths(options.output, options.count)
    for path in paths:
        check_new_level_path(path, options.force)

    attempts = _Attempts(recipe, options.seed)
    with closing(attempts), Progress("Generating", len(paths)) as shown:
        for number, path in enumerate(paths):
            best = first_success(attempts.some(partial(shown.tick, number)))
            write_level(path, best.level)
            shown.stop()
            assert best.traits and best.verdict
            count = solution_count(best.verdict)
            rating = f"rating {best.traits.rating} of 5"
            print(f"{printable(path)}: par {best.level.par}, {count}, {rating}.", flush=True)
    pack = options.output / PACK_FILE
    if options.count and not os.path.exists(pack):
        info = PackInfo("Generated levels", intro=f"Made by version {VERSION} of the generator.")
        write_for_user(pack, pack_to_json(info).encode())
    if options.count:
        _warn_of_older_levels(options.output, paths)
    return 0


def _warn_of_older_levels(folder: Path, made: list[Path]) -> None:
    numbered = {path for path in folder.glob("*.json") if path.stem.isdigit()}
    if older := sorted(numbered - set(made)):
        names = ", ".join(path.name for path in older[:5]) + (", ..." if len(older) > 5 else "")
        mend = "Delete any that you do not want."
        print_error(printable(f"{folder}: warning: older levels are still in it: {names}. {mend}"))


def _paths(output: Path, count: int | None) -> list[Path]:
    if count is None and os.path.isdir(output):
        raise ReforestationError(f"{printable(output)}: is a folder. Name a file, or add --count.")
    if count and os.path.isfile(output):
        raise ReforestationError(f"{printable(output)}: is a file. With --count, name a folder.")
    digits = max(len(str(count)), 2)
    return [output / f"{n + 1:0{digits}}.json" for n in range(count)] if count else [output]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Attempts:
    """One endless run of attempts, made ahead on all cores and handed out in their order."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        cores = _cores()
        self._jobs = [ProcessJob(attempts_from, (recipe, seed, at, cores)) for at in range(cores)]
        self._turns = cycle(self._jobs)
        self._made: set[str] = set()

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    def some(self, tick: Callable[[str], None]) -> Iterator[Candidate]:
        for tries in range(1, ATTEMPTS + 1):
            job = next(self._turns)
            while not job.wait(0.1):
                tick(f"(attempt {tries} of at most {ATTEMPTS})")
            candidate: Candidate = job.result()
            if (key := level_key(candidate.level)) in self._made:
                candidate = replace(candidate, failed=candidate.failed or Requirement.NEW)
            self._made.add(key)
            yield candidate
