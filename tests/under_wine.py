"""Runs pytest in Windows's Python, on a private X server. `scripts/test-windows` starts this."""

import os
import shutil
import sys

from tests.e2e.desktops import own_desktop
from tools.bundle.pythons import PROJECT, ROOT, Python, wine_running

# Wine has none of the fonts that come with Windows, so Debian's stand in under their names.
STAND_INS = {
    "opentype/noto/NotoSansCJK-Regular.ttc": ("YuGothM.ttc", "malgun.ttf"),
    "opentype/noto/NotoSansCJK-Bold.ttc": ("YuGothB.ttc", "malgunbd.ttf"),
    "truetype/wqy/wqy-microhei.ttc": ("msyh.ttc",),
    "truetype/lohit-devanagari/Lohit-Devanagari.ttf": ("Nirmala.ttf",),
}

if __name__ == "__main__":
    python = Python("windows", "tests")
    linters = "import-linter", "mypy", "ruff"
    python.install(
        [n for n in PROJECT["optional-dependencies"]["test"] if not n.startswith(linters)]
    )
    with own_desktop() as desktop:
        os.environ["DISPLAY"] = desktop.display
        with wine_running(python.wine):
            for font, names in STAND_INS.items():
                for name in names:
                    place = python.wine / "drive_c/windows/Fonts" / name
                    shutil.copyfile(f"/usr/share/fonts/{font}", place)
            status = python.run("-m", "pytest", "-n2", "-rs", *sys.argv[1:], PYTHONPATH=f"Z:{ROOT}")
    sys.exit(status)
