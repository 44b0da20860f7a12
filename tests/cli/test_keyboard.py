"""What changes when somebody is typing, with a stand-in for the keyboard."""

import io
import sys
from pathlib import Path

import pytest
from support import THIRTEEN, column

from golfcli.cli import input as cli_input
from golfcli.cli import system
from golfcli.cli.prompt import prompter


@pytest.fixture
def typing(golf, monkeypatch):
    """Runs a command, and types these lines, which are parted by semicolons."""
    monkeypatch.setattr(cli_input, "stdin_is_a_keyboard", lambda: True)

    def run(command, lines=""):
        return golf(*command.split(), stdin="".join(f"{line}\n" for line in lines.split("; ")))

    return run


@pytest.mark.parametrize("names", ["Ann Bob", "Ann K, Bob"])
def test_play_asks_who_is_playing(golf, typing, names):
    typing("game play", f"{names}; 1; 2")
    assert (column(golf, "name")[1], column(golf, "total")) == ("Bob", [1, 2])


def test_add_asks_for_each_hand_and_keeps_its_flags(golf, typing):
    golf.ok("game", "new", "Ann", "Bob", "--house", "knock-double")
    ran = typing("game add --out a --penalty Bob=2 --order rows", "7 K 2 7 Q 5; 4")
    assert ("hand 13" in ran.out, "Added hole 1" in ran.out) == (True, True)
    typing("game add", "5; 4; none")
    typing("game add 1 2 --out none")
    assert column(golf, "holes") == [[26, 5, 1], [6, 4, 2]]


@pytest.mark.parametrize("flag", ["--cards Sum", "--name Who"])
def test_a_table_may_be_typed_where_a_column_is_named(golf, typing, flag):
    golf.ok("game", "new", "Ann", "Bob")
    typing(f"game add {flag}", "Who,Sum; Bob,4; Ann,13")
    assert column(golf, "total") == [13, 4]


def test_the_prompt_stays_open_once_the_game_is_over(golf, typing):
    ran = typing("game play Ann Bob --holes 1", "1; 2; ; 3; penalty Ann=1; fix 1 Ann 5; quit")
    assert (ran.err.count("the game is over"), ran.out.count("Type again")) == (2, 2)
    assert (ran.lines[-1], column(golf, "total")) == (
        "Game over> The game is saved. golf game again starts the next.",
        [5, 2],
    )


def test_onlookers_are_not_asked_in_a_play_off(golf, typing):
    ran = typing("game play Ann Bob Cy --holes 1 --house play-off", "9 2 2; ann -; 3; 4")
    assert column(golf, "holes") == [[9, None], [2, 3], [2, 4]]
    assert "Ann: sits out\n" in ran.out


@pytest.mark.parametrize(("command", "what"), [("score", "layouts"), ("hole", "entries")])
def test_a_command_that_waits_says_what_for(typing, command, what):
    ran = typing(command, f"{THIRTEEN}; {THIRTEEN}")
    assert (ran.status, f"reading {what}" in ran.err, "13" in ran.lines) == (0, True, False)


def test_a_typed_line_is_never_a_title_and_none_need_be_typed(typing):
    assert "'Friday' is not a card" in typing("score", f"Friday; {THIRTEEN}").err
    assert typing("score").status == 0
    Path("h.txt").write_text(THIRTEEN)
    assert typing("score --file h.txt").out == "13\n"


@pytest.mark.parametrize(("is_saved", "says"), [(True, ""), (False, "it had Ann: 1; Bob: 2")])
def test_ctrl_c_during_a_save_prints_the_hole_only_if_it_was_lost(
    golf, monkeypatch, is_saved, says
):
    change_game = prompter.change_game

    def interrupted(path, change, what):
        if is_saved:
            change_game(path, change)
        raise KeyboardInterrupt

    monkeypatch.setattr(prompter, "change_game", interrupted)
    ran = golf("game", "play", "Ann", "Bob", stdin="1\n2\n")
    assert (ran.status, says in ran.err, bool(ran.err)) == (130, True, not is_saved)


@pytest.mark.parametrize("command", [f"score {THIRTEEN}", "odds 77KQ2?", "rules kings"])
def test_a_screen_is_told_of_a_game_with_other_rules(golf, monkeypatch, command):
    monkeypatch.setenv("GOLF_GAME", "ours.toml")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    notes = [golf.ok(*command.split()).err]
    for rules in ("--holes 3", "--house jokers"):
        golf.ok("game", "new", "Ann", "Bob", "--force", *rules.split())
        notes.append(golf.ok(*command.split()).err)
    notes.append(golf.ok(*command.split(), "-v", "six").err)
    assert ["add -v ours.toml" in note for note in notes] == [False, False, True, False]


def test_a_screen_gets_its_errors_wrapped(golf, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    lines = golf.refused("score", "7").splitlines()
    assert (max(map(len, lines)) <= 40, lines[1][:2]) == (True, "  ")


def test_no_input_is_no_keyboard(monkeypatch):
    for stream in (None, io.StringIO()):
        monkeypatch.setattr(sys, "stdin", stream)
        assert not system.stdin_is_a_keyboard()


@pytest.mark.parametrize("is_windows", [True, False])
def test_only_windows_leaves_stars_and_quotes_to_golf(monkeypatch, tmp_path, is_windows):
    monkeypatch.setattr(system, "IS_WINDOWS", is_windows)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("a.toml", "b.toml", "7"):
        Path(name).touch()
    typed = ["*.toml", "~", "*", "?", "c*.toml"]
    filled = ["a.toml", "b.toml", str(tmp_path), *typed[2:]]
    assert system.as_a_shell_expands(typed) == (filled if is_windows else typed)
    quoted = [system.shell_quoted(text) for text in ("a.toml", "Ann K")]
    assert quoted == ["a.toml", '"Ann K"' if is_windows else "'Ann K'"]
