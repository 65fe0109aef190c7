"""The files that ship with the game, read and checked into plain arrays and metrics."""
