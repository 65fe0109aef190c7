"""A player who only deduces: first which moves are needed, then their order."""
