"""Builds the downloads that need no Python. `scripts/bundle` runs this, and then tests them."""
