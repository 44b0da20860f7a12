"""Numbers and lists in words."""

from golfcli.text.english import ordinal


def test_ordinals():
    numbers = (1, 2, 3, 4, 10, 11, 12, 13, 14, 21, 22, 23, 111, 113)
    written = "1st 2nd 3rd 4th 10th 11th 12th 13th 14th 21st 22nd 23rd 111th 113th"
    assert list(map(ordinal, numbers)) == written.split()
