"""The season as rows, for JSON, CSV, Markdown or a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from golfcli.game.season import PlayerRecord
from golfcli.output.csv import csv_table
from golfcli.output.markdown import table_page

KEYS = ("name", "variant", "games", "wins", "holes", "average", "best")


def record_data(record: PlayerRecord) -> dict[str, Any]:
    figures = record.games, record.wins, len(record.scores), record.average, min(record.scores)
    return dict(zip(KEYS, (record.name, record.variant, *figures), strict=True))


def season_csv(records: Sequence[PlayerRecord]) -> str:
    rows = (record_data(record) | {"average": round(record.average, 2)} for record in records)
    return csv_table([KEYS, *(row.values() for row in rows)])


def season_tables(records: Sequence[PlayerRecord]) -> Iterator[tuple[str, list[list[str]]]]:
    """A table of text for each variant."""
    for variant, group in groupby(records, lambda record: record.variant):
        rows = [["Player", "Games", "Wins", "Holes", "Average", "Best"]]
        for record in group:
            data = record_data(record) | {"average": f"{record.average:.1f}"}
            rows.append([str(data[key]) for key in KEYS if key != "variant"])
        yield variant, rows


def season_markdown(records: Sequence[PlayerRecord]) -> str:
    return "\n".join(table_page(variant, rows) for variant, rows in season_tables(records))
