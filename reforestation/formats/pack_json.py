"""`pack.json`, which names a folder of levels."""

import json
from dataclasses import asdict, dataclass

from reforestation.formats.fields import has_key, read_fields, read_object
from reforestation.formats.json_text import Node
from reforestation.formats.problems import ParseResult, Problem
from reforestation.formats.versions import Format
from reforestation.reasons.files import FileFault

PACK_FILE = "pack.json"
PACK_FORMAT = Format[Node]()
_KEYS = "$schema", "format", "name", "author", "intro"


@dataclass(frozen=True, slots=True)
class PackInfo:
    name: str
    author: str = ""
    intro: str = ""


def read_pack_info(data: bytes, source: str, default_name: str) -> tuple[PackInfo, ParseResult]:
    """Whatever could be read, and the problems."""
    parsed = ParseResult(source)
    root = read_object(data, parsed)
    # Before the version is looked at, since a level's may be higher than any pack's.
    if root and has_key(root, "board"):
        parsed.problems.append(Problem(FileFault.NAMED_AS_PACK()))
        root = None
    if not root or not (fields := read_fields(root, parsed, _KEYS, PACK_FORMAT)):
        return PackInfo(default_name), parsed
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    return PackInfo(name or default_name, author, intro), parsed


def pack_to_json(info: PackInfo) -> str:
    entries = {"format": PACK_FORMAT.version, **asdict(info)}
    given = {key: value for key, value in entries.items() if value}
    return json.dumps(given, ensure_ascii=False, indent=2) + "\n"
