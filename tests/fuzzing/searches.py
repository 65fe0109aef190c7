"""Hypothesis's two searches of a reader: for a crash, and for time that outgrows the input."""

import gc
import time

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.mutation import mutated

_SMALL, _GROWTH = 8000, 8  # bytes, and how many times larger the second input is
# Linear time gives 8, and its square 64. Below the floor, noise outweighs either.
_MOST_RATIO, _FLOOR_SECONDS = 24, 0.08
_PIECES = [
    *"~`\"'“”‘’«»{}[]:,/*#>\\ \t\n-.019aFLx|",
    *("```", "~~~", "//", "/*", "RF1-", "F:", "\u200b", "\u0316", "\u0301", "…", "\u00a0", "森"),
]


def _settings(examples, seeded, **more):
    return settings(
        max_examples=examples,
        derandomize=seeded,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )


def search_for_crashes(reader, examples, seeded=True):
    @_settings(examples, seeded)
    @given(st.sampled_from(reader.samples).flatmap(mutated) | st.binary())
    def search(data):
        reader.read(data)

    search()


@st.composite
def _runs(draw, samples):
    """What comes before, a piece to repeat, and what comes after."""
    sample = draw(st.sampled_from(samples))
    at = draw(st.integers(0, len(sample)))
    own = st.integers(1, 40).map(lambda length: sample[at : at + length] or b" ")
    made = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=3).map("".join).map(str.encode)
    return sample[:at], draw(own | made), sample[at:] * draw(st.booleans())


def _seconds(read, before, piece, after, size):
    data = before + piece * (size // len(piece)) + after
    gc.disable()  # its pauses depend on all else that the process holds
    try:
        began = time.process_time()
        read(data)
        return time.process_time() - began
    finally:
        gc.enable()


def outgrows_its_input(read, *run):
    """Only if it does so three times of three."""
    for _ in range(3):
        large = _seconds(read, *run, _SMALL * _GROWTH)
        if large < _FLOOR_SECONDS or large < _MOST_RATIO * _seconds(read, *run, _SMALL):
            return False
    return True


def search_for_slowness(reader, examples, seeded=True):
    @_settings(examples, seeded, phases=[Phase.generate])
    @given(_runs(reader.samples))
    def search(run):
        assert not outgrows_its_input(reader.read, *run)

    search()
