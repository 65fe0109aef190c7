"""Small files that are easy to misread, to refuse wrongly, or to damage by saving."""

from pathlib import Path

INPUTS = Path(__file__).parent / "samples" / "inputs"
