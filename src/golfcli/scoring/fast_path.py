"""The fast path for totals: a memory of what the scorer says of each column.

No rule is stated here. Where columns score independently, a total is the sum of the scorer's
answers for its columns, and those answers are kept in a tree with a branch for each word.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from operator import add
from typing import Any, NamedTuple

from golfcli.cards.card import Card
from golfcli.cards.layout import Layout, Order, typed_places
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.score import score_layout
from golfcli.scoring.shortcuts import WITHIN_A_COLUMN, keeps_to, stand_ins

_MOST_BRANCHES = 50_000  # past this the tree starts afresh, which bounds its memory


def columns_are_independent(rules: Ruleset) -> bool:
    """Whether a layout's total is always the sum of its columns, each scored alone."""
    only_columns = all(rule.shape is COLUMN for rule in rules.matches)
    return only_columns and keeps_to(WITHIN_A_COLUMN, rules)


class _Node(dict[str, Any]):
    """A part-read column. The next word leads to another node, or to the column's score."""

    def __init__(self, cards: tuple[Card, ...], grow: Callable[["_Node", str], Any]) -> None:
        self.cards = cards
        self._grow = grow

    def __missing__(self, word: str) -> Any:
        return self._grow(self, word)


class Batch(NamedTuple):
    """Many scored layouts with no bonuses. Each inner list has an item for every layout."""

    cards: list[list[Card]]  # by spot
    height: int
    columns: list[list[int]]
    totals: list[int]


class QuickTotals:
    def __init__(self, rules: Ruleset, order: Order) -> None:
        self._rules = rules
        cells, height = rules.grid.cells, rules.grid.rows
        places = typed_places(cells, height, order)
        self._columns = [places[top : top + height] for top in range(0, cells, height)]
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._root = _Node((), self._grow)
        self._shared: dict[tuple[Card, ...], Any] = {}
        self._branches = 0

    def _column_scores(self, words: list[str]) -> Iterator[Iterator[Any]]:
        """For each column, its score in every layout.

        The work goes a spot at a time across all the layouts, which keeps its loops in C.
        """
        if self._branches > _MOST_BRANCHES:
            self._start_afresh()
        cells = self._rules.grid.cells
        for column in self._columns:
            nodes: Iterator[Any] = repeat(self._root)
            for place in column:
                nodes = map(dict.__getitem__, nodes, words[place::cells])
            yield nodes

    def of(self, words: list[str]) -> list[int]:
        """The total of each grid's worth of plainly spelled cards."""
        return _added(self._column_scores(words))

    def batch(self, words: list[str]) -> Batch | None:
        """The totals with their cards and columns. None if a column's score may hide a bonus."""
        rules = self._rules
        if any(match.earns for match in rules.matches):
            return None
        cards = list(map(rules.plain_spellings.__getitem__, words))
        by_spot = [cards[place :: rules.grid.cells] for column in self._columns for place in column]
        columns = list(map(list, self._column_scores(words)))
        return Batch(by_spot, rules.grid.rows, columns, _added(columns))

    def _grow(self, node: _Node, word: str) -> Any:
        """Add the branch for a word that has not been met at this node, and return its end."""
        rules = self._rules
        cards = (*node.cards, stand_ins(rules)[rules.plain_spellings[word]])
        if cards not in self._shared:
            if len(cards) < rules.grid.rows:
                self._shared[cards] = _Node(cards, self._grow)
            else:
                self._shared[cards] = score_layout(Layout(cards, len(cards)), rules).total
        node[sys.intern(word)] = self._shared[cards]
        self._branches += 1
        return self._shared[cards]


def _added(columns: Iterable[Iterable[int]]) -> list[int]:
    totals: Iterator[int] = repeat(0)
    for scores in columns:
        totals = map(add, totals, scores)
    return list(totals)
