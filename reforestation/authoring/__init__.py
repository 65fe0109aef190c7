"""Checking, mending and packing levels, for the commands, the editor and Python alike."""
