"""The fast path for totals: a memory of what the parser and the scorer say of each column.

No rule is stated here. Where columns score independently, a total is the sum of the scorer's
answers for its columns, and those answers are kept in a tree with a branch for each word.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import repeat
from math import nan
from operator import add
from typing import Any

from golfcli.cards.card import Card
from golfcli.cards.layout import Layout, Order, from_rows
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.rules.stored import layout_keys_in_use
from golfcli.scoring.score import score_layout

# Bounds on the tree's memory. What does not fit goes to the full scorer.
_MOST_BRANCHES = 50_000
_LONGEST_WORD = 10

# The cards read so far in a column, with None for a word that is not plainly a card.
_Path = tuple[Card | None, ...]


class _Node(dict[str, Any]):
    """A part-read column. The next word leads to another node, or to the column's score."""

    def __init__(self, path: _Path, grow: Callable[["_Node", str], Any]) -> None:
        self.path = path
        self._grow = grow

    def __missing__(self, word: str) -> Any:
        return self._grow(self, word)


# The keys under which a column still scores alone. Any other key that scores must be left at its
# default, so that a new rule gets the slow, right path until it is listed here.
_KEYS_WITHIN_A_COLUMN = {
    *("layout.rows", "layout.columns", "values.NAME"),
    *("scoring.share-cards", "scoring.negatives-keep-value"),
    *(f"match.NAME.{key}" for key in ("shape", "only", "except", "earns", "priority")),
}


def columns_are_independent(rules: Ruleset) -> bool:
    """Whether a layout's total is always the sum of its columns, each scored alone."""
    only_columns = all(rule.shape is COLUMN for rule in rules.matches)
    return only_columns and layout_keys_in_use(rules) <= _KEYS_WITHIN_A_COLUMN


class QuickTotals:
    def __init__(self, rules: Ruleset, order: Order, read: Callable[[str], Card]) -> None:
        self._read = read
        self._rules = rules
        self._root = _Node((), self._grow)
        # Cards of one rank and value score alike, so their branches share a node.
        self._shared: dict[tuple[tuple[str, int] | None, ...], Any] = {}
        self._branches = 0
        cells, height = rules.grid.cells, rules.grid.rows
        places = from_rows(range(cells), height) if order == "rows" else range(cells)
        self._columns = [places[top : top + height] for top in range(0, cells, height)]

    def of(self, lines: list[str]) -> list[float]:
        """Each line's total; or NaN, unless it is just the right number of cards, a space apart.

        The work goes a place at a time across all the lines, which keeps the loops inside C.
        """
        cells = self._rules.grid.cells
        gaps, no_cards = cells - 1, " " * (cells - 1)
        words = " ".join([line if line.count(" ") == gaps else no_cards for line in lines]).split(
            " "
        )
        totals: Iterator[Any] = repeat(0)
        for column in self._columns:
            nodes: Iterator[Any] = repeat(self._root, len(lines))
            for place in column:
                nodes = map(dict.__getitem__, nodes, words[place::cells])
            totals = map(add, totals, nodes)
        return list(totals)

    def _grow(self, node: _Node, word: str) -> Any:
        has_room = self._branches < _MOST_BRANCHES and len(word) <= _LONGEST_WORD
        card = self._card(word) if has_room and None not in node.path else None
        path = (*node.path, card) if card else (None,) * (len(node.path) + 1)
        key = tuple(card and (card.rank, self._rules.values[card]) for card in path)
        if key not in self._shared:
            self._shared[key] = self._end_of(path)
        if card or not word:  # empty words stand in for the lines that are passed over
            node[sys.intern(word)] = self._shared[key]
            self._branches += 1
        return self._shared[key]

    def _card(self, word: str) -> Card | None:
        try:
            return self._read(word) if word.isprintable() else None
        except GolfError:
            return None

    def _end_of(self, path: _Path) -> Any:
        height = self._rules.grid.rows
        if len(path) < height:
            return _Node(path, self._grow)
        cards = tuple(filter(None, path))
        return score_layout(Layout(cards, height), self._rules).total if cards else nan
