"""Lines from bytes that arrive in pieces, and the limits on their length."""

import io
import json

import pytest
from support import THIRTEEN

from golfcli import limits
from golfcli.reading.lines import Arrivals, read_lines


class Pieces(io.RawIOBase):
    def __init__(self, pieces):
        self.waiting = list(pieces)

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = self.waiting.pop(0) if self.waiting else b""
        buffer[: len(piece)] = piece
        return len(piece)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("size", [1, 3, 100])
def test_after_the_first_the_pieces_may_be_of_any_size(encoding, size):
    stream = io.BytesIO("Zoë and Chloé\n\nAnn\r\nBob\r\rChloé".encode(encoding))
    pieces = [stream.read(16), *iter(lambda: stream.read(size), b"")]
    lines = [line for batch in read_lines(Arrivals(Pieces(pieces))) for line in batch]
    assert lines == ["Zoë and Chloé", "", "Ann", "Bob", "", "Chloé"]


def test_a_batch_is_what_has_arrived_and_needs_no_further_read():
    source = Pieces([b"1\n2\n3", b"3\n4\n", b"5\n"])
    batches = read_lines(Arrivals(source))
    assert (next(batches), len(source.waiting)) == (["1", "2"], 2)
    assert (next(batches), len(source.waiting)) == (["33", "4"], 1)


@pytest.mark.parametrize("header", ["", "Name,Cards\n"])
@pytest.mark.parametrize("spare", [0, 1])
def test_a_line_may_fill_its_limit_exactly(golf, header, spare):
    line = f"{'Ann,' if header else ''}{THIRTEEN}".ljust(limits.LINE_BYTES + spare)
    ran = golf("score", stdin=f"{header}{line}\n{'Bob,' if header else ''}{THIRTEEN}\n")
    assert (ran.lines, "4 KiB" in ran.err) == (["error" if spare else "13", "13"], bool(spare))


@pytest.mark.parametrize("indent", [None, 1])
def test_a_json_value_may_fill_its_limit_exactly(golf, monkeypatch, indent):
    text = json.dumps({"name": "Ann", "layout": THIRTEEN}, indent=indent)
    monkeypatch.setattr(limits, "JSON_BYTES", len(text))
    assert golf.ok("score", stdin=text).out == "13\n"
    monkeypatch.setattr(limits, "JSON_BYTES", len(text) - 1)
    assert "larger than the limit" in golf.refused("score", stdin=text)


@pytest.mark.parametrize("spare", [0, 1])
def test_a_quoted_cell_may_span_only_so_many_lines(golf, spare):
    note = "\n" * (limits.ROW_LINES - 1 + spare)
    ran = golf("score", stdin=f'Name,Cards,Notes\nAnn,{THIRTEEN},"{note}"\n')
    assert ("not closed" in ran.err, ran.status) == (bool(spare), 2 * spare)


def test_a_row_of_far_too_many_figures_is_refused(golf):
    sheet = ",".join(f"Team {n}x" for n in range(201)) + "\n" + ",".join(["5"] * 201)
    assert "players, not 201" in golf.refused("game", "import", "-", stdin=sheet)
