"""What several test modules share."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
VARIANTS = sorted(path.stem for path in (ROOT / "rulesets").glob("*.toml"))
HOUSE_RULES = sorted(path.stem for path in (ROOT / "rulesets" / "house").glob("*.toml"))
PUBLISHED = sorted(str(path) for path in (DATA / "published").glob("*.toml"))
GOLF = [sys.executable, "-m", "golfcli"]
THIRTEEN = "7H 7S K Q 2 5"
