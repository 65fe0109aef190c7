"""The command line's grammar."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from glob import glob
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from reforestation import __version__
from reforestation.errors import printable
from reforestation.formats.theme_names import theme_names
from reforestation.resources.catalogues import best_match, languages
from reforestation.rules import MAX_CARDS, MAX_SIDE
from reforestation.rules.land import Difficulty
from reforestation.rules.run_moves import RunMove, parse_run_move
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.level_files import is_code

_LEVEL = "a JSON file, a jam .txt file or a share code"
_MECHANICS = ",".join(Mechanic)
_EPILOGS = {
    "check": "Par is the fewest cards that win. The hoverer is a model of a player who only tries"
    " what looks best: a good level keeps it busy for over 30 moves. A level is reasoned out if"
    " the explain command needs no guess, and a twist if it needs a move that looks wrong. Either"
    " is good. Techniques name the ideas that every solution uses.",
    "pack": 'To name the pack, put a pack.json in the folder, such as {"name": "Ponds", "author":'
    ' "Robin", "intro": "Three small islands."}. The screenshot command draws it on one sheet.',
}


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if "COMMAND: invalid choice" in message:
            message += ". Nor is there a level or a folder of that name"
        super().error(printable(message))


def _move(text: str) -> RunMove:
    try:
        return parse_run_move(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f'"{text}" is not a move: {error}') from None


def _size(least: int, most: int) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text.strip())
        if match and all(least <= int(side) <= most for side in match.groups()):
            return int(match[1]), int(match[2])
        raise argparse.ArgumentTypeError(f'"{text}" is not WxH, with each from {least} to {most}')

    return read


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number from {least} to {most}')

    return read


def _seconds(text: str) -> float:
    if re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", text):
        return float(text)
    raise argparse.ArgumentTypeError(f'"{text}" is not a number of seconds')


def _mechanics(text: str) -> list[str]:
    names = [name for name in re.split(r"[,\s]+", text.lower()) if name]
    for name in names:
        if name not in _MECHANICS.split(","):
            raise argparse.ArgumentTypeError(f'"{name}" is not one of {_MECHANICS}')
    return names


def _theme(text: str) -> str:
    if text.lower() in theme_names():
        return text.lower()
    raise argparse.ArgumentTypeError(f'"{text}" is not one of {", ".join(theme_names())}')


def _language(text: str) -> str:
    if code := best_match([text]):
        return code
    raise argparse.ArgumentTypeError(f'"{text}" is not one of {", ".join(languages())}')


def _names_a_level(word: str) -> bool:
    """Any other word is more likely a mistyped command."""
    return os.path.exists(word) or bool(re.search(r"[./\\]", word)) or is_code(word)


def _matches(word: str) -> list[str]:
    """Windows leaves * and ? to each program. A bracket is a plain part of a name there."""
    return sorted(glob(word.replace("[", "[[]"))) or [word] if re.search("[*?]", word) else [word]


def _misfit(options: argparse.Namespace) -> str:
    """Names a flag of `generate` that is not for the kind of thing being made."""
    for_levels = "size", "cards", "difficulty", "needs", "count", "style", "effort", "from", "keep"
    for name in for_levels if options.expedition else ("targets", "biome"):
        if getattr(options, name):
            mend = "Leave it out" if options.expedition else "Add --expedition"
            return f"--{name} is for {'levels' if options.expedition else 'lands'}. {mend}."
    if options.keep and not getattr(options, "from"):
        return "--keep needs a level to keep it from. Add --from LEVEL."
    return ""


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _ArgumentParser(
        prog="reforestation",
        description="A 3D board puzzle: play Forest and Lake cards until no land is bare."
        " With no command, the game opens on its title, or plays the level, folder or"
        " share code that you name.",
    )
    parser.set_defaults(level=None, text=False)
    parser.add_argument("--version", action="version", version=f"reforestation {__version__}")
    verbose = "log what happens to standard error"
    parser.add_argument("--verbose", action="store_true", help=verbose)
    language = f"one of {', '.join(languages())}"
    parser.add_argument("--language", metavar="CODE", type=_language, help=language)
    parser.add_argument("--from-launcher", action="store_true", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *flags: str) -> Callable[..., object]:
        description = f"{does[0].upper()}{does[1:]}."
        more = _EPILOGS.get(name)
        add = commands.add_parser(
            name, help=does, description=description, epilog=more
        ).add_argument
        add("--language", default=argparse.SUPPRESS, metavar="CODE", type=_language, help=language)
        if "verbose" in flags:
            add("--verbose", action="store_true", default=argparse.SUPPRESS, help=verbose)
        if "json" in flags:
            add("--json", action="store_true", help="print one JSON object a line")
        if "timeout" in flags:
            add("--timeout", type=_seconds, default=60.0, metavar="S", help="seconds a level (60)")
        if "force" in flags:
            add("--force", action="store_true", help="replace a file that is there")
        if "level" in flags:
            add("level", metavar="LEVEL", help=_LEVEL)
        if "no level" in flags:
            add("level", metavar="LEVEL", nargs="?", help=f"{_LEVEL}; or a pack, for a sheet of it")
        if "moves" in flags:
            such_as = "such as forest:b2. On a land, also trade:lake, lift:b or finish."
            add("moves", metavar="MOVE", nargs="*", default=[], type=_move, help=such_as)
        return add

    add = command("play", "open a level, a land, a folder of levels, or the campaign", "verbose")
    add("level", metavar="LEVEL", nargs="?", help=f"{_LEVEL}, or a pack: a folder or a zip")
    add("--from-launcher", action="store_true", default=argparse.SUPPRESS, help=argparse.SUPPRESS)
    add("--text", action="store_true", help="play in the terminal")
    command("edit", "open a level file in the editor", "verbose")("file", metavar="FILE", type=Path)
    command("new", "write a starter level", "force")("file", metavar="FILE", type=Path)
    check = "validate levels and lands: format, solvability, par and solution"
    add = command("check", check, "json", "timeout")
    add("paths", metavar="PATH", nargs="+", help=f"{_LEVEL}, or a pack: a folder or a zip")
    add("--fix", action="store_true", help="rewrite each file as strict JSON, with its true par")
    add = command("solve", "prove par, or that there is no solution", "json", "timeout")
    add("levels", metavar="LEVEL", nargs="+", help=_LEVEL)
    add("--all", action="store_true", help="list the solutions, up to 100")
    explain = "give the reasoning from a position to the win, or say why it is lost"
    command("explain", explain, "json", "timeout", "level", "moves")
    command("replay", "print the board at the start and after each move", "json", "level", "moves")
    screenshot = "draw a level, its solution or a whole pack to a picture, with no display"
    add = command("screenshot", screenshot, "no level", "moves", "force")
    screen = "draw this for a new player, in place of a LEVEL"
    add("--screen", choices=("title", "map"), help=screen)
    moving = "a .png or .jpg. A level's .webp or .gif shows the moves, or with none the solution."
    add("-o", "--output", metavar="FILE", type=Path, required=True, help=moving)
    add("--postcard", action="store_true", help="a still of the low, lit view, with no interface")
    add("--size", metavar="WxH", type=_size(16, 8192), help="(1280x720 for one still picture)")
    add("--quality", choices=("low", "medium", "high"), help="(as the game would choose)")
    add = command("generate", "make a level, a pack of them, or an expedition's land", "force")
    add("--seed", metavar="N", type=int, required=True)
    add("--size", metavar="WxH", type=_size(1, MAX_SIDE), help="(5x5, or to suit the difficulty)")
    add("--cards", metavar="K", type=_whole(1, MAX_CARDS), help="(to suit the size and difficulty)")
    add(
        "--with",
        dest="mechanics",
        metavar="NAMES",
        type=_mechanics,
        action="extend",
        help=f"any of {_MECHANICS} (none, or those of --from)",
    )
    add("--difficulty", metavar="1-5", type=_whole(1, 5))
    add("--needs", metavar="TECHNIQUE", action="append", default=[], help='such as "nurse tree"')
    style = "write nothing that falls short of it (aim at reasoned, and write the best)"
    add("--style", choices=("reasoned", "twist"), type=str.lower, help=style)
    add("--effort", metavar="1-5", type=_whole(1, 5), help="how long to search (3)")
    add("--from", metavar="LEVEL", help="keep its outline and words, and search the rest")
    keep = "with --from, any of hand, heights, intended, and cells such as b2"
    add("--keep", metavar="WHAT", nargs="+", action="extend", default=[], help=keep)
    add("--count", metavar="N", type=_whole(1, 10_000), help="make a pack in the folder PATH")
    add("--expedition", action="store_true", help="make a land, in place of a level")
    add("--targets", choices=[each.value for each in Difficulty], help="of a land (fair)")
    add("--biome", metavar="THEME", type=_theme, help="of a land (to suit --with)")
    add("-o", "--output", metavar="PATH", type=Path, required=True)
    command("share", "print a level's share code", "level", "timeout")
    add = command("convert", "write any level as JSON", "level", "force")
    add("-o", "--output", metavar="FILE", required=True, help="or - to print it")
    add = command("pack", "check a folder of levels, and write it as one file", "force", "timeout")
    add("folder", metavar="FOLDER", type=Path)
    add("-o", "--output", metavar="FILE.zip", type=Path, required=True)
    command("schema", "print the JSON Schema of a level file or a land")
    add = command("launcher", "add the game to the desktop's menu, or take it out")
    add("action", choices=("install", "remove"))

    words = (word for before, word in pairwise(["", *arguments]) if before != "--language")
    first = next((word for word in words if not word.startswith("-")), "")
    if first not in commands.choices and _names_a_level(first):
        arguments = ["play", *arguments]
    options, extra = parser.parse_known_args(arguments)
    # argparse stops collecting a list at the first flag, so `replay LEVEL --json MOVE` needs help.
    listed = next((name for name in ("moves", "paths", "levels") if name in options), None)
    if extra and (not listed or any(word.startswith("-") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if options.command == "screenshot":
        options.level = options.level or (extra.pop(0) if extra else None)
        if (options.level is None) == (options.screen is None):
            parser.error("screenshot takes either a LEVEL or --screen")
        if options.screen and options.postcard:
            parser.error("--postcard takes a LEVEL, and not --screen")
    if options.command == "generate" and (misfit := _misfit(options)):
        parser.error(misfit)
    if extra and listed:
        try:
            more = map(_move if listed == "moves" else str, extra)
            setattr(options, listed, [*getattr(options, listed), *more])
        except argparse.ArgumentTypeError as error:
            parser.error(str(error))
    if listed in ("paths", "levels") and sys.platform == "win32":
        setattr(options, listed, [p for word in getattr(options, listed) for p in _matches(word)])
    options.resume = options.command is None
    options.command = options.command or "play"
    return options
