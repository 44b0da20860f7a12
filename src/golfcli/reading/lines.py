"""A stream's lines, in constant memory and without waiting for more than has arrived."""

import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from golfcli import limits
from golfcli.text.encoding import encoding_of

SAMPLE_BYTES = 1024 * 1024  # the most that is looked at to tell the encoding
_FURTHEST_LOOK = 1000  # lines
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


class Arrivals(io.BufferedReader):
    """Counts the lines that each read brings, since that many can be taken with no wait."""

    line_ends = 0

    def read1(self, size: int = -1, /) -> bytes:
        data = super().read1(size)
        self.line_ends = data.count(b"\n")
        return data


def read_lines(source: Arrivals) -> Iterator[list[str]]:
    """The lines, in batches as they arrive. One that is too long even for JSON is cut short."""
    encoding = encoding_of(source.peek(), is_whole=False)
    stream = io.TextIOWrapper(source, encoding, errors="surrogateescape")
    while first := stream.readline(limits.JSON_BYTES + 1):
        piece = first
        while len(piece) > limits.JSON_BYTES and not piece.endswith("\n"):
            piece = stream.readline(limits.JSON_BYTES + 1)  # what is kept is enough to refuse it
        waiting, source.line_ends = max(source.line_ends - 1, 0), 0
        text = first.removesuffix("\n") + "\n" + "".join(islice(stream, waiting))
        yield split_lines(text)


def split_lines(text: str) -> list[str]:
    """Files that were joined keep their marks: of byte order at a start, and Ctrl-Z at the end."""
    if not text.isascii():
        text = _OTHER_LINE_ENDS.sub("\n", text).replace("\ufeff", "")
    return text.replace("\x1a", "").removesuffix("\n").split("\n")


class LineSource:
    """Numbered lines, which a reader may look at and give back."""

    def __init__(self, batches: Iterable[list[str]]) -> None:
        self._batches = iter(batches)
        self.waiting: deque[str] = deque()  # those that have arrived and are not yet taken
        self.number = 0  # of the last line taken

    def _await(self) -> bool:
        batch = next(self._batches, [])
        self.waiting += batch
        return bool(batch)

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

    def peek(self, skipping: Callable[[str], object]) -> str:
        """The next line that is not to be skipped; empty if there is none nearby."""
        for place in range(_FURTHEST_LOOK):
            if place == len(self.waiting) and not self._await():
                break
            if not skipping(self.waiting[place]):
                return self.waiting[place][: limits.LINE_BYTES]
        return ""
