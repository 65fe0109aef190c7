"""`python -m tests.fuzzing EXAMPLES [READER...]`: the long form, with new inputs each time."""

import sys

from tests.fuzzing.readers import READERS
from tests.fuzzing.searches import search_for_crashes, search_for_slowness

if __name__ == "__main__":
    examples = int(sys.argv[1])
    for name in sys.argv[2:] or READERS:
        search_for_crashes(READERS[name], examples, seeded=False)
        search_for_slowness(READERS[name], examples // 5, seeded=False)
        print(
            f"{name}: no crash in {examples} inputs, and none slow in {examples // 5}.", flush=True
        )
