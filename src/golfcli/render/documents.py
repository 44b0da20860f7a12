"""Rules pages, holes and games as JSON data."""

from typing import Any

from golfcli.game import Game, next_dealer, standings
from golfcli.hole import HoleScore
from golfcli.prose.page import Drawing, Item, Line, Page
from golfcli.render.machine import score_data
from golfcli.schema import without


def page_data(page: Page) -> dict[str, Any]:
    rules = page.rules
    return {
        "name": rules.name,
        "title": rules.title,
        "house": rules.changes,
        "players": page.players,
        "decks": rules.deck.decks_for(page.players) if page.players else None,
        "sections": [
            {"section": part.topic, "title": part.title, "items": list(map(_item, part.items))}
            for part in page.sections
        ],
        "ruleset": without(rules.table, "examples"),
    }


def _item(item: Item) -> dict[str, Any]:
    if isinstance(item, Line):
        return {"label": item.label or None, "text": item.text, "changed": item.changed}
    return {"grid": item.rows} if isinstance(item, Drawing) else {"example": score_data(item)}


def hole_data(result: HoleScore) -> dict[str, Any]:
    ender = result.hole.ender
    return {
        "players": [
            {
                "name": result.players[seat],
                "hand": entry.hand,
                "score": result.scores[seat],
                "layout": str(entry.score.layout) if entry.score else None,
                "adjustments": [{"reason": why, "score": n} for why, n in result.adjustments[seat]],
            }
            for seat, entry in enumerate(result.hole.entries)
        ],
        "ender": None if ender is None else result.players[ender],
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
                "holes": [hole.scores[seat] for hole in now.holes],
                "resets": [resets[seat] for resets in now.resets],
                "uncounted": [hole.scores[seat] for hole in now.uncounted],
                "total": now.totals[seat],
            }
            for seat, name in enumerate(game.players)
        ],
        "dealer": None if now.finished else next_dealer(game),
        "finished": now.finished,
        "winners": now.winners,
    }
