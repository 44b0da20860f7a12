"""Holes and games as JSON data."""

from typing import Any

from golfcli.game.hole import HoleScore
from golfcli.game.standings import Game, next_dealer, standings
from golfcli.prose.results import adjustment_reason


def hole_data(result: HoleScore) -> dict[str, Any]:
    return {
        "players": [
            {
                "name": player,
                "hand": entry.hand,
                "score": result.scores[player],
                "layout": str(entry.score.layout) if entry.score else None,
                "adjustments": [
                    {"reason": adjustment_reason(cause, player, result.hole), "score": score}
                    for cause, score in result.adjustments[player]
                ],
            }
            for player, entry in result.hole.entries.items()
        ],
        "ender": result.hole.ender,
        "winners": result.winners,
    }


def game_data(game: Game) -> dict[str, Any]:
    now = standings(game)
    return {
        "variant": game.rules.name,
        "title": game.rules.title,
        "house": game.changes,
        "players": [
            {
                "name": name,
                "holes": [hole.scores[name] for hole in now.holes],
                "resets": [resets[name] for resets in now.resets],
                "uncounted": [hole.scores[name] for hole in now.uncounted],
                "total": now.totals[name],
            }
            for name in game.players
        ],
        "dealer": None if now.ending else next_dealer(game),
        "finished": now.ending is not None,
        "winners": now.winners,
    }
