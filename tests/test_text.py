"""Bytes to text, and text that is safe to print."""

import pytest

from golfcli.errors import GolfError
from golfcli.text.encoding import decode
from golfcli.text.english import quoted
from golfcli.text.normalise import check_length, comma_list, printable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_mark_gives_the_encoding(encoding):
    assert decode("\ufeffZoë\r\n7".encode(encoding)) == "Zoë\n7"


def test_a_last_letter_in_windows_1252_is_not_lost():
    assert decode("Chloé".encode("cp1252")) == "Chloé"


@pytest.mark.parametrize(
    "start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\x1f\x8b"]
)
def test_a_known_kind_of_binary_file_is_refused(start):
    with pytest.raises(GolfError, match="binary data"):
        decode(start + b"\0\1\2" * 30)


def test_a_lines_limit_is_in_bytes():
    check_length("é" * 2048)
    with pytest.raises(GolfError, match="4 KiB"):
        check_length("é" * 2048 + "7")


def test_a_control_character_is_printed_as_its_escape():
    assert printable("a\x1b[2Jb") == "a\\x1b[2Jb"


def test_a_quotation_is_cut_at_forty_characters():
    assert [quoted("x" * 40), quoted("x" * 41)] == [f"'{'x' * 40}'", f"'{'x' * 37}...'"]


def test_a_list_may_have_stray_commas():
    assert comma_list(["a, b,", ",c"]) == ["a", "b", "c"]
