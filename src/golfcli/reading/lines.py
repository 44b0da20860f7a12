"""Bytes to lines, in constant memory and without waiting for more than has arrived."""

import re
from collections.abc import Callable, Iterator

from golfcli import limits
from golfcli.text.encoding import decoder_for, may_be_cut_mark, mend, unify_line_ends

_CHUNK_BYTES = 16 * 1024  # small enough for a batch of words to stay in the CPU cache
_UNICODE_LINE_END = re.compile("[\x85\u2028\u2029]")


def read_lines(read: Callable[[int], bytes]) -> Iterator[list[str]]:
    """Yield the lines that each read completes.

    A line past the limit comes cut short, though still too long to pass `check_length`.
    """
    unfinished = ""
    skipping = False
    for text in _texts(read):
        if skipping:
            _, line_end, text = text.partition("\n")
            skipping = not line_end
        text = unfinished + text
        *lines, unfinished = text.split("\n")
        if len(unfinished) > limits.LINE_BYTES + 1:  # one more for a byte-order mark
            lines.append(unfinished)
            unfinished, skipping = "", True
        yield lines if text.isascii() else [mend(line) for line in lines]
    if last := mend(unfinished).removesuffix("\x1a"):  # the end-of-file mark that `copy` adds
        yield [last]


def _texts(read: Callable[[int], bytes]) -> Iterator[str]:
    """Decoded chunks, in which every line end is a line feed."""
    chunk = read(_CHUNK_BYTES)
    while chunk and may_be_cut_mark(chunk) and (more := read(_CHUNK_BYTES)):
        chunk += more
    decoder = decoder_for(chunk)
    after_return = False
    while chunk:
        if text := decoder.decode(chunk):
            # A carriage return ends its line at once; its line feed may come in the next read.
            fresh = text.removeprefix("\n") if after_return else text
            after_return = text.endswith("\r")
            fresh = unify_line_ends(fresh)
            yield fresh if fresh.isascii() else _UNICODE_LINE_END.sub("\n", fresh)
        chunk = read(_CHUNK_BYTES)
    yield decoder.decode(b"", final=True)
