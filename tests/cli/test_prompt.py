"""golf game play, typed at a pseudo-terminal."""

import os
import select
import shlex
import shutil
import signal

import pytest
from support import DATA, GOLF, THIRTEEN, column, every_command, posix_only

PATIENCE = 60  # seconds, only so that a hang fails instead of lasting for ever


class Terminal:
    def __init__(self, *arguments):
        import pty

        self.pid, self.handle = pty.fork()
        if not self.pid:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.execve(GOLF[0], [*GOLF, *arguments], os.environ | {"TERM": "dumb"})
        self.unread = ""

    def interrupt(self):
        """Python misses a Ctrl-C that comes just as it starts to wait, so it may take two."""
        for _ in range(PATIENCE):
            os.write(self.handle, b"\x03")
            while select.select([self.handle], [], [], 1)[0]:
                self.unread += os.read(self.handle, 4096).decode()
                if "saved" in self.unread:
                    return

    def until(self, text):
        """What is printed up to this text, or up to the end."""
        while not text or text not in self.unread:
            assert select.select([self.handle], [], [], PATIENCE)[0], self.unread
            try:
                more = os.read(self.handle, 4096)
            except OSError:  # how Linux says that the other end has closed
                more = b""
            if not more:
                assert not text, self.unread
                return " ".join(self.unread.split())
            self.unread += more.decode(errors="replace")
        seen, _, self.unread = self.unread.partition(text)
        return " ".join(seen.split())

    def answer(self, prompt, line):
        """Returns what was printed before the prompt."""
        seen = self.until(f"{prompt}> ")
        os.write(self.handle, f"{line}\n".encode())
        return seen

    def status(self):
        self.until("")
        os.close(self.handle)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


@posix_only
def test_a_game_with_a_typo_and_second_thoughts(golf):
    play = Terminal("game", "play", "Ann", "Bob", "--house", "knock-double", "--holes", "2")
    play.answer("Ann", "77kq2")
    assert "needs 6 cards" in play.answer("Ann", "77kq25")
    assert "hand 13" in play.answer("Bob", "rules twos")
    assert "worth -2" in play.answer("Bob", "back")
    play.answer("Ann", "12")
    play.answer("Bob", "4")
    play.answer("none)", "zed")
    assert "no player named" in play.answer("none)", "a")
    assert "Total 24 4" in play.answer("Ann", "help")
    assert "ask the last player again" in play.answer("Ann", "undo")
    for ann in ("1", "2"):
        play.answer("Ann", ann)
        play.answer("Bob", "penalty bob=2")
        play.answer("Bob", "card")
        assert "Hole Ann Bob" in play.answer("Bob", "0")
        play.answer("none)", "none")
    assert "Ann wins the game by 1" in play.answer("Game over", "quit")
    assert (play.status(), column(golf, "holes")) == (0, [[1, 2], [2, 2]])


@pytest.mark.parametrize(("keys", "status"), [(b"quit\n", 0), (b"\x04", 0), (None, 130)])
@posix_only
def test_leaving_keeps_every_finished_hole(golf, keys, status):
    play = Terminal("game", "play")
    play.answer("order?", "Ann, Bob")
    for prompt, line in [("Ann", "1"), ("Bob", "2"), ("Ann", "3")]:
        play.answer(prompt, line)
    play.until("Bob> ")
    if keys:
        os.write(play.handle, keys)
    else:
        play.interrupt()
    assert "Traceback" not in play.until("")
    assert (play.status(), column(golf, "holes")) == (status, [[1], [2]])


@posix_only
def test_it_holds_no_lock_while_it_waits_and_has_line_editing(golf):
    golf.ok("game", "new", "Ann", "Bob")
    add = Terminal("game", "add")
    add.answer("Ann", "2\x011")  # Ctrl-A goes to the start of the line
    add.until("hand 12")
    golf.ok("game", "add", 5, 6)
    add.answer("Bob", "3")
    assert "so this is hole 2" in add.until("")
    assert (add.status(), column(golf, "holes")) == (0, [[5, 12], [6, 3]])


def test_play_resumes_only_the_game_that_is_there(golf):
    golf.ok("game", "new", "Ann", "Bob")
    assert "between Ann and Bob" in golf.refused("game", "play", "Cy", "Di")
    assert "other rules" in golf.refused("game", "play", "-v", "nine")
    assert (
        golf.ok("game", "play", "ann", "bob", "--json", stdin="1\n2\n").json["players"][1]["total"]
        == 2
    )


@posix_only
def test_a_terminal_is_told_of_the_game_here(golf):
    golf.ok("game", "new", "Ann", "Bob", "--house", "jokers")
    score = Terminal("score", THIRTEEN)
    assert "the game here is Six-card Golf (jokers=-2)" in score.until("")
    assert (score.status(), golf.ok("score", THIRTEEN).err) == (0, "")


def evening(golf, lines, *flags):
    return golf("game", "play", "Ann", "Bob", "Cy", *flags, stdin=lines.replace("; ", "\n") + "\n")


@pytest.mark.parametrize(
    ("lines", "holes"),
    [
        ("1; join Dee; 2; 3; 4", [[1], [2], [3], [4]]),
        ("1; 2; leave Bob; 3", [[1], [None], [3]]),
        ("1; 2; leave Cy", [[1], [2], [None]]),
        ("1; 2; 3; 4; fix 1 Ann 9; 5; 6", [[9, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; 4; golf game fix 1 'Ann: 9'; 5; 6", [[9, 4], [2, 5], [3, 6]]),
        ("penalty Ann=2; 1; rename Ann O'Brien; 2; 3", [[3], [2], [3]]),
        (f"{THIRTEEN}; amend --value Q=12; 2; 3", [[15], [2], [3]]),
        (f"{THIRTEEN}; amend -v nine; 1; 2; 3", [[1], [2], [3]]),
        ("1; extend 18; stats; list; show; fix; join; 2; 3", [[1], [2], [3]]),
        ("1; join Dee; 2; 3; revert", [[1], [2], [3]]),
        ("1; 2; 3; 7; undo; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; undo; revert; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; penalty Bob=2; undo; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; end; again Dee Eve; 4; 5", [[4], [5]]),
        ("amend --house holes=1,play-off; 1; 1; 2; 3; 4; -", [[1, 3], [1, 4], [2, None]]),
    ],
)
def test_commands_work_in_the_middle_of_a_hole(golf, lines, holes):
    assert evening(golf, lines).status == 0
    assert column(golf, "holes") == holes


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("5; quit", "so far it had Ann: 5"),
        ("5; 6", "so far it had Ann: 5; Bob: 6"),
        ("5; 6; leave Bob", "without the hand 6"),
        ("1; 2; 3; 5; end", "hole 2 is not saved; it had Ann: 5"),
        ("1; 2; 3; undo", "revert brings hole 1 back"),
        ("penalty Bob=2; 1; -; 3", "the penalty of 2 is not added"),
    ],
)
def test_nothing_typed_is_dropped_in_silence(golf, lines, says):
    ran = evening(golf, lines)
    assert says in ran.out + ran.err


@posix_only
def test_after_a_failed_save_the_printed_command_enters_the_same_hole(golf):
    game = ["--file", "our game.toml"]
    golf.ok("game", "new", "Ann", "Bob", "Cy", "--house", "knock-double", *game)
    os.mkdir(".our game.toml.tmp")  # noqa: PTH102
    ran = evening(golf, "penalty Bob=2; 7 K 2 7 Q 5; 9; -; ann", "--order", "rows", *game)
    [command] = [line for line in ran.err.splitlines() if line.startswith("golf game add")]
    os.rmdir(".our game.toml.tmp")  # noqa: PTH106
    players = golf.ok(*shlex.split(command)[1:], "--json").json["players"]
    assert (ran.status, [player["total"] for player in players]) == (2, [26, 11, 26])


@posix_only
def test_the_prompt_stays_open_after_the_last_hole(golf):
    play = Terminal("game", "play", "Ann", "Bob", "--holes", "1")
    play.answer("Ann", "1")
    play.answer("Bob", "2")
    play.answer("Game over", "fix 1 Ann 3")
    assert "Bob wins the game" in play.answer("Game over", "again")
    play.answer("Ann", "quit")
    assert play.status() == 0
    assert golf.ok("game", "list", "--json").json["games"][0]["winners"] == ["Bob"]


@posix_only
def test_a_prompt_holds_only_what_the_locale_can_encode(golf, monkeypatch):
    golf.ok("game", "new", "Dée", "Bob")
    monkeypatch.setenv("LC_ALL", "C")
    play = Terminal("game", "play")
    play.answer("D\\xe9e", "quit")
    assert play.status() == 0


def test_a_game_from_an_earlier_release_is_resumed_by_its_variants_name(golf):
    shutil.copy(DATA / "format-2" / "one-hole.toml", "golf-game.toml")
    assert "Game over" in golf.ok("game", "play", "-v", "cactus", "--holes", 1).out


def test_the_calculators_use_the_games_rules_and_keep_the_hands(golf):
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Dee", "Eve", "--value", "Q=12")
    lines = ["1", f"score {THIRTEEN}", "odds 7 K 2 / 7 Q ?", "score", "help odds", *"2345"]
    ran = golf.ok("game", "play", stdin="\n".join(lines))
    assert all(text in ran.prose for text in ("Total 15", "from 2 decks", "golf odds [OPTIONS]"))
    assert column(golf, "total") == [1, 2, 3, 4, 5]


def test_each_command_of_the_game_is_known_at_the_prompt(golf):
    names = [words[1] for words in every_command() if words[0] == "game"]
    ran = evening(golf, "; ".join(f"help {name}" for name in names))
    assert [name for name in names if f"golf game {name} [OPTIONS]" not in ran.out] == []
