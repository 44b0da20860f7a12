"""Every shortcut round the scorer, with the keys that it knows to be safe.

Any other key that bears on a total must be at its default, so a new rule gets the slow, right path
until it is listed here.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from golfcli.cards.card import FACE_DOWN, Card
from golfcli.cards.layout import Layout
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import ANYWHERE, COLUMN
from golfcli.rules.stored import hole_keys_in_use, layout_keys_in_use


def _under(table: str, keys: str) -> set[str]:
    return {f"{table}.{key}" for key in keys.split()}


# A column scores the same alone as among others.
WITHIN_A_COLUMN = (
    _under("layout", "rows columns")
    | _under("values", "NAME")
    | _under("scoring", "share-cards negatives-keep-value keep-value")
    | _under("match.NAME", "shape only except earns priority")
)
# A rank's cards score the same alone as among other ranks.
WITHIN_A_RANK = (
    WITHIN_A_COLUMN
    | _under("layout", "removable-columns empty-spots loose-hand")
    | _under("scoring", "column-bonus best-matches")
    | _under("match.NAME", "size")
    | _under("bonus.NAME", "matches shape only earns in-place")
)
# Nothing prefers one match or card to another for lying further up or further left.
IN_ANY_ORDER = WITHIN_A_RANK - {"match.NAME.size", "bonus.NAME.in-place"}
# Every card with any other; those within a column, and whole columns; or none.
Interchangeable = Literal["all", "columns", "none"]
# A rank's matches score the same alone as among others, once the wild cards are shared out.
RANKS_SHARE_ONLY_WILDS = WITHIN_A_RANK | _under("scoring", "wild")
# Cards either count or cancel, and only matches earn, which is all that the bounds allow for.
BOUNDED = WITHIN_A_RANK | _under("scoring", "wild")


# A card bears on a total only through its rank, its value and whether it is wild.
BLIND_TO_SUITS = BOUNDED

# A hole looks at each hand's total, and at its cards only to see if it is an exact or empty hand.
BY_TOTALS = (
    _under("hole", "ender-tie won-by ender-at-most-zero lowest-scores-zero empty-hand-wins")
    | _under("hole.failed-ender", "take-highest multiply add")
    | _under("hole.exact-hand.NAME", "cards scores others-score")
    | _under("hole.adjust.NAME", "who score set cap add subtract multiply")
    | _under("hole.adjust.NAME", "per-player never-negative role")
)


def keeps_to(keys: set[str], rules: Ruleset) -> bool:
    return layout_keys_in_use(rules) <= keys


@lru_cache(maxsize=8)
def ranks_score_apart(rules: Ruleset) -> bool:
    """Whether one rank's matches earn the same, whatever matches the other ranks make."""
    return keeps_to(RANKS_SHARE_ONLY_WILDS, rules)


@lru_cache(maxsize=8)
def stand_ins(rules: Ruleset) -> Mapping[Card, Card]:
    """For each priced card, the one card that stands for all those that score just like it."""
    if not keeps_to(BLIND_TO_SUITS, rules):
        return {card: card for card in rules.values}
    first_of_its_kind: dict[object, Card] = {}
    return {
        card: first_of_its_kind.setdefault((card.rank, value, card in rules.wilds), card)
        for card, value in rules.values.items()
    }


def interchangeable(rules: Ruleset) -> Interchangeable:
    """Which cards of a layout can trade places without changing its total."""
    shapes = {match.shape for match in rules.matches}
    if shapes <= {ANYWHERE} and keeps_to(IN_ANY_ORDER | {"match.NAME.size"}, rules):
        return "all"
    if shapes == {COLUMN} and keeps_to(IN_ANY_ORDER, rules):
        return "columns"
    return "none"


def total_decides_the_hole(layout: Layout, rules: Ruleset) -> bool:
    """Whether only this layout's total will matter to the hole, however its hidden cards fall."""
    if not hole_keys_in_use(rules) <= BY_TOTALS:
        return False
    showing = Counter(card.rank for card in layout.cards if card != FACE_DOWN)
    for hand in rules.hole.exact_hands:
        if len(hand.ranks) == len(layout.cards) and showing <= Counter(hand.ranks):
            return False
    return True
