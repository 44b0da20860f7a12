"""The short way from a plainly written layout to its result.

Like the fast path for pipes, it remembers what the scorer says of each column, and states no rule.
"""

from functools import lru_cache
from typing import Any

from golfcli.cards.card import spell
from golfcli.cards.layout import Layout, Order
from golfcli.notation.parse import copies_are_limited
from golfcli.output.results import Result
from golfcli.rules.model import Ruleset
from golfcli.scoring.fast_path import columns_are_independent
from golfcli.scoring.score import score_layout

_MOST_COLUMNS = 50_000  # past this the memory starts afresh
_PLAIN_ITEMS = frozenset([str, int])
_LISTS = frozenset([list, tuple])


class _ColumnScores(dict[tuple[str, ...], int]):
    """The score of each column, by its cards as golf spells them."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __missing__(self, column: tuple[str, ...]) -> int:
        if len(self) > _MOST_COLUMNS:
            self.clear()
        cards = tuple(self._rules.plain_spellings[word] for word in column)
        total = self[column] = score_layout(Layout(cards, len(cards)), self._rules).total
        return total


class QuickResults:
    def __init__(self, rules: Ruleset) -> None:
        self._height, self._width = height, width = rules.grid.rows, rules.grid.columns
        self._cells = height * width
        spellings: dict[object, str] = {w: spell(c) for w, c in rules.plain_spellings.items()}
        numbers = {int(word): word for word in rules.deck.ranks if word.lstrip("-").isdecimal()}
        spellings |= {
            number: spellings[word] for number, word in numbers.items() if word in spellings
        }
        self._spelled = spellings.__getitem__
        self._score_of = _ColumnScores(rules).__getitem__
        # Where each row lies in a flat list of cards.
        self._rows = {
            "columns": [slice(row, None, height) for row in range(height)],
            "rows": [slice(row * width, (row + 1) * width) for row in range(height)],
        }

    def of(self, layout: object, order: Order | None) -> Result | None:
        """None unless the layout is plain cards: in a list, in rows, or in text a space apart."""
        if type(layout) is str:
            cards = layout.split(" ")
            if len(cards) != self._cells:
                cards, order = (
                    self._row_by_row([row.split(" ") for row in layout.split(" / ")]),
                    "rows",
                )
        elif isinstance(layout, list | tuple):
            cards = list(layout)
            if len(cards) != self._cells:
                cards, order = [] if order == "columns" else self._row_by_row(cards), "rows"
            if not _PLAIN_ITEMS.issuperset(map(type, cards)):  # as True and 7.0 are not
                return None
        else:
            return None
        try:
            spelled = tuple(map(self._spelled, cards))
        except KeyError:
            return None
        if not spelled:
            return None
        rows = tuple(map(spelled.__getitem__, self._rows[order or "columns"]))
        columns = tuple(map(self._score_of, zip(*rows)))  # noqa: B905 (strict= doubles its cost)
        return Result(None, sum(columns), rows, columns, ())

    def _row_by_row(self, rows: list[Any]) -> list[Any]:
        """The cards of these rows in one list. Empty if the rows are not those of the grid."""
        cards = []
        for row in rows:
            if type(row) not in _LISTS or len(row) != self._width:
                return []
            cards += row
        return cards if len(rows) == self._height else []


@lru_cache(maxsize=32)
def quick_results(rules: Ruleset) -> QuickResults | None:
    """The short way for these rules, if they allow one."""
    has_no_bonus = not any(match.earns for match in rules.matches)
    if columns_are_independent(rules) and has_no_bonus and not copies_are_limited(rules, None):
        return QuickResults(rules)
    return None
