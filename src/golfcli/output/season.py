"""The season as tables of text, for Markdown or a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from golfcli.game.season import PlayerRecord


def stats_tables(records: Sequence[PlayerRecord]) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each variant's table."""
    for variant, group in groupby(records, lambda record: record.variant):
        rows = [["Player", "Games", "Wins", "Holes", "Average", "Best"]]
        for record in group:
            counts = [record.games, record.wins, len(record.scores)]
            rows.append([record.name, *map(str, counts), f"{record.average:.1f}", str(record.best)])
        yield variant, rows
