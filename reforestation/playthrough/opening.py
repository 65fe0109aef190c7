"""From what a user names, drops or pastes, to a way to play it."""

import os
from pathlib import Path
from typing import NamedTuple

from reforestation.formats.level_json import read_level
from reforestation.formats.problems import ParseResult
from reforestation.formats.share_code import find_codes
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.resuming import enter
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.playthrough.ways.way import Way
from reforestation.rules import Level
from reforestation.storage.level_files import codes_of, read_source
from reforestation.storage.own_packs import pack_of_pasted
from reforestation.storage.packs import is_pack, look_of_folder, with_pack_details


class Opened(NamedTuple):
    way: Way | Trip
    files: list[ParseResult]  # those that were read on the way, which may have warnings
    damaged_codes: list[ParseResult]

    @property
    def trouble(self) -> str:
        """The worst of it, in one line."""
        if damaged := self.damaged_codes:
            count = ngettext(
                "{count} code is left out.", "{count} codes are left out.", len(damaged)
            )
            return sentences(count, f"{damaged[0].source}: {damaged[0].problems[0]}")
        for parsed in reversed(self.files):
            if faults := parsed.problems or parsed.warnings:
                return f"{Path(parsed.source).name}: {faults[0]}"
        return ""


def open_source(source: str, player: Player, may_wait: bool = False) -> Opened:
    """A level, a land, a pack, or some share codes, which become a pack. Raises `LevelError`."""
    codes, damaged = codes_of(source), list[ParseResult]()
    if len(codes) > 1 and (levels := [parsed.level for parsed in codes if parsed.level]):
        damaged = [parsed for parsed in codes if parsed.problems]
        more, first = len(levels) - 1, levels[0].name
        name = ngettext("{name} and {count} more", "{name} and {count} more", more, name=first)
        source = str(pack_of_pasted(player.folders, levels, name if more else first))
    if is_pack(Path(source)):
        way = enter(LevelSet(Path(os.path.abspath(source))), player)
        entries = way.level_set.entries[: way.level_set.entries.index(way.entry) + 1]
        files = [pack.parsed for pack in way.level_set.packs] + [e.parsed for e in entries]
        return Opened(way, files, damaged)
    parsed = read_source(source, may_wait)
    if land := parsed.as_land:
        return Opened(
            Trip(land.require_land(), path=land.path, warning=land.first_warning), [land], []
        )
    level, path, warning = parsed.require(), parsed.path, parsed.first_warning
    if not path:
        return Opened(SharedLevel(level, warning=warning), [parsed], [])
    look = look_of_folder(path.parent)
    return Opened(LevelFile(level, path, look=look, warning=warning), [parsed], [])


def pasted_levels(text: str) -> list[ParseResult]:
    """A level's JSON, whose words may quote a code, or else the codes in a message."""
    if "board" not in text:
        return find_codes(text)
    parsed = read_level(text.encode(errors="replace"), "", _("Pasted level"))
    return [parsed] if parsed.level or parsed.as_land else find_codes(text) or [parsed]


def standalone_level(way: Way) -> Level:
    """The level for a code or a copy, which should look as it does here."""
    return way.look.given_to(with_pack_details(way.level, way.path))
