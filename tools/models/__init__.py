"""Makes every file in assets/models. Run `python -m tools.models`.

Models are built with z up and one unit to a tile, standing on the origin.
"""
