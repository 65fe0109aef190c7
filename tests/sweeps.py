"""A sweep is sampled, unless the tests are run with `--full`, as they are in CI."""

import os

FLAG = "REFORESTATION_FULL_TESTS"  # set by `--full`, and inherited by pytest's workers


def is_full():
    return bool(os.environ.get(FLAG))


def amount(full, quick):
    return full if is_full() else quick


def sample(items, count, offset=0):
    """All of them, or else about `count`, evenly spread. Another `offset` gives others."""
    items = list(items)
    step = 1 if is_full() else max(len(items) // count, 1)
    return items[offset % step :: step]
