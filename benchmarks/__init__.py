"""Every speed figure, each as a ratio within one run. Run `python -m benchmarks`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does, and for the yardsticks too
