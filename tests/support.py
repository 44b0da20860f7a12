"""What several test modules share."""

import inspect
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import typer

from golfcli.cli.app import build_app
from golfcli.errors import GolfError
from golfcli.questions import Choice
from golfcli.storage.schema import Many, Named, Table, join

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
VARIANTS = sorted(path.stem for path in (ROOT / "rulesets").glob("*.toml"))
HOUSE_RULES = sorted(path.stem for path in (ROOT / "rulesets" / "house").glob("*.toml"))
PUBLISHED = sorted(str(path) for path in (DATA / "published").glob("*.toml"))
GOLF = [sys.executable, "-m", "golfcli"]
THIRTEEN = "7H 7S K Q 2 5"


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")


def column(golf, key):
    """One key of the game's JSON, for each player."""
    return [player[key] for player in golf.ok("game", "show", "--json").json["players"]]


def play(golf, steps):
    """Run game commands that are parted by semicolons, and return the last one's result."""
    return [golf.ok("game", *step.split()) for step in steps.split("; ")][-1]


def season_totals(golf, *flags):
    """The players' totals in each game of the season."""
    games = golf.ok("game", "list", "--json", *flags).json["games"]
    return [[player["total"] for player in game["players"]] for game in games]


def every_command(command=None, words=()):
    """The words and the Typer command of each command that the app has."""
    command = command or typer.main.get_command(build_app())
    if not hasattr(command, "commands"):
        return {words: command}
    found = {}
    for name, inner in command.commands.items():
        found |= every_command(inner, (*words, name))
    return found


def one_of_every_error(kind=GolfError):
    """An instance of each type of error, with stand-ins for whatever it takes."""
    stand_ins = {"count": 9, "word": "six", "choices": [Choice("rows", "by rows")]}
    names = list(inspect.signature(kind.__init__).parameters)[1:]
    yield kind(**{name: stand_ins.get(name, name) for name in names}).at("Ann")
    for subclass in kind.__subclasses__():
        yield from one_of_every_error(subclass)


def copy_folder(source, target):
    """The usual way to copy each file calls a Windows function that Wine 8 lacks."""
    shutil.copytree(source, target, copy_function=shutil.copyfile)


def words_of(command):
    """Split a command that golf has offered, as this system's shell would."""
    return shlex.split(command.replace("\\", "/") if sys.platform == "win32" else command)


def all_keys(spec, path=""):
    """Every key that holds a value or a list of them, with NAME for a chosen name."""
    if isinstance(spec, Table):
        for key, inner in spec.keys.items():
            yield from all_keys(inner, join(path, key))
    elif isinstance(spec, Named):
        yield from all_keys(spec.entry, join(path, "NAME"))
    elif isinstance(spec, Many) and isinstance(spec.entry, Table):
        yield from all_keys(spec.entry, path)
    else:
        yield path, spec
