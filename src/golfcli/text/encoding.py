"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import io
from contextlib import suppress

from golfcli.errors import BinaryDataError

# With more to choose from, the library garbles many small files that are in Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def encoding_of(data: bytes, *, is_whole: bool) -> str:
    """Valid UTF-8 is not put to the library, which may misjudge it, and is slow to import."""
    with suppress(UnicodeDecodeError):
        text = codecs.getincrementaldecoder("utf-8")().decode(data, final=is_whole)
        return _unless_binary("utf-8-sig", text)
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_ENCODINGS).best()
    return _unless_binary(found.encoding if found else "", str(found))


def _unless_binary(encoding: str, text: str) -> str:
    if not encoding or "\0" in text:
        raise BinaryDataError(
            "this is binary data, not text",
            "save it as plain UTF-8 text; from a spreadsheet, save it as CSV",
        )
    return encoding


def decode(data: bytes) -> str:
    """The text of a whole file, in which every line ends with a line feed."""
    return io.TextIOWrapper(io.BytesIO(data), encoding_of(data, is_whole=True)).read()
