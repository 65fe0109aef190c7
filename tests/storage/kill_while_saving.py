"""Starts a player who saves without pause, kills it at a random moment, and checks the save."""

import random
import sys
from itertools import count
from pathlib import Path

from reforestation import Card, Level, Move
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.resuming import last_played, remember
from reforestation.playthrough.ways.way import Way
from reforestation.storage.draft import Draft
from reforestation.storage.saves import Saves, level_key
from reforestation.storage.settings import SettingsFile
from reforestation.storage.store import Store
from tests.storage.killing import start_and_kill

LONG = Level(("....",), (Card.FOREST, Card.LAKE))


def numbered(number):
    row = f"{number:020b}".replace("0", "L").replace("1", "#")
    return Level((row + ".",), (Card.FOREST,))


def others(folder, store):
    draft = Draft(folder / "mine.json", folder / "drafts", store)
    return draft, SettingsFile(folder / "settings.json", store)


def play_for_ever(folder, first, report):
    saves = Saves(folder, Store())
    attempt = Attempt(LONG, saves)
    draft, settings = others(folder, saves.store)
    for number in count(first):
        remember(Way(numbered(number)), saves)
        Attempt(numbered(number), saves).play(Move.parse("forest:u1"))
        saves.journal.add(f"endless.1.{number}")
        settings.change(window_position=(number, 0))
        draft.change(numbered(number))
        if number % 3 == 0:
            draft.save(draft.level)
        report.send("w")
        attempt.restart() or attempt.play(Move.parse("forest:a1"))
        report.send("m")


def steps_saved(saves):
    attempt = Attempt(LONG, saves)
    return len(saves.store.read(saves.moves_file(attempt.key), lambda save: save["steps"]) or ())


def main(folder, times):
    rng, solved, steps, kills = random.Random(5), 0, 0, 0
    for _ in range(times):
        told, killed = start_and_kill(rng, play_for_ever, folder, solved)
        kills += killed
        solved += told.count("w")
        saves = Saves(folder, Store())
        assert last_played(saves).level.board[0].endswith(".")
        assert all(saves.has(level_key(numbered(number))) for number in range(solved))
        steps, before = steps_saved(saves), steps
        assert steps - before - told.count("m") in (0, 1)
        assert saves.winning_moves(level_key(numbered(solved - 1)))
        assert saves.journal.count("endless.") >= solved
        draft, settings = others(folder, saves.store)
        draft.close()
        assert draft.level.board in (numbered(solved - 1).board, numbered(solved).board)
        assert settings.current.window_position[0] in (solved - 1, solved)
        assert not saves.store.notices
    print(kills, solved)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
