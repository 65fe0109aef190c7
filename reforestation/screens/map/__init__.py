"""The map of islands, and the title and the ending that are shown over it."""
