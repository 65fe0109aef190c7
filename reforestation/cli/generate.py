import os
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from reforestation.cli import generate_land
from reforestation.cli.terminal import Progress, check_new_level_path, level_from, print_error
from reforestation.errors import ReforestationError, printable
from reforestation.formats.pack_json import PACK_FILE, PackInfo, pack_to_json
from reforestation.generator.chance import VERSION
from reforestation.generator.finishing import Made
from reforestation.generator.making import Selection, Workers, lacking
from reforestation.generator.recipe import USUAL_EFFORT, Recipe, kept_of, recipe_for
from reforestation.host.jobs import ProcessJob, cores
from reforestation.reasons.levels import Flaw
from reforestation.storage.files import write_for_user
from reforestation.storage.level_files import write_level
from reforestation.storage.saves import level_key
from reforestation.words.play import solution_count

_SECONDS_BETWEEN_LOOKS = 0.02


def run(options: Namespace) -> int:
    if options.expedition:
        return generate_land.run(options)
    try:
        recipe = _recipe(options)
    except ValueError as error:
        print_error(f"reforestation generate: error: {printable(error)}")
        return 2
    paths, keys = _paths(options.output, options.count), set[str]()
    for path in paths:
        check_new_level_path(path, options.force)

    def start(function: Callable[..., object], *arguments: object) -> ProcessJob:
        return ProcessJob(function, arguments)

    workers = Workers([recipe], options.seed, start, cores())
    with closing(workers), Progress("Searching", 100) as shown:
        for number, path in enumerate(paths):
            selection = Selection(recipe, made_before=keys)
            while not selection.is_over:
                share = (number + selection.share_done(workers.steps_under_way)) / len(paths)
                shown.tick(min(int(100 * share), 99))
                if not workers.feed(selection):
                    time.sleep(_SECONDS_BETWEEN_LOOKS)
            shown.stop()
            made = selection.best(must_be_good=options.style is not None)
            write_level(path, made.level)
            keys.add(level_key(made.level))
            _describe(path, made)
    pack = options.output / PACK_FILE
    if options.count and not os.path.exists(pack):
        info = PackInfo("Generated levels", intro=f"Made by version {VERSION} of the generator.")
        write_for_user(pack, pack_to_json(info).encode())
    if options.count:
        _warn_of_older_levels(options.output, paths)
    return 0


def _recipe(options: Namespace) -> Recipe:
    source = getattr(options, "from")
    kept = kept_of(level_from(source), options.keep) if source else None
    asked = options.size, options.cards, options.mechanics, options.difficulty, options.needs
    return recipe_for(*asked, options.style, options.effort or USUAL_EFFORT, kept)


def _describe(path: Path, made: Made) -> None:
    appraisal = made.appraisal
    facts = [f"par {made.level.par}", solution_count(appraisal.verdict)]
    facts += [f"rating {appraisal.rating} of 5"] if appraisal.rating else []
    facts += ["a twist"] if appraisal.twist else ["reasoned"] if appraisal.reasoned else []
    print(f"{printable(path)}: {', '.join(facts)}.", flush=True)
    if made.lacks:
        print_error(f"{printable(path)}: warning: {Flaw.BEST_FOUND(lacks=lacking(made))}")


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
