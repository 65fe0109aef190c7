"""Starts a player who wins runs without pause, kills it at a random moment, and checks the save."""

import random
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.expeditions.records import past_runs
from reforestation.playthrough.expeditions.run_log import RunLog
from tests.driver import player_in
from tests.lands import FIRST_WIN
from tests.storage.killing import start_and_kill


def trip_number(number):
    """Each is a game of its own, and all are won alike."""
    return replace(first_trip(), week=str(number))


def play_for_ever(home, report):
    player = player_in(home)
    for number in count(len(past_runs(player.saves))):
        log = RunLog(trip_number(number), player)
        for move in FIRST_WIN[len(log.moves) :]:
            log.make(move)
            report.send("m")


def moves_saved(home):
    player = player_in(home)
    won = past_runs(player.saves)
    assert all(run.score == 134 for run in won) and len({run.week for run in won}) == len(won)
    saved = len(won) * len(FIRST_WIN) + len(RunLog(trip_number(len(won)), player).moves)
    assert not player.saves.store.notices
    return saved


def main(home, times):
    rng, saved, kills = random.Random(5), 0, 0
    for _ in range(times):
        told, killed = start_and_kill(rng, play_for_ever, home)
        kills += killed
        saved, before = moves_saved(home), saved
        assert saved - before - len(told) in (0, 1)
    print(kills, saved)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
