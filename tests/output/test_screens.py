"""What only a screen or a browser shows: colour, headings, narrow tables and the rules page."""

import re
import sys
from pathlib import Path

import pytest


@pytest.fixture
def screen(golf, monkeypatch):
    """Runs a command as if on a screen of some width, with each colour code written as <N>."""
    monkeypatch.setenv("TERM", "xterm")

    def run(width, *arguments):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setenv("COLUMNS", str(width))
        return re.sub(r"\x1b\[([\d;]*)m", r"<\1>", golf.ok(*arguments).out)

    return run


def test_colours(golf, screen, snapshot):
    golf.ok("game", "new", "Ann", "Bob")
    shown = [
        screen(80, "score", "7H 7S K Q 2 5"),
        screen(80, "game", "add", "10D A 3C 8S JH JD", 4),
        screen(80, "rules", "--section", "game", "--house", "holes=3"),
        screen(80, "compare", "six", "ten", "--diff"),
    ]
    assert "".join(shown) == snapshot


def test_a_file_has_no_colour_and_its_own_width(golf, screen):
    plain = re.sub(r"<[\d;]*>", "", screen(80, "rules"))
    screen(40, "rules", "--output", "rules.txt")
    assert Path("rules.txt").read_text(encoding="utf-8") == plain


def test_lists_on_a_screen(golf, screen, monkeypatch, save_ruleset, snapshot):
    monkeypatch.setenv("NO_COLOR", "1")
    save_ruleset("ours", "extends = 'six'")
    sheet = "Date,Ann,Bartholomew Featherstone,Cy\n2024-01-05,45,60,52"
    golf.ok("game", "import", "-", "--totals", stdin=sheet)
    shown = [screen(60, "variants"), screen(60, "house-rules", "knock bonus")]
    shown += [screen(width, "game", "list") for width in (100, 60, 40)]
    shown += [screen(width, "game", "stats") for width in (100, 40)]
    shown += [screen(width, "game", "show", "--game", 1) for width in (30, 20)]
    assert "\n".join(shown) == snapshot


@pytest.mark.parametrize(
    "flags", ["--section scoring", "--section setup", "--short", "cabo-2010 5 6 7"]
)
def test_the_rules_as_a_page(golf, snapshot, flags):
    house = ["--house", "blocks"] if flags.startswith("--") else []
    page = golf.ok("rules", *flags.split(), *house, "--format", "html").out
    assert re.sub(r"(?s)<style>.*</style>", "<style/>", page) == snapshot


@pytest.mark.parametrize(
    ("name", "start"),
    [("g.json", "{"), ("g.md", "# "), ("g.htm", "<!doctype"), ("g.csv", "\ufeffHole")],
)
def test_a_files_ending_chooses_its_format(golf, name, start):
    golf.ok("game", "new", "Ann", "Bob")
    golf.ok("game", "show", "--output", name)
    assert Path(name).read_text(encoding="utf-8").startswith(start)
