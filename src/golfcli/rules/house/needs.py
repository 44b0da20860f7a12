"""What a house rule can ask of the rules that it joins.

These read the merged TOML, not the model, which a rule that does not fit may leave unbuildable.
"""

from collections.abc import Callable

from golfcli.cards.card import JOKER
from golfcli.rules.merge import own_cards
from golfcli.rules.model import FACE_UP_ENDS
from golfcli.rules.shapes import COLUMN, SHAPES
from golfcli.storage.schema import Data, value_at


def _fixed_grid(toml: Data) -> bool:
    return not (value_at(toml, "layout.loose-hand") or value_at(toml, "layout.removable-columns"))


def _size(toml: Data) -> tuple[object, object]:
    return value_at(toml, "layout.rows"), value_at(toml, "layout.columns")


def _ends(toml: Data) -> str:
    return value_at(toml, "play.ends") or "all-up"


def _opens_with(toml: Data, way: str) -> bool:
    opening = value_at(toml, "play.opening") or "flip"
    return opening == way and value_at(toml, "play.opening-cards") != 0


def _shapes(toml: Data) -> list[str]:
    return [match.get("shape") for match in toml.get("match", {}).values()]


def _matches_earn(toml: Data) -> bool:
    earned = [match.get("earns") for match in toml.get("match", {}).values()]
    keys = ("bonus", "scoring.column-bonus", "scoring.negatives-keep-value", "scoring.keep-value")
    return any(earned) or any(value_at(toml, key) for key in keys)


def _rewards(toml: Data) -> int:
    """How many rules favour an ender who has not failed."""
    steps = (value_at(toml, "hole.adjust") or {}).values()
    picked = sum(step.get("who") in ("safe-ender", "lowest-ender", "lowest") for step in steps)
    fixed = ("hole.ender-at-most-zero", "hole.lowest-scores-zero")
    return picked + sum(bool(value_at(toml, key)) for key in fixed)


NEEDS: dict[str, Callable[[Data], bool]] = {
    "a standard deck": lambda toml: not own_cards(toml),
    "jokers in play": lambda toml: JOKER in toml.get("values", {}),
    "face-up play": lambda toml: _ends(toml) in FACE_UP_ENDS,
    "going out": lambda toml: _ends(toml) == "all-up",
    "a knock or call": lambda toml: _ends(toml) in ("knock", "call"),
    "an opening look": lambda toml: _opens_with(toml, "look"),
    "opening cards turned up": lambda toml: _opens_with(toml, "flip"),
    "a fixed grid": _fixed_grid,
    "a square grid": lambda toml: _fixed_grid(toml) and len(set(_size(toml))) == 1,
    "a 2x2 grid": lambda toml: _fixed_grid(toml) and _size(toml) == (2, 2),
    "two rows": lambda toml: _size(toml)[0] == 2,
    "column matches": lambda toml: COLUMN.name in _shapes(toml),
    "some match": lambda toml: bool(_shapes(toml)),
    "only line matches": lambda toml: all(
        name in SHAPES and SHAPES[name].is_line for name in _shapes(toml)
    ),
    "no other reward for the ender": lambda toml: _rewards(toml) <= 1,
    "matches that earn nothing": lambda toml: not _matches_earn(toml),
}
