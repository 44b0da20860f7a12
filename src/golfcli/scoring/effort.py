"""How much work scoring takes, counted by its size and never by a clock."""

from functools import lru_cache

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.scoring.matches import places_of

_PLACES_IN_A_WAY = 200  # with more to look through, a way to match counts as several


@lru_cache(maxsize=8)
def count_places(rules: Ruleset) -> int:
    """The number of places in which the grid could hold a match."""
    grid = rules.grid
    return sum(len(places_of(rule, grid.rows, grid.columns)) for rule in rules.matches)


def steps_for(ways: int, cards: int, rules: Ruleset) -> int:
    """The size of the work of scoring a layout. The weights make a step about a microsecond."""
    one_way = 8 + cards // 2 + count_places(rules) // 4 + len(rules.matches)
    return one_way * (1 + ways)


class Effort:
    """Counts the ways of matching that are tried for one layout, and refuses too many."""

    def __init__(self, rules: Ruleset) -> None:
        self.ways = 0
        self._rules = rules
        self.has_wild_card = False

    def try_ways(self, count: int = 1) -> None:
        self.ways += count
        weight = 1 + count_places(self._rules) // _PLACES_IN_A_WAY
        if self.ways * weight > limits.WAYS_TO_MATCH:
            raise GolfError(
                f"this layout can be matched in more than {limits.WAYS_TO_MATCH // weight:,} ways",
                self._fix(),
            )

    def _fix(self) -> str:
        fixes = ["use a smaller grid or fewer kinds of match"]
        if self.has_wild_card:
            fixes.append("have fewer wild cards")
        if self._rules.chooses_matches:
            fixes.append("turn scoring.best-matches off")
        if not self._rules.shares_cards:
            fixes.append("let matches share their cards")
        return ", or ".join(fixes)
