"""Screens on which an island is only looked at: the title, and taking its picture."""
