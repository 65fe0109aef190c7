import time


def eventually(condition, seconds=30):
    """The condition's value once it is true. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return value
