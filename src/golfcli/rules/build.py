"""From merged TOML to the frozen model, with what the keys leave to be worked out."""

from dataclasses import replace

from golfcli.cards.card import wildness
from golfcli.errors import GolfError, within
from golfcli.rules.deck import build_deck, price_list, with_face_values
from golfcli.rules.model import DEFAULT_HOLES, LENGTH_KEYS, RESOLVED, Grid, MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE, COLUMN
from golfcli.rules.verify import verify
from golfcli.storage.schema import Data, fill, make


def build(name: str, merged: Data) -> Ruleset:
    toml = fill(RESOLVED, {"title": name, **merged})
    grid = _grid(make(RESOLVED.keys["layout"], toml["layout"]))
    deck = build_deck(toml)
    toml["values"] = with_face_values(toml["values"], deck)
    if not toml["game"].keys() & LENGTH_KEYS:
        toml["game"]["holes"] = DEFAULT_HOLES
    rules: Ruleset = make(
        RESOLVED, toml, deck.spellings, name=name, toml=toml, grid=grid, deck=deck
    )
    values = price_list(toml["values"], deck)
    if wild := rules.scoring.wild:
        # A spelling that leaves open whether the card is wild gets no value, and so is refused.
        values = {card: n for card, n in values.items() if len(wildness(card, wild)) == 1}
    rules = replace(rules, matches=_in_turn(rules), values=values)
    verify(rules)
    return rules


def _grid(grid: Grid) -> Grid:
    if grid.loose:
        return grid._replace(rows=1, columns=grid.loose)
    if not (grid.rows and grid.columns):
        raise GolfError(
            "layout: the rows and columns are not given",
            'start from a variant with extends = "six", or set rows and columns under [layout]',
        )
    return grid


def _in_turn(rules: Ruleset) -> tuple[MatchRule, ...]:
    """The matches in the order in which they take cards, each with its size filled in."""

    def turn(match: MatchRule) -> tuple[bool, int]:
        # Where cards are shared, sets anywhere go last, to see which cards have cancelled already.
        return rules.shares_cards and match.shape is ANYWHERE, match.priority

    sized = []
    for match in sorted(rules.matches, key=turn):
        with within(f"match.{match.name}"):
            sized.append(match._replace(size=_size(match, rules.grid)))
    return tuple(sized)


def _size(match: MatchRule, grid: Grid) -> int:
    """The number of cards in a match. Raises an error if the match does not fit the grid."""
    shape = match.shape
    if match.only and match.excepted:
        raise GolfError("only and except cannot be given together", "keep one of them")
    if grid.removable and shape is not COLUMN:
        raise GolfError("removable columns allow column matches only", "remove this match")
    if shape.places is None:
        size = match.size or 2
        if size > grid.cells and not grid.loose:
            raise GolfError(f"the grid holds fewer than {size} cards", "use a smaller size")
        return size
    if match.size and not shape.is_line:
        raise GolfError(f"the grid sets the size of a {shape}", "remove size")
    if grid.loose:
        raise GolfError(f"a loose hand has no {shape.plural}", f"set {shape} = false under [match]")
    size = max(map(len, shape.places(grid.rows, grid.columns)), default=0)
    if size < 2:
        raise GolfError(
            f"a {shape} match does not fit a {grid.rows}x{grid.columns} grid",
            f"change the grid, or set {shape} = false under [match]",
        )
    if match.size and (match.size > size or (grid.removable and match.size < size)):
        raise GolfError(f"a {shape} of {size} cannot hold this match", "remove size")
    return match.size or size
