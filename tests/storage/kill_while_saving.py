"""Forks a player who saves without pause, kills it at a random moment, and checks the save."""

import os
import random
import signal
import sys
import time
from itertools import count
from pathlib import Path

from reforestation import Card, Level, Move
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.open_level import OpenLevel, remember, resume
from reforestation.storage.saves import Saves, level_key
from reforestation.storage.store import Store

LONG = Level(("....",), (Card.FOREST, Card.LAKE))


def numbered(number):
    row = f"{number:020b}".replace("0", "L").replace("1", "#")
    return Level((row + ".",), (Card.FOREST,))


def play_for_ever(folder, first, report):
    saves = Saves(folder, Store())
    attempt = Attempt(LONG, saves)
    for number in count(first):
        remember(OpenLevel(numbered(number)), saves)
        Attempt(numbered(number), saves).play(Move.parse("forest:u1"))
        os.write(report, b"w")
        attempt.restart() or attempt.play(Move.parse("forest:a1"))
        os.write(report, b"m")


def steps_saved(saves):
    attempt = Attempt(LONG, saves)
    return len(saves.store.read(saves.moves_file(attempt.key), lambda save: save["steps"]) or ())


def main(folder):
    rng, solved, steps, kills = random.Random(5), 0, 0, 0
    for _ in range(200):
        heard, report = os.pipe()
        if not (child := os.fork()):
            play_for_ever(folder, solved, report)
        os.close(report)
        with open(heard, "rb") as pipe:
            told = pipe.read(1)
            time.sleep(rng.uniform(0, 0.004))
            os.kill(child, signal.SIGKILL)
            kills += os.waitpid(child, 0)[1] == signal.SIGKILL
            told += pipe.read()
        solved += told.count(b"w")
        saves = Saves(folder, Store())
        assert resume(saves, False).level.board[0].endswith(".")
        assert all(saves.has(level_key(numbered(number))) for number in range(solved))
        steps, before = steps_saved(saves), steps
        assert steps - before - told.count(b"m") in (0, 1)
        assert not saves.store.notices
    print(kills, solved)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
