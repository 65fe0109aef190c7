"""Expeditions as a player has them: the lands on offer, a run, and the records."""
