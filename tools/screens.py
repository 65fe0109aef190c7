"""Draws the game's screens, four to a picture, for a translator to read their words in place.

python -m tools.screens CODE FOLDER [INTERFACE_SIZE [SCREEN...]]
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from reforestation.cli.at_rest import fill_in
from reforestation.input.events import Resize
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.resources.catalogues import set_language
from tests.driver import Driver
from tests.every_screen import SCREENS

_WINDOW, _SHOWN = (1280, 720), (960, 540)


def picture_of(name: str, interface_size: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        driver.app.preferences.change(reduced_motion=True)
        SCREENS[name](driver)
        driver.app.preferences.change(interface_size=interface_size)
        driver.send(Resize(_WINDOW, _WINDOW))
        if driver.screen.name in ("map", "title"):
            fill_in(driver.app)
        return capture(offscreen_renderer(), driver.app.frame())


def main(code: str, folder: str, interface_size: str = "100", *names: str) -> None:
    set_language(code)
    names, (width, height) = names or tuple(SCREENS), _SHOWN
    Path(folder).mkdir(parents=True, exist_ok=True)
    for first in range(0, len(names), 4):
        sheet, some = Image.new("RGB", (2 * width, 2 * height)), names[first : first + 4]
        for at, name in enumerate(some):
            picture = picture_of(name, int(interface_size)).resize(_SHOWN, Image.Resampling.LANCZOS)
            sheet.paste(picture, (at % 2 * width, at // 2 * height))
        sheet.save(path := Path(folder, f"{code}-{interface_size}-{first // 4 + 1:02}.png"))
        print(f"{path}: {', '.join(some)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
