"""The screens of an expedition: choosing a land, playing it, and looking back at it."""
