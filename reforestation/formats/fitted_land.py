"""A made land with its targets at each difficulty, and how that is kept as one line of a file."""

import json
from dataclasses import replace
from typing import NamedTuple

from reforestation.formats.land_json import land_to_document, read_land
from reforestation.rules.land import Difficulty, Land
from reforestation.rules.level import UNTITLED
from reforestation.rules.run_moves import RunMove, parse_run_move


class Goals(NamedTuple):
    targets: tuple[int, ...]
    steps: tuple[int, ...]


class FittedLand(NamedTuple):
    seed: int
    calm: Land
    fair: Goals
    hard: Goals
    moves: tuple[RunMove, ...]  # the planner's, which win at every difficulty

    def at(self, difficulty: Difficulty) -> Land:
        if difficulty is Difficulty.CALM:
            return self.calm
        targets, steps = self.fair if difficulty is Difficulty.FAIR else self.hard
        return replace(self.calm, targets=targets, steps=steps)


def fitted_to_line(fitted: FittedLand) -> str:
    document = {
        "seed": fitted.seed,
        "land": land_to_document(fitted.calm),
        "fair": fitted.fair._asdict(),
        "hard": fitted.hard._asdict(),
        "moves": " ".join(map(str, fitted.moves)),
    }
    return json.dumps(document, separators=(",", ":"))


def read_fitted(line: str, source: str) -> FittedLand:
    document = json.loads(line)
    calm = read_land(json.dumps(document["land"]).encode(), source, UNTITLED).require_land()
    fair, hard = (
        Goals(tuple(document[key]["targets"]), tuple(document[key]["steps"]))
        for key in ("fair", "hard")
    )
    moves = tuple(map(parse_run_move, document["moves"].split()))
    return FittedLand(document["seed"], calm, fair, hard, moves)
