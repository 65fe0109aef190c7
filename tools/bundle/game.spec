# For PyInstaller, which runs it with the names that it uses. Its argument is the unpacked wheel.
import json
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

site = Path(sys.argv[1]).absolute()
game, icons = site / "reforestation", site / "reforestation/assets/icons"
sys.path.insert(0, str(site))
from reforestation import __version__

# Commands are imported by name, so all of the game's modules are listed.
modules = [
    ".".join(path.relative_to(site).with_suffix("").parts).removesuffix(".__init__")
    for path in game.rglob("*.py")
]
weights = [f"**/SourceSansPro-{weight}.ttf" for weight in ("Regular", "Semibold", "Bold")]
UNUSED = """
    _hashlib _ssl ssl _bz2 _lzma _uuid _sqlite3 sqlite3 tkinter readline curses setuptools pygments markdown_it
    PIL._avif PIL._imagingcms PIL._imagingtk PIL.ImageQt numpy.f2py numpy.distutils
"""
# Importing the first writes the second into comtypes' folder, where the next build would find it.
SELF_WRITING = ["comtypes.client", "comtypes.gen"]
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(site)],
    binaries=collect_dynamic_libs("glfw"),
    datas=[
        *((str(game / folder), f"reforestation/{folder}") for folder in ("assets", "levels")),
        *collect_data_files("font_source_sans_pro", includes=weights),
    ],
    hiddenimports=[*modules, *collect_submodules("glcontext"), "_cffi_backend"],
    excludes=[*UNUSED.split(), *SELF_WRITING],
)

# The graphics driver is loaded into our process, and needs the system's own copies of the first.
# The others are part of Windows 10.
THE_SYSTEMS = re.compile(r"lib(stdc\+\+|gcc_s|z)\.so|api-ms-win|ucrtbase", re.IGNORECASE)


def is_ours(source):
    return any(Path(source).absolute().is_relative_to(folder) for folder in (sys.prefix, site))


found.binaries = [b for b in found.binaries if is_ours(b[1]) and not THE_SYSTEMS.match(b[0])]
kept = {Path(name).as_posix() for name, *_ in found.binaries}
found.datas = [d for d in found.datas if d[2] != "SYMLINK" or d[1] in kept]
# PyInstaller's hook for uniseg takes its 10 MB manual too.
found.datas = [d for d in found.datas if Path(d[0]).parts[:2] != ("uniseg", "docs")]
sources = [source for _, source, _ in (*found.pure, *found.binaries, *found.datas)]
inside = [Path(s).relative_to(sys.prefix).as_posix() for s in sources if Path(s).is_relative_to(sys.prefix)]
(site / "taken.json").write_text(json.dumps(inside))


def details(name):
    """What Windows shows in a file's properties, and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, __version__.split(".")), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription"), "Reforestation")
    texts |= {"ProductVersion": __version__, "OriginalFilename": f"{name}.exe"}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in texts.items()])
    english = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), english])


def program(name, console):
    windows = sys.platform == "win32"
    more = {"icon": str(icons / "icon.ico"), "version": details(name)} if windows else {}
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **more)


code = PYZ(found.pure)
if sys.platform == "linux":
    programs = [program("reforestation", True)]
else:
    programs = [program("reforestation-cli", True), program("Reforestation", False)]
folder = COLLECT(*programs, found.binaries, found.datas, upx=False, name="Reforestation")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Reforestation.app",
        icon=str(icons / "icon.icns"),
        bundle_identifier="game.reforestation",
        version=__version__,
        info_plist={"CFBundleExecutable": "Reforestation", "NSHighResolutionCapable": True},
    )
