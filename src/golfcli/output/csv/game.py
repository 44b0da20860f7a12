"""Scorecards and the season as CSV."""

from collections.abc import Sequence

from golfcli.game.season import PlayerRecord
from golfcli.output.csv.score import Cell, csv_table
from golfcli.output.scorecard import Scorecard
from golfcli.prose.rules.summary import card_rules, card_title


def card_table(card: Scorecard) -> str:
    rows: list[list[Cell]] = [["Hole", *card.players]]
    rows += [[row.label, *row.cells] for row in card.number_rows]
    return csv_table(rows)


def blank_card_table(card: Scorecard) -> str:
    """An empty card has its rules above it, for those who will fill it in."""
    heading = [card_title(card.rules), *card_rules(card.rules)]
    return csv_table([text] for text in heading) + card_table(card)


def stats_table(records: Sequence[PlayerRecord]) -> str:
    rows: list[list[Cell]] = [["name", "variant", "games", "wins", "holes", "average", "best"]]
    for record in records:
        counts = [record.games, record.wins, len(record.scores)]
        rows.append([record.name, record.variant, *counts, round(record.average, 2), record.best])
    return csv_table(rows)
