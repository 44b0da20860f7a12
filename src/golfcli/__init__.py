"""Score layouts in the card game Golf.

The names in `__all__` are the whole public API. Every submodule is private and may change.
"""

from golfcli.api import Result, load_rules, score
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset

__all__ = ["GolfError", "Result", "Ruleset", "load_rules", "score"]
__version__ = "1.0.0"
