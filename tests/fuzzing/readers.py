"""Each parser that we wrote, with sound input for it, and a check of its answer."""

import base64
import json
import tempfile
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from reforestation.authoring.report import files_of_pack
from reforestation.errors import ReforestationError
from reforestation.formats.jam import looks_like_jam, read_jam
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.pack_json import read_pack_info
from reforestation.formats.share_code import find_codes, read_code, share_code, wrap
from reforestation.host.sound.composer import Composer
from reforestation.resources import scores
from reforestation.rules import start
from reforestation.storage.archives import zipped
from reforestation.storage.level_files import read_any
from tests.inputs import INPUTS
from tests.levels import ISLAND, NURSE, VALLEY

SAMPLES = INPUTS.parent


class Reader(NamedTuple):
    read: Callable[[bytes], object]
    samples: list[bytes]


def check(parsed):
    """It is a level that plays and survives saving, or it has faults that are safe to print."""
    assert parsed.level or parsed.problems
    check_messages(parsed)
    for level in filter(None, (parsed.level, *parsed.readings.values())):
        start(level)
        again = read_level(level_to_json(level).encode(), "a", level.name)
        assert again.level and (again.level.board, again.level.hand) == (level.board, level.hand)


def check_messages(parsed):
    for found in (*parsed.problems, *parsed.warnings, *parsed.slips)[:50]:
        assert found.code != "unexpected"
        assert not any(char < " " or "\x7f" <= char <= "\x9f" for char in str(found))


def level(data):
    check(read_any(data, "a", "a"))


def pack(data):
    info, parsed = read_pack_info(data, "a", "a", ["a.json", "é.json"])
    assert info.name
    check_messages(parsed)


def codes(data):
    for parsed in find_codes(data.decode(errors="replace")):
        check(parsed)


def code_body(data):
    """With a right checksum, which a changed code would never have."""
    for version in 1, 2:
        check(read_code(wrap(data, version)))


def jam(data):
    looks_like_jam(data)
    check(read_jam(data, "a", "a"))


def zip_file(data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "p.zip")).write_bytes(data)
        found = list(files_of_pack(path))
    assert any(parsed.level or parsed.problems for parsed in found)
    for parsed in found:
        check_messages(parsed)


def zip_names(data):
    """A line for each file, in a zip that is otherwise sound."""
    names = data.decode(errors="replace").replace("\0", "").split("\n")[:50]
    zip_file(zipped({name[:16_000] or "a": b"{}" for name in names}))


def score(data):
    scores.instruments()
    with tempfile.TemporaryDirectory() as folder, patch.object(scores, "MUSIC", Path(folder)):
        Path(folder, "mine.toml").write_bytes(data)
        try:
            music = scores.score.__wrapped__("mine")
        except ReforestationError as error:
            assert "mine.toml" in str(error)
            return
    composer = Composer(music, Random(0))
    for greenness in 0, 0.5, 1:
        composer.next_bar(greenness)


def _body_of(code):
    return base64.b32decode(code[4:] + "=" * (-len(code[4:]) % 8))[:-4]


_WORDY = replace(VALLEY, intro="Mind the fire. " * 9, intended=NURSE.solution, notes={"a": [1]})
_CODES = [share_code(one) for one in (NURSE, ISLAND, _WORDY)]
_LEVEL_FILES = [*SAMPLES.glob("typed/*/*.json"), *INPUTS.glob("[kr]e*/*.json")]
_PACK = {"name": "Mine", "theme": "embers", "order": ["é.json", "b"], "notes": [{"a": 1}]}
READERS = {
    "levels": Reader(
        level, [level_to_json(_WORDY).encode(), *(p.read_bytes() for p in sorted(_LEVEL_FILES))]
    ),
    "packs": Reader(pack, [json.dumps(_PACK, ensure_ascii=False).encode()]),
    "codes": Reader(codes, [_CODES[0].encode(), "Try {},\n> {} and {}!".format(*_CODES).encode()]),
    "code bodies": Reader(
        code_body, [*map(_body_of, _CODES), b"\1" + zlib.compress(_body_of(_CODES[0])[1:], 0, -15)]
    ),
    "jam files": Reader(jam, [b"F: 0,0 1,0\nL: 1,0 2,0\nM: 4,4\nH: F L F\n", b"```\n> F:\n> H: F"]),
    "zips": Reader(zip_file, [path.read_bytes() for path in sorted(INPUTS.glob("zips/*"))]),
    "names in zips": Reader(zip_names, ["Woods/é 1.json\nWoods/b/pack.json\nWoods/c.txt".encode()]),
    "scores": Reader(score, [(scores.MUSIC / "first-shoots.toml").read_bytes()]),
}
