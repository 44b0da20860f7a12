"""The season as tables of text, for a terminal, Markdown or a page."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from golfcli.game.past import Kept
from golfcli.game.season import PlayerRecord
from golfcli.game.standings import Standings, standings
from golfcli.prose.results.outcome import score_list
from golfcli.prose.results.season import known_as
from golfcli.text.english import listing

_FIGURES: dict[str, Callable[[PlayerRecord], float | None]] = {
    "Games": lambda record: record.games,
    "Games won": lambda record: record.wins,
    "Average game": lambda record: record.average_game,
    "Best game": lambda record: record.best_game,
    "Worst game": lambda record: record.worst_game,
    "Holes": lambda record: len(record.scores),
    "Holes won": lambda record: record.holes_won,
    "Average hole": lambda record: record.average,
    "Best hole": lambda record: record.best,
    "Holes ended": lambda record: record.went_out,
    "Holes ended, beaten": lambda record: record.beaten,
}
_MAIN_FIGURES = (
    *("Games", "Games won", "Holes"),
    *("Average hole", "Best hole", "Average game", "Best game"),
)


def _written(figure: float | None) -> str:
    if figure is None:
        return ""
    return f"{figure:.1f}" if isinstance(figure, float) else str(figure)


def figures_table(records: Sequence[PlayerRecord], headings: Sequence[str]) -> list[list[str]]:
    rows = [["Player", *headings]]
    for record in records:
        rows.append([record.name, *(_written(_FIGURES[heading](record)) for heading in headings)])
    return rows


def by_variant(records: Sequence[PlayerRecord]) -> Iterator[tuple[str, list[PlayerRecord]]]:
    for variant, group in groupby(records, lambda record: record.variant):
        yield variant, list(group)


def stats_tables(records: Sequence[PlayerRecord]) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each variant's table."""
    for variant, group in by_variant(records):
        yield variant, figures_table(group, _MAIN_FIGURES)


def winners_of(now: Standings) -> str:
    return listing(now.winners) if now.ending else "(not finished)"


def games_table(games: Sequence[Kept]) -> list[list[str]]:
    rows = [["No.", "Date", "Variant", "Totals", "Winner"]]
    for game, _, number, day in games:
        now = standings(game)
        totals = score_list(now.totals)
        rows.append([str(number), known_as(game, day), game.rules.name, totals, winners_of(now)])
    return rows
