"""golf game play, typed at a pseudo-terminal."""

import os
import select
import signal

import pytest
from support import GOLF, THIRTEEN, column, posix_only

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
    assert "Ann wins the game by 1" in play.until("")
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
