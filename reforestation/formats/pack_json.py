"""`pack.json`, which names a folder of levels."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace

from reforestation.formats.decoding import file_name_as_text, visible
from reforestation.formats.fields import NOTES, Fields, has_key, read_fields, read_values
from reforestation.formats.json_text import Node
from reforestation.formats.problems import ParseResult, Problem, quoted
from reforestation.formats.versions import Format
from reforestation.reasons import Code
from reforestation.reasons.files import FileFault, JsonFault, KeyFault
from reforestation.resources.palettes import Palette

PACK_FILE = "pack.json"
PACK_FORMAT = Format[Node]()
_KEYS = "$schema", "format", "name", "author", "intro", "theme", "palette", "order", "side", NOTES
_FOR_A_PACK: dict[Code, Code] = {
    JsonFault.EMPTY_FILE: FileFault.EMPTY_PACK_FILE,
    JsonFault.NOT_AN_OBJECT: FileFault.PACK_NOT_AN_OBJECT,
}


@dataclass(frozen=True, slots=True)
class PackInfo:
    name: str
    author: str = ""
    intro: str = ""
    theme: str = ""
    order: tuple[str, ...] = ()  # the names that come first, spelled as they are in the folder
    missing: tuple[str, ...] = ()  # the names that are listed too, but are not there
    palette: Palette = field(default_factory=dict, hash=False)
    side: tuple[str, ...] = ()  # the levels that lie off the route


def read_pack_info(
    data: bytes, source: str, default_name: str, names: Collection[str] = ()
) -> tuple[PackInfo, ParseResult]:
    """What could be read, and the problems. `names` are the pack's levels and subfolders."""
    parsed = ParseResult(source)
    values = read_values(data, parsed)
    root = values[0] if values else None
    if len(values) > 1 or (root and root.pairs is None):
        root, parsed.problems = None, [Problem(FileFault.PACK_NOT_AN_OBJECT())]
    parsed.problems = [
        replace(problem, reason=_FOR_A_PACK[code]()) if code in _FOR_A_PACK else problem
        for problem in parsed.problems
        for code in [problem.reason.code]
    ]
    # Before the version is looked at, since a level's may be higher than any pack's.
    if root and has_key(root, "board"):
        parsed.problems.append(Problem(FileFault.NAMED_AS_PACK()))
        root = None
    if not root or not (fields := read_fields(root, parsed, _KEYS, PACK_FORMAT)):
        return PackInfo(default_name), parsed
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    theme, (order, missing) = fields.theme(), _listed(fields, "order", names)
    palette, (side, _) = fields.palette(), _listed(fields, "side", names)
    return PackInfo(
        name or default_name, author, intro, theme, order, missing, palette, side
    ), parsed


def _listed(
    fields: Fields, key: str, names: Collection[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The listed names that are in the pack, and those that are not."""
    if not (node := fields.nodes.get(key)):
        return (), ()
    if node.items is None or not all(isinstance(item.scalar, str) for item in node.items):
        fields.ignore(key, KeyFault.IGNORED_FILES(key=key))
        return (), ()
    # A pack must play the same on systems that do and do not mind letter case.
    spelled = {_folded(name): name for name in names} | {name: name for name in names}
    present, missing = [], []
    for item in node.items:
        written = str(item.scalar).strip()
        if name := spelled.get(written) or spelled.get(_folded(written)):
            present.append(name)
        else:
            missing.append(written)
            fields.warn(item, KeyFault.NOT_IN_PACK(key=key, found=quoted(written)))
    return tuple(dict.fromkeys(present)), tuple(missing)


def _folded(name: str) -> str:
    return file_name_as_text(visible(name)).casefold()


def pack_to_json(info: PackInfo) -> str:
    entries = {"format": PACK_FORMAT.version, **asdict(info)}
    given = {key: value for key, value in entries.items() if value}
    return json.dumps(given, ensure_ascii=False, indent=2) + "\n"
