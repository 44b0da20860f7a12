"""Scorecards and the season as CSV."""

from collections.abc import Sequence

from golfcli.game.past import Kept
from golfcli.game.players import name_key
from golfcli.game.season import Season
from golfcli.game.standings import standings
from golfcli.output.csv.score import Cell, csv_table
from golfcli.output.scorecard import Scorecard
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
    rows: list[list[Cell]] = [["name", "variant", "games", "wins", "holes", "average", "best"]]
    for record in season.records:
        counts = [record.games, record.wins, len(record.scores)]
        average = None if record.average is None else round(record.average, 2)
        rows.append([record.name, record.variant, *counts, average, record.best])
    return csv_table(rows)


def games_table(games: Sequence[Kept]) -> str:
    """A row for each game, with a column for the totals of each player of the season."""
    players: dict[str, str] = {}
    for game, *_ in games:
        for player in game.players:
            players.setdefault(name_key(player), player)
    rows: list[list[Cell]] = [["date", "variant", *players.values(), "winners"]]
    for game, *_ in games:
        now = standings(game)
        totals = {name_key(player): total for player, total in now.totals.items()}
        rows.append([game.date, game.rules.name, *map(totals.get, players), listing(now.winners)])
    return csv_table(rows)
