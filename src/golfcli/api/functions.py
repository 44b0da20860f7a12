"""The functions that `golfcli` exports."""

import os
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from golfcli.api.arguments import (
    Cards,
    Changes,
    Hands,
    Word,
    as_cards,
    as_count,
    as_entries,
    as_items,
    as_setting,
    as_words,
    check_order,
    plain,
    wrong_type,
)
from golfcli.api.fixes import own_fixes, with_own_fix
from golfcli.api.loading import rules_named
from golfcli.api.quick import quick_results
from golfcli.cards.layout import Order
from golfcli.chances.outlook import OddsQuestion, outlook
from golfcli.errors import GolfError
from golfcli.game import hole as holes
from golfcli.game.entering.hole import Typed, lone_hole
from golfcli.game.entering.names import split_entries
from golfcli.notation.meaning import read_layout
from golfcli.output.convert import hole_result, layout_result, odds_result
from golfcli.output.results import HoleResult, Odds, Result
from golfcli.prose.rules.setup import check_table_size
from golfcli.rules.change import changed
from golfcli.rules.find import DEFAULT_VARIANT
from golfcli.rules.house.read import read_house_list
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout

Rules = Ruleset | str | os.PathLike[str] | None


def load_rules(
    variant: str | os.PathLike[str] = DEFAULT_VARIANT, *, house: Changes = (), values: Changes = ()
) -> Ruleset:
    """Load a variant by name or path.

    `house` and `values` are written as on the command line, or as a mapping such as
    {"jokers": -5, "rows": True} or {"K": -2}.
    """
    if isinstance(variant, os.PathLike) and isinstance(os.fspath(variant), str):
        variant = os.path.abspath(variant)  # noqa: PTH100
    if not isinstance(variant, str) or "\0" in variant:
        raise wrong_type("variant", variant, "a name or a path")
    with own_fixes():
        added = read_house_list(as_items("house", house))
        return changed(rules_named(variant, look_again=True), added, as_items("values", values))


def _rules(rules: Rules) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules
    if rules is None:
        return rules_named(DEFAULT_VARIANT)
    if isinstance(rules, str) and "\0" not in rules:
        return rules_named(rules)
    return load_rules(rules)


def score(layout: Cards, rules: Rules = None, *, order: Order | None = None) -> Result:
    """Score text in any notation, a series of cards, or a series of rows.

    `rules` is a Ruleset, or a variant's name or path. With no `order` here or in the rules, a
    flat list is by columns, and groups that could be either raise a GolfError. A series of series
    is by rows, unless `order` says otherwise.
    """
    try:
        check_order(order)
        ruleset = _rules(rules)
        quick = quick_results(ruleset)
        if quick and (result := quick.of(layout, order or ruleset.order)):
            return result
        label, cards = as_cards(layout, ruleset)
        scored = score_layout(read_layout(cards, ruleset, order), ruleset)
    except GolfError as error:  # as own_fixes does, whose `with` would take a third of the time
        raise with_own_fix(error) from None
    return layout_result(label, scored)


def score_hole(
    entries: Hands,
    rules: Rules = None,
    *,
    ender: str | None = None,
    order: Order | None = None,
    penalties: Mapping[str, int] | None = None,
) -> HoleResult:
    """Score a hole from each player's layout or total. `ender` is a name, or "none"."""
    with own_fixes():
        check_order(order)
        ruleset = _rules(rules)
        if not isinstance(ender, str | None):
            raise wrong_type("ender", ender, 'a name, or "none"')
        given = as_entries("entries", entries, ruleset)
        if not isinstance(penalties, Mapping | None):
            raise wrong_type("penalties", penalties, "a mapping from names to points")
        fines = []
        for player, points in (penalties or {}).items():
            fines += as_setting("penalties", player, points)
        hole = lone_hole(Typed(given, ender, fines, order), ruleset)
        return hole_result(holes.score_hole(hole, ruleset), ruleset)


def odds(
    layout: Cards,
    rules: Rules = None,
    *,
    order: Order | None = None,
    seen: str | Iterable[Word] = (),
    players: SupportsIndex | None = None,
    decks: SupportsIndex | None = None,
    draw: Word | None = None,
    against: Hands | Word = (),
    discard: Word | None = None,
) -> Odds:
    """The chances for a layout in which "?" stands for each card that is face down."""
    with own_fixes():
        check_order(order)
        ruleset = _rules(rules)
        if (table := as_count("players", players)) is not None:
            check_table_size(table, ruleset)
        rivals = plain(against)
        if isinstance(rivals, str | int):
            rivals = [rivals]
        question = OddsQuestion(
            layout=as_cards(layout, ruleset)[1],
            order=order,
            seen=as_words("seen", seen),
            players=table,
            decks=as_count("decks", decks),
            draw=None if draw is None else " ".join(as_words("draw", draw)),
            against=split_entries(as_entries("against", rivals, ruleset), ruleset),
            discard=None if discard is None else " ".join(as_words("discard", discard)),
        )
        return odds_result(outlook(question, ruleset))
