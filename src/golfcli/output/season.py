"""The season as tables of text, for a terminal, Markdown or a page."""

from collections.abc import Callable, Sequence

from golfcli.game.past import Kept
from golfcli.game.season import PlayerRecord, Ranking
from golfcli.game.standings import Standings, standings
from golfcli.prose.results.outcome import score_list
from golfcli.prose.results.season import known_as
from golfcli.text.english import listing

_FIGURES: dict[str, Callable[[PlayerRecord], float | None]] = {
    "Place": lambda record: record.place,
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
    *("Place", "Games", "Games won"),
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


def stats_table(ranking: Ranking) -> list[list[str]]:
    return figures_table(ranking.records, _MAIN_FIGURES)


def figures_of(record: PlayerRecord) -> dict[str, str | float | None]:
    """Every figure that is a single value, for scripts. A new one goes last."""
    return {
        "name": record.name,
        "variant": record.variant,
        "games": record.games,
        "wins": record.wins,
        "holes": len(record.scores),
        "average": record.average,
        "best": record.best,
        "best_game": record.best_game,
        "average_game": record.average_game,
        "worst_game": record.worst_game,
        "holes_won": record.holes_won,
        "went_out": record.went_out,
        "beaten": record.beaten,
        "place": record.place,
    }


def winners_of(now: Standings) -> str:
    return listing(now.winners) if now.ending else "(not finished)"


def games_table(games: Sequence[Kept]) -> list[list[str]]:
    rows = [["No.", "Date", "Variant", "Totals", "Winner"]]
    for game, _, number, day in games:
        now = standings(game)
        totals = score_list(now.totals)
        rows.append([str(number), known_as(game, day), game.rules.name, totals, winners_of(now)])
    return rows
