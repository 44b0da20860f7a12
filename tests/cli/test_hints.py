"""A hint is worded once, and names only flags that would help the command at hand."""

import re
import shlex
from pathlib import Path

import pytest
from support import THIRTEEN, every_command, one_of_every_error

from golfcli import errors
from golfcli.cli.fixes import fix_for
from golfcli.cli.invocation import CURRENT, Invocation

COMMANDS = every_command()


def flags_in(hint):
    """The flags that a hint offers, apart from those after another command's name."""
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", re.sub(r"golf [a-z ]+ --help", "", hint)))


def flags_of(words):
    return frozenset(flag for param in COMMANDS[words].params for flag in param.opts)


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_no_fix_names_a_flag_that_the_command_lacks_or_was_given(words):
    offered, command = flags_of(words), " ".join(["golf", *words])
    for error in one_of_every_error():
        CURRENT.set(Invocation(command, ("six",), offered, given=frozenset()))
        assert flags_in(fix_for(error)) <= offered, error
        CURRENT.set(Invocation(command, ("six",), offered, given=offered))
        # Only the right variant for a layout's size is offered in place of the one given.
        allowed = {"--variant"} if isinstance(error, errors.CardCountError) else set()
        assert flags_in(fix_for(error)) <= allowed, error


@pytest.mark.parametrize(
    ("command", "stdin", "says"),
    [
        ("hole 'Ann: -7' 'Bob: 9'", "", "--penalty Ann=-N"),
        ("hole 'Ann: 70' 'Bob: 9'", "", "--penalty Ann=N"),
        ("hole -v cabo 'Ann: 13 13 13' 'Bob: 9' --ender none", "", "check the cards\n"),
        ("score -v cabo 13 13 13", "", "--decks N"),
        ("game add", "Round,Ann,Bob\n1,5,9\n2,4,4", "golf game import"),
        ("game add", '{"cards": "7 7 K Q 2 5", "layout": "A A K Q 2 5"}', "--cards 2"),
        ("game import s.csv --running --force", "", "were read as running totals"),
        ("game new Ann Bob --file golf-game.toml", "", "--force"),
        ("odds '7 K ? / 7 ? 5' --draw '?'", "", "must be known"),
        ("odds '7 K ? / 7 ? 5' --seen '?'", "", "must be known"),
        (f"score '{THIRTEEN}' --swap 7=K", "", "r1c1=K or r2c1=K"),
        (f"score six '{THIRTEEN}'", "", "use -v six"),
        ("hole nine 'Ann: 1' 'Bob: 2'", "", "use -v nine"),
        ("odds cabo 1 2 _ _", "", "use -v cabo"),
    ],
)
def test_the_hint_can_be_followed(golf, command, stdin, says):
    golf.ok("game", "new", "Ann", "Bob")
    Path("s.csv").write_text("Hole,Ann,Bob\n1,5,9\nTotal,6,9\n")
    arguments = shlex.split(command)
    hint = golf.refused(*arguments, stdin=stdin).partition("hint: ")[2]
    words = next(words for words in COMMANDS if list(words) == arguments[: len(words)])
    assert says in hint.replace('"', "")  # which Windows needs round Ann=N
    assert flags_in(hint) <= flags_of(words) - set(arguments)


@pytest.mark.parametrize(
    ("layout", "options"), [("7 7 K Q 2 ?", []), ("7H 7H K Q 2 5", ["--decks", 1])]
)
def test_a_piped_layout_gets_the_same_hint_as_an_argument(golf, layout, options):
    hint = golf.refused("score", layout, *options).splitlines()[-1]
    piped = golf("score", "--json", *options, stdin=layout)
    assert piped.err.splitlines()[-1] == hint == f"hint: {piped.json['hint']}"


@pytest.mark.parametrize("name", ["play", "add", "new", "stats", "undo"])
def test_a_game_command_without_game_points_to_it(golf, name):
    assert f"hint: use golf game {name}" in golf.refused(name, "Ann", "Bob")


def test_a_total_is_accepted_wherever_its_cards_are(golf):
    for entry in ("KH KD KH", -3):
        hole = golf.ok("hole", "-v", "cambio", entry, 9, "--ender", "none", "--json").json
        assert hole["players"][0]["score"] == -3


def test_forced_colour_leaves_a_pipes_layout_alone(golf, monkeypatch):
    plain = golf.ok("house-rules").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b[" in golf.ok("score", THIRTEEN).out
    assert re.sub(r"\x1b\[[0-9;]*m", "", golf.ok("house-rules").out) == plain
