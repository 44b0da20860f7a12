"""Holes and games as JSON data."""

from itertools import accumulate
from typing import Any

from golfcli.game.hole import HoleScore
from golfcli.game.model import Game
from golfcli.game.standings import CardRow, Standings, next_dealer, places, standings
from golfcli.prose.results.outcome import adjustment_reason
from golfcli.rules.model import Ruleset


def hole_data(result: HoleScore, rules: Ruleset) -> dict[str, Any]:
    return {
        "players": [
            {
                "name": player,
                "hand": entry.hand,
                "score": result.scores[player],
                "layout": str(entry.score.layout) if entry.score else None,
                "adjustments": [
                    {"reason": adjustment_reason(cause, player, result.hole, rules), "score": score}
                    for cause, score in result.adjustments[player]
                ],
            }
            for player, entry in result.hole.entries.items()
        ],
        "ender": result.hole.ender,
        "winners": result.winners,
    }


def row_data(row: CardRow, number: int, rules: Ruleset) -> dict[str, Any]:
    missed = [{"name": p, "score": n} for p, n in row.scores.items() if row.is_missed_by(p)]
    return {"hole": number, **hole_data(row.result, rules), "missed": missed}


def game_data(game: Game) -> dict[str, Any]:
    now, lives = standings(game), game.rules.game.lives
    ranked = places(game, now) if now.ending else {}
    return {
        "variant": game.rules.name,
        "title": game.rules.title,
        "house": game.rules.changes,
        "id": game.id or None,
        "date": game.date or None,
        "players": [
            {
                "name": name,
                "holes": [row.scores.get(name) for row in now.rows],
                "resets": [row.resets.get(name, 0) for row in now.rows],
                "uncounted": [row.scores.get(name) for row in now.uncounted],
                "total": standing.total,
                "running": _running(name, now),
                "missed": [n for n, row in enumerate(now.rows, 1) if row.is_missed_by(name)],
                "holes_won": standing.wins,
                "lives": lives - standing.lives_lost if lives else None,
                "out": standing.out_after is not None,
                "left": name in game.left,
                "place": ranked.get(name),
            }
            for name, standing in now.state.items()
        ],
        "dealer": None if now.ending else next_dealer(game, now),
        "finished": now.ending is not None,
        "winners": now.winners,
    }


def _running(player: str, now: Standings) -> list[int]:
    return list(
        accumulate(row.scores.get(player, 0) + row.resets.get(player, 0) for row in now.rows)
    )
