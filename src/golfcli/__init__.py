"""Score layouts and holes in the card game Golf, and give the odds.

The names in `__all__` are the whole public API. Every submodule is private and may change.
"""

from golfcli.version import VERSION

__all__ = [
    "Against",
    "Chance",
    "Choice",
    "GolfError",
    "HoleResult",
    "Move",
    "Odds",
    "PlayerResult",
    "Result",
    "Ruleset",
    "load_rules",
    "odds",
    "score",
    "score_hole",
]
__version__ = VERSION

# Nothing is imported until it is asked for, so that the command is guarded against Ctrl-C
# before any slow import begins.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from golfcli.api.functions import load_rules, odds, score, score_hole
    from golfcli.errors import GolfError
    from golfcli.output.results import (
        Against,
        Chance,
        Choice,
        HoleResult,
        Move,
        Odds,
        PlayerResult,
        Result,
    )
    from golfcli.rules.model import Ruleset
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from golfcli import errors
        from golfcli.api import functions
        from golfcli.output import results

        home = next(module for module in (errors, results, functions) if hasattr(module, name))
        # Kept, so that the next use does not come here again.
        found = globals()[name] = getattr(home, name)
        return found

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
