"""Holes and games as JSON data."""

from collections.abc import Sequence
from typing import Any

from golfcli.game.hole import HoleScore
from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import shown_date
from golfcli.game.season import Season
from golfcli.game.standings import places, standings
from golfcli.game.turns import next_dealer, next_starters
from golfcli.output.reports import Change, HoleOnCard, ImportedGames, ScoredHole, SeasonChange
from golfcli.output.scorecard import Scorecard
from golfcli.output.season import figures_of
from golfcli.prose.results.outcome import adjustment_reasons
from golfcli.rules.model import Ruleset


def _hole_data(result: HoleScore, rules: Ruleset) -> dict[str, Any]:
    players = []
    for player, entry in result.hole.entries.items():
        reasons = adjustment_reasons(result, player, rules)
        players.append(
            {
                "name": player,
                "hand": entry.hand,
                "score": result.scores[player],
                "layout": str(entry.score.layout) if entry.score else None,
                "adjustments": [{"reason": reason, "score": score} for reason, score in reasons],
            }
        )
    return {"players": players, "ender": result.hole.ender, "winners": result.winners}


def scored_hole_data(hole: ScoredHole) -> dict[str, Any]:
    return _hole_data(hole.result, hole.rules)


def hole_on_card_data(hole: HoleOnCard) -> dict[str, Any]:
    missed = [{"name": player, "score": price} for player, price in hole.row.prices.items()]
    return {"hole": hole.number, **_hole_data(hole.row.result, hole.rules), "missed": missed}


def game_data(game: Game) -> dict[str, Any]:
    now, lives = standings(game), game.rules.game.lives
    ranked = places(game, now) if now.rows else {}
    starters = [] if now.ending else next_starters(game, now)
    return {
        "variant": game.rules.name,
        "title": game.rules.title,
        "house": game.rules.changes,
        "id": game.id or None,
        "date": shown_date(game) or None,
        "players": [
            {
                "name": name,
                "holes": [row.scores.get(name) for row in now.rows],
                "resets": [row.resets.get(name, 0) for row in now.rows],
                "uncounted": [row.scores.get(name) for row in now.uncounted],
                "total": standing.total,
                "running": now.running_totals(name),
                "missed": [n for n, row in enumerate(now.rows, 1) if row.is_missed_by(name)],
                "holes_won": standing.wins,
                "lives": lives - standing.lives_lost if lives else None,
                "out": standing.out_after is not None,
                "left": name in game.left,
                "place": ranked[name] if now.ending else None,
                "place_so_far": ranked.get(name),
            }
            for name, standing in now.state.items()
        ],
        "dealer": None if now.ending else next_dealer(game, now),
        "starter": starters[0] if len(starters) == 1 else None,
        "finished": now.ending is not None,
        "winners": now.winners,
    }


def card_data(card: Scorecard) -> dict[str, Any]:
    return game_data(card.game)


def change_data(change: Change) -> dict[str, Any]:
    return {**game_data(change.game), "change": [change.headline, *change.details]}


def imported_data(imported: ImportedGames) -> dict[str, Any]:
    games = []
    for arrival in imported.arrivals:
        file = str(arrival.path) if imported.are_saved else None
        games.append(game_data(arrival.game) | {"file": file, "outcome": arrival.outcome})
    return {"games": games, "change": imported.notes}


def games_data(games: Sequence[Kept]) -> dict[str, Any]:
    listed = []
    for game, path, number, day in games:
        now = standings(game)
        listed.append(
            {
                "number": number,
                "date": shown_date(game, day) or None,
                "variant": game.rules.name,
                "file": str(path),
                "finished": now.ending is not None,
                "winners": now.winners,
                "players": [{"name": name, "total": total} for name, total in now.totals.items()],
            }
        )
    return {"games": listed}


def season_change_data(change: SeasonChange) -> dict[str, Any]:
    return {**games_data(change.games), "change": [change.headline, *change.details]}


def stats_data(season: Season) -> dict[str, Any]:
    players = [figures_of(record) | {"ahead_of": record.ahead_of} for record in season.records]
    return {"players": players}
