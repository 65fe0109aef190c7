"""Levels as text: JSON files, the jam game's files and share codes. No disk access here."""
