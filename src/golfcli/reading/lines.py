"""Bytes to lines, in constant memory and without waiting for more than has arrived."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from golfcli import limits
from golfcli.text.encoding import decoder_for, may_be_cut_mark, mend, unify_line_ends

_CHUNK_BYTES = 16 * 1024  # small enough for a batch of words to stay in the CPU cache
_JSON_START = re.compile(r"\ufeff?\s{0,99}\[?\s{0,99}\{")
_FURTHEST_LOOK = 1000  # lines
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
        if "\n" not in text and len(text) + len(unfinished) <= _longest(unfinished or text):
            unfinished += text
            continue
        text = unfinished + text
        *lines, unfinished = text.split("\n")
        if len(unfinished) > _longest(unfinished):
            lines.append(unfinished)
            unfinished, skipping = "", True
        yield lines if text.isascii() else [mend(line) for line in lines]
    if last := mend(unfinished).removesuffix("\x1a"):  # the end-of-file mark that `copy` adds
        yield [last]


def _longest(start: str) -> int:
    """The limit for a line, and one more for a byte-order mark. JSON may be all on one line."""
    return 1 + (limits.JSON_BYTES if _JSON_START.match(start) else limits.LINE_BYTES)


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


class LineSource:
    """Numbered lines, which a reader may look at and give back."""

    def __init__(self, batches: Iterable[list[str]]) -> None:
        self._batches = iter(batches)
        self.waiting: deque[str] = deque()  # those that have arrived and are not yet taken
        self.number = 0  # of the last line taken

    def _await(self) -> bool:
        for batch in self._batches:
            self.waiting += batch
            if batch:
                return True
        return False

    def take(self) -> str | None:
        if not (self.waiting or self._await()):
            return None
        self.number += 1
        return self.waiting.popleft()

    def take_arrived(self) -> list[str]:
        if not self.waiting:
            self._await()
        lines = list(self.waiting)
        self.waiting.clear()
        self.number += len(lines)
        return lines

    def give_back(self, *lines: str) -> None:
        self.waiting.extendleft(reversed(lines))
        self.number -= len(lines)

    def peek(self, skipping: Callable[[str], object] = lambda _: False) -> str:
        """The next line that is not to be skipped; empty if there is none nearby."""
        for place in range(_FURTHEST_LOOK):
            if place == len(self.waiting) and not self._await():
                break
            if not skipping(self.waiting[place]):
                return self.waiting[place][: limits.LINE_BYTES]
        return ""
