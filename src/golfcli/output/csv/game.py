"""Scorecards and the season as CSV."""

from collections.abc import Iterable, Sequence

from golfcli.game.past import Kept
from golfcli.game.period import shown_date
from golfcli.game.players import name_key
from golfcli.game.season import PlayerRecord, Season
from golfcli.game.standings import standings
from golfcli.output.csv.score import Cell, csv_table
from golfcli.output.scorecard import Scorecard
from golfcli.output.season import figures_of
from golfcli.prose.rules.summary import card_rules, card_title
from golfcli.text.english import listing


def card_table(card: Scorecard) -> str:
    rows: list[list[Cell]] = [["Hole", *card.players]]
    rows += [[row.label, *row.cells] for row in card.importable_rows if row.kind != "standing"]
    return csv_table(rows)


def blank_card_table(card: Scorecard) -> str:
    """An empty card has its rules above it, for those who will fill it in."""
    heading = [card_title(card.rules), *card_rules(card.rules)]
    return csv_table([text] for text in heading) + card_table(card)


def stats_table(season: Season) -> str:
    rows: list[Iterable[Cell]] = [figures_of(PlayerRecord("", ""))]
    for record in season.records:
        figures = figures_of(record).values()
        rows.append([round(each, 2) if isinstance(each, float) else each for each in figures])
    return csv_table(rows)


def games_table(games: Sequence[Kept]) -> str:
    """A row for each game, with a column for the totals of each player of the season."""
    players: dict[str, str] = {}
    for game, *_ in games:
        for player in game.players:
            players.setdefault(name_key(player), player)
    rows: list[list[Cell]] = [["date", "variant", *players.values(), "winners"]]
    for game, _, _, day in games:
        now = standings(game)
        totals = {name_key(player): total for player, total in now.totals.items()}
        known_by = [shown_date(game, day), game.rules.name]
        rows.append([*known_by, *map(totals.get, players), listing(now.winners)])
    return csv_table(rows)
