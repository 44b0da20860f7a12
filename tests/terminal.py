"""The command at a pseudo-terminal."""

import os
import select
import signal

from support import GOLF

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
