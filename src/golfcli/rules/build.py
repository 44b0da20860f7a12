"""From a merged table to the frozen model."""

from golfcli.cards import Card, read_card
from golfcli.errors import GolfError, within
from golfcli.rules.deck import build_deck, price_list, with_face_values
from golfcli.rules.keys import DEFAULT_HOLES, LENGTH_KEYS, RESOLVED
from golfcli.rules.model import (
    Deck,
    ExactHand,
    GameRules,
    Grid,
    HoleRules,
    MatchRule,
    Penalty,
    Play,
    Power,
    Reset,
    Ruleset,
)
from golfcli.rules.verify import verify
from golfcli.schema import Data, fill


def build(name: str, merged: Data) -> Ruleset:
    table = fill(RESOLVED, {"title": name, **merged})
    grid = _grid(table["layout"])
    deck = build_deck(table)
    table["values"] = with_face_values(table["values"], deck)
    if not table["game"].keys() & LENGTH_KEYS:
        table["game"]["holes"] = DEFAULT_HOLES
    rules = Ruleset(
        name=name,
        title=table["title"],
        min_players=table["players"]["min"],
        max_players=table["players"].get("max"),
        deck=deck,
        grid=grid,
        values=price_list(table["values"], deck),
        matches=_matches(table, grid, deck),
        share_cards=table["scoring"]["share-cards"],
        negatives_keep_value=table["scoring"]["negatives-keep-value"],
        column_bonus=tuple(table["scoring"].get("column-bonus", ())),
        play=_play(table["play"], table.get("power", {}), deck),
        hole=_hole(table["hole"], deck),
        game=_game(table["game"]),
        table=table,
    )
    verify(rules)
    return rules


def _grid(keys: Data) -> Grid:
    if "loose-hand" in keys:
        return Grid(1, keys["loose-hand"], removable=False, loose=True)
    if "rows" not in keys or "columns" not in keys:
        raise GolfError(
            "layout: the rows and columns are not given",
            'start from a variant with extends = "six", or set rows and columns under [layout]',
        )
    return Grid(keys["rows"], keys["columns"], keys["removable-columns"], loose=False)


def _cards(key: str, words: list[str], deck: Deck) -> tuple[Card, ...]:
    with within(key):
        if not words:
            raise GolfError("no cards are listed", 'list them, as in ["7", "8"]')
        return tuple(read_card(word, deck.spellings) for word in words)


def _ranks(key: str, words: list[str], deck: Deck) -> tuple[str, ...]:
    cards = _cards(key, words, deck)
    for card in cards:
        if card.suit:
            raise GolfError(f"{key}: cards match by rank, not by suit", f"write {card.rank} alone")
    return tuple(card.rank for card in cards)


def _matches(table: Data, grid: Grid, deck: Deck) -> tuple[MatchRule, ...]:
    def turn(named: tuple[str, Data]) -> tuple[bool, int]:
        # Where cards are shared, sets anywhere go last, to see which cards have cancelled already.
        keys = named[1]
        return table["scoring"]["share-cards"] and keys["shape"] == "anywhere", keys["priority"]

    in_turn = sorted(table.get("match", {}).items(), key=turn)
    return tuple(_match(f"match.{name}", keys, grid, deck) for name, keys in in_turn)


def _match(key: str, keys: Data, grid: Grid, deck: Deck) -> MatchRule:
    only, excepted = (
        _ranks(f"{key}.{name}", keys[name], deck) if keys.get(name) else ()
        for name in ("only", "except")
    )
    with within(key):
        if only and excepted:
            raise GolfError("only and except cannot be given together", "keep one of them")
        return MatchRule(keys["shape"], _match_size(keys, grid), only, excepted, keys["earns"])


def _match_size(keys: Data, grid: Grid) -> int:
    shape = keys["shape"]
    if shape == "anywhere":
        size: int = keys.get("size", 2)
        if grid.removable:
            raise GolfError("removable columns allow column matches only", "remove this match")
        if size > grid.cells and not grid.loose:
            raise GolfError(f"the grid holds fewer than {size} cards", "use a smaller size")
        return size
    if "size" in keys:
        raise GolfError(f"the grid sets the size of a {shape}", "remove size")
    if grid.loose:
        raise GolfError(f"a loose hand has no {shape}s", f"set {shape} = false under [match]")
    if grid.removable and shape != "column":
        raise GolfError("removable columns allow column matches only", "remove this match")
    size, fits = {
        "column": (grid.rows, True),
        "row": (grid.columns, True),
        "diagonal": (grid.rows, grid.rows == grid.columns),
        "block": (4, min(grid.rows, grid.columns) > 1),
    }[shape]
    if size < 2 or not fits:
        raise GolfError(
            f"a {shape} match does not fit a {grid.rows}x{grid.columns} grid",
            f"change the grid, or set {shape} = false under [match]",
        )
    return size


def _play(keys: Data, powers: Data, deck: Deck) -> Play:
    return Play(
        opening=keys["opening"],
        opening_cards=keys["opening-cards"],
        opening_where=keys["opening-where"],
        ends=keys["ends"],
        call=keys.get("call"),
        knock_when=keys.get("knock-when"),
        extra_turn=keys["extra-turn"],
        flip_instead_of_draw=keys["flip-instead-of-draw"],
        flip_on_discard=keys["flip-on-discard"],
        powers_work=keys["powers-work"],
        powers=tuple(
            Power(_cards(f"power.{name}.cards", power.get("cards", []), deck), power["does"])
            for name, power in powers.items()
        ),
        extra=tuple(keys.get("extra", {}).values()),
    )


def _hole(keys: Data, deck: Deck) -> HoleRules:
    failed = keys.get("failed-ender")
    penalty = Penalty(failed["take-highest"], failed["multiply"], failed["add"]) if failed else None
    return HoleRules(
        ender_tie=keys["ender-tie"],
        failed_ender=None if penalty == Penalty(False, 1, 0) else penalty,
        ender_at_most_zero=keys["ender-at-most-zero"],
        lowest_scores_zero=keys["lowest-scores-zero"],
        empty_hand_wins=keys["empty-hand-wins"],
        exact_hands=tuple(
            ExactHand(
                name,
                _ranks(f"hole.exact-hand.{name}.cards", hand.get("cards", []), deck),
                hand["scores"],
                hand["others-score"],
            )
            for name, hand in keys.get("exact-hand", {}).items()
        ),
    )


def _game(keys: Data) -> GameRules:
    reset = keys.get("reset")
    return GameRules(
        holes=keys.get("holes"),
        until_reaches=keys.get("until-reaches"),
        until_passes=keys.get("until-passes"),
        reset=Reset(reset["at"], reset["to"], reset.get("limit")) if reset else None,
        last_hole_breaks_ties=keys["tie-break"] == "last-hole",
    )
