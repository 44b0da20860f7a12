"""Bytes to text, in the encodings and line ends that editors and spreadsheets save."""

import codecs
import re

from golfcli.errors import BinaryDataError

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\x1f\x8b")
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


def may_be_cut_mark(start: bytes) -> bool:
    """Whether more bytes are needed to tell the encoding."""
    return any(mark != start and mark.startswith(start) for mark in _MARKS)


def decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    """A decoder chosen by the first bytes. Pass each line that it gives through `mend`."""
    for mark, name in _MARKS.items():
        if start.startswith(mark):
            return codecs.getincrementaldecoder(name)("replace")
    sample = start[:4096]
    controls = len(_CONTROL_BYTES.findall(sample))
    if sample.startswith(_BINARY_STARTS) or controls > max(2, len(sample) // 20):
        raise BinaryDataError(
            "this is binary data, not text",
            "save it as plain UTF-8 text; from a spreadsheet, save it as CSV",
        )
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def mend(line: str) -> str:
    """Drop a byte-order mark, and read a line that was not UTF-8 as Windows-1252."""
    line = line.removeprefix("\ufeff")
    if _NOT_UTF8.search(line):
        return line.encode(errors="surrogateescape").decode("cp1252", "replace")
    return line


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    text = unify_line_ends(decoder_for(data).decode(data, final=True))
    return text if text.isascii() else "\n".join(map(mend, text.split("\n")))
