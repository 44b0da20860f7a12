"""The season as tables of text, for Markdown or a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from golfcli.game.past import Kept
from golfcli.game.season import PlayerRecord
from golfcli.game.standings import standings
from golfcli.prose.results.outcome import score_list
from golfcli.prose.results.season import known_as
from golfcli.text.english import listing

_STATS_HEADINGS = ["Player", "Games", "Wins", "Holes", "Average", "Best"]


def _figure(number: float | None, decimals: int = 0) -> str:
    return "" if number is None else f"{number:.{decimals}f}"


def stats_tables(records: Sequence[PlayerRecord]) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each variant's table."""
    for variant, group in groupby(records, lambda record: record.variant):
        rows = [[*_STATS_HEADINGS, "Average game", "Best game"]]
        for record in group:
            counts = [str(record.games), str(record.wins), str(len(record.scores))]
            holes = [_figure(record.average, 1), _figure(record.best)]
            games = [_figure(record.average_game, 1), _figure(record.best_game)]
            rows.append([record.name, *counts, *holes, *games])
        yield variant, rows


def games_table(games: Sequence[Kept]) -> list[list[str]]:
    rows = [["No.", "Date", "Variant", "Totals", "Winner"]]
    for game, _, number, day in games:
        now = standings(game)
        winners = listing(now.winners) if now.ending else "(not finished)"
        totals = score_list(now.totals)
        rows.append([str(number), known_as(game, day), game.rules.name, totals, winners])
    return rows
