"""Runs the `console` blocks of a Markdown page.

A plain golf command runs in this process, which is many times quicker than a shell. With "typed"
before it, what is piped in comes as if from a keyboard.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
QUOTED = r"""'[^']*'|"[^"]*\""""
OUTSIDE_QUOTES = rf"""(?=(?:[^'"]|{QUOTED})*$)"""


class Step(NamedTuple):
    command: str
    shown: str
    printed: str

    def matches(self):
        """A line of three dots stands for any lines, though not for an unexpected status."""
        parts = re.split(r"(?m)^\.\.\.\n", self.shown)
        return re.fullmatch(r"(?:(?!\[exit ).*\n)*".join(map(re.escape, parts)), self.printed)

    def check(self):
        assert self.matches(), f"$ {self.command}\n{self.printed}"


def run_page(text, golf):
    """Save the page's files and run its commands, in order, in the current folder."""
    for path, language, body in BLOCK.findall(text):
        if path:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_text(body, encoding="utf-8")
        if language == "console":
            for step in re.split(r"(?m)^\$ ", body)[1:]:
                command, _, shown = step.partition("\n")
                yield Step(command, shown, _run_line(command, golf, shown))


def _run_line(line, golf, shown):
    """What a line prints, and then its status, unless that is 2 for an error or 0 for none."""
    printed = ""
    for pipeline in re.split(" && " + OUTSIDE_QUOTES, line):
        *earlier, last = re.split(r" \| " + OUTSIDE_QUOTES, pipeline)
        piped, status = "", 0
        for command in earlier:
            own_status, piped, errors = _run_command(command, golf, piped, is_last=False)
            printed += errors
            status = status or own_status
        own_status, output, _ = _run_command(last, golf, piped, is_last=True)
        printed += output
        if status := status or own_status:
            break
    if status != (2 if "error: " in (shown or printed) else 0):
        printed += f"[exit {status}]\n"
    return printed.replace(str(Path.cwd()), "~")


def _run_command(command, golf, piped, *, is_last):
    """Its status, output and errors. The last of a pipeline has its errors among its output."""
    needs_a_shell = re.search("[<>*$;]", re.sub(QUOTED, "", command))
    typed, command = command.startswith("typed "), command.removeprefix("typed ")
    if command.split()[0] == "golf" and not needs_a_shell:
        with pytest.MonkeyPatch.context() as patch:
            if is_last:
                patch.setattr(sys, "stderr", sys.stdout)
            return golf(*shlex.split(command)[1:], stdin=piped, typed=typed)
    ran = subprocess.run(
        ["bash", "-c", command],
        env=os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"},
        input=piped,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if is_last else subprocess.PIPE,
        encoding="utf-8",
    )
    return ran.returncode, ran.stdout, ran.stderr
