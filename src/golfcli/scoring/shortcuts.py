"""The keys that each shortcut knows to be safe.

Any other key that bears on a total must be at its default, so a new rule gets the slow, right path
until it is listed here.
"""

from golfcli.rules.model import Ruleset
from golfcli.rules.stored import layout_keys_in_use


def _under(table: str, keys: str) -> set[str]:
    return {f"{table}.{key}" for key in keys.split()}


# A column scores the same alone as among others.
WITHIN_A_COLUMN = (
    _under("layout", "rows columns")
    | _under("values", "NAME")
    | _under("scoring", "share-cards negatives-keep-value")
    | _under("match.NAME", "shape only except earns priority")
)
# So does a rank.
WITHIN_A_RANK = (
    WITHIN_A_COLUMN
    | _under("layout", "removable-columns empty-spots loose-hand")
    | _under("scoring", "column-bonus best-matches")
    | _under("match.NAME", "size")
    | _under("bonus.NAME", "matches shape only earns in-place")
)
# Cards either count or cancel, and only matches earn, which is all that the bounds allow for.
BOUNDED = WITHIN_A_RANK | _under("scoring", "wild")


def keeps_to(keys: set[str], rules: Ruleset) -> bool:
    return layout_keys_in_use(rules) <= keys
