"""Laying one partial ruleset over another."""

from collections.abc import Iterable

from golfcli.cards.card import Card, Spellings, find_card, read_card, spellings
from golfcli.errors import GolfError, within
from golfcli.rules.model import RESOLVED
from golfcli.rules.shapes import SHAPES
from golfcli.storage.schema import Data, Named, Table, is_set, join, removable, value_at, without
from golfcli.text.english import suggest

# Keys that speak of others, and so are not inherited once one of those has changed.
_FOLLOWS = {
    "play.says.deal": ["layout.rows", "layout.columns", "layout.loose-hand"],
    "play.says.rearranging": ["layout.loose-hand"],
    "play.says.opening": [f"play.opening{end}" for end in ("", "-cards", "-where", "-when")],
    "play.says.first-turn": ["play.first-starter", "play.starter"],
    "play.says.placing": ["play.ends"],
    "play.says.throwing-away": ["play.flip-on-discard"],
    "play.says.empty-stock": ["play.empty-stock"],
    "play.says.ending": ["play.ends", "play.call", "play.knock-when"],
    "play.says.last-turns": ["play.ends", "play.extra-turn"],
    "play.says.other-ending": ["play.ends"],
    "play.says.knock-when": ["play.ends", "play.knock-when"],
    "play.says.flipping": ["play.flip-instead-of-draw"],
    "play.says.discarded-power": ["play.powers-work"],
    "play.says.cancelled": ["scoring.negatives-keep-value", "scoring.keep-value"],
    "play.says.wild": ["scoring.wild"],
    "play.says.sharing": ["scoring.share-cards", "scoring.best-matches"],
    "play.says.column-bonus": ["scoring.column-bonus"],
    "play.says.removal": [
        "layout.empty-spots",
        "layout.removable-columns",
        "scoring.negatives-keep-value",
        "scoring.keep-value",
    ],
    "play.says.tie": ["hole.ender-tie"],
    "play.says.game-tie": ["game.tie-break"],
}


def own_cards(toml: Data) -> Data:
    cards: Data = toml.get("deck", {}).get("cards", {})
    return cards


def deck_spellings(toml: Data) -> Spellings:
    return spellings(tuple(own_cards(toml)))


def merge(base: Data, layer: Data) -> Data:
    """`base` as changed by `layer`. Neither is altered."""
    rest = dict(layer)
    frame: Data = {key: rest.pop(key) for key in ("deck", "layout") if key in rest}
    merged = _merge_keys(RESOLVED, base, frame, "")
    merged = without(merged, *_outdated(base, merged))

    values = rest.pop("values", {})
    kept = {} if values is False else merged.get("values", {})
    merged["values"] = merge_values(kept, values or {}, deck_spellings(merged))

    if rest.get("match"):
        merged["match"], rest["match"] = _remove_shapes(merged.get("match", {}), rest["match"])
    return _without_stale(base, layer, _merge_keys(RESOLVED, merged, rest, ""))


def _without_stale(base: Data, layer: Data, merged: Data) -> Data:
    """Drop the inherited words that the layer has made untrue."""

    def changed(keys: Iterable[str]) -> bool:
        return any(value_at(base, key) != value_at(merged, key) for key in keys)

    stale = [key for key, others in _FOLLOWS.items() if changed(others)]
    if value_at(merged, "play.ends") not in ("knock", "call"):
        stale.append("play.knock-when")
    for table in ("match", "bonus"):
        for name in base.get(table, {}).keys() & merged.get(table, {}).keys():
            if without(base[table][name], "says") != without(merged[table][name], "says"):
                stale.append(f"{table}.{name}.says")
    for key in stale:
        if value_at(layer, key) is None:
            merged = without_key(merged, key)
    if "remarks" in layer or "remarks" not in merged:
        return merged
    if "notes" in layer:
        return {**merged, "remarks": []}
    kept = [remark for remark in merged["remarks"] if not changed(remark.get("about", ()))]
    return {**merged, "remarks": kept}


def without_key(data: Data, dotted_key: str) -> Data:
    key, _, rest = dotted_key.partition(".")
    if not rest:
        return without(data, key)
    return {**data, key: without_key(data[key], rest)} if isinstance(data.get(key), dict) else data


def _outdated(before: Data, after: Data) -> list[str]:
    """The keys that speak of a deck or a grid that has just been replaced."""
    if bool(own_cards(before)) != bool(own_cards(after)):
        return ["sample", "values", "power"]
    size_keys = _FOLLOWS["play.says.deal"]
    is_resized = any(value_at(before, key) != value_at(after, key) for key in size_keys)
    if is_resized or own_cards(before) != own_cards(after):
        return ["sample"]
    return []


def _remove_shapes(matches: Data, changes: Data) -> tuple[Data, Data]:
    """Apply `column = false` and the like, which remove every match of that shape.

    Returns the matches that are left, and the changes that are still to be made.
    """
    gone = [shape for shape in SHAPES if changes.get(shape) is False]
    kept = {
        name: match
        for name, match in matches.items()
        if name not in gone and match.get("shape") not in gone
    }
    return kept, without(changes, *gone)


def _merge_keys(spec: Table | Named, base: Data, layer: Data, path: str) -> Data:
    merged = dict(base)
    if isinstance(spec, Table):
        for group in spec.either:
            if any(is_set(layer, key) for key in group):
                rivals = {key for other in spec.either if other != group for key in other}
                merged = without(merged, *rivals)
    for key, item in layer.items():
        inner = spec.keys[key] if isinstance(spec, Table) else spec.entry
        if item is False and removable(inner):
            if isinstance(spec, Named) and key not in base:
                raise GolfError(
                    f"{join(path, key)}: there is nothing of that name to remove",
                    suggest(key, base, "delete that line"),
                )
            merged.pop(key, None)
        elif isinstance(inner, Named | Table):
            whole = isinstance(inner, Table) and inner.whole
            old = {} if whole else merged.get(key, {})
            merged[key] = _merge_keys(inner, old, item, join(path, key))
        else:
            merged[key] = item
    return merged


def merge_values(base: Data, layer: Data, deck: Spellings) -> Data:
    """Merge card values, keyed by each card's plain spelling."""
    new: dict[Card, object] = {}
    for key, value in layer.items():
        with within(f"values.{key}"):
            card = read_card(key, deck)
            if card in new:
                raise GolfError(f"{card} is given a value twice", "keep one of them")
        new[card] = value
    old = {known: value for key, value in base.items() if (known := find_card(key, deck))}
    # A new value for a rank clears its colour and exact values, which would outrank it.
    kept = {card: value for card, value in old.items() if Card(card.rank) not in new}
    return {str(card): value for card, value in (kept | new).items() if value is not False}
