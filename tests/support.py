"""What several test modules share."""

import sys
from pathlib import Path

import pytest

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
