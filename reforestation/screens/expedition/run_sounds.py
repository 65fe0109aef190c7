"""The sounds of a move in an expedition. A chain gains a voice as it grows, and ends in a swell."""

from reforestation.rules import Move
from reforestation.rules.land import Land
from reforestation.rules.run_moves import Lift, RunMove, Trade
from reforestation.screens.expedition.tally import Tally
from reforestation.screens.machine import Machine
from reforestation.screens.parts.move_sounds import sound_move

LONG_CHAIN = 8
_FIRST_BELL, _PULSE_EVERY, _MOST_WAVES = 5, 5, 30


def sound_run_move(machine: Machine, land: Land, move: RunMove, tally: Tally, pace: float) -> None:
    def play(name: str, time: float) -> None:
        machine.play_sound(name, time / pace)

    outcome, end = tally.outcome, tally.times[-1] if tally.times else 0.0
    card = move.card if isinstance(move, Move) else None
    sound_move(machine, card, outcome.events, [time / pace for time in tally.times])
    if isinstance(move, Lift | Trade):
        play("mist" if isinstance(move, Lift) else "card", 0)
    for wave, time in enumerate(tally.wave_times()[:_MOST_WAVES], 1):
        if wave >= _FIRST_BELL:
            play(f"chain/{wave - _FIRST_BELL + 1}", time)
        if wave % _PULSE_EVERY == 0:
            play(f"pulse/{wave // _PULSE_EVERY}", time)
    if outcome.chain >= LONG_CHAIN:
        play("swell", end + 0.15)
    if (reached := tally.time_of(outcome.run.target)) is not None:
        play("target", reached + 0.05)
    if any(tally.time_of(least) is not None for _medal, least in land.medal_scores):
        play("landmark", end + 0.5)
    elif outcome.arrivals:
        play("home", end + 0.8)
