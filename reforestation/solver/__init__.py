"""Exact answers about positions, and the tools built on them. See docs/solver.md."""
