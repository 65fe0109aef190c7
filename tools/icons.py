"""Draws the game's icon in each desktop's format. Run `python -m tools.icons`."""

from PIL import Image

from reforestation.resources.shipped import ASSETS
from reforestation.ui.canvas import Canvas
from reforestation.ui.card_art import pine


def icon(side: int) -> Image.Image:
    canvas = Canvas(side, side, "#F6EFD6")
    canvas.oval("#FAD98A", 76, 25, 13)
    canvas.oval("#7FBB5E", 44, 100, 85, 34)
    canvas.oval("#F0DFB2", 70, 84, 25, 10)
    canvas.oval("#48AEDB", 70, 84, 21, 7.5)
    pine(canvas, 66, 73, 42, "#62B060", "#45924F")
    pine(canvas, 36, 86, 76, "#35935F", "#246E4E")
    return Image.frombytes("RGBa", (side, side), canvas.pixels(corner_radius=22)).convert("RGBA")


if __name__ == "__main__":
    folder = ASSETS / "icons"
    for side in 64, 256:
        icon(side).save(folder / f"icon-{side}.png", optimize=True)
    icon(256).save(folder / "icon.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])
    icon(1024).save(folder / "icon.icns", append_images=[icon(2**power) for power in range(5, 10)])
