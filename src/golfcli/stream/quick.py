"""The fast path for totals: a memory of what the parser and the scorer say of each column.

No rule is stated here. Where columns score independently, a total is the sum of the scorer's
answers for its columns, and those answers are kept in a tree with a branch for each word.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from golfcli.cards import Card
from golfcli.errors import GolfError
from golfcli.layout import Layout, from_rows
from golfcli.notation import copies_are_limited, parse_card
from golfcli.rules.model import Ruleset
from golfcli.scoring import columns_are_independent, score_layout

# Bounds on the tree's memory. What does not fit goes to the full scorer.
_MOST_BRANCHES = 50_000
_LONGEST_WORD = 10

QuickTotal = Callable[[str], int | None]


class _ColumnTree:
    """From the root, a column's words lead through dicts to its score."""

    def __init__(self, rules: Ruleset) -> None:
        self.root: dict[str, Any] = {}
        self._rules = rules
        # Cards of one rank and value score alike, so their branches share a node.
        self._nodes: dict[tuple[tuple[str, int], ...], Any] = {}
        self._branches = 0

    def learn(self, words: Sequence[str]) -> bool:
        """Add a layout's columns, unless the tree is full or a word is not plainly a card."""
        rules, height = self._rules, self._rules.grid.rows
        if self._branches > _MOST_BRANCHES:
            return False
        if any(len(word) > _LONGEST_WORD or not word.isprintable() for word in words):
            return False
        try:
            cards = tuple(parse_card(word, rules) for word in words)
        except GolfError:
            return False
        for top in range(0, len(cards), height):
            node = self.root
            for spot in range(top, top + height):
                if words[spot] not in node:
                    node[words[spot]] = self._node_for(cards[top : spot + 1])
                    self._branches += 1
                node = node[words[spot]]
        return True

    def _node_for(self, cards: tuple[Card, ...]) -> Any:
        key = tuple((card.rank, self._rules.values[card]) for card in cards)
        if key not in self._nodes:
            height = self._rules.grid.rows
            whole = len(cards) == height
            self._nodes[key] = (
                score_layout(Layout(cards, height), self._rules).total if whole else {}
            )
        return self._nodes[key]


def quick_total(rules: Ruleset, order: str, decks: int | None) -> QuickTotal | None:
    """A function from a line to its total, if these rules allow one.

    The function answers None unless the line is just the right number of cards, one space apart.
    """
    if not columns_are_independent(rules) or copies_are_limited(rules, decks):
        return None
    tree = _ColumnTree(rules)
    root, cells = tree.root, rules.grid.cells
    by_rows = order == "rows" and cells > 1
    reorder = itemgetter(*from_rows(range(cells), rules.grid.rows)) if by_rows else None

    def total_of(line: str) -> int | None:
        words = line.split(" ")
        if len(words) != cells:
            return None
        if reorder:
            words = reorder(words)
        total = 0
        node: Any = root
        try:
            for word in words:
                node = node[word]
                if type(node) is int:
                    total += node
                    node = root
        except KeyError:
            return total_of(line) if tree.learn(words) else None
        return total

    return total_of
