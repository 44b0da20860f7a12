"""What people expect of any command line."""

from pathlib import Path

import pytest
from support import THIRTEEN, every_command, words_of

TITLED = f"Friday night\n{THIRTEEN}\n7 7\n"


@pytest.mark.parametrize("flag", ["-q", "--quiet"])
def test_quiet_silences_notes_and_leaves_errors(golf, flag):
    loud, quiet = golf("score", stdin=TITLED), golf("score", flag, stdin=TITLED)
    assert ("note:" in loud.err, "note:" in quiet.err) == (True, False)
    assert (quiet.status, quiet.out, "needs 6 cards" in quiet.err) == (2, loud.out, True)


def test_quiet_leaves_a_question(golf):
    ran = golf.ok("score", "-q", "-v", "nine", "7 K 5, 7 Q 5, 7 2 3", stdin="rows\n", typed=True)
    assert ("question:" in ran.err, "note:" in ran.err) == (True, False)


def test_the_prompts_commands_are_as_quiet_as_the_prompt(golf):
    assert golf.ok("game", "play", "A", "B", "-q", stdin="1 2\nshow -o card.md\n").err == ""
    assert Path("card.md").read_text().startswith("# Six-card Golf")


def test_every_command_has_the_short_flags():
    for command in every_command().values():
        flags = {flag for param in command.params for flag in param.opts}
        assert ("-q" in flags, "-o" in flags) == (True, "--output" in flags)


@pytest.mark.parametrize(
    ("command", "name", "use"),
    [
        ("game show", "s.xlsx", ".csv"),
        ("game stats", "s.PDF", ".html"),
        ("game list", "s.html", ".md"),
        ("rules --format html", "s.pdf", ".html"),
        ("rules", "s.csv", ".txt"),
        ("ruleset new ours", "s.json", ".toml"),
    ],
)
def test_an_ending_that_cannot_be_written_is_refused(golf, command, name, use):
    golf.ok("game", "new", "Ann", "Bob")
    assert use in golf.refused(*command.split(), "-o", name)
    assert not Path(name).exists()


def test_an_ending_of_no_format_is_text(golf):
    golf.ok("rules", "-o", "rules.log")
    assert Path("rules.log").read_text(encoding="utf-8").startswith("Six-card Golf\n")


@pytest.mark.parametrize(
    "command", ["ruleset new ours -o -", "game new A B --file -", "game blank -o -", "rules -o -"]
)
def test_no_file_is_named_dash(golf, command):
    golf(*command.split())
    assert not Path("-").exists()


@pytest.mark.parametrize(
    "command", ["-v four score A 8 K 3", "game --file g.toml new A B", "-v nine game new A B"]
)
def test_an_option_before_its_command_is_told_where_it_goes(golf, command):
    said = golf.refused(*command.split())
    assert "goes after the command" in said
    assert golf(*words_of(said.partition("use golf ")[2])).status == 0


def test_help_says_where_the_manual_is(golf):
    assert "The manual is README.md" in golf.ok("--help").prose
