"""`pack.json`, which names a folder of levels."""

import json
from dataclasses import dataclass

from reforestation.formats.fields import FORMAT, read_fields
from reforestation.formats.problems import ParseResult, Problem
from reforestation.reasons.files import FileFault

PACK_FILE = "pack.json"


@dataclass(frozen=True, slots=True)
class PackInfo:
    name: str
    author: str = ""
    intro: str = ""


def read_pack_info(data: bytes, source: str, default_name: str) -> tuple[PackInfo, ParseResult]:
    """Whatever could be read, and the problems."""
    parsed = ParseResult(source)
    fields = read_fields(data, parsed, ("$schema", "format", "name", "author", "intro"))
    if fields is None:
        return PackInfo(default_name), parsed
    if "board" in parsed.extras:
        parsed.warnings.clear()
        parsed.problems.append(Problem(FileFault.NAMED_AS_PACK()))
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    return PackInfo(name or default_name, author, intro), parsed


def pack_to_json(info: PackInfo) -> str:
    entries = {"format": FORMAT, "name": info.name, "author": info.author, "intro": info.intro}
    given = {key: value for key, value in entries.items() if value}
    return json.dumps(given, ensure_ascii=False, indent=2) + "\n"
