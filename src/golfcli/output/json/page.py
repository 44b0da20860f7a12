"""The rules page as JSON data."""

from typing import Any

from golfcli.output.json.score import score_data
from golfcli.prose.page.model import Drawing, Item, Line, Page
from golfcli.rules.stored import rules_data


def page_data(page: Page) -> dict[str, Any]:
    rules = page.rules
    notes = [*rules.notes, *(remark.says for remark in rules.remarks)]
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
        "ruleset": rules_data(rules, leaving_out=["examples"]) | {"notes": notes},
    }


def _item(item: Item) -> dict[str, Any]:
    if isinstance(item, Line):
        return {"label": item.label or None, "text": item.text, "changed": item.changed}
    return {"grid": item.rows} if isinstance(item, Drawing) else {"example": score_data(item)}
