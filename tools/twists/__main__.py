"""`make` fills the outlines, and `deal` shuffles levels for blind play."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from tools.twists.blind import deal
from tools.twists.candidates import make, outlines


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.twists", description=__doc__)
    parser.add_argument("job", choices=("make", "deal"))
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("seed", type=int)
    parser.add_argument("names", nargs="*", help="outlines to make, or files to deal")
    parser.add_argument("--players", type=int, default=1)
    options = parser.parse_intermixed_args()
    if options.job == "deal":
        deal(list(map(Path, options.names)), options.players, options.seed, options.folder)
        return
    options.folder.mkdir(parents=True, exist_ok=True)
    wanted = [each for each in outlines() if each.name in options.names or not options.names]
    with ProcessPoolExecutor() as pool:
        made = pool.map(make, wanted, repeat(options.seed), repeat(options.folder))
        for outline, is_made in zip(wanted, made, strict=True):
            print(outline.name, "made" if is_made else "missed", flush=True)


if __name__ == "__main__":
    main()
