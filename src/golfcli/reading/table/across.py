"""A hole that is given as a row of names over a row of hands."""

from collections.abc import Iterator

from golfcli.errors import GolfError, within
from golfcli.game.entering.names import clean_name
from golfcli.reading.record import ReadOptions, Record
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.table.players import name_in
from golfcli.reading.vocabulary import read_heading
from golfcli.text.numbers import is_number, read_number


def has_players_across(table: HeadedTable, options: ReadOptions) -> bool:
    if not options.is_hole or options.names_columns or len(table.rows) != 1:
        return False
    names = [read_heading(name_in(table.headings[n].text)) for n in table.columns if table.cells(n)]
    players = sum(name.role in ("unknown", "place") for name in names)
    return players > 1 and not table.having("name")


def entries_across(table: HeadedTable, line: int) -> Iterator[Record]:
    """An entry for each column that may be a player's."""
    [row] = table.rows
    if any(row[len(table.headings) :]):
        raise GolfError(f"line {line}: this row has a value under no heading", "head that column")
    holes = [n for n in table.columns if table.headings[n].counts_holes][:1]
    keys = [*holes, *table.having("blank", "game", "date")]
    for place, column in enumerate(n for n in table.columns if n not in keys and row[n]):
        with within(f"line {line}"):
            hand = str(read_number(row[column])) if is_number(row[column]) else row[column]
        yield Record(
            line,
            clean_name(name_in(table.headings[column].text)),
            hand,
            heads_a_column=True,
            may_be_the_holes=place == 0 and not holes,
        )
