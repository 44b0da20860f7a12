import json
import os
import sys
from functools import cache
from typing import NamedTuple

import pytest
import typer.main
from hypothesis import HealthCheck, settings
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from golfcli.cli import app, dialogue
from golfcli.questions import Dialogue

# The isolating fixture below is shared by a test's examples, which is harmless.
COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **COMMON)
settings.register_profile("long", max_examples=10_000, derandomize=False, **COMMON)
settings.load_profile("quick")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def prose(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())


class Golf:
    """Runs the command in this process."""

    def __init__(self, capsys, folder):
        self._capsys = capsys
        self._stdin = folder / ".stdin"

    def __call__(self, *arguments, stdin=b"", typed=False):
        """With `typed`, the input comes as if from a keyboard, and may answer questions."""
        self._stdin.write_bytes(stdin.encode() if isinstance(stdin, str) else stdin)
        with self._stdin.open() as source, pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "stdin", source)
            if typed:
                patch.setattr("golfcli.cli.input.stdin_is_a_keyboard", lambda: sys.stdin is source)
                patch.setattr(sys, "__stdin__", source)
                patch.setattr(app, "new_dialogue", lambda: Dialogue(dialogue._put, {}))
            status = app.run([str(argument) for argument in arguments])
        return Ran(status, *self._capsys.readouterr())

    def ok(self, *arguments, **options):
        ran = self(*arguments, **options)
        assert ran.status == 0, ran.err
        return ran

    def refused(self, *arguments, **options):
        """The message for bad input, which must give a cause and a fix, and no result."""
        ran = self(*arguments, **options)
        assert (ran.status, ran.out) == (2, "")
        assert "error: " in ran.err
        assert "hint: " in ran.err
        return ran.err

    def total(self, *arguments):
        return int(self.ok("score", "--format", "total", *arguments).out)


@pytest.fixture(autouse=True, scope="session")
def commands_built_once():
    """Typer takes longer to assemble most commands than they take to run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "build_app", cache(app.build_app))
        patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test gets an empty folder and an 80-column screen, whatever the developer has set."""
    unset = ("GOLF_", "NO_COLOR", "FORCE_COLOR", "TTY_")
    unset += ("PYTHONUNBUFFERED", "PYTHONIOENCODING", "PYTHONDONTWRITEBYTECODE")
    for name in [name for name in os.environ if name.startswith(unset)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GOLF_RULESETS", str(tmp_path / "mine"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def golf(capsys, tmp_path):
    return Golf(capsys, tmp_path)


@pytest.fixture
def save_ruleset(tmp_path):
    """Saves a file in the user's ruleset folder."""

    def save(name, content):
        path = tmp_path / "mine" / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


class TextSnapshot(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(TextSnapshot)
