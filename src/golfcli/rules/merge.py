"""Laying one partial ruleset over another."""

from golfcli.cards.card import Card, Spellings, find_card, read_card, spellings
from golfcli.errors import GolfError, within
from golfcli.rules.model import RESOLVED
from golfcli.rules.shapes import SHAPES
from golfcli.storage.schema import Data, Named, Table, join, removable, without
from golfcli.text.english import suggest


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
    return _merge_keys(RESOLVED, merged, rest, "")


def _outdated(before: Data, after: Data) -> list[str]:
    """The keys that speak of a deck or a grid that has just been replaced."""
    if bool(own_cards(before)) != bool(own_cards(after)):
        return ["sample", "values", "power"]
    if own_cards(before) != own_cards(after) or before.get("layout") != after.get("layout"):
        return ["sample"]
    return []


def _remove_shapes(matches: Data, changes: Data) -> tuple[Data, Data]:
    """Apply `column = false` and the like, which remove every match of that shape."""
    gone = [shape for shape in SHAPES if changes.get(shape) is False]
    return (
        {n: m for n, m in matches.items() if n not in gone and m.get("shape") not in gone},
        without(changes, *gone),
    )


def _merge_keys(spec: Table | Named, base: Data, layer: Data, path: str) -> Data:
    merged = dict(base)
    if isinstance(spec, Table):
        for group in spec.either:
            if any(layer.get(key) for key in group):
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
