"""The names in a zip, which each desktop writes in its own way."""

import re
import struct
import zlib
from contextlib import suppress
from zipfile import ZipInfo

from reforestation.resources.code_pages import Decoded, code_pages, decoded

_NAMED_IN_UTF8 = 1 << 11
_UNICODE_PATH = 0x7075
_ZIP_STANDARDS_PAGE = 437


def names_of(entries: list[ZipInfo]) -> tuple[list[str], int | None]:
    """The names, with slashes between folders, and the code page of any that are not Unicode."""
    declared = list(map(_declared_name, entries))
    # Read together, as one short name in a code page could pass for UTF-8, which Finder writes.
    pairs = zip(entries, declared, strict=True)
    others = "\0".join(entry.orig_filename for entry, name in pairs if name is None)
    found = decoded(others.encode("cp437"), code_pages().zip_names)
    if not found or found.text.count("\0") != others.count("\0"):
        found = Decoded(others, _ZIP_STANDARDS_PAGE)
    text = found.text
    if found.code_page and len(text) == len(others):
        # Read a byte to a letter, the second half of a Japanese character may be a backslash.
        text = re.sub(r"(?<=[^\x00-\x7f])\\", "\ufffd", text)
    read = iter(text.split("\0"))
    names = (next(read) if name is None else name for name in declared)
    return [name.replace("\\", "/") for name in names], found.code_page  # as PowerShell writes


def _declared_name(entry: ZipInfo) -> str | None:
    """None where the zip does not say which letters its bytes stand for."""
    written = entry.orig_filename
    if entry.flag_bits & _NAMED_IN_UTF8 or "\0" in written:
        return written.partition("\0")[0]
    # The field holds a checksum of the plain name, in case a program renamed only that.
    start = b"\1" + zlib.crc32(written.encode("cp437")).to_bytes(4, "little")
    at = 0
    while at + 4 <= len(entry.extra):
        kind, size = struct.unpack_from("<HH", entry.extra, at)
        field, at = entry.extra[at + 4 : at + 4 + size], at + 4 + size
        if kind == _UNICODE_PATH and field.startswith(start) and b"\0" not in field[5:]:
            with suppress(UnicodeDecodeError):
                return field[5:].decode() or None
    return written if written.isascii() else None
